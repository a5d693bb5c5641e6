#include "report/land_words.hpp"

#include <fmt/core.h>

#include "orders/phrases.hpp"
#include "report/words.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

using Names = std::array<std::string_view, 2>;

std::string nerve_sum(const battle::Nerve& nerve) {
  return fmt::format("{} against morale {}{}", nerve.roll, nerve.morale,
                     nerve.fails_by() > 0 ? fmt::format(", failing by {}", nerve.fails_by()) : "");
}

std::string roll_sum(const battle::FlankRoll& roll, std::size_t us, const Names& names) {
  const auto name = [&](std::size_t side) { return names[side == us ? 0 : 1]; };
  std::string sum;
  if (const auto& charge = roll.charge)
    sum =
        fmt::format("charge by {}, {} at {} men; riders roll {}; the charged {}{}; ", name(charge->by),
                    counted(charge->riders, "rider"), text::with_commas(charge->affected), nerve_sum(charge->chargers),
                    nerve_sum(charge->charged), charge->rally ? "; rally " + nerve_sum(*charge->rally) : "");
  if (roll.dice[0] > 0)
    return sum + fmt::format("{} {}{:+} = {}, {} {}{:+} = {}", names[0], roll.dice[us], roll.bonus[us],
                             roll.dice[us] + roll.bonus[us], names[1], roll.dice[1 - us], roll.bonus[1 - us],
                             roll.dice[1 - us] + roll.bonus[1 - us]);
  return sum + (roll.winner ? fmt::format("won by {}, with no roll", name(*roll.winner)) : "won by neither");
}

}  // namespace

std::string words_for(const View& view, const std::vector<Camp>& camps) {
  std::string words;
  for (const Camp& camp : camps) {
    const std::string whose = camp.realm ? "of " + realm_name(view, *camp.realm) : "of its own people";
    words += words.empty() ? "" : "; ";
    if (!camp.exactly.empty())
      words += fmt::format("{} {}", words_for(view.rules, camp.exactly), whose);
    else
      words += fmt::format("some {} men {} (to within {}){}", text::with_commas(camp.men), whose, to_text(camp.error),
                           camp.commonest ? ", chiefly " + spoken(view.rules.troops[*camp.commonest].id) : "");
  }
  return words.empty() ? "no army" : words;
}

std::string words_for(const BattlePlan& plan) {
  return fmt::format("left {}%, centre {}%, right {}%, reserve {}%{}{}", plan.flanks[0], plan.flanks[1], plan.flanks[2],
                     plan.reserve(),
                     plan.charge ? fmt::format("; the horse charge from the {}", flank_ids[*plan.charge]) : "",
                     plan.behind_walls ? "; stay behind the walls if there are any" : "");
}

std::string words_for(const SiegePlan& plan) {
  std::vector<std::string> engines;
  engines.reserve(plan.build.size());
  for (const SiegeEngine engine : plan.build) engines.emplace_back(siege_engine_ids[static_cast<std::size_t>(engine)]);
  return fmt::format("build {}; {}; {} against a relief", engines.empty() ? "nothing" : text::listed(engines),
                     plan.assault ? "assault" : "starve them out", plan.screen ? "keep a screen" : "no screen");
}

std::string_view words_for(Disability disability) {
  constexpr std::array<std::string_view, 4> words{"a scarred face", "a crippled arm", "a crippled leg", "an old wound"};
  return words[static_cast<std::size_t>(disability)];
}

std::string words_for(const View& view, const Commander& commander) {
  std::string words = commander.held_by         ? "a captive of " + realm_name(view, *commander.held_by)
                      : commander.abed          ? "abed for " + counted(commander.wound_months, "month")
                      : commander.army          ? "with the army in " + words_for(view.map, *commander.army)
                      : commander.fleet.empty() ? "at court"
                                                : "with " + commander.fleet;
  if (commander.post != Post::centre && (commander.army || !commander.fleet.empty()))
    words += fmt::format(", in the {}", post_ids[static_cast<std::size_t>(commander.post)]);
  if (commander.wound > 0)
    words += fmt::format("; wounded (-{} for {})", commander.wound, counted(commander.wound_months, "month"));
  for (const Disability disability : commander.disabilities) words += fmt::format("; has {}", words_for(disability));
  return words;
}

std::string ground_of(const View& view, CountryId country) {
  const Castle castle = view.castles[country];
  return std::string(terrain_ids[static_cast<std::size_t>(view.map.countries[country].terrain)]) +
         (castle == Castle::none ? "" : ", with " + counted(1, castle_ids[static_cast<std::size_t>(castle)]));
}

std::vector<std::string> field_sums(const battle::FieldResult& result, bool at_walls, std::size_t us,
                                    const Names& names) {
  constexpr std::array<std::string_view, flank_count> walls{"West wall", "Gatehouse", "East wall"};
  std::vector<std::string> sums;
  for (const auto& phase : result.phases) {
    std::string sum = fmt::format("Phase {}.", sums.size() + 1);
    for (std::size_t i = 0; i < phase.size(); ++i) {
      // The result lists flanks from the attacker's left, which is the defender's right.
      const std::size_t place = us == 0 || at_walls ? i : phase.size() - 1 - i;
      const std::string flank = phase.size() == 1 ? "The line"
                                : at_walls        ? std::string(walls[i])
                                                  : capital(std::string(flank_ids[i]));
      sum += fmt::format(" {}: {}.", flank, roll_sum(phase[place], us, names));
    }
    sums.push_back(std::move(sum));
  }
  if (const auto& rout = result.rout)
    sums.push_back(fmt::format("Rout. {} Lost in the flight: {}%.",
                               rout->rearguard ? fmt::format("Rearguard: {}. Screen roll {}.",
                                                             roll_sum(*rout->rearguard, us, names), rout->screen_roll)
                                               : "No rearguard.",
                               rout->percent));
  return sums;
}

std::string ending_words(const Table<RealmId, Banner>& banners, const Ending& ending) {
  if (!ending.victory) return "The campaign has ended, with no victor.";
  std::vector<std::string> winners;
  winners.reserve(ending.winners.size());
  for (const RealmId realm : ending.winners) winners.push_back(mid_sentence(banners[realm].name));
  return fmt::format("The campaign has ended. {} {} won by {}.", capital(text::listed(winners)),
                     winners.size() == 1 ? "has" : "have", victory_ids[static_cast<std::size_t>(*ending.victory)]);
}

}  // namespace sw::report
