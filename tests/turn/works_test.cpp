#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

using event::Account;

namespace {

Game with_yard(const std::string& kind) {
  Game game;
  game.give("red", "yards: [{at: 1, kind: " + kind + "}]");
  return game;
}

}  // namespace

TEST_CASE("the eight classes have the figures of the tables") {
  // number, men, gold, wood, upkeep, move, catapults, strength, attack, halves of a point to load
  const std::vector<std::array<Count, 10>> table{
      {1, 50, 200, 50, 40, 3, 0, 2, 2, 0},          {2, 50, 300, 100, 60, 4, 0, 5, 5, 0},
      {3, 100, 400, 400, 80, 4, 0, 10, 10, 1},      {4, 170, 500, 750, 100, 5, 1, 20, 42, 1},
      {5, 400, 750, 1250, 150, 4, 2, 30, 54, 2},    {6, 550, 1000, 2000, 200, 3, 4, 50, 73, 2},
      {7, 4000, 2000, 3000, 400, 2, 0, 100, 30, 2}, {8, 4000, 1500, 3000, 500, 2, 0, 30, 0, 2}};
  Game game;
  std::vector<std::array<Count, 10>> found;
  for (const ShipClass& kind : game.rules().ships)
    found.push_back({kind.number, kind.men, kind.cost.gold, kind.cost.wood, kind.upkeep, kind.move.halves / 2,
                     kind.catapults, kind.strength, kind.attack, kind.loading.halves});
  CHECK(found == table);
}

TEST_CASE("nine triremes cost 4,500 gold and 6,750 wood, are launched empty, and pay upkeep at once") {
  Game game = with_yard("shipyard");
  game.orders("red", "build: [{ship: trireme, count: 9, at: 1}]");
  game.play();
  CHECK(game.spent("red", Account::ships) == Goods{4500, 6750});
  CHECK(game.spent("red", Account::ship_upkeep) == Goods{900});
  CHECK(game.harbour("1-S") == "9 triremes");
}

TEST_CASE("slips hold ships whose numbers add up to the yard's strength") {
  Game game = with_yard("jugeyard");
  game.orders("red", "build: [{ship: trireme, count: 15, at: 1}]");
  game.play();
  CHECK(game.harbour("1-S") == "14 triremes");
  CHECK(game.refusals("red") == Causes{Cause::slips_full});
  CHECK_THAT(unwrapped(game.text("red")), has("room for only 14 of the 15 triremes"));

  game.orders("red",
              "build: [{ship: liburne, count: 7, at: 1}, {ship: bireme, count: 3, at: 1}, {ship: pentaconter, at: 1}]");
  game.play();
  CHECK(game.harbour("1-S") == "a pentaconter, 2 biremes, 14 triremes and 7 liburnes");
}

TEST_CASE("each yard builds its own classes, and a damaged one those of a smaller") {
  for (const auto& [kind, strength, classes] : {std::tuple{"boatyard", 20, 4},
                                                {"shipyard", 40, 6},
                                                {"jugeyard", 56, 8},
                                                {"jugeyard", 40, 8},
                                                {"jugeyard", 39, 6},
                                                {"jugeyard", 20, 6},
                                                {"jugeyard", 19, 4},
                                                {"shipyard", 19, 4}}) {
    Game game = with_yard(kind);
    game.coast("1-S").yard->strength = strength;
    for (const ShipClassId id : game.rules().ships.ids())
      CHECK(can_build(game.rules(), game.coast("1-S").yard, id) == (game.rules().ships[id].number <= classes));
  }
}

TEST_CASE("fishing boats and pentaconters need only an owned coast, and every class needs its own plans") {
  Game game;
  game.realm("red").plans.erase(ShipClassId{0});
  game.orders("red", R"(build:
  - {ship: pentaconter, count: 40, at: 1}
  - {ship: fishing-boat, at: 1}
  - {ship: bireme, at: 1}
  - {ship: pentaconter, at: 2})");
  game.play();
  CHECK(game.harbour("1-S") == "40 pentaconters");
  CHECK(game.refusals("red") == Causes{Cause::no_plans, Cause::no_yard, Cause::not_yours});
}

