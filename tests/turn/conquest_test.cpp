#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("1,000 men conquer a country that nobody defends, and fewer stay ashore") {
  Game game;
  game.add("red", "First", "4", "liburne: 1", "pikemen: 999");
  game.add("red", "Second", "4", "pentaconter: 1");
  game.order("First", "do: [land: all]");
  game.play();
  CHECK(game.owner("4") == "nobody");
  CHECK(game.seen<event::NotConquered>("red").at(0).hindrance == event::Hindrance::too_few);
  game.order("Second", "do: [land: {pikemen: 1}]");
  game.play();
  CHECK(game.owner("4") == "red");
}

TEST_CASE("riders count towards conquest, and engines do not") {
  Game game;
  game.give("red",
            "armies: [{at: 4, troops: {pikemen: 1, cavalry: 999}}, {at: 5, troops: {pikemen: 999, chariots: 9}}]");
  game.play();
  CHECK(game.owner("4") == "red");
  CHECK(game.owner("5") == "nobody");
}

TEST_CASE("men who land apart are not added to their realm's attack") {
  for (const auto& [men, landing, owner] :
       {std::tuple{"600", "join", "red"}, {"600", "apart", "nobody"}, {"999", "apart", "nobody"}}) {
    Game game;
    game.give("red", "armies: [{at: 4, troops: {pikemen: 600}}]");
    game.add("red", "Host", "4", "liburne: 1", std::string("pikemen: ") + men);
    game.order("Host", std::string("do: [land: all], landing: ") + landing);
    game.play();
    CHECK(game.owner("4") == owner);
  }
}

TEST_CASE("men who land apart fight if they are all that their realm has there") {
  Game game;
  game.add("red", "Host", "4", "liburne: 1", "pikemen: 1000");
  game.order("Host", "do: [land: all], landing: apart");
  game.play();
  CHECK(game.owner("4") == "red");
}

TEST_CASE("an army of the owner or of its ally must be beaten before a conquest") {
  for (const char* defender : {"blue", "green"}) {
    Game game;
    game.agree("blue", "green", Treaty::alliance);
    game.give(defender, "armies: [{at: 8, troops: {levies: 1}}]");
    game.give("red", "armies: [{at: 8, troops: {pikemen: 5040}}]");
    game.play();
    CHECK(game.seen<event::LandBattle>(defender).size() == 1);
    CHECK(game.owner("8") == "red");
    CHECK_THAT(unwrapped(game.text("blue")), has("Some 5,000 men of the Red League are camped in Westcape (8)"));
  }
}

TEST_CASE("of two realms with men enough, enemies fight for it, and of friends the larger takes it") {
  Game game;
  game.give("red", "armies: [{at: 4, troops: {pikemen: 1000}}]");
  game.give("blue", "armies: [{at: 4, troops: {pikemen: 2000}}]");
  SECTION("enemies") {
    game.realm("red").modifiers[game.country("4")] = 50;
    game.give("red", "armies: [{at: 4, troops: {pikemen: 500}}]");
    game.play();
    CHECK(game.owner("4") == "red");
  }
  SECTION("friends") {
    game.agree("red", "blue", Treaty::peace);
    game.play();
    CHECK(game.owner("4") == "blue");
    CHECK(game.seen<event::NotConquered>("red").at(0).hindrance == event::Hindrance::contested);
  }
}

TEST_CASE("yards, empty ships, hulls and income pass to the conqueror") {
  Game game;
  game.give("blue", "countries: [7], yards: [{at: 7, kind: boatyard}], harbours: [{at: 7, ships: {bireme: 1}}]");
  game.add("blue", "Empty", "7", "trireme: 1", "pikemen: 0");
  game.add("blue", "Crewed", "7", "trireme: 1");
  game.give("red", "armies: [{at: 7, troops: {pikemen: 1000}}]");
  game.orders("blue", "build: [{ship: pentaconter, at: 7}]");
  game.play();
  CHECK(game.owner("7") == "red");
  CHECK(game.coast("7-S").yard);
  CHECK(game.harbour("7-S") == "a pentaconter, a bireme and a trireme");
  CHECK(game.at("Empty") == "gone");
  CHECK(game.at("Crewed") == "7-S");
  CHECK(game.spent("red", event::Account::income) == Goods{-100, -10});
}

