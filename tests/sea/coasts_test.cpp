#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

/// Blue's coast at 8 has these works, and red has Raid one lane away.
Game raid_on(const std::string& works, const std::string& ships, const std::string& troops = {}) {
  Game game(no_luck);
  game.give("blue", works);
  game.add("red", "Raid", "7", ships, troops);
  return game;
}

constexpr const char* fortress =
    "defences: [{at: 8, catapults: 150, trebuchets: true}], yards: [{at: 8, kind: jugeyard}]";

}  // namespace

TEST_CASE("a coast fights a fleet that assaults, bombards, lands or stays, but not one that sails by") {
  for (const auto& [steps, fate] : {std::pair{"assault, sail: D1", "gone"},
                                    {"bombard: 1, sail: D1", "gone"},
                                    {"land: {pikemen: 1}, sail: D1", "gone"},
                                    {"wait: 1", "gone"},
                                    {"wait: 1, sail: D1", "D1"}}) {
    CAPTURE(steps);
    Game game = raid_on(fortress, "trireme: 1");
    game.order("Raid", std::string("do: [sail: 8, ") + steps + "]");
    game.play();
    CHECK(game.at("Raid") == fate);
    CHECK(game.army("red", "8") == "nobody");
    CHECK(game.coast("8-S").yard->strength == 56);
  }
}

TEST_CASE("defences and ships are cleared before a landing") {
  Game game = raid_on(fortress, "quinquereme: 4");
  game.add("blue", "Guard", "8", "bireme: 1");
  game.order("Raid", "do: [sail: 8, land: all]");
  game.play();
  CHECK(game.rounds("Raid").size() == 1);
  CHECK_FALSE(is_armed(game.rules(), game.coast("8-S").defences));
  CHECK(game.owner("8") == "red");
}

TEST_CASE("a coast fights beside its owner's fleet, and beside an ally's") {
  for (const char* guard : {"blue", "green"}) {
    Game game = raid_on(fortress, "trireme: 1");
    game.seed(GENERATE(1, 2, 3));
    game.agree("blue", "green", Treaty::alliance);
    game.add(guard, "Guard", "8", "trireme: 1");
    game.order("Raid", "do: [sail: 8]");
    game.play();
    const battle::Round round = game.seen<event::Battle>("Raid").at(0).rounds.at(0);
    CHECK(std::max(round[0].attack, round[1].attack) == 142);
  }
}

TEST_CASE("a fleet that retreats from a coast lands nobody, and the coast keeps its damage") {
  Game game = raid_on(fortress, "quinquereme: 1");
  game.order("Raid", "do: [sail: 8, land: all], occupy: retreat at 0%");
  game.play();
  CHECK(game.at("Raid") == "7-S");
  CHECK(game.aboard("Raid") == "550 pikemen");
  CHECK(game.coast("8-S").defences.catapults == 75);
}

TEST_CASE("a ship below half its men bars no landing, and cannot force one") {
  Game game = raid_on("defences: [{at: 8, catapults: 24}]", "bireme: 1");
  game.add("blue", "Hulk", "8", "quinquereme: 1", "pikemen: 274");
  game.give("red", "defences: [{at: 1, trebuchets: true}]");
  game.add("blue", "Adrift", "1", "quinquereme: 1", "pikemen: 274");
  game.order("Raid", "do: [sail: 8, land: all]");
  game.order("Adrift", "do: [land: all]");
  game.play();
  CHECK(game.army("red", "8") == "100 pikemen");
  CHECK(game.refusals("Adrift") == Causes{Cause::barred});
}

TEST_CASE("an enemy that arrives during a landing is in time to stop it") {
  Game game(no_luck);
  game.add("red", "Host", "4", "liburne: 1");
  game.add("blue", "Guard", "6", "trireme: 4");
  game.order("Host", "do: [land: all]");
  game.order("Guard", "do: [sail: 5-4]");
  game.play();
  CHECK(game.army("red", "4") == "nobody");
}

TEST_CASE("a coast ignores fishing boats alone, which can scout it") {
  Game game = raid_on(fortress, "fishing-boat: 2");
  game.order("Raid", "do: [sail: 8, land: {pikemen: 10}]");
  game.play();
  CHECK(game.rounds("Raid").empty());
  CHECK(game.army("red", "8") == "10 pikemen");
  CHECK(game.realm("red").surveys.at(game.area("8-S")).trebuchets);

  Game escorted = raid_on(fortress, "fishing-boat: 2, pentaconter: 1");
  escorted.order("Raid", "do: [sail: 8]");
  escorted.play();
  CHECK(escorted.at("Raid") == "gone");
}

TEST_CASE("it fires on them once the men landing and landed would be enough to conquer") {
  for (const auto& [ashore, battles] : {std::pair{"899", 0U}, {"900", 1U}}) {
    Game game = raid_on(fortress, "fishing-boat: 2");
    game.give("red", std::string("armies: [{at: 8, troops: {pikemen: ") + ashore + "}}]");
    game.order("Raid", "do: [sail: 8, land: all]");
    game.play();
    CHECK(game.rounds("Raid").size() == battles);
    CHECK(game.owner("8") == "blue");
  }
}

