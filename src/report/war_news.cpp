#include <algorithm>

#include "report/land_words.hpp"
#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

std::string land_at(const Scene& scene, CountryId country) { return words_for(scene.view.map, country); }

std::string army_words(const Scene& scene, const event::ArmyInBattle& army, bool ours) {
  std::vector<std::string> realms;
  for (const RealmId realm : army.realms)
    if (realm != scene.view.id) realms.push_back(realm_name(scene.view, realm));
  const std::string men = fmt::format("some {} men", text::with_commas(army.men));
  if (ours) return men + " of ours" + (realms.empty() ? "" : " and of " + text::listed(realms));
  return men + " of " + (realms.empty() ? "its own people" : text::listed(realms));
}

std::string charge_story(const Scene& scene, const battle::Charge& charge, bool ours) {
  const std::string_view horse = ours ? "Our horse" : "Their horse";
  const int broken = charge.charged.fails_by();
  if (charge.chargers.fails_by() > 0)
    return broken > 0 ? fmt::format("{} came on, then both sides flinched.", horse)
                      : fmt::format("{} balked at a line that would not move.", horse);
  if (broken == 0) return fmt::format("{} crashed home into a line that stood firm.", horse);
  return fmt::format("{} charged, and {} before them.", horse,
                     broken >= scene.rules().land.charge.rout_from      ? "the line scattered"
                     : broken >= scene.rules().land.charge.retreat_from ? "the line broke"
                                                                        : "the line gave ground");
}

std::string phase_story(const Scene& scene, const std::vector<battle::FlankRoll>& phase, std::size_t us, bool assault) {
  const auto won = std::ranges::count(phase, std::optional(static_cast<std::uint8_t>(us)), &battle::FlankRoll::winner);
  const auto lost =
      std::ranges::count(phase, std::optional(static_cast<std::uint8_t>(1 - us)), &battle::FlankRoll::winner);
  if (won == lost) return "Neither line would give.";
  if (assault)
    return (won > lost) == (us == 0)
               ? scene.say({"The attackers gained the parapet.", "A stretch of wall was carried."})
               : scene.say({"The attackers were thrown off the walls.", "Stones and hot sand cleared the ditch."});
  if (won > lost)
    return lost == 0 ? scene.say({"We drove them all along the line.", "Their whole front bent back."})
                     : scene.say({"We gave ground on one flank, but gained on the other two.",
                                  "Two of our three divisions pushed forward."});
  return won == 0 ? scene.say({"We were driven all along the line.", "Our whole front bent back."})
                  : scene.say({"One of our divisions held; the others did not.",
                               "We gained on one flank, but lost the rest."});
}

}  // namespace

Entry tell(const Scene& scene, const event::Marched& event) {
  const std::string troops = words_for(scene.rules(), event.troops);
  if (event.turned_back)
    return {"march", scene.say({"{} met a larger enemy on the border of {}, and fell back into {}."}, troops,
                               land_at(scene, event.to), land_at(scene, event.from))};
  return {"march",
          scene.say({"{} marched from {} into {}."}, troops, land_at(scene, event.from), land_at(scene, event.to))};
}

Entry tell(const Scene& scene, const event::LandBattle& event) {
  constexpr std::size_t most_phases_told = 4;
  const std::size_t us = std::ranges::count(event.armies[0].realms, scene.view.id) > 0 ? 0 : 1;
  const battle::FieldResult& result = event.result;
  Entry entry{event.assault ? "assault" : "land-battle",
              fmt::format("{} {}: {} against {}.", event.assault ? "ASSAULT on the walls of" : "BATTLE in",
                          land_at(scene, event.country), army_words(scene, event.armies[us], true),
                          army_words(scene, event.armies[1 - us], false)),
              field_sums(result, event.assault, us, {"us", "them"})};
  for (std::size_t i = 0; i < std::min(result.phases.size(), most_phases_told); ++i) {
    for (const battle::FlankRoll& roll : result.phases[i])
      if (roll.charge) entry.text += " " + charge_story(scene, *roll.charge, roll.charge->by == us);
    entry.text += " " + phase_story(scene.varied(i), result.phases[i], us, event.assault);
  }
  const bool won = result.winner == us;
  if (!result.winner)
    entry.text += " Night parted the armies.";
  else if (event.assault)
    entry.text += result.winner == 0 ? " The castle is taken." : " The castle holds.";
  else
    entry.text += fmt::format(" {} broke{}.", won ? "They" : "We",
                              !result.rout->rearguard ? ", with no reserve to cover the flight"
                              : result.rout->screen_roll >= scene.rules().land.rout.screened_from
                                  ? ", but the rearguard held off the pursuit"
                                  : ", and the rearguard was ridden down");
  entry.text += fmt::format(" Men lost: {} on our side, {} on theirs.", text::with_commas(event.dead[us]),
                            text::with_commas(event.dead[1 - us]));
  return entry;
}

