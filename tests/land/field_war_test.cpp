#include "land/wars.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("an army, or part of it, marches over one border") {
  Game game;
  game.station("red", "1", "pikemen: 1500, archers: 10");
  game.orders("red", "armies: [{at: 1, march: 10, troops: {pikemen: 1000, archers: 20}}, {at: 10, march: 2}]");
  game.play();
  CHECK(game.army("red", "1") == "500 pikemen");
  CHECK(game.army("red", "10") == "1,000 pikemen and 10 archers");
  CHECK(game.owner("10") == "red");
  CHECK(game.refusals("red") == Causes{Cause::too_few_to_march, Cause::no_army});
}

TEST_CASE("a march needs a border that is not closed by peace, and men; a refused one keeps its battle plan") {
  Game game = neighbours();
  game.agree("red", "blue", Treaty::peace);
  game.station("red", "10", "catapults: 5");
  game.orders("red",
              "armies: [{at: 10, march: 3}, {at: 10, march: 2, battle: {left: 50%}}, {at: 10, march: D1}, "
              "{at: 10, march: 1, troops: {catapults: 5}}]");
  game.play();
  CHECK(game.refusals("red") ==
        Causes{Cause::no_border, Cause::border_closed, Cause::not_a_country, Cause::too_few_to_march});
  CHECK(game.realm("red").armies.at(game.country("10")).plan.value().flanks[0] == 50);
}

TEST_CASE("men who march cannot also be loaded") {
  Game game;
  game.station("red", "1", "pikemen: 100");
  game.add("red", "Ferry", "1", "liburne: 1");
  game.orders("red", "armies: [{at: 1, march: 10}]");
  game.order("Ferry", "do: [load: all]");
  game.play();
  CHECK(game.refusals("Ferry") == Causes{Cause::too_few_ashore});
}

TEST_CASE("of columns that cross, the weaker is thrown back and fights at home") {
  Game game = neighbours();
  game.station("red", "10", "pikemen: 1");
  game.orders("red", invade);
  game.orders("blue", "armies: [{at: 2, march: 10, battle: {reserve: 10%}}]");
  game.play();
  CHECK(game.seen<event::Marched>("blue").at(0).turned_back);
  CHECK(game.seen<event::LandBattle>("blue").at(0).country == game.country("2"));
  CHECK(bonuses(game, "blue") == std::array{0, 0});
}

TEST_CASE("an army with no battle plan fights at -2, and the referee's modifier lasts a month") {
  Game game = neighbours();
  game.orders("red", "armies: [{at: 10, march: 2}]");
  game.realm("blue").modifiers[game.country("2")] = 3;
  game.play();
  CHECK(bonuses(game, "red") == std::array{-2, 3});
  CHECK(game.realm("blue").modifiers.empty());
}

TEST_CASE("a beaten invader falls back the way it came, and leaves prisoners") {
  Game game = neighbours();
  favour(game, "blue", "2");
  game.orders("red", invade);
  game.play();
  CHECK(game.seen<event::Retreated>("red").at(0).to == game.country("10"));
  CHECK_FALSE(game.realm("red").armies.contains(game.country("2")));
  CHECK(game.realm("blue").prisoners.contains(game.id("red")));
}

TEST_CASE("a beaten defender falls back to its own land if that is not besieged, or else surrenders") {
  Game game = neighbours();
  game.station("red", "10", "pikemen: 1000");
  favour(game, "red", "2");
  game.orders("red", invade);
  bool escapes = false;
  SECTION("nowhere") {}
  SECTION("its own") {
    game.give("blue", "countries: [3]");
    escapes = true;
  }
  SECTION("besieged") {
    game.give("blue", "countries: [3], buildings: [{at: 3, kind: castle}]");
    game.station("red", "3", "pikemen: 2000");
    game.world.lands[game.country("3")].besieged = true;
  }
  game.play();
  CHECK(game.owner("2") == "red");
  CHECK(game.realm("blue").armies.contains(game.country("3")) == escapes);
  CHECK((game.seen<event::LostAshore>("blue").back().how == event::Undoing::surrender) != escapes);
}

TEST_CASE("engines with no men are lost with their country") {
  Game game;
  game.station("blue", "8", "catapults: 30");
  game.station("red", "8", "pikemen: 1000");
  game.play();
  CHECK(game.seen<event::LostAshore>("blue").at(0).how == event::Undoing::battle);
  CHECK(game.realm("blue").armies.empty());
}

