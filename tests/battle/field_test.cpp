#include "battle/field.hpp"

#include "read/battle_file.hpp"
#include "report/field_report.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

using Rolls = std::vector<int>;

read::BattleFile field_file(const std::string& sides) {
  return read::battle_file(
      yaml::parse("rules: {troops: {levies: {worth: 6, hit_dice: 6, morale: regular}, "
                  "pikemen: {worth: 10, hit_dice: 8, morale: regular}, archers: {worth: 10}, "
                  "cavalry: {worth: 20, hit_dice: 44, morale: regular}, guards: {morale: elite}}}\n" +
                  sides),
      {});
}

std::string armies(const std::string& attacker, const std::string& defender) {
  return "attacker: {" + attacker + "}\ndefender: {" + defender + "}\n";
}

/// Fights with these dice, and then with ones that give the attacker every roll.
battle::FieldResult fought(const std::string& sides, Rolls rolls, bool exactly = false) {
  const read::BattleFile file = field_file(sides);
  for (int spare = exactly ? 0 : 20; spare > 0; --spare) rolls.insert(rolls.end(), {6, 1});
  Dice dice(rolls);
  battle::FieldResult result = battle::fight_ashore(file.rules, file.field.value(), dice);
  if (exactly) CHECK(dice.given_left() == 0);
  return result;
}

Rolls two_phases_then(const Rolls& rout) {
  Rolls rolls{20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1};
  rolls.insert(rolls.end(), rout.begin(), rout.end());
  return rolls;
}

constexpr const char* thousand = "troops: {pikemen: 1000}";
constexpr const char* riders = "troops: {cavalry: 100}, battle: {reserve: 0%, left: 100%, charge: left}";
constexpr const char* footmen = "troops: {levies: 200}, battle: {reserve: 0%}";

}  // namespace

TEST_CASE("two flanks win a phase, two phases win the battle, and ties are rolled again") {
  const auto result = fought(armies(thousand, thousand),
                             {5, 5, 9, 2, 9, 2, 2, 9, 2, 9, 2, 9, 9, 2, 2, 9, 9, 2, 2, 9, 1, 20, 1, 1}, true);
  CHECK(result.phases.size() == 3);
  CHECK(result.phases[0][0].dice == std::array{9, 2});
  CHECK(result.winner == 1);
}

TEST_CASE("at each roll the loser of a flank loses 3% and the winner 1%") {
  const auto result = fought(armies(thousand, thousand), two_phases_then({20, 1, 1, 1}), true);
  CHECK(result.lost[0].total() == 3 * (3 + 2));
  CHECK(result.lost[1].total() - result.rout->lost.total() == 3 * (9 + 8));
}

TEST_CASE("with under 300 men on a side there is one flank") {
  CHECK(fought(armies(thousand, "troops: {pikemen: 299}"), {}).phases[0].size() == 1);
  CHECK(fought(armies(thousand, "troops: {pikemen: 300}"), {}).phases[0].size() == 3);
}

TEST_CASE("left faces right, and each 25% of superiority is +1, up to 5") {
  const auto phase = fought(armies("troops: {pikemen: 1000}, battle: {left: 60%, centre: 30%, right: 10%}",
                                   "troops: {pikemen: 1000}, battle: {left: 20%, centre: 24%, right: 20%}"),
                            {})
                         .phases[0];
  CHECK(phase[0].bonus == std::array{5, 0});
  CHECK(phase[1].bonus == std::array{1, 0});
  CHECK(phase[2].bonus == std::array{0, 4});
}

TEST_CASE("rough ground gives the defender 2, and a modifier counts on every flank") {
  const auto result =
      fought(armies("troops: {pikemen: 1000}, modifier: -1", thousand) + "terrain: forest", two_phases_then({}));
  for (const battle::FlankRoll& roll : result.phases[0]) CHECK(roll.bonus == std::array{-1, 2});
}