TEST_CASE("works are paid for in the order written, as far as the treasury goes") {
  Game game;
  game.realm("red").treasury = {1000, 1000};
  game.orders("red", "build: [{ship: pentaconter, count: 2, at: 1}, {ship: fishing-boat, count: 5, at: 1}]");
  game.play();
  CHECK(game.seen<event::LaidDown>("red").at(1).count == 2);
  CHECK(game.refusals("red") == Causes{Cause::cannot_pay});
}

TEST_CASE("a realm's ships are limited") {
  Game game("limits: {ships: 3}");
  game.add("red", "Dart", "1", "trireme: 1");
  game.orders("red", "build: [{ship: pentaconter, count: 5, at: 1}]");
  game.play();
  CHECK(game.harbour("1-S") == "2 pentaconters");
  CHECK(game.refusals("red") == Causes{Cause::too_many_ships});
}

TEST_CASE("a new yard takes its months, and builds nothing meanwhile") {
  for (const auto& [kind, gold, months] :
       {std::tuple{"boatyard", 5000, 1}, {"shipyard", 9000, 2}, {"jugeyard", 12000, 3}}) {
    Game game;
    game.orders("red", std::string("build: [{yard: ") + kind + ", at: 1}, {ship: bireme, at: 1}]");
    game.play();
    CHECK(game.spent("red", Account::yards) == Goods{gold, Count{months} * 1000});
    CHECK(game.refusals("red") == Causes{Cause::yard_unfinished});
    CHECK(game.coast("1-S").yard->months_left == months - 1);
    if (months == 3) CHECK_THAT(game.text("red"), has("1/3 complete"));
    for (int month = 1; month < months; ++month) game.play();
    CHECK(game.seen<event::YardWork>("red").back().stage == event::Stage::finished);
  }
}

TEST_CASE("a yard is of wood or stone, and a coast has room for one") {
  Game game;
  game.orders("red", "build: [{yard: boatyard, at: 1, of: stone}, {yard: shipyard, at: 1}]");
  game.realm("blue").treasury.wood = 0;
  game.orders("blue", "build: [{yard: boatyard, at: 8}]");
  game.play();
  CHECK(game.spent("red", Account::yards) == Goods{5000, 0, 1000});
  CHECK(game.spent("blue", Account::yards) == Goods{5000, 0, 1000});
  CHECK(game.refusals("red") == Causes{Cause::has_yard});
}

TEST_CASE("an upgrade takes a month, in which the yard works as it was") {
  for (const auto& [from, to, gold, strength] : {std::tuple{"boatyard", "shipyard", 5000, 40},
                                                 {"shipyard", "jugeyard", 5000, 56},
                                                 {"boatyard", "jugeyard", 10000, 56}}) {
    Game game = with_yard(from);
    game.orders("red", std::string("upgrade: [{at: 1, to: ") + to +
                           "}]\nbuild: [{ship: bireme, at: 1}, {ship: liburne, at: 1}]");
    game.play();
    CHECK(game.spent("red", Account::yards) == Goods{gold});
    CHECK(game.coast("1-S").yard->strength == strength);
    CHECK(game.harbour("1-S") == "a bireme");
  }
  Game game = with_yard("jugeyard");
  game.orders("red", "upgrade: [{at: 1, to: shipyard}]");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::cannot_upgrade});
}

TEST_CASE("a yard costs 100 a point to repair, and the repair counts at once") {
  Game game = with_yard("jugeyard");
  game.coast("1-S").yard->strength = 26;
  game.orders("red", "repair: [{yard: 1, points: 14}]\nbuild: [{ship: liburne, at: 1}]");
  game.play();
  CHECK(game.spent("red", Account::repairs) == Goods{1400});
  CHECK(game.harbour("1-S") == "a liburne");
  game.orders("red", "repair: [{yard: 1}, {yard: 1}]");
  game.play();
  CHECK(game.coast("1-S").yard->strength == 56);
  CHECK(game.refusals("red") == Causes{Cause::undamaged});
}

