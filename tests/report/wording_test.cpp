#include "report/reports.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

std::string warnings_for(const Game& game, const std::string& entry) {
  const report::ReadBack checked = game.check("red", "fleets: [{name: Dart, " + entry + "}]");
  CHECK(checked.faults == 0);
  return unwrapped(checked.text);
}

/// Dart's steps in the next form, after a month spent sailing from 2 to 4 with these still to come.
std::string steps_offered(Game& game, const std::string& steps) {
  game.order("Dart", "do: [sail: 3-4, " + steps + "]");
  game.play();
  const std::string form = game.form("red");
  const std::size_t first = form.find("do:\n") + 4;
  return unwrapped(form.substr(first, form.find("    weather:") - first));
}

}  // namespace

TEST_CASE("a read-back gives each order's cost and points") {
  Game game;
  game.give("red", "armies: [{at: 1, troops: {pikemen: 900}}]");
  const std::string text = unwrapped(game.check("red", R"(build: [{ship: pentaconter, count: 2, at: 1}]
fleets: [{name: Dart, create: {at: 1, ships: all}, do: [load: all, sail: 1-2-3], weather: ride out}])")
                                         .text);
  CHECK_THAT(text, has("no faults, no warnings"));
  CHECK_THAT(text, has("line 1: Build 2 pentaconters at Highmark (1): 600 gold and 200 wood."));
  CHECK_THAT(text, has("Load all that fit (100 pikemen): 0 points."));
  CHECK_THAT(text, has("2 points, reaching King's Rest (3-S) on day 16."));
}

TEST_CASE("a read-back warns of what a player would regret") {
  Game game;
  game.add("red", "Dart", "1", "trireme: 3", "pikemen: 170");
  CHECK_THAT(warnings_for(game, "do: [sail: 2]"), has("Dart has no weather stance"));
  CHECK_THAT(warnings_for(game, "do: [sail: 2]"), has("will leave a trireme behind at 1-S"));
  CHECK_THAT(warnings_for(game, "do: [sail: 2-3-4]"), has("one lane of this route still to sail"));
  CHECK_THAT(warnings_for(game, "do: [sail: 2, land: all]"), has("too few to take it"));
  game.realm("red").treasury = {};
  CHECK_THAT(warnings_for(game, "weather: ride out"), has("unpaid ships rot"));
}

TEST_CASE("what lies beyond the map in a report is unchecked, not wrong") {
  Game game;
  game.add("red", "Dart", "1", "trireme: 1");
  const report::ReadBack checked =
      game.check_from_report("red", "fleets: [{name: Dart, do: [sail: 2-3-4-5-6-7-8-S, land: all]}]");
  CHECK(checked.faults == 0);
  CHECK_THAT(unwrapped(checked.text), has("unchecked beyond 6-S"));
}

TEST_CASE("the form offers only the steps that can still be carried out") {
  Game game;
  game.add("red", "Dart", "2", "liburne: 1", "pikemen: 300");
  SECTION("loads and landings are trimmed to the men there are") {
    game.give("red", "armies: [{at: 4, troops: {archers: 40}}]");
    CHECK(steps_offered(game, "load: all, land: {pikemen: 999}, sail: 5") ==
          "- load: {archers: 40} - land: {pikemen: 300}");
  }
  SECTION("a landing under peace") {
    game.give("blue", "countries: [5]");
    game.agree("red", "blue", Treaty::peace);
    CHECK(steps_offered(game, "sail: 5, land: all") == "- sail: [5-S]");
  }
  SECTION("a landing on known spikes") {
    game.give("red", "countries: [5], defences: [{at: 5, spikes: true}]");
    CHECK(steps_offered(game, "sail: 5, land: all") == "- sail: [5-S]");
  }
  SECTION("a landing on spikes that the realm knows nothing of") {
    game.give("blue", "countries: [5], defences: [{at: 5, spikes: true}]");
    CHECK(steps_offered(game, "sail: 5, land: all") == "- sail: [5-S] - land: all");
  }
}

TEST_CASE("the form's examples work once they are uncommented") {
  Game game;
  game.give("red", "harbours: [{at: 1, ships: {bireme: 1}}], armies: [{at: 1, troops: {pikemen: 900, levies: 100}}]");
  game.realm("red").plans = {ShipClassId{0}, ShipClassId{1}};
  std::string form = game.form("red");
  for (std::size_t at = form.find("\n#"); at != std::string::npos; at = form.find("\n#", at + 1))
    CHECK(form.find('\n', at + 1) - at - 1 <= 60);
  for (const std::string example :
       {"build:", "fleets:", "treaties:", "recruit:", "commanders:", "research:", "scouts:",    "counter-scouts:",
        "spies:", "press:",  "proclaim:", "gifts:",   "trades:",     "agree:",    "resign:",    "  - ",
        "    cr", "    do",  "      - ",  "    we",   "    g",       "    march", "    troops", "    siege"}) {
    CAPTURE(example);
    REQUIRE_THAT(form, has("\n# " + example));
    for (std::size_t at = 0; (at = form.find("\n# " + example)) != std::string::npos;) form.erase(at + 1, 2);
  }
  const report::ReadBack checked = game.check("red", form);
  CAPTURE(checked.text);
  CHECK(checked.faults == 0);
  for (const char* words :
       {"Fleet New Fleet", "Build a castle in Highmark (1)", "Recruit 100 levies in Highmark (1)",
        "Aldric leads the army in Highmark (1) from the rear", "March 100 levies from Highmark (1) into Upland (10)",
        "At a castle: build ladders and ram; assault", "Research the next class of ship (biremes)",
        "Research meteorology", "Scout Upland (10)", "Keep scouts away from Highmark (1)", "Spy out the armies in",
        "Spy out the coast defences in", "Spy out the plans for horse barges in", "Give the Blue Crown 100 gold",
        "200 wood, if it gives you 100 gold", "Write to the gazette, signed", "Tell the gazette how you stand with",
        "Agree to end the campaign, with victory to red"})
    CHECK_THAT(unwrapped(checked.text), has(words));
}

TEST_CASE("a log book tells of a battle, with its sums, even for a fleet that was lost") {
  Game game(no_luck);
  game.add("red", "Dart", "3", "trireme: 1");
  game.add("blue", "Pair", "4", "bireme: 2");
  game.order("Dart", "do: [sail: 4]");
  game.play();
  CHECK_THAT(unwrapped(game.text("red")),
             has("BATTLE at Oxmoor (4-S): a trireme against 2 biremes of the Blue Crown."));
  CHECK_THAT(unwrapped(game.text("blue")),
             has("Round 1. Scores: us 20 + 1 = 21; them 42 + 1 = 43. Damage: us 22 + 4 = 26"));
  CHECK_THAT(game.json("blue"), has(R"("fleets":[])"));
  CHECK_THAT(game.json("blue"), has(R"({"day":7,"event":"battle")"));
}

TEST_CASE("a player's text stays text") {
  Game game;
  game.add("red", R"("A\nTREASURY <b>")", "1", "bireme: 1");
  CHECK_THAT(game.text("red"), has("  A TREASURY <b>, at"));
  CHECK_THAT(report::html_page("<i>", game.text("red")), has("A TREASURY &lt;b&gt;"));
}
