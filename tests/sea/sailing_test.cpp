#include "rules/manning.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

/// Where a month's sailing from 1 takes these ships.
std::string reach(const std::string& ships, const std::string& troops = {}) {
  Game game;
  game.add("red", "Dart", "1", ships, troops);
  game.order("Dart", "do: [sail: 1-2-3-4-5-6-7]");
  game.play();
  return game.at("Dart");
}

std::vector<int> days_of_arrival(const Game& game, const std::string& fleet) {
  std::vector<int> days;
  for (const Event* event : game.witnessed_by(fleet))
    if (std::holds_alternative<event::Sailed>(event->what)) days.push_back(day_of(event->when));
  return days;
}

}  // namespace

TEST_CASE("a full crew has the whole move, half a crew half of it, and fewer none") {
  CHECK(reach("trireme: 1", "pikemen: 170") == "6-S");
  CHECK(reach("trireme: 1", "pikemen: 169") == "3-S");
  CHECK(reach("trireme: 1", "pikemen: 85") == "3-S");
  CHECK(reach("trireme: 1", "pikemen: 84") == "1-S");
}

TEST_CASE("a liburne needs 200 men and always moves 2") {
  CHECK(reach("liburne: 1", "pikemen: 199") == "1-S");
  CHECK(reach("liburne: 1", "pikemen: 200") == "3-S");
  CHECK(reach("liburne: 1", "pikemen: 4000") == "3-S");
}

TEST_CASE("a fleet has the move of its slowest ship") { CHECK(reach("trireme: 1, quinquereme: 1") == "4-S"); }

TEST_CASE("men are spread so that most ships move, then so that the fleet is fastest") {
  Game game;
  const auto manning = [&](const std::string& name, const std::string& ships, const std::string& troops) {
    const Fleet& fleet = game.add("red", name, "1", ships, troops);
    const Manning crews = man(game.rules(), fleet.ships, fleet.troops);
    return std::pair{static_cast<int>(crews.stranded), crews.speed.halves};
  };
  CHECK(manning("A", "trireme: 2", "pikemen: 170") == std::pair{0, 5});
  CHECK(manning("B", "quadrireme: 1, bireme: 4", "pikemen: 200") == std::pair{1, 4});
  CHECK(manning("C", "trireme: 1, fishing-boat: 1", "pikemen: 135") == std::pair{0, 5});
  CHECK(manning("D", "trireme: 1, quinquereme: 1", "pikemen: 300") == std::pair{1, 10});
}

TEST_CASE("a fleet that sails leaves behind the ships that it cannot crew") {
  Game game;
  game.add("red", "Home", "1", "trireme: 3", "pikemen: 170");
  game.add("red", "Away", "4", "trireme: 3", "pikemen: 170");
  game.order("Home", "do: [sail: 2]");
  game.order("Away", "do: [sail: 5]");
  game.play();
  CHECK(game.ships("Home") == "2 triremes");
  CHECK(game.harbour("1-S") == "a trireme");
  CHECK(game.at("Away") == "5-S");
  CHECK(game.at("Away 2") == "4-S");
}

TEST_CASE("a barge needs no crew, but a tug of its own, no smaller than a quadrireme, and moves 2") {
  CHECK(reach("quadrireme: 1, horse-barge: 1") == "3-S");
  CHECK(reach("liburne: 1, horse-barge: 1") == "3-S");
  CHECK(reach("horse-barge: 1", "pikemen: 4000") == "1-S");
  Game game;
  game.add("red", "Tow", "1", "trireme: 1, quinquereme: 1, horse-barge: 2");
  game.order("Tow", "do: [sail: 2]");
  game.play();
  CHECK(game.ships("Tow") == "a trireme, a quinquereme and a horse barge");
}

TEST_CASE("a barge carries 2,000 horses, or 4,000 men and 1,000 engines") {
  const auto loaded = [](const std::string& ships, const std::string& army) {
    Game game;
    game.give("red", "armies: [{at: 1, troops: {" + army + "}}]");
    game.add("red", "Hold", "1", ships, "pikemen: 0");
    game.order("Hold", "do: [load: all]");
    game.play();
    return game.aboard("Hold");
  };
  CHECK(loaded("horse-barge: 1", "cavalry: 9000, pikemen: 9000") == "2,000 cavalry");
  CHECK(loaded("horse-barge: 1", "pikemen: 9000, catapults: 600, chariots: 600") ==
        "4,000 pikemen, 600 catapults and 400 chariots");
  CHECK(loaded("horse-barge: 1", "cavalry: 1000, pikemen: 9000") == "2,000 pikemen and 1,000 cavalry");
  CHECK(loaded("liburne: 1", "cavalry: 10, catapults: 10, pikemen: 10") == "10 pikemen");
}

TEST_CASE("barges that part company are not overloaded by an odd horse") {
  Game game;
  game.add("red", "Hold", "1", "horse-barge: 2", "pikemen: 7998, cavalry: 1");
  game.order("Hold", "do: [split: {name: Half, ships: {horse-barge: 1}}]");
  game.play();
  CHECK(game.aboard("Half") == "3,998 pikemen and a rider");
  CHECK(game.aboard("Hold") == "4,000 pikemen");
}