TEST_CASE("realms are enemies until both have declared peace, which then holds at once") {
  Game game;
  game.add("red", "Red", "4", "trireme: 1");
  game.add("blue", "Blue", "4", "trireme: 1");
  game.orders("red", "treaties: {blue: alliance}");
  SECTION("one") {
    game.play();
    CHECK(game.rounds("Red").size() == 1);
    CHECK_THAT(unwrapped(game.text("blue")), has("The Red League offered an alliance to us. It will hold once we"));
  }
  SECTION("both") {
    game.orders("blue", "treaties: {red: peace}");
    game.play();
    CHECK(game.rounds("Red").empty());
    CHECK(treaty_with(game.realm("red"), game.id("blue")) == Treaty::peace);
  }
}

TEST_CASE("under peace, landings and attacks are refused, and war begins the month after it is declared") {
  for (const char* step : {"do: [land: all]", "do: [bombard: 1]", "do: [assault]"}) {
    Game game;
    game.agree("red", "blue", Treaty::peace);
    game.add("red", "Red", "8", "quinquereme: 2");
    game.add("blue", "Blue", "8", "bireme: 1");
    game.orders("red", "treaties: {blue: war}");
    game.order("Red", step);
    game.play();
    CHECK(game.refusals("Red") == Causes{Cause::at_peace});
    CHECK(game.rounds("Red").empty());
    game.order("Red", step);
    game.play();
    CHECK(game.refusals("Red").empty());
    CHECK(game.at("Blue") == "gone");
  }
}

TEST_CASE("an ally may land, but neither attacks nor conquers") {
  Game game;
  game.agree("red", "blue", Treaty::alliance);
  game.add("red", "Guest", "8", "quinquereme: 4");
  game.order("Guest", "do: [land: {pikemen: 1000}, bombard: 1]");
  game.play();
  CHECK(game.army("red", "8") == "1,000 pikemen");
  CHECK(game.refusals("Guest") == Causes{Cause::not_an_enemy});
  CHECK(game.owner("8") == "blue");
}

TEST_CASE("a wreck gives its plans to those on that shore, until it breaks up") {
  Game game("wrecks: {found: 100%, months: 2}");
  game.realm("blue").plans.clear();
  game.realm("green").plans.clear();
  game.give("blue", "defences: [{at: 8, spikes: true}]");
  game.add("red", "Raid", "8", "quadrireme: 1");
  game.order("Raid", "do: [land: all]");
  game.play();
  CHECK(game.realm("blue").plans == std::set{ShipClassId{4}});
  CHECK(game.realm("green").plans.empty());
  game.agree("red", "green", Treaty::peace);
  game.agree("blue", "green", Treaty::peace);
  game.give("green", "armies: [{at: 8, troops: {levies: 1}}]");
  game.play();
  CHECK(game.realm("green").plans.size() == 1);
  CHECK(game.world.wrecks.empty());
}

TEST_CASE("the sample turn") {
  Game game;
  game.give("red",
            "countries: [2, 4], yards: [{at: 2, kind: shipyard}], armies: [{at: 1, troops: {pikemen: 320}}], "
            "harbours: [{at: 1, ships: {pentaconter: 1, bireme: 1, trireme: 1}}]");
  game.orders("red", "build: [{yard: Judgeyard, at: 1}, {ship: TRIREMES, count: 9, at: Southern coast of 2}]");
  game.order("Serpent Spawn",
             "create: {at: 1, ships: {penteconter: 1, biremes: 1, trireme: 1}}, "
             "do: [load: {pikemen: 320}, sail: 1-2-3-4, land: all], weather: Ride out any storm, serpents: Run, "
             "passing: Engage and Chase retreat at 66%, occupy: Fight till death");
  game.play();
  CHECK(game.refusals("red").empty());
  CHECK(game.at("Serpent Spawn") == "4-S");
  CHECK(game.army("red", "4") == "320 pikemen");
  CHECK(game.harbour("2-S") == "9 triremes");
}
