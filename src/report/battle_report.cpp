#include "report/battle_report.hpp"

#include <algorithm>

#include "report/json.hpp"
#include "report/page.hpp"
#include "report/scene.hpp"

namespace sw::report {
namespace {

std::vector<Ship> survivors_of(const battle::Side& side) {
  std::vector<Ship> ships;
  for (const battle::Unit& unit : side.units)
    if (!unit.engines && unit.strength > 0) ships.push_back({unit.kind, unit.strength});
  return ships;
}

double per_trial(Count sum, const battle::Odds& odds) {
  return static_cast<double>(sum) / static_cast<double>(odds.trials);
}

Count drawn_trials(const battle::Odds& odds) { return odds.trials - odds.sides[0].wins - odds.sides[1].wins; }

}  // namespace

std::string battle_text(const Rules& rules, const FoughtBattle& battle) {
  Page page;
  for (std::size_t i = 0; i < battle.rounds.size(); ++i)
    page.paragraph(round_sums(rules, battle.rounds[i], i + 1, 0, side_names));
  if (!battle.rounds.empty()) page.blank();
  const auto winner = battle::winner_of(battle.sides);
  page.paragraph(battle.out_of_dice ? "The dice have run out with the battle undecided: give two more for each round."
                 : winner           ? fmt::format("The {} holds the sea.", side_names[*winner])
                                    : "Neither side holds the sea.");
  for (std::size_t side = 0; side < 2; ++side) {
    std::string left = words_for(rules, survivors_of(battle.sides[side]));
    for (const battle::Unit& unit : battle.sides[side].units)
      if (unit.engines && unit.strength > 0)
        left += fmt::format("; {} at strength {}", id_of(*unit.engines), unit.strength);
    page.line(fmt::format("Left to the {}: ", side_names[side]), left);
  }
  return std::move(page.text);
}

std::string battle_json(const Rules& rules, const FoughtBattle& battle) {
  Json json;
  const auto each_side = [&](const auto& write_fields) {
    for (std::size_t side = 0; side < 2; ++side) json.key(side_names[side]).object([&] { write_fields(side); });
  };
  json.object([&] {
    const auto winner = battle::winner_of(battle.sides);
    json.field("winner", winner ? side_names[*winner] : "none");
    if (battle.out_of_dice) json.field("out_of_dice", true);
    json.key("rounds").objects(battle.rounds, [&](const battle::Round& round) {
      each_side([&](std::size_t side) {
        json.field("attack", round[side].attack);
        json.field("die", round[side].die);
        json.field("score", round[side].score());
        json.field("damage_taken", round[side].damage_taken);
        json.key("sunk").tally(rules.ships, round[side].sunk);
      });
    });
    each_side([&](std::size_t side) {
      json.key("ships").objects(survivors_of(battle.sides[side]), [&](const Ship& ship) {
        json.field("class", rules.ships[ship.kind].id);
        json.field("strength", ship.strength);
      });
      for (const battle::Unit& unit : battle.sides[side].units)
        if (unit.engines) json.field(id_of(*unit.engines), unit.strength);
    });
  });
  return json.finish();
}

std::string odds_text(const Rules& rules, const battle::Odds& odds) {
  Page page;
  page.paragraph(fmt::format("In {}:", counted(odds.trials, "trial")));
  for (std::size_t side = 0; side < 2; ++side)
    page.line("  ",
              fmt::format("the {} wins in {:.1f}%", side_names[side], 100 * per_trial(odds.sides[side].wins, odds)));
  page.line("  ", fmt::format("neither does in {:.1f}%", 100 * per_trial(drawn_trials(odds), odds)));
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<std::string> losses;
    for (const auto& [kind, sum] : odds.sides[side].lost)
      losses.push_back(fmt::format("{:.0f} {}", per_trial(sum, odds), spoken(rules.troops[kind].id)));
    for (const auto& [kind, sum] : odds.sides[side].sunk)
      losses.push_back(fmt::format("{:.2f} {}", per_trial(sum, odds), plural(spoken(rules.ships[kind].id))));
    for (const auto& [kind, sum] : odds.sides[side].destroyed)
      losses.push_back(fmt::format("its {} {:.1f}% of the time", id_of(kind), 100 * per_trial(sum, odds)));
    page.paragraph(fmt::format("The {} can expect to lose {}.", side_names[side],
                               losses.empty() ? "nothing" : text::listed(losses)));
  }
  return std::move(page.text);
}

std::string odds_json(const Rules& rules, const battle::Odds& odds) {
  Json json;
  json.object([&] {
    json.field("trials", odds.trials);
    json.key("odds").object([&] {
      for (std::size_t side = 0; side < 2; ++side) json.field(side_names[side], per_trial(odds.sides[side].wins, odds));
      json.field("none", per_trial(drawn_trials(odds), odds));
    });
    json.key("expected_losses").object([&] {
      for (std::size_t side = 0; side < 2; ++side) {
        json.key(side_names[side]).object([&] {
          for (const auto& [kind, sum] : odds.sides[side].lost) json.field(rules.troops[kind].id, per_trial(sum, odds));
          for (const auto& [kind, sum] : odds.sides[side].sunk) json.field(rules.ships[kind].id, per_trial(sum, odds));
          for (const auto& [kind, sum] : odds.sides[side].destroyed) json.field(id_of(kind), per_trial(sum, odds));
        });
      }
    });
  });
  return json.finish();
}

}  // namespace sw::report
