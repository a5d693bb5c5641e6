#include "sea/weather.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

using event::Refuge;

namespace {

/// Squalls everywhere, all month, with only one outcome for those who ride them out.
Game stormy(StormOutcome outcome = StormOutcome::unharmed) {
  Game game("weather: {storm_chance: 100%, strongest: 1}");
  game.rules().weather.outcomes = {};
  game.rules().weather.outcomes.at(static_cast<std::size_t>(outcome)) = 1;
  return game;
}

Game ridden_out(StormOutcome outcome, const std::string& at, const std::string& ships) {
  Game game = stormy(outcome);
  game.add("red", "Gull", at, ships);
  game.order("Gull", "weather: ride out");
  return game;
}

sea::Weather weather_in(Game& game, int month) {
  return sea::weather_for(game.rules(), game.setting.map, month, Fate(game.secret, month));
}

}  // namespace

TEST_CASE("with no weather stance a fleet puts to shore and surrenders, ships and men") {
  Game game = stormy();
  game.add("red", "Gull", "8", "trireme: 1");
  game.order("Gull", "do: [sail: 7]");
  game.play();
  CHECK(game.at("Gull") == "gone");
  CHECK(game.realm("blue").prisoners.at(game.id("red")).total() == 170);
}

TEST_CASE("a missed month does not surrender a fleet") {
  Game game = stormy();
  game.add("red", "Gull", "8", "trireme: 1");
  game.play();
  CHECK(game.ships("Gull") == "a trireme");
  CHECK(game.seen<event::Storm>("Gull").size() == 4);
}

TEST_CASE("putting to shore to fight is an invasion that no coast can stop") {
  Game game = stormy();
  game.give("blue", "defences: [{at: 8, trebuchets: true}]");
  game.add("red", "Gull", "8", "liburne: 1", "pikemen: 1000");
  game.order("Gull", "do: [sail: 7], weather: put to shore and fight");
  game.play();
  CHECK(game.rounds("red").empty());
  CHECK(game.owner("8") == "red");
}

TEST_CASE("with no shore at hand, or only one closed by a peace, a fleet rides it out") {
  Game game = stormy();
  game.agree("red", "blue", Treaty::peace);
  game.add("red", "Gull", GENERATE("D1", "8"), "trireme: 1");
  game.order("Gull", "weather: put to shore and surrender");
  game.play();
  CHECK(game.seen<event::Storm>("Gull").at(0).refuge == Refuge::rode_out);
}

TEST_CASE("on its own or an ally's shore a fleet only loses time") {
  Game game = stormy(StormOutcome::sinking);
  game.agree("red", "blue", Treaty::alliance);
  game.add("red", "Own", "1", "trireme: 1");
  game.add("red", "Guest", "8", "trireme: 1");
  game.add("red", "Moored", "1", "trireme: 1");
  game.order("Own", "do: [sail: 2]");
  game.order("Guest", "do: [sail: 7], weather: put to shore and fight");
  game.order("Moored", "weather: ride out");
  game.play();
  CHECK(game.seen<event::Lost>("red").empty());
  CHECK(game.at("Own") == "1-S");
  CHECK(game.refusals("Guest") == Causes{Cause::no_time});
}

TEST_CASE("without a station, a fleet told to avoid storms rides them out") {
  Game game = stormy();
  game.add("red", "Gull", "4", "trireme: 1");
  game.order("Gull", "weather: avoid");
  game.play();
  CHECK(game.refusals("Gull") == Causes{Cause::no_station});
  CHECK(game.at("Gull") == "4-S");
}

TEST_CASE("a fleet that rides a storm out unharmed loses no time") {
  Game game = stormy();
  game.add("red", "Gull", "1", "trireme: 1");
  game.order("Gull", "do: [sail: 2-3-4-5-6], weather: ride out");
  game.play();
  CHECK(game.at("Gull") == "6-S");
}