TEST_CASE("ten times the enemy's worth wins a flank with no roll") {
  CHECK(fought(armies("troops: {pikemen: 1000}", "troops: {pikemen: 100}, battle: {reserve: 9%}"), {6, 1})
            .phases[0][0]
            .dice[0] > 0);
  CHECK(fought(armies("troops: {pikemen: 1000}", "troops: {pikemen: 10}, battle: {reserve: 0%}"), {1}, true).winner ==
        0);
}

TEST_CASE("armies whose lines never touch do not fight on") {
  const std::string one_wing = "troops: {pikemen: 1000}, battle: {left: 100%}";
  const auto result = fought(armies(one_wing, one_wing), {}, true);
  CHECK(result.phases.size() == 1);
  CHECK_FALSE(result.winner);
}

TEST_CASE("a rearguard fights the pursuit at +7, and then screens the rout or fails to") {
  const auto rout = [](const Rolls& rolls) {
    return *fought(armies(thousand, thousand), two_phases_then(rolls), true).rout;
  };
  CHECK(rout({1, 7, 11, 1}).rearguard->winner == 0);
  CHECK(rout({1, 7, 11, 1}).percent == 10);
  CHECK(rout({1, 7, 11, 6}).percent == 15);
  CHECK(rout({1, 7, 10, 1}).percent == 20);
  CHECK(rout({1, 7, 10, 6}).percent == 25);
  CHECK(rout({1, 9, 6, 1}).screen_roll == 11);
}

TEST_CASE("with under 10% in reserve, a rout costs from 15% to 25%") {
  for (const auto& [roll, percent] : {std::pair{1, 15}, {11, 25}}) {
    const auto result =
        fought(armies(thousand, "troops: {pikemen: 1000}, battle: {reserve: 9%}"), two_phases_then({roll}), true);
    CHECK_FALSE(result.rout->rearguard);
    CHECK(result.rout->percent == percent);
  }
}

TEST_CASE("a rider and mount of 44 reach 7 goblins, 4 orcs or 1 gnoll") {
  for (const auto& [faces, reached] : {std::pair{6, 7}, {10, 4}, {24, 1}}) {
    read::BattleFile file = field_file(armies("troops: {cavalry: 1}, battle: {charge: left}", "troops: {levies: 20}"));
    file.rules.troops.rows[0].hit_dice = faces;
    Dice dice(secret_from("charge"));
    CHECK(battle::fight_ashore(file.rules, *file.field, dice).phases[0][0].charge.value().affected == reached);
  }
}

TEST_CASE("morale 7 rolling 8 fails by 1, and morale 9 rolling 12 fails by 3") {
  const auto balked = fought(armies(riders, footmen), {4, 4, 1, 1}).phases[0][0];
  CHECK(balked.charge->chargers.morale == 7);
  CHECK(balked.charge->chargers.fails_by() == 1);
  CHECK(balked.winner == 1);
  const auto broke = fought(armies(riders, "troops: {pikemen: 200}"), {1, 1, 6, 6, 1, 1}).phases[0][0];
  CHECK(broke.charge->charged.morale == 7 + 2);
  CHECK(broke.charge->charged.fails_by() == 3);
  CHECK(broke.winner == 0);
}

TEST_CASE("if both sides hold their nerve there is a melee, and if neither does there is none") {
  CHECK(fought(armies(riders, footmen), {3, 4, 3, 4, 17, 2}).phases[0][0].dice == std::array{17, 2});
  const auto flinched = fought(armies(riders, footmen), {6, 6, 6, 6}).phases[0][0];
  CHECK(flinched.dice[0] == 0);
  CHECK_FALSE(flinched.winner);
}