Entry tell(const Scene& scene, const event::Retreated& event) {
  if (event.from == event.to)
    return {"retreat", fmt::format("Our army in {} withdrew behind the walls.", land_at(scene, event.from))};
  return {"retreat",
          fmt::format("Our army fell back from {} into {}.", land_at(scene, event.from), land_at(scene, event.to))};
}

Entry tell(const Scene& scene, const event::LostAshore& event) {
  constexpr std::array<std::string_view, 4> ways{"Lost in {}: {}.", "With no way out of {}, {} laid down their arms.",
                                                 "Unpaid, and gone home from {}: {}.",
                                                 "Released from our service in {}: {}."};
  return {"loss", scene.say({ways[static_cast<std::size_t>(event.how)]}, land_at(scene, event.country),
                            words_for(scene.rules(), event.troops))};
}

Entry tell(const Scene& scene, const event::CaptivesTaken& event) {
  return {"prisoners", fmt::format("Prisoners taken in {}: {} of {}.", land_at(scene, event.country),
                                   words_for(scene.rules(), event.troops), realm_name(scene.view, event.from))};
}

Entry tell(const Scene& scene, const event::Besieged& event) {
  const std::string castle = land_at(scene, event.country);
  const std::string opening = event.by == scene.view.id
                                  ? "We are besieging " + castle
                                  : capital(realm_name(scene.view, event.by)) + " is besieging " + castle;
  switch (event.news) {
    case event::SiegeNews::starving:
      return {"siege", fmt::format("{}. It has stores for {}.", opening, counted(event.months_left, "month"))};
    case event::SiegeNews::supplied:
      return {"siege", opening + ". It is fed from the sea, and will be until warships blockade each of its coasts."};
    case event::SiegeNews::starved:
      return {"siege", fmt::format("The last rat is eaten in {}, and the garrison has opened the gates.", castle)};
    case event::SiegeNews::lifted: break;
  }
  return {"siege", fmt::format("The siege of {} is lifted.", castle)};
}

Entry tell(const Scene& /*scene*/, const event::Appointed& event) {
  return {"commander", event.name + " has entered our service."};
}

Entry tell(const Scene& scene, const event::Fated& event) {
  const CommanderRules& rules = scene.rules().land.commanders;
  if (event.realm != scene.view.id)
    return {"commander",
            fmt::format("We have captured {}, a commander of {}.", event.name, realm_name(scene.view, event.realm))};
  if (event.roll == 0) return {"commander", event.name + " has died of an old wound."};
  std::string fate = "came through unhurt";
  switch (event.lot) {
    case Lot::dead: fate = "was killed"; break;
    case Lot::disabled: fate = fmt::format("lives, but with {}", words_for(*event.disability)); break;
    case Lot::major_wound:
      fate = fmt::format("was carried off, and will be abed for {}", counted(rules.abed_months, "month"));
      break;
    case Lot::serious_wound: fate = "was badly wounded"; break;
    case Lot::minor_wound: fate = "was lightly wounded"; break;
    case Lot::captured:
      fate = event.captor ? "was captured by " + realm_name(scene.view, *event.captor) : "had a narrow escape";
      break;
    case Lot::unhurt: break;
  }
  return {"commander", fmt::format("{} {}.", event.name, fate), {fmt::format("Fate roll {}.", event.roll)}};
}

Entry tell(const Scene& scene, const event::Scouted& event) {
  return {"scouts",
          scene.say({"Our scouts in {} found {}."}, land_at(scene, event.country), words_for(scene.view, event.camps))};
}

}  // namespace sw::report