TEST_CASE("a storm can damage ships, sink the weakest, and wash men overboard, once each week") {
  Game damaged = ridden_out(StormOutcome::damage, "D1", "trireme: 1");
  damaged.play();
  CHECK(damaged.ships("Gull") == "a trireme (at strength 12 of 20)");
  Game sunk = ridden_out(StormOutcome::sinking, "D1", "trireme: 2, bireme: 3");
  sunk.play();
  CHECK(sunk.ships("Gull") == "a trireme");
  CHECK(sunk.aboard("Gull") == "170 pikemen");
  Game swept = ridden_out(StormOutcome::men_overboard, "D1", "bireme: 1");
  swept.play();
  CHECK(swept.aboard("Gull") == "92 pikemen");
}

TEST_CASE("a fleet blown astray gives up its route, and may land at the wrong coast") {
  for (const int chance : {0, Percent::all}) {
    Game game = stormy(StormOutcome::astray);
    game.rules().weather.wrong_coast = {chance};
    game.add("red", "Gull", "4", "pentaconter: 1");
    game.order("Gull", "do: [sail: 5-6-7, land: all], weather: ride out");
    game.play();
    const AreaId blown_to = game.seen<event::Storm>("Gull").at(0).blown_to.value();
    CHECK(game.refusals("Gull").at(0) == Cause::blown_astray);
    CHECK(game.realm("red").armies.contains(*game.setting.map.areas[blown_to].country) == (chance > 0));
  }
}

TEST_CASE("only a wind blowing onto the shore wrecks ships, whose men get ashore") {
  int wrecks = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Game game = ridden_out(StormOutcome::wrecked, "4", "bireme: 1");
    game.seed(seed);
    game.play();
    for (const event::Storm& storm : game.seen<event::Storm>("Gull")) {
      const bool onshore = storm.wind == Compass::s || storm.wind == Compass::se || storm.wind == Compass::sw;
      CHECK(storm.outcome == (onshore ? StormOutcome::wrecked : StormOutcome::damage));
      if (onshore) CHECK(game.army("red", "4") == "90 pikemen");
      wrecks += onshore ? 1 : 0;
    }
  }
  CHECK(wrecks > 0);
}

TEST_CASE("a storm can rouse a serpent, but only in the open sea") {
  for (const auto& [at, roused] : {std::pair{"D1", true}, {"4", false}}) {
    Game game = ridden_out(StormOutcome::serpent, at, "trireme: 1");
    game.rules().serpents.count = 1;
    game.rules().serpents.surfaces = {};
    game.play();
    CHECK(game.seen<event::SerpentMet>("Gull").empty() != roused);
    if (!roused) CHECK_THAT(unwrapped(game.text("red")), has("a serpent, which here counts as damage"));
  }
}

TEST_CASE("storms cover several areas, and vary by season") {
  Game game("weather: {storm_chance: 6%}");
  std::array<int, 12> cover{};
  for (int month = 1; month <= 1200; ++month) {
    for (const sea::Week& week : weather_in(game, month)) {
      const auto areas = std::ranges::count_if(week.storm, [](int force) { return force > 0; });
      if (areas == 1) FAIL("a storm covered one area");
      cover.at(static_cast<std::size_t>(month_of_year(game.rules(), month))) += static_cast<int>(areas);
    }
  }
  CHECK(cover[0] > 3 * cover[6]);
  CHECK(cover[6] > 0);
}

TEST_CASE("storms and lost fleets drift with the wind") {
  const Map map =
      found("{name: a, map: map.yaml, realms: [{id: red, countries: []}]}",
            "{name: Row, seas: [{id: A, at: [0, 0]}, {id: B, at: [50, 0]}, {id: C, at: [99, 0]}], lanes: [[A, B, C]]}")
          .setting.map;
  Dice dice(Digest{});
  CHECK(sea::downwind(map, AreaId{1}, Compass::w, dice) == AreaId{2});
  CHECK(sea::downwind(map, AreaId{1}, Compass::ne, dice) == AreaId{0});
}