TEST_CASE("fishing boats gain nothing by landing as separate fleets") {
  Game game = raid_on(fortress, "fishing-boat: 10");
  game.add("red", "Second", "7", "fishing-boat: 10");
  for (const char* name : {"Raid", "Second"}) game.order(name, "do: [sail: 8, land: all]");
  game.play();
  CHECK_FALSE(game.rounds("Second").empty());
  CHECK(game.owner("8") == "blue");
}

TEST_CASE("a fleet that is only running by bars no landing") {
  Game game(no_luck);
  game.add("red", "Quick", "4", "pentaconter: 2");
  game.add("blue", "Runner", "4", "trireme: 1");
  game.order("Quick", "do: [land: {pikemen: 10}, sail: 3], passing: run");
  game.order("Runner", "do: [sail: 5], passing: run");
  game.play();
  CHECK(game.rounds("Quick").empty());
  CHECK(game.army("red", "4") == "10 pikemen");
}

TEST_CASE("spikes wreck the ships, kill a tenth of men and horses, and lose the engines") {
  Game game = raid_on("defences: [{at: 8, spikes: true}]", "quadrireme: 1, horse-barge: 1",
                      "pikemen: 405, archers: 15, cavalry: 100, catapults: 30");
  game.order("Raid", "do: [sail: 8, land: all]");
  game.play();
  CHECK(game.at("Raid") == "gone");
  CHECK(game.army("red", "8") == "365 pikemen, 14 archers and 89 cavalry");
  CHECK(game.seen<event::Spiked>("blue").size() == 1);
}

TEST_CASE("spikes wreck their owner's ships too") {
  Game game;
  game.give("red", "defences: [{at: 1, spikes: true}]");
  game.add("red", "Home", "1", "bireme: 1");
  game.order("Home", "do: [land: all]");
  game.play();
  CHECK(game.at("Home") == "gone");
  CHECK(game.army("red", "1") == "90 pikemen");
}

TEST_CASE("only a landing tells another realm whether there are spikes") {
  Game game = raid_on("defences: [{at: 8, spikes: true}]", "bireme: 1");
  game.add("red", "Second", "8", "bireme: 1");
  const auto known = [&] { return game.realm("red").surveys.at(game.area("8-S")).spikes; };
  game.play();
  CHECK_FALSE(known());
  game.order("Raid", "do: [sail: 8, land: all]");
  game.play();
  CHECK(known());
  game.orders("blue", "remove: [{defence: spikes, at: 8}]");
  game.play();
  CHECK(known());
  game.order("Second", "do: [land: all]");
  game.play();
  CHECK_FALSE(known());
}

TEST_CASE("the worked bombardment leaves a jugeyard at 26, with three of eight liburnes waiting for its repair") {
  Game game = raid_on("yards: [{at: 8, kind: jugeyard}]", "trireme: 1, quinquereme: 1, bireme: 5");
  game.order("Raid", "do: [sail: 8, bombard: 1, sail: 7-6]");
  game.orders("blue", "build: [{ship: liburne, count: 8, at: 8}]");
  game.play();
  CHECK(game.seen<event::Bombarded>("blue").at(0).damage == 30);
  CHECK(game.at("Raid") == "7-S");
  CHECK(game.coast("8-S").slips.size() == 3);
  CHECK(game.spent("blue", event::Account::ships).gold == 16000);
  game.play();
  CHECK(game.harbour("8-S") == "no ships");
  game.orders("blue", "repair: [{yard: 8}]");
  game.play();
  CHECK(game.spent("blue", event::Account::repairs).gold == 3000);
  CHECK(game.harbour("8-S") == "3 liburnes");
}

TEST_CASE("hulls are destroyed last ordered first, and at 0 the yard is gone") {
  Game game = raid_on("yards: [{at: 8, kind: boatyard}]", "trireme: 1");
  game.order("Raid", "do: [sail: 8, bombard: 1]");
  game.orders("blue",
              "build: [{ship: trireme, count: 2, at: 8}, {ship: bireme, count: 4, at: 8}, {ship: pentaconter, at: 8}]");
  game.play();
  CHECK(game.harbour("8-S") == "a pentaconter, a bireme and 2 triremes");
  game.order("Raid", "do: [bombard: 2]");
  game.play();
  CHECK_FALSE(game.coast("8-S").yard);
}

TEST_CASE("only ships with catapults bombard") {
  Game game = raid_on("yards: [{at: 8, kind: boatyard}]", "liburne: 1");
  game.order("Raid", "do: [sail: 8, bombard: 1]");
  game.play();
  CHECK(game.refusals("Raid") == Causes{Cause::no_catapult_ships});
}
