#include "land/commanders.hpp"

#include "land/wars.hpp"

using namespace sw;
using namespace sw::test;

namespace {

/// Every fate roll comes out as `lot`.
void doom_to(Game& game, Lot lot) {
  auto& fates = game.rules().land.commanders.fates;
  for (std::size_t place = 0; place < fates.size(); ++place) fates[place] = static_cast<Lot>(place) < lot ? 0 : 100;
}

/// Red's Ulla has led an invasion of 2, and lost.
Game after_defeat(Lot lot) {
  Game game = neighbours();
  doom_to(game, lot);
  favour(game, "blue", "2");
  game.orders("red", std::string(invade) + "\ncommanders: {name: Ulla, army: 10}");
  game.play();
  return game;
}

Commander& ulla(Game& game) { return game.realm("red").commanders.at(0); }

}  // namespace

TEST_CASE("the fate and disability tables cover their dice") {
  Game game;
  int roll = 1;
  for (const auto& [highest, lot] : {std::pair{2, Lot::dead},
                                     {6, Lot::disabled},
                                     {12, Lot::major_wound},
                                     {20, Lot::serious_wound},
                                     {30, Lot::minor_wound},
                                     {40, Lot::captured},
                                     {100, Lot::unhurt}})
    for (; roll <= highest; ++roll) CHECK(land::lot_for(game.rules().land.commanders, roll) == lot);
  roll = 1;
  for (const Disability disability : {Disability::face, Disability::arm, Disability::leg, Disability::old_wound})
    for (int face = 0; face < 5; ++face) CHECK(land::disability_for(roll++) == disability);
}

TEST_CASE("a commander adds more from the vanguard than the rear, and runs more risk") {
  std::vector<int> rolls;
  for (const auto& [post, bonus] : {std::pair{"vanguard", 2}, {"center", 1}, {"rear", 0}}) {
    Game game = neighbours();
    game.orders("red", std::string(invade) + "\ncommanders: {name: Ulla, army: 10, post: " + post + "}");
    game.play();
    CHECK(bonuses(game, "red")[0] == bonus);
    CHECK(game.spent("red", event::Account::commanders).gold == game.rules().land.commanders.gold);
    rolls.push_back(game.seen<event::Fated>("red").at(0).roll);
  }
  CHECK(rolls == std::vector{std::max(rolls[1] - 10, 1), rolls[1], std::min(rolls[1] + 10, 100)});
}

TEST_CASE("an army whose commander is killed fights at -2 until it has another") {
  Game game = after_defeat(Lot::dead);
  CHECK(game.realm("red").commanders.empty());
  game.rules().land.field.most_superiority = 0;
  const bool replaced = GENERATE(false, true);
  game.orders("red", std::string(invade) + (replaced ? "\ncommanders: {name: Odo, army: 10, post: rear}" : ""));
  game.play();
  CHECK(bonuses(game, "red")[0] == (replaced ? 0 : -2));
}

TEST_CASE("wounds take 3 or 1 off a commander's bonus for two months") {
  for (const auto& [lot, penalty] : {std::pair{Lot::serious_wound, 3}, {Lot::minor_wound, 1}}) {
    Game game = after_defeat(lot);
    doom_to(game, Lot::unhurt);
    game.rules().land.field.most_superiority = 0;
    favour(game, "blue", "2");
    game.play();
    game.orders("red", invade);
    game.play();
    CHECK(bonuses(game, "red")[0] == 1 - penalty);
    CHECK(ulla(game).wound == 0);
  }
}

TEST_CASE("a major wound keeps a commander abed for three months") {
  Game game = after_defeat(Lot::major_wound);
  for (int month = 1; month <= 4; ++month) {
    game.orders("red", "commanders: {name: ulla, army: 10}");
    game.play();
    CHECK(game.refusals("red") == (month < 4 ? Causes{Cause::commander_unfit} : Causes{}));
  }
}

TEST_CASE("a crippled arm tells in the vanguard, and a crippled leg with no horse to lead") {
  for (const auto& [disability, bonus] :
       {std::pair{Disability::face, 2}, {Disability::arm, -1}, {Disability::leg, 0}}) {
    Game game = neighbours();
    game.realm("red").commanders.push_back({.name = "Ulla", .disabilities = {disability}});
    game.orders("red", std::string(invade) + "\ncommanders: {name: Ulla, army: 10, post: vanguard}");
    game.play();
    CHECK(bonuses(game, "red")[0] == bonus);
  }
  Game game = after_defeat(Lot::disabled);
  CHECK(ulla(game).disabilities.size() == 1);
}

TEST_CASE("an old wound can kill once a year") {
  Game game("commanders: {old_wound: 20}");
  game.realm("red").commanders.push_back({.name = "Ulla", .disabilities = {Disability::old_wound}});
  while (game.world.month < 20 && !game.realm("red").commanders.empty()) game.play();
  CHECK(game.world.month == 12);
  CHECK_THAT(unwrapped(game.text("red")), has("Ulla has died of an old wound."));
}

TEST_CASE("a captured loser is held until ransomed, and a captured winner can escape") {
  Game game = after_defeat(Lot::captured);
  CHECK(ulla(game).held_by == game.id("blue"));
  const std::string ransom = "trades: {with: blue, give: {gold: 900}, get: {commanders: ULLA}}";
  CHECK_THAT(unwrapped(game.check("red", ransom).text), has("if it gives you the commander Ulla"));
  game.orders("red", ransom);
  game.orders("blue", "trades: {with: red, give: {commanders: Ulla}, get: {gold: 900}}");
  game.play();
  CHECK_FALSE(ulla(game).held_by);
  CHECK(game.realm("blue").captives.empty());

  const int escape_from = GENERATE(1, 21);
  game.rules().land.commanders.escape_from = escape_from;
  favour(game, "red", "2");
  game.orders("red", std::string(invade) + "\ncommanders: {name: Ulla, army: 10}");
  game.play();
  CHECK(ulla(game).held_by.has_value() == (escape_from == 21));
}

TEST_CASE("a commander goes with the greater part of an army") {
  Game game = neighbours();
  game.agree("red", "blue", Treaty::alliance);
  game.orders("red",
              "commanders: {name: Ulla, army: 10}\n"
              "armies: [{at: 10, march: 1, troops: {pikemen: 600}}, {at: 10, march: 2}]");
  game.play();
  CHECK(ulla(game).army == game.country("1"));
}

TEST_CASE("a commander in flight leads no second battle that month") {
  Game game = neighbours();
  doom_to(game, Lot::unhurt);
  game.station("green", "10", "pikemen: 50");
  favour(game, "blue", "2");
  game.orders("red", "commanders: {name: Ulla, army: 10}\narmies: [{at: 10, march: 2, troops: {pikemen: 600}}]");
  game.play();
  CHECK(game.seen<event::LandBattle>("red").size() == 2);
  CHECK(game.seen<event::Fated>("red").size() == 1);
}

TEST_CASE("a fleet's commander meets a fate after a sea battle, and leads its men ashore") {
  Game game;
  doom_to(game, Lot::unhurt);
  game.add("red", "Host", "3", "quinquereme: 4");
  game.add("blue", "Picket", "4", "pentaconter: 1");
  game.orders("red", "commanders: {name: Ulla, fleet: host}");
  game.order("Host", "do: [sail: 4, land: {pikemen: 1000}]");
  game.play();
  CHECK(game.seen<event::Fated>("red").size() == 1);
  CHECK(ulla(game).army == game.country("4"));
}
