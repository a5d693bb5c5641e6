#include "battle/odds.hpp"
#include "read/battle_file.hpp"
#include "report/battle_report.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

read::BattleFile battle_of(const std::string& attacker, const std::string& defender) {
  return read::battle_file(yaml::parse("attacker: {" + attacker + "}\ndefender: {" + defender + "}"), ".");
}

struct Fight : report::FoughtBattle {
  Rules rules;

  Fight(const std::string& attacker, const std::string& defender, const std::vector<int>& rolls) {
    read::BattleFile file = battle_of(attacker, defender);
    rules = std::move(file.rules);
    sides = std::move(file.sides);
    Dice dice(rolls);
    try {
      battle::model_of(rules)(rules, sides, dice, &rounds);
    } catch (const OutOfDice&) {
      out_of_dice = true;
    }
  }

  std::string told() const { return unwrapped(report::battle_text(rules, *this)); }
};

}  // namespace

TEST_CASE("the worked battle of a trireme against five pentaconters and a bireme") {
  const Fight fight("ships: {trireme: 1}", "ships: {pentaconter: 5, bireme: 1}", {35, 25, 2, 90});
  REQUIRE(fight.rounds.size() == 2);
  CHECK_THAT(fight.told(), has("attacker 42 + 35 = 77; defender 35 + 25 = 60. Damage: attacker 13; "
                               "defender 17 + 4 = 21, losing 4 pentaconters."));
  CHECK_THAT(fight.told(), has("attacker 42 + 2 = 44; defender 15 + 90 = 105."));
  CHECK(fight.told().ends_with(
      "The defender holds the sea. Left to the attacker: no ships Left to the defender: a bireme"));
  CHECK_THAT(report::battle_json(fight.rules, fight),
             has(R"("attacker":{"ships":[]},"defender":{"ships":[{"class":"bireme","strength":10}]})"));
}

TEST_CASE("on equal scores each side takes only the other's ship numbers, barges aside") {
  const Fight fight("ships: {quadrireme: 1, horse-barge: 1}", "ships: {quadrireme: 1}", {50, 50});
  CHECK(fight.rounds[0][0].damage_taken == 5);
  CHECK(fight.rounds[0][1].damage_taken == 5);
  CHECK(fight.out_of_dice);
}

TEST_CASE("a damaged ship keeps its whole factor, and is hit before a sound one of its number") {
  const Fight fight("ships: {trireme: 2}", "ships: {trireme: 2}", {50, 50, 50, 50});
  CHECK(fight.rounds[1][0].attack == 84);
  CHECK_THAT(fight.told(), has("2 triremes (1 at strength 4 of 20)"));
}

TEST_CASE("damage fills the lowest number first and carries to the next") {
  const Fight fight("ships: {quinquereme: 1}", "ships: {trireme: 1, bireme: 1, fishing-boat: 1}", {1, 10});
  CHECK(fight.rounds[0][1].damage_taken == 16);
  CHECK_THAT(fight.told(), has("Left to the defender: a trireme (at strength 16 of 20)"));
}

TEST_CASE("both sides can sink") {
  const Fight fight("ships: {fishing-boat: 1}", "ships: {fishing-boat: 1}", {7, 7, 7, 7});
  CHECK_FALSE(battle::winner_of(fight.sides));
  CHECK_FALSE(fight.sides[0].in_battle());
}

TEST_CASE("a retreat at 66% of three ships begins when two are lost") {
  const std::string three = "ships: {bireme: 3}, stance: retreat at 66%";
  const Fight fight(three, "ships: {liburne: 1}", {1, 4, 10, 3, 50, 50});
  REQUIRE(fight.rounds.size() == 2);
  CHECK_FALSE(fight.rounds[0][0].breaks_off);
  CHECK(fight.sides[0].squadrons[0].lost == 2);
  CHECK(fight.sides[0].squadrons[0].exit == battle::Exit::retreated);
  CHECK(battle::winner_of(fight.sides) == 1U);
}