TEST_CASE("a neutral country's garrison must be beaten") {
  Game game(found("name: trial\nmap: map.yaml\nrealms: [{id: red, countries: [1], gold: 90000}]",
                  "name: Pair\ncountries: [{id: 1, name: Ash, coasts: [S], borders: [2]}, "
                  "{id: 2, name: Elm, coasts: [S], garrison: 1500}]\nlanes: [[1-S, 2-S]]"));
  CHECK(game.world.garrisons.at(game.country("2")).total() == 1500);
  game.station("red", "1", "pikemen: 2000");
  const bool wins = GENERATE(true, false);
  game.realm("red").modifiers[game.country("2")] = wins ? 100 : -100;
  CHECK_THAT(unwrapped(game.check("red", "armies: {at: 1, march: 2}").text), has("a garrison of 1,500 men"));
  game.orders("red", "armies: {at: 1, march: 2}");
  game.play();
  CHECK(game.owner("2") == (wins ? "red" : "nobody"));
  CHECK(game.world.garrisons.empty() == wins);
}

TEST_CASE("allies fight as one army, and share its losses") {
  Game game = neighbours();
  game.agree("red", "green", Treaty::alliance);
  game.station("green", "10", "pikemen: 3000");
  game.orders("red", invade);
  game.orders("green", invade);
  favour(game, "red", "2");
  game.play();
  REQUIRE(game.seen<event::LandBattle>("blue").size() == 1);
  CHECK(game.seen<event::LandBattle>("blue")[0].armies[0].men == 4000);
  CHECK(game.seen<event::LostAshore>("red").size() == 1);
  CHECK(game.owner("2") == "green");
}

TEST_CASE("men who land join an attack, unless they land apart") {
  for (const auto& [landing, men] : {std::pair{"join", 1500}, {"apart", 1000}}) {
    Game game = neighbours();
    game.add("red", "Host", "2", "liburne: 1", "pikemen: 700");
    game.orders("red", invade);
    game.order("Host", std::string("do: [land: {pikemen: 500}], landing: ") + landing);
    game.play();
    CHECK(game.seen<event::LandBattle>("red").at(0).armies[0].men == men);
  }
}

TEST_CASE("a storm landing fights before the recruits come, and any other after") {
  for (const bool storm : {false, true}) {
    Game game(storm ? "weather: {storm_chance: 100%}, levy: {recruits: 400}" : "levy: {recruits: 400}");
    game.station("blue", "8", "pikemen: 500");
    game.add("red", "Host", "8", "liburne: 1", "pikemen: 2000");
    game.order("Host", "do: [land: all], weather: put to shore and fight");
    game.orders("blue", "recruit: [{troops: pikemen, count: 400, at: 8}]");
    favour(game, "red", "8");
    game.play();
    CHECK(game.seen<event::LandBattle>("red").at(0).armies[1].men == (storm ? 500 : 900));
    CHECK(game.refusals("blue") == (storm ? Causes{Cause::not_your_country} : Causes{}));
  }
}

TEST_CASE("scouts count an army to within their grade, and only the best names its commonest troops") {
  std::set<int> grades;
  for (int seed = 0; seed < 24; ++seed) {
    Game game = neighbours();
    game.seed(seed);
    game.station("blue", "2", "archers: 9000");
    game.orders("red", "scouts: [2]");
    game.play();
    const Camp camp = game.seen<event::Scouted>("red").at(0).camps.at(0);
    grades.insert(camp.error.hundredths / 100);
    CHECK(std::abs(camp.men - 10000) <= camp.error.of(10000));
    CHECK(camp.commonest.has_value() == (camp.error == Percent{1000}));
    CHECK(camp.exactly.empty());
  }
  CHECK(grades == std::set{10, 25, 50});
}

TEST_CASE("counter-scouts hide an army, unless it is 10,000 strong; scouts go only next door") {
  for (const auto& [more, screen, seen] : {std::tuple{"1", "", true}, {"8999", "2", false}, {"9000", "2", true}}) {
    Game game = neighbours("scouts: {found_from: 1, counter_scouted: 20}");
    game.station("blue", "2", std::string("pikemen: ") + more);
    game.orders("red", "scouts: [2, 8]");
    game.orders("blue", std::string("counter-scouts: [") + screen + "]");
    game.play();
    CHECK(game.seen<event::Scouted>("red").at(0).camps.empty() != seen);
    CHECK(game.refusals("red") == Causes{Cause::out_of_reach});
  }
}