TEST_CASE("the charged withdraw, retreat or rout by how far they fail, and may rally") {
  const auto withdrew = fought(armies(riders, footmen), {1, 1, 4, 5});
  CHECK_FALSE(withdrew.phases[0][0].charge->rally);
  const auto rallied = fought(armies(riders, footmen), {1, 1, 5, 5, 3, 4});
  CHECK(rallied.phases[1][0].bonus[0] == withdrew.phases[1][0].bonus[0] + 2);
  CHECK(rallied.phases[1][0].dice[0] > 0);
  CHECK(fought(armies(riders, footmen), {1, 1, 5, 5, 4, 4}).phases[1][0].dice[0] == 0);
  const auto rested = fought(armies(riders, footmen), {1, 1, 6, 6, 3, 4, 1}, true);
  CHECK(rested.phases[1][0].bonus[0] == 4);
  CHECK(rested.lost[1].total() < 50);
  CHECK(fought(armies(riders, footmen), {1, 1, 6, 6, 4, 4, 1}, true).lost[1].total() == 200);
}

TEST_CASE("riders who fail by 3 are thrown, and by 5 their mounts bolt") {
  CHECK(fought(armies(riders, footmen), {5, 5, 1, 1}).phases[1][0].bonus[1] == 4);
  CHECK(fought(armies(riders, footmen), {6, 6, 1, 1, 1}, true).winner == 1);
}

TEST_CASE("a charge needs open ground") {
  CHECK_FALSE(fought(armies(riders, footmen) + "terrain: marsh", {20, 1, 20, 1}).phases[0][0].charge);
}

TEST_CASE("300 charging knights on a flat field beat as many light infantry") {
  const read::BattleFile file =
      field_file(armies("troops: {cavalry: 300}, battle: {charge: centre}", "troops: {levies: 300}"));
  Dice dice(secret_from("knights"));
  int wins = 0;
  for (int trial = 0; trial < 100; ++trial)
    wins += battle::fight_ashore(file.rules, *file.field, dice).winner == 0 ? 1 : 0;
  CHECK(wins > 75);
}

TEST_CASE("a castle has 200 men and +3; the gate needs a ram, a catapult is +1 and a tower +2") {
  const auto assault = [](const std::string& engines) {
    return armies("troops: {levies: 100, archers: 100}, engines: " + engines, "castle: true");
  };
  CHECK(field_file(assault("ladders")).field->sides[1].troops.total() == 200);
  const auto by_ladders = fought(assault("ladders"), {20, 1, 20, 1, 20, 1, 20, 1}, true);
  CHECK(by_ladders.phases[0][0].bonus == std::array{0, 3});
  CHECK(by_ladders.phases[0][1].winner == 1);
  CHECK(by_ladders.winner == 0);
  CHECK_FALSE(by_ladders.rout);
  CHECK(fought(assault("[ladders, ram]"), two_phases_then({}), true).phases[0][1].winner == 0);
  CHECK(fought(assault("[ladders, catapult]"), two_phases_then({})).phases[0][0].bonus[0] == 1);
  CHECK(fought(assault("tower"), two_phases_then({})).phases[0][0].bonus[0] == 2);
  CHECK_THAT(fault_of([&] { field_file(assault("ram")); }), has("needs ladders or a tower"));
}

TEST_CASE("a battle ashore is told with its sums, in text and JSON") {
  const read::BattleFile file = field_file(armies(thousand, thousand));
  const auto result = fought(armies(thousand, thousand), two_phases_then({1, 7, 11, 1}), true);
  const std::string text = unwrapped(report::field_text(file.rules, *file.field, result));
  CHECK_THAT(text, has("Phase 1. Left: attacker 20+0 = 20, defender 1+0 = 1."));
  CHECK_THAT(text, has("The attacker wins. The attacker loses 15 pikemen."));
  const std::string json = report::field_json(file.rules, *file.field, result);
  CHECK_THAT(json, has(R"({"winner":"attacker")"));
  CHECK_THAT(json, has(R"("rout_percent":10)"));
}

TEST_CASE("a battle file does not mix land and sea, or leave a side empty") {
  const auto fault = [](const std::string& file) { return fault_of([&] { field_file(file); }); };
  CHECK_THAT(fault(armies(thousand, "ships: {bireme: 1}")), has("ships"));
  CHECK_THAT(fault(armies(thousand, "modifier: 1")), has("nobody to fight with"));
  CHECK_THAT(fault(armies("troops: {pikemen: 9}, engines: ram", thousand)), has("engines are for an assault"));
}