TEST_CASE("a runner fights one round, and loses its slowest ships first, not its smallest") {
  const Fight fight("ships: {bireme: 1, quinquereme: 1}, stance: run", "ships: {trireme: 2}", {1, 42});
  CHECK_FALSE(fight.out_of_dice);
  CHECK(fight.sides[0].squadrons[0].exit == battle::Exit::ran);
  CHECK_THAT(fight.told(), has("Left to the attacker: a bireme Left"));
}

TEST_CASE("a chaser has more rounds while any ship of the runner is slower") {
  const Fight fight("ships: {trireme: 1, bireme: 1}, stance: run", "ships: {trireme: 1}, stance: engage and chase",
                    {1, 11, 1, 13, 1, 1});
  CHECK(fight.rounds.size() == 2);
  CHECK_FALSE(fight.out_of_dice);
  CHECK(fight.sides[0].squadrons[0].exit == battle::Exit::ran);
}

TEST_CASE("a chaser treats a retreating enemy as running") {
  const std::string wary = "ships: {trireme: 1}, stance: retreat at 0%";
  CHECK(Fight(wary, "ships: {trireme: 1}", {1, 1, 1, 1}).rounds.size() == 1);
  CHECK(Fight(wary, "ships: {trireme: 1}, stance: engage and chase", {1, 1, 1, 1, 1, 1}).rounds.size() == 2);
}

TEST_CASE("two runners do not fight") {
  CHECK(Fight("ships: {trireme: 1}, stance: run", "ships: {trireme: 1}, stance: run", {1, 1}).rounds.empty());
}

TEST_CASE("150 catapults or more give factor 25 and strength 12, fewer pro rata, and under 25 nothing") {
  const Rules rules = Game().rules();
  for (const auto& [count, attack, strength] :
       {std::tuple{250, 25, 12}, {150, 25, 12}, {149, 24, 11}, {100, 16, 8}, {25, 4, 2}, {24, 0, 0}}) {
    CAPTURE(count);
    CHECK(catapult_battery(rules, count).attack == attack);
    CHECK(catapult_battery(rules, count).strength == strength);
  }
}

TEST_CASE("a coast's factor shrinks with its strength, and its numbers count until it is destroyed") {
  const Fight fight("ships: {quinquereme: 2}", "coast: {catapults: 250, trebuchets: true}", {1, 54, 1, 72, 1, 91});
  const auto coast = [&](std::size_t round) {
    return std::pair{fight.rounds[round][1].attack, fight.rounds[round][1].numbers};
  };
  CHECK(coast(0) == std::pair<Count, Count>{100, 10});
  CHECK(coast(1) == std::pair<Count, Count>{75, 7});
  CHECK(coast(2) == std::pair<Count, Count>{39, 7});
}

TEST_CASE("a fleet's figures are added to its coast's, and a ship of equal number takes damage first") {
  const Fight fight("ships: {trireme: 1}", "ships: {bireme: 1}, coast: {catapults: 150}", {1, 8});
  CHECK(fight.rounds[0][1].attack == 35);
  CHECK_THAT(fight.told(), has("a bireme (at strength 6 of 10); catapults at strength 12"));
}

TEST_CASE("a second trireme improves the odds against a coast, which is still the favourite") {
  const auto odds = [](const std::string& ships) {
    const read::BattleFile file = battle_of(ships, "coast: {catapults: 150, trebuchets: true}");
    Dice dice(secret_from("odds"));
    return battle::try_many(file.rules, file.sides, 20'000, dice).sides;
  };
  const auto two = odds("ships: {trireme: 2}");
  CHECK(odds("ships: {trireme: 1}")[0].wins < two[0].wins / 2);
  CHECK(two[0].wins > 6'000);
  CHECK(two[1].wins > two[0].wins);
}

TEST_CASE("a battle file that cannot be fought is a fault") {
  CHECK_THAT(fault_of([] { battle_of("ships: {trireme: 1}, stance: flee", "ships: {bireme: 1}"); }), has("flees"));
  CHECK_THAT(fault_of([] { battle_of("", "ships: {bireme: 1}"); }), has("nothing to fight with"));
  CHECK_THAT(fault_of([] { battle_of("ships: {trireme: 1}", "ships: {birem: 1}"); }), has("line 2"));
}