TEST_CASE("a ship costs 10 a point to repair, where it could be built, and takes no room on the slips") {
  Game game = with_yard("boatyard");
  for (Ship& ship : game.add("red", "Worn", "1", "pentaconter: 1, trireme: 1, liburne: 1").ships) ship.strength = 1;
  game.add("red", "Away", "2", "pentaconter: 1").ships[0].strength = 1;
  game.orders("red",
              "build: [{ship: trireme, count: 5, at: 1}]\nrepair: [{fleet: worn}, {fleet: Away}, {fleet: Lost}]");
  game.play();
  CHECK(game.ships("Worn") == "a pentaconter, a trireme and a liburne (at strength 1 of 100)");
  CHECK(game.spent("red", Account::repairs) == Goods{230});
  CHECK(game.refusals("red") == Causes{Cause::cannot_repair_here, Cause::not_yours, Cause::no_fleet});
}

TEST_CASE("ships in harbour and trebuchets are repaired too") {
  Game game;
  game.give("red", "harbours: [{at: 1, ships: {pentaconter: 1}}], defences: [{at: 1, trebuchets: true}]");
  game.coast("1-S").harbour[0].strength = 2;
  game.coast("1-S").defences.trebuchets = 20;
  game.orders("red", "repair: [{harbour: 1}, {trebuchets: 1}]");
  game.play();
  CHECK(game.harbour("1-S") == "a pentaconter");
  CHECK(game.spent("red", Account::repairs) == Goods{530});
}

TEST_CASE("a bare country means the one coast that fits, and where two fit both are named") {
  Game game;
  game.give("green", "countries: [10], yards: [{at: 9-S, kind: boatyard}]");
  game.orders("green", "build: [{ship: bireme, at: 9}, {ship: pentaconter, at: 9}, {yard: boatyard, at: 10}]");
  game.play();
  CHECK(game.harbour("9-S") == "a bireme");
  CHECK(game.refusals("green") == Causes{Cause::two_fit, Cause::no_coast});
  CHECK_THAT(game.text("green"), has("9 could mean 9-N or 9-S"));
}

TEST_CASE("trebuchets and spikes are built in their months, and spikes can be removed") {
  Game game;
  game.orders("red", "build: [{defence: trebuchets, at: 1}, {defence: spikes, at: 1}, {defence: spikes, at: 1}]");
  game.play();
  CHECK(game.spent("red", Account::defences) == Goods{4500, 2500});
  CHECK(game.refusals("red") == Causes{Cause::already_built});
  CHECK(game.coast("1-S").defences.spikes);
  CHECK(game.coast("1-S").defences.trebuchets == 0);
  game.orders("red", "remove: [{defence: spikes, at: 1}, {defence: spikes, at: 1}]");
  game.play();
  CHECK_FALSE(game.coast("1-S").defences.spikes);
  CHECK(game.coast("1-S").defences.trebuchets == 25);
  CHECK(game.refusals("red") == Causes{Cause::nothing_to_remove});
}

TEST_CASE("an army's catapults can be posted to a coast, and recalled") {
  Game game;
  game.give("red", "armies: [{at: 1, troops: {catapults: 200}}]");
  game.orders("red", "build: [{defence: catapults, at: 1}]");
  game.play();
  CHECK(game.coast("1-S").defences.catapults == 150);
  game.orders("red", "remove: [{defence: catapults, count: 30, at: 1}]");
  game.play();
  CHECK(game.army("red", "1") == "80 catapults");
}

TEST_CASE("income comes before upkeep, and helps to pay it") {
  Game game;
  game.give("red", "countries: [7]");
  game.realm("red").treasury = {};
  game.add("red", "Dart", "1", "trireme: 1");
  game.play();
  CHECK(game.realm("red").treasury == Goods{0, 10});
  CHECK(game.ships("Dart") == "a trireme");
}

TEST_CASE("fleets are paid before ships in harbour, and an unpaid ship rots away in four months") {
  Game game("troops: {pikemen: {pay: 0}}");
  game.give("red", "harbours: [{at: 1, ships: {trireme: 1}}]");
  game.add("red", "Dart", "1", "trireme: 1");
  game.realm("red").treasury.gold = 150;
  game.play();
  CHECK(game.harbour("1-S") == "a trireme (at strength 15 of 20)");
  CHECK(game.ships("Dart") == "a trireme");
  for (int month = 0; month < 3; ++month) game.play();
  CHECK(game.harbour("1-S") == "no ships");
  CHECK(game.realm("red").treasury.gold == 50);
  game.play();
  CHECK(game.at("Dart") == "gone");
  CHECK(game.seen<event::Lost>("Dart").at(0).doom == event::Doom::rot);
}
