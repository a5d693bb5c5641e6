// A bot in a position that somebody else has left it.

#include "bots/bots.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

namespace sw::test {
namespace {

/// Red, with a great army and navy, has a weak neighbour by land and sea.
void overshadow_blue(Game& game) {
  game.give("red", "armies: [{at: 1, troops: {pikemen: 20000}}], yards: [{at: 1-S, kind: jugeyard}]");
  game.give("blue", "countries: [2, 10]");
  game.add("red", "Watch", "1-S", "trireme: 12");
  game.add("blue", "Herring", "2-S", "bireme: 1");
}

Orders play_red_as(Game& game, bots::Bot bot) {
  AllOrders all(game.world.realms.size());
  all[game.id("red")] = game.read("red", bots::orders_for(bot, game.view("red")));
  game.play(all);
  return all[game.id("red")];
}

}  // namespace

TEST_CASE("no bot touches a treaty or attacks a realm that it has one with") {
  const auto bot = GENERATE(bots::Bot::raider, bots::Bot::invader, bots::Bot::caretaker);
  const Treaty treaty = GENERATE(Treaty::peace, Treaty::alliance);
  Game game;
  overshadow_blue(game);
  game.agree("red", "blue", treaty);
  game.agree("red", "green", treaty);
  for (int month = 0; month < 8 && !game.world.ending; ++month) {
    const Orders orders = play_red_as(game, bot);
    CHECK(orders.faults.empty());
    CHECK((orders.treaties.empty() && orders.exchanges.empty() && orders.proclamations.empty()));
    CHECK((!orders.resignation && !orders.agreement));
    CHECK(game.refusals("red").empty());
    CHECK(game.witnessed_by("green").size() == game.seen<event::Booked>("green").size());
    CHECK(game.seen<event::Battle>("blue").empty());
    CHECK(game.seen<event::Invaded>("blue").empty());
  }
  CHECK(treaty_with(game.realm("red"), game.id("blue")) == treaty);
  CHECK(game.owner("10") == "blue");
  CHECK(game.owner("2") == "blue");
}

TEST_CASE("at war, the caretaker leaves alone the land that the others take") {
  const auto bot = GENERATE(bots::Bot::raider, bots::Bot::invader, bots::Bot::caretaker);
  Game game;
  overshadow_blue(game);
  play_red_as(game, bot);
  CHECK(game.owner("10") == (bot == bots::Bot::caretaker ? "blue" : "red"));
}

TEST_CASE("the caretaker takes over odd fleets without a refused order") {
  Game game;
  game.add("red", "\"King's Own\"", "D1", "liburne: 1, horse-barge: 1", "pikemen: 900, cavalry: 300");
  game.add("red", "Hulks", "5-S", "trireme: 3", "pikemen: 10");
  game.add("red", "Nets", "1-S", "fishing-boat: 2");
  game.give("red", "armies: [{at: 10, troops: {cavalry: 200}}, {at: 1, troops: {catapults: 10}}]");
  for (int month = 0; month < 6; ++month) {
    const Orders orders = play_red_as(game, bots::Bot::caretaker);
    CHECK(!orders.fleets.empty());
    CHECK(orders.faults.empty());
    CHECK(game.refusals("red").empty());
  }
}

}  // namespace sw::test
