#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

using event::SerpentEnd;

namespace {

/// Red's fleet Bait lies where a serpent is up, and stays up. Nobody panics unless `panic` is set.
Game haunted(const std::string& at, const std::string& ships, const std::string& troops = {}, bool panic = false) {
  Game game("serpents: {count: 1, move: 0, surfaces: 100%}");
  for (TroopKind& kind : game.rules().troops) kind.panic = panic ? kind.panic : Percent{};
  game.world.serpents = {{game.area(at), 1}};
  game.add("red", "Bait", at, ships, troops);
  return game;
}

event::SerpentMet meeting(Game& game, const std::string& entry) {
  game.order("Bait", entry);
  game.play();
  return game.seen<event::SerpentMet>("Bait").at(0);
}

/// How often, in a thousand, `result` gives each answer after a month with Bait in this stance.
std::map<std::string, int> per_thousand(Game game, const std::string& stance, const auto& result) {
  AllOrders orders(game.world.realms.size());
  orders[game.id("red")] = game.read("red", "fleets: [{name: Bait, serpents: " + stance + "}]");
  const World before = game.world;
  std::map<std::string, int> counts;
  for (int seed = 0; seed < 1000; ++seed) {
    game.world = before;
    game.seed(seed);
    game.play(orders);
    ++counts[result(game)];
  }
  return counts;
}

std::string ships_left(const Game& game) { return game.ships("Bait"); }

std::string serpents_fate(const Game& game) { return game.world.serpents[0].strength == 0 ? "slain" : "lives"; }

}  // namespace

TEST_CASE("a serpent takes one ship a round, the slowest first, the larger among equals") {
  Game game = haunted("D1", "trireme: 1, pentaconter: 1, bireme: 1, fishing-boat: 1");
  const event::SerpentMet met = meeting(game, "serpents: fight");
  std::vector<std::string> prey;
  prey.reserve(met.rounds.size());
  for (const event::SerpentRound& round : met.rounds) prey.push_back(game.rules().ships[round.prey].id);
  CHECK(prey == std::vector<std::string>{"fishing-boat", "bireme", "pentaconter", "trireme"});
  CHECK(met.rounds[0].attack == 59);
  CHECK(met.end == SerpentEnd::all_lost);
}

TEST_CASE("it dives when it has fed") {
  Game game = haunted("D1", "bireme: 8");
  CHECK(meeting(game, "serpents: fight").end == SerpentEnd::sated);
  CHECK(game.ships("Bait") == "3 biremes");
}

TEST_CASE("running is the default, and then only catapults and the ship that is seized strike back") {
  Game game = haunted("D1", "trireme: 1, pentaconter: 1, bireme: 1");
  game.rules().serpents.escape = {{}, {}, {}, {}, {}, {Percent::all}};
  const event::SerpentMet met = meeting(game, "do: [sail: D2]");
  CHECK(met.rounds.at(0).attack == 52);
  CHECK(met.rounds.at(1).attack == 47);
  CHECK(met.end == SerpentEnd::escaped);
  CHECK(game.ships("Bait") == "a trireme");
  CHECK(game.at("Bait") == "D2");
}

TEST_CASE("running aground loses the ships and a tenth of the men, and leaves wrecks") {
  Game game = haunted("4-S", "bireme: 2");
  CHECK(meeting(game, "serpents: run aground").rounds.empty());
  CHECK(game.at("Bait") == "gone");
  CHECK(game.army("red", "4") == "180 pikemen");
  CHECK(game.world.wrecks.size() == 1);
}

TEST_CASE("with no shore to make for, a fleet runs") {
  Game game = haunted("D1", "trireme: 1");
  const event::SerpentMet met = meeting(game, GENERATE("serpents: run aground", "serpents: run a harbour"));
  CHECK(met.no_shore);
  CHECK(met.stance == SerpentStance::run);
}

TEST_CASE("running a harbour costs a round and some time, and can fail in two ways") {
  Game game = haunted("2-S", "bireme: 3");
  SerpentRules& rules = game.rules().serpents;
  rules.harbour_followed = rules.harbour_attacked = {};
  const std::string entry = "do: [sail: 3-4-5-6], serpents: run a harbour";
  SECTION("safe") {
    CHECK(meeting(game, entry).end == SerpentEnd::hid);
    CHECK(game.ships("Bait") == "2 biremes");
    CHECK(game.at("Bait") == "5-S");
  }
  SECTION("the people attack") {
    rules.harbour_attacked = {Percent::all};
    CHECK(meeting(game, entry).end == SerpentEnd::hid_and_attacked);
    CHECK(game.aboard("Bait") == "180 pikemen");
  }
  SECTION("the serpent follows") {
    rules.harbour_followed = {Percent::all};
    CHECK(meeting(game, entry).rounds.at(1).escape);
  }
}

