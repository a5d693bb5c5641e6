#include "land/wars.hpp"

using namespace sw;
using namespace sw::test;

namespace {

/// Red is before the walls of a castle of blue's.
Game at_the_walls(const std::string& country, const std::string& kind = "castle", const std::string& men = "3000") {
  Game game;
  game.give("blue", "countries: [" + country + "], buildings: [{at: " + country + ", kind: " + kind + "}]");
  game.station("red", country, "pikemen: " + men);
  return game;
}

/// Months played until the country changes hands, up to 12.
int months_to_take(Game& game, const std::string& country) {
  int months = 0;
  for (; months < 12 && game.owner(country) == "blue"; ++months) game.play();
  return months;
}

}  // namespace

TEST_CASE("once besieged, a castle holds 4 months and a citadel 7") {
  for (const auto& [kind, months] : {std::pair{"castle", 4}, {"citadel", 7}}) {
    Game game = at_the_walls("10", kind);
    game.play();
    CHECK(months_to_take(game, "10") == months);
  }
}

TEST_CASE("a castle with an open sea holds out until warships blockade it, and yields nothing meanwhile") {
  Game game = at_the_walls("7");
  game.add("red", "Nets", "7", "fishing-boat: 1");
  CHECK(months_to_take(game, "7") == 12);
  CHECK(game.seen<event::Besieged>("blue").at(0).news == event::SiegeNews::supplied);
  CHECK(game.spent("blue", event::Account::income) == Goods{});
  game.add("red", "Guard", "7", "trireme: 1");
  CHECK(months_to_take(game, "7") == 4);
}

TEST_CASE("ladders and a ram are ready on arrival, and a tower a month later") {
  Game game = at_the_walls("10");
  const bool tower = GENERATE(false, true);
  const std::string orders =
      std::string("armies: {at: 10, siege: {assault: true, build: ") + (tower ? "tower" : "[ladders, ram]") + "}}";
  if (tower) {
    game.orders("red", orders);
    game.play();
    CHECK(game.refusals("red") == Causes{Cause::no_ladders});
  }
  favour(game, "red", "10");
  game.orders("red", orders);
  game.play();
  CHECK(game.seen<event::LandBattle>("blue").at(0).assault);
  CHECK(game.owner("10") == "red");
}

TEST_CASE("a failed assault leaves the siege in place, and the form does not repeat it") {
  Game game = at_the_walls("10");
  favour(game, "blue", "10");
  game.orders("red", "armies: {at: 10, siege: assault}");
  game.play();
  CHECK(bonuses(game, "red")[1] == 103);
  CHECK(game.seen<event::LandBattle>("red")[0].armies[0].men == 2700);
  game.play();
  CHECK(game.seen<event::LandBattle>("red").empty());
  CHECK(game.seen<event::Besieged>("red").at(0).months_left == 3);
}

TEST_CASE("an army behind the walls gives no battle, cannot march or recruit, and is taken with the castle") {
  Game game = at_the_walls("10");
  game.station("blue", "10", "archers: 500");
  game.orders("blue", "armies: {at: 10, battle: {behind walls: true}}");
  game.play();
  CHECK(game.seen<event::LandBattle>("blue").empty());
  game.orders("blue", "armies: {at: 10, march: 2}\nrecruit: {troops: levies, count: 1, at: 10}");
  game.play();
  CHECK(game.refusals("blue") == Causes{Cause::besieged, Cause::besieged});
  months_to_take(game, "10");
  CHECK(game.realm("red").prisoners.at(game.id("blue")).total() == 500);
}

TEST_CASE("a defender beaten in the field withdraws into its castle") {
  Game game = at_the_walls("10");
  game.station("blue", "10", "archers: 2000");
  favour(game, "red", "10");
  game.play();
  CHECK(game.seen<event::Retreated>("blue").at(0).to == game.country("10"));
  CHECK(is_besieged(game.world, game.country("10")));
}

TEST_CASE("a relief has +2 against besiegers with no screen, and lifts the siege if it wins") {
  for (const auto& [screen, bonus] : {std::pair{"true", 100}, {"false", 102}}) {
    Game game = at_the_walls("10");
    game.give("blue", "countries: [2], armies: [{at: 2, troops: {pikemen: 3000}}]");
    game.play();
    favour(game, "blue", "10");
    game.orders("red", std::string("armies: {at: 10, siege: {screen: ") + screen + "}}");
    game.orders("blue", "armies: {at: 2, march: 10, battle: {reserve: 10%}}");
    game.play();
    CHECK(bonuses(game, "blue")[0] == bonus);
    CHECK(game.seen<event::Besieged>("blue").at(0).news == event::SiegeNews::lifted);
  }
}

TEST_CASE("besiegers are always seen by scouts") {
  Game game = at_the_walls("10");
  game.rules().land.scouts.found_from = 21;
  game.orders("blue", "scouts: [10]");
  game.play();
  CHECK(game.seen<event::Scouted>("blue").at(0).camps.size() == 1);
}

TEST_CASE("engines that the besiegers leave behind keep no siege going") {
  Game game = at_the_walls("10");
  game.station("red", "10", "catapults: 5");
  game.play();
  game.orders("red", "armies: {at: 10, march: 1, troops: {pikemen: 3000}}");
  game.play();
  CHECK_FALSE(is_besieged(game.world, game.country("10")));
  CHECK_FALSE(game.realm("red").armies.at(game.country("10")).siege);
}