TEST_CASE("engines that come ashore need all of the next month to be put together") {
  Game game;
  game.add("red", "Hold", "1", "horse-barge: 1", "catapults: 50");
  game.order("Hold", "do: [land: all]");
  game.play();
  for (const Count posted : {0, 50}) {
    game.orders("red", "build: [{defence: catapults, at: 1}]");
    game.play();
    CHECK(game.coast("1-S").defences.catapults == posted);
  }
}

TEST_CASE("loading costs the slowest loader's points, and is timed at the speed after it") {
  for (const auto& [ships, reached] : {std::pair{"pentaconter: 1", "5-S"},
                                       {"pentaconter: 1, bireme: 1", "4-S"},
                                       {"trireme: 1", "5-S"},
                                       {"trireme: 1, quadrireme: 1", "4-S"},
                                       {"liburne: 1", "2-S"}}) {
    Game game;
    game.give("red", "armies: [{at: 1, troops: {pikemen: 9000}}]");
    game.add("red", "Dart", "1", ships, "pikemen: 0");
    game.order("Dart", "do: [load: all, sail: 2-3-4-5-6-7]");
    game.play();
    CHECK(game.at("Dart") == reached);
  }
}

TEST_CASE("points are spread evenly over the month, and a change of speed keeps the time spent") {
  Game game;
  game.add("red", "Even", "1", "bireme: 1");
  game.add("red", "Slowed", "1", "pentaconter: 1");
  game.order("Even", "do: [sail: 2-3-4-5]");
  game.order("Slowed", "do: [sail: 2-3, land: {pikemen: 1}, sail: 4-5]");
  game.play();
  CHECK(days_of_arrival(game, "Even") == std::vector{8, 16, 23, 30});
  CHECK(days_of_arrival(game, "Slowed") == std::vector{8, 16, 30});
}

TEST_CASE("a load takes as many as there are and as fit, and a load of nobody stops the fleet") {
  Game game;
  game.give("red", "armies: [{at: 1, troops: {pikemen: 150}}]");
  for (const char* name : {"A", "B", "C"}) {
    game.add("red", name, "1", "bireme: 1", "pikemen: 0");
    game.order(name, "do: [load: {pikemen: 120}, sail: 2]");
  }
  game.play();
  CHECK(game.refusals("A") == Causes{Cause::no_room});
  CHECK(game.aboard("B") == "50 pikemen");
  CHECK(game.at("B") == "2-S");
  CHECK(game.refusals("C") == Causes{Cause::too_few_ashore, Cause::after_fault});
}

TEST_CASE("a route with a missing lane is refused whole, with the steps after it") {
  Game game;
  game.add("red", "Dart", "1", "trireme: 1");
  game.order("Dart", "do: [sail: 2, sail: 3-5, land: all]");
  game.play();
  CHECK(game.at("Dart") == "2-S");
  CHECK(game.refusals("Dart") == Causes{Cause::no_lane, Cause::after_fault});
}

TEST_CASE("a country in a route is the coast that fits, and there is no landing in open sea") {
  Game game;
  game.add("red", "Unclear", "D2", "trireme: 1");
  game.add("red", "Clear", "D2", "trireme: 1");
  game.order("Unclear", "do: [sail: 9]");
  game.order("Clear", "do: [sail: 9-9-S-D2, land: all]");
  game.play();
  CHECK(game.refusals("Unclear") == Causes{Cause::two_fit});
  CHECK(game.seen<event::Sailed>("Clear").size() == 3);
  CHECK(game.refusals("Clear") == Causes{Cause::open_sea});
}

TEST_CASE("steps that the month has no room for are played next month if the realm sends nothing") {
  Game game;
  game.add("red", "Slow", "1", "liburne: 1");
  game.order("Slow", "do: [sail: 2-3-4, land: all], passing: run");
  game.play();
  CHECK(game.refusals("Slow") == Causes{Cause::no_time, Cause::no_time});
  game.play();
  CHECK(game.army("red", "4") == "200 pikemen");
  CHECK(game.fleet("Slow").stances.passing->tactic == Tactic::run);
}

TEST_CASE("a realm that does send orders keeps no old stance or step") {
  Game game;
  game.add("red", "Slow", "1", "liburne: 1");
  game.order("Slow", "do: [sail: 2-3-4], passing: run");
  game.play();
  game.orders("red", "treaties: {blue: peace}");
  game.play();
  CHECK(game.at("Slow") == "3-S");
  CHECK_FALSE(game.fleet("Slow").stances.passing);
}

TEST_CASE("a wait spends points, and a long one runs on into the next month") {
  Game game;
  game.add("red", "Dart", "1", "bireme: 1");
  game.order("Dart", "do: [wait: 6, sail: 2]");
  game.play();
  game.play();
  CHECK(days_of_arrival(game, "Dart") == std::vector{23});
}

TEST_CASE("a patrol sails up and down its beat, from one month into the next") {
  Game game;
  game.add("red", "Watch", "2", "trireme: 1");
  game.order("Watch", "do: [patrol: 1-2-3-4]");
  game.play();
  CHECK(game.at("Watch") == "1-S");
  CHECK(game.refusals("Watch").empty());
  game.play();
  CHECK(game.at("Watch") == "2-S");
  game.play();
  CHECK(game.at("Watch") == "3-S");
}
