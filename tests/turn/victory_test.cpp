#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("a realm that resigns leaves neutral countries with garrisons, and is heeded no more") {
  Game game;
  game.station("red", "1", "pikemen: 700");
  game.add("red", "Gull", "3", "bireme: 1");
  CHECK_THAT(unwrapped(game.check("red", "resign: yes").text), has("You are RESIGNING"));
  game.orders("red", "resign: yes");
  game.play();
  CHECK(game.owner("1") == "nobody");
  CHECK(game.world.garrisons.at(game.country("1")).total() == 700);
  CHECK(game.at("Gull") == "gone");
  CHECK_THAT(unwrapped(game.gazette()), has("The Red League has resigned"));

  game.orders("red", "gifts: {to: blue, gold: 5000}\npress: {to: blue, text: Boo}");
  game.orders("blue", "gifts: {to: red, gold: 1}\npress: {to: red, text: Farewell}");
  game.play();
  CHECK(game.seen<event::HandedOver>("blue").empty());
  CHECK(game.seen<event::Press>("blue").empty());
  CHECK(game.refusals("blue") == Causes{Cause::realm_fallen, Cause::realm_fallen});
}

TEST_CASE("a landless realm falls at once without the men to take a country, and in time with them") {
  for (const auto& [men, months] : {std::pair{"999", 1}, {"1000", 4}}) {
    Game game("victory: {landless_months: 3}");
    game.station("red", "8", "pikemen: 1000");
    game.add("blue", "Exiles", "D1", "liburne: 1", std::string("pikemen: ") + men);
    while (game.world.month < 9 && !game.world.banners[game.id("blue")].fallen) {
      CHECK(game.check("blue", "{}").text == game.check_from_report("blue", "{}").text);
      game.play();
    }
    CHECK(game.world.month == months);
  }
}

TEST_CASE("enough of the map wins by conquest") {
  Game game("victory: {countries: 60%}");
  game.give("red", "countries: [2, 3, 4, 5]");
  game.play();
  CHECK_FALSE(game.world.ending);
  game.station("red", "6", "pikemen: 1000");
  game.play();
  CHECK_THAT(unwrapped(game.text("blue")), has("The Red League has won by conquest."));
  CHECK_THAT(game.json("blue"), has(R"("victory":"conquest","winners":["red"])"));
}

TEST_CASE("the last realm standing wins") {
  Game game;
  game.orders("red", "resign: true");
  game.orders("green", "resign: true");
  game.play();
  CHECK(game.world.ending.value().winners == std::vector{game.id("blue")});
}

TEST_CASE("after the last month the most countries win, and a tie is shared") {
  Game game("victory: {last_month: 2}");
  game.give("red", "countries: [2]");
  game.give("blue", "countries: [7]");
  game.play();
  CHECK_FALSE(game.world.ending);
  game.play();
  CHECK_THAT(unwrapped(game.gazette()), has("The Blue Crown and the Red League have won by score."));
}

TEST_CASE("victory by agreement needs every realm to name the same winners in one month") {
  Game game;
  for (const auto& [last_word, ends] : {std::pair{"[red]", false}, {"[blue, red]", true}}) {
    game.orders("red", "agree: [red, blue]");
    game.orders("blue", "agree: [red, blue]");
    game.orders("green", std::string("agree: ") + last_word);
    game.play();
    CHECK(game.world.ending.has_value() == ends);
  }
  CHECK(game.world.ending.value().victory == Victory::agreement);
}