TEST_CASE("a fleet lying at its own coast is out of reach") {
  Game game = haunted("1-S", "bireme: 1");
  game.play();
  CHECK(game.seen<event::SerpentMet>("Bait").empty());
  CHECK_FALSE(meeting(game, "do: [sail: 2]").rounds.empty());
}

TEST_CASE("panic near land is rare for poor troops, and almost unknown for elite") {
  const auto panics = [](const std::string& at, const std::string& troops) {
    return per_thousand(haunted(at, "liburne: 1", troops, true), "fight", [](const Game& game) {
      return game.seen<event::SerpentMet>("Bait").at(0).end == SerpentEnd::aground ? "aground" : "afloat";
    })["aground"];
  };
  const int poor = panics("4-S", "levies: 200");
  CHECK((poor > 30 && poor < 100));
  CHECK(panics("4-S", "guards: 200") < 10);
  CHECK(panics("D1", "levies: 200") == 0);
}

TEST_CASE("a slain serpent is replaced in time") {
  Game game = haunted("D1", "quinquereme: 30");
  CHECK(meeting(game, "serpents: fight").end == SerpentEnd::slain);
  game.realm("red").fleets.clear();
  for (int month = 1; month < game.rules().serpents.replaced_after; ++month) game.play();
  CHECK(serpents_fate(game) == "slain");
  game.play();
  CHECK(serpents_fate(game) == "lives");
}

TEST_CASE("the sample turn's result is the likeliest for its fleet") {
  auto counts = per_thousand(haunted("4-S", "pentaconter: 1, bireme: 1, trireme: 1", {}, true), "run", ships_left);
  CAPTURE(counts["a trireme"]);
  CHECK(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first == "a trireme");
}

TEST_CASE("a lone liburne survives nine meetings in ten") {
  const int lost = per_thousand(haunted("D1", "liburne: 1"), GENERATE("run", "fight"), ships_left)["gone"];
  CAPTURE(lost);
  CHECK((lost > 50 && lost < 120));
}

TEST_CASE("ten quinqueremes that fight have a real chance, and no certainty") {
  const int slain = per_thousand(haunted("D1", "quinquereme: 10"), "fight", serpents_fate)["slain"];
  CAPTURE(slain);
  CHECK((slain > 400 && slain < 800));
}

TEST_CASE("three serpents roam, mostly the open sea, and are met far less often than storms") {
  // Thirty coasts in a ring, about a ring of eight seas.
  std::string countries;
  std::string seas;
  std::string lanes;
  for (int i = 0; i < 30; ++i) {
    const std::string id = std::to_string(i);
    countries += "{id: " + id + ", coasts: [S]}, ";
    lanes += "[" + std::to_string((i + 1) % 30) + ", " + id + ", D" + std::to_string(i / 4) + "], ";
    if (i < 8) seas += "{id: D" + id + "}, ";
  }
  Game game(
      found("{name: a, map: map.yaml, rules: {victory: {last_month: 9999}}, realms: [{id: red, countries: [20]}]}",
            "{name: Ring, countries: [" + countries + "], seas: [" + seas + "], lanes: [" + lanes +
                "[D0, D1, D2, D3, D4, D5, D6, D7, D0]]}"));
  const std::vector<Fleet> fleets{game.add("red", "Bait", "2", "trireme: 1")};
  AllOrders orders;
  orders.add(game.read("red", "fleets: [{name: Bait, do: [sail: 3-D0-D1-7-8], weather: ride out}]"));
  std::size_t storms = 0;
  std::size_t serpents = 0;
  int in_the_deep = 0;
  for (int month = 0; month < 2400; ++month) {
    game.realm("red") = {{900}, {}, fleets};
    game.play(orders);
    storms += game.seen<event::Storm>("Bait").size();
    serpents += game.seen<event::SerpentMet>("Bait").size();
    for (const Serpent& serpent : game.world.serpents)
      in_the_deep += game.setting.map.areas[serpent.at].country ? 0 : 1;
  }
  CAPTURE(storms, serpents, in_the_deep);
  CHECK(game.world.serpents.size() == 3);
  CHECK(in_the_deep > 2400 * 3 * 2 / 3);
  CHECK(serpents > 0);
  CHECK(serpents * 5 < storms);
}
