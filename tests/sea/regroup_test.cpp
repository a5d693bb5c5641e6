#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("a new fleet takes the soundest ships in harbour, as many as there are") {
  Game game;
  game.give("red", "harbours: [{at: 1, ships: {bireme: 3, trireme: 1}}]");
  game.coast("1-S").harbour[0].strength = 4;
  game.order("First", "create: {at: 1, ships: {bireme: 2, trireme: 2}}");
  game.order("Rest", "create: {at: 1, ships: all}");
  game.order("None", "create: {at: 1, ships: all}, do: [sail: 2]");
  game.play();
  CHECK(game.ships("First") == "2 biremes and a trireme");
  CHECK(game.refusals("First") == Causes{Cause::too_few_ships});
  CHECK(game.ships("Rest") == "a bireme (at strength 4 of 10)");
  CHECK(game.refusals("None") == Causes{Cause::too_few_ships, Cause::after_fault});
}

TEST_CASE("a name is one fleet's, in any letter case, and its first orders stand") {
  Game game;
  game.give("red", "harbours: [{at: 1, ships: {bireme: 1}}]");
  game.add("red", "Dart", "1", "trireme: 1");
  game.add("red", "Gull", "1", "trireme: 1");
  game.order("DART", "create: {at: 1, ships: all}");
  game.order("Gull", "do: [sail: 2]");
  game.order("gull", "do: [sail: 2-3]");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::name_taken, Cause::ordered_twice, Cause::after_fault});
  CHECK(game.harbour("1-S") == "a bireme");
  CHECK(game.at("Gull") == "2-S");
}

TEST_CASE("a ship ordered this month leaves the slip when it is crewed") {
  Game game;
  game.give("red", "yards: [{at: 1, kind: boatyard}], armies: [{at: 1, troops: {pikemen: 100}}]");
  game.orders("red", "build: [{ship: bireme, count: 4, at: 1}]");
  game.order("Keen", "create: {at: 1, ships: {bireme: 3}}, do: [load: all, sail: 2]");
  game.order("Idle", "create: {at: 1, ships: {bireme: 1}}");
  game.play();
  CHECK(game.ships("Keen") == "2 biremes");
  CHECK(game.at("Keen") == "2-S");
  CHECK(game.ships("Idle") == "a bireme");
  CHECK(game.harbour("1-S") == "a bireme");
}

TEST_CASE("a fleet that is sunk is not kept in being by a ship on the slips") {
  Game game(no_luck);
  game.give("red", "armies: [{at: 1, troops: {pikemen: 25}}]");
  game.add("blue", "Wolf", GENERATE("1", "2"), "quinquereme: 2");
  game.orders("red", "build: [{ship: pentaconter, count: 2, at: 1}]");
  game.order("Lamb", "create: {at: 1, ships: all}, do: [load: all, sail: 2-3]");
  game.play();
  CHECK(game.at("Lamb") == "gone");
  CHECK(game.harbour("1-S") == "a pentaconter");
}

TEST_CASE("a split takes its ships' men and the old stances, and has only the time that is left") {
  Game game;
  game.add("red", "Main", "1", "liburne: 1, trireme: 1");
  game.order("Main", "do: [sail: 2, split: {name: Scout, ships: {trireme: 1}}], serpents: fight, passing: run");
  game.order("Scout", "do: [sail: 3-4-5-6], passing: flee");
  game.play();
  CHECK(game.aboard("Scout") == "170 pikemen");
  CHECK(game.at("Scout") == "4-S");
  CHECK(game.fleet("Scout").stances.serpents == SerpentStance::fight);
  CHECK(game.fleet("Scout").stances.passing->tactic == Tactic::flee);
}

TEST_CASE("a split shares out troops as asked, but leaves nobody in the water") {
  Game game;
  game.add("red", "Mixed", "1", "bireme: 2", "pikemen: 100, archers: 60");
  game.add("red", "Full", "1", "bireme: 2");
  game.add("red", "Lone", "1", "bireme: 1");
  game.order("Mixed", "do: [split: {name: Bows, ships: {bireme: 1}, troops: {archers: 60}}]");
  game.order("Full", "do: [split: {name: Half, ships: {bireme: 1}, troops: {pikemen: 10}}]");
  game.order("Lone", "do: [split: {name: All, ships: {bireme: 1}}]");
  game.order("All", "do: [sail: 2]");
  game.play();
  CHECK(game.aboard("Bows") == "60 archers");
  CHECK(game.aboard("Half") == "100 pikemen");
  CHECK(game.refusals("red") == Causes{Cause::cannot_share, Cause::nothing_left, Cause::never_formed});
}

TEST_CASE("a merge gains no ship any time") {
  Game game;
  game.add("red", "Guest", "1", "bireme: 1");
  game.add("red", "Host", "4", "bireme: 1");
  game.order("Guest", "do: [sail: 2-3-4, merge: Host]");
  game.order("Host", "do: [wait: 3, sail: 5-6]");
  game.play();
  CHECK(game.at("Guest") == "gone");
  CHECK(game.ships("Host") == "2 biremes");
  CHECK(game.at("Host") == "5-S");
}

TEST_CASE("fleets that merge as the month opens sail together, whichever is written first") {
  Game game;
  game.add("red", "Host", "1", "trireme: 1");
  game.add("red", "Guest", "1", "liburne: 1");
  game.order("Host", "do: [sail: 2-3-4-5]");
  game.order("Guest", "do: [merge: Host]");
  game.play();
  CHECK(game.ships("Host") == "a trireme and a liburne");
  CHECK(game.at("Host") == "3-S");
}

TEST_CASE("a fleet waits to merge until the other comes") {
  Game game;
  game.add("red", "Host", "1", "liburne: 1");
  game.add("red", "Guest", "4", "bireme: 1");
  game.order("Host", "do: [sail: 2-3-4]");
  game.order("Guest", "do: [merge: Host]");
  game.play();
  CHECK(game.refusals("Guest") == Causes{Cause::never_met});
  game.play();
  CHECK(game.ships("Host") == "a bireme and a liburne");
}

TEST_CASE("a fleet disbands only at its own coast, landing its men first") {
  Game game;
  game.add("red", "Home", "2", "bireme: 1");
  game.add("red", "Away", "2", "bireme: 1");
  game.order("Home", "do: [sail: 1, disband]");
  game.order("Away", "do: [disband]");
  game.play();
  CHECK(game.harbour("1-S") == "a bireme");
  CHECK(game.army("red", "1") == "100 pikemen");
  CHECK(game.refusals("Away") == Causes{Cause::not_yours});
}

TEST_CASE("the limit of a forced march survives a split, a merge and a disbanding") {
  Game game;
  game.add("red", "Fresh", "1", "trireme: 1");
  for (const char* name : {"Split", "Guest"})
    for (Ship& ship : game.add("red", name, "1", "trireme: 2").ships) ship.weary = 1;
  game.give("red", "harbours: [{at: 1, ships: {pentaconter: 1}}], armies: [{at: 1, troops: {pikemen: 50}}]");
  game.coast("1-S").harbour[0].weary = 1;
  game.order("Split", "do: [split: {name: Part, ships: {trireme: 1}}]");
  game.order("Part", "do: [sail: 2-3-4]");
  game.order("Guest", "do: [merge: Fresh]");
  game.order("Fresh", "do: [sail: 2-3-4]");
  game.order("Anew", "create: {at: 1, ships: all}, do: [load: all, sail: 2-3-4]");
  game.play();
  for (const char* name : {"Part", "Fresh", "Anew"}) CHECK(game.at(name) == "2-S");
}
