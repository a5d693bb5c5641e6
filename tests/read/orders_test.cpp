#include "read/orders.hpp"
#include "report/order_words.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

namespace {

const Game& quiet_game() {
  static const Game game;
  return game;
}

/// Each fault with its line, then each order in plain words.
std::string understood(const std::string& file) {
  const Orders orders = quiet_game().read("red", file);
  std::string words;
  for (const Misread& fault : orders.faults) words += "FAULT " + std::to_string(fault.line) + ": " + fault.text + "|";
  for (const auto& order : report::in_words(quiet_game().view("red"), orders)) words += order.text + "|";
  return words.substr(0, words.size() - 1);
}

std::string as_step(const std::string& step) { return understood("fleets:\n- name: A\n  do:\n  - " + step + "\n"); }
std::string as_stance(const std::string& line) { return understood("fleets:\n- name: A\n  " + line + "\n"); }

using Readings = std::vector<std::pair<const char*, const char*>>;

}  // namespace

TEST_CASE("ordinary ways of typing and saving give the same orders as the clean file") {
  const std::string clean = understood("build:\n  - ship: fishing-boat\n    count: 1000\n    at: 3\n");
  CHECK(clean == "Build 1,000 fishing boats at King's Rest (3)");
  for (const char* typed : {
           "BUILD:\n  - Ship: Fishing Boats\n    COUNT: 1,000\n    At: king’s rest\n",
           "\xEF\xBB\xBF"
           "build:\r\n  - ships: fishing_boat\r\n    count: 1 000\r\n    at: KINGS_REST\r\n…\r\n",
           "build:\n\u00A0\u00A0- ship: “fishing-boat”\n\u00A0 \u00A0 count: 01000\n\u00A0 \u00A0 at: King's Rest "
           "(3)\n...\n",
           "{build: [{ship: fishing-boat, count: 1000, at: '3'}]}",
           "build: {ship: fishing-boat, count: 1000, at: 3}  # the one order",
       })
    CHECK(understood(typed) == clean);

  std::string wide = "\xFF\xFE";
  for (const char letter : std::string("build: {ship: fishing-boat, count: 1000, at: 3}")) (wide += letter) += '\0';
  CHECK(understood(wide) == clean);
}

TEST_CASE("routes are read as players write them") {
  for (const char* typed :
       {"1-3-4", "1–3—4", "1 - 3 - 4", "1 3 4", "1, 3, 4", "[1, 3, 4]", "[1-3, 4]", "1 > 3 > 4", "1->3->4",
        "1 => 3 → 4", "1/3/4", "from 1 to 3 then 4", "Highmark-King's Rest-Oxmoor", "Highmark (1), 3 and 4"})
    CHECK(as_step(std::string("sail: ") + typed) == "Sail 1 > 3 > 4");
  for (const char* typed :
       {"9-N-9-S-D2", "9n-9s-d2", "9 north, 9 south, the whale road", "Gull Isle-N-Gull Isle-S-Whale Road",
        "Gull Isle (9-N) - Gull Isle (9-S) - the Whale Road (D2)", "9 (N), 9 (south), D2",
        "north coast of 9 to the southern coast of Gull Isle to D2", "9 north coast, 9 south coast, D2"})
    CHECK(as_step(std::string("sail: ") + typed) == "Sail 9-N > 9-S > D2");
}

TEST_CASE("a route that could be misread is a fault") {
  for (const auto& [typed, cause] : Readings{{"4 via 2, 3", "no place \"via\""},
                                             {"to 4 from 3", "no place \"from\""},
                                             {"1-2-3 (2 move)", "a remark goes after a #"},
                                             {"1-2 (3)", "not another name for 2"},
                                             {"1-3-N", "that country has 3-S"},
                                             {"1-Fenlnd", "did you mean Fenland?"},
                                             {"1-23", "no place \"23\""},
                                             {"1.2", "no place"},
                                             {"to", "the route is missing"},
                                             {"", "the route is missing"},
                                             {"(1)", "begins with a place"},
                                             {"1-2 (3", "no place"},
                                             {"{to: 3}", "needs a single value"}}) {
    const std::string words = as_step(std::string("sail: ") + typed);
    CHECK(words.starts_with("FAULT 4"));
    CHECK_THAT(words, has(cause));
  }
}

TEST_CASE("steps are read as players write them") {
  for (const auto& [typed, words] :
       Readings{{"Load: {Pikeman: 1, archers: 20}", "Load a pikeman and 20 archers"},
                {"load: 1,000 pikemen, 20 archers and 3 chariots", "Load 1,000 pikemen, 20 archers and 3 chariots"},
                {"load: [pikemen: 100, 20 archers]", "Load 100 pikemen and 20 archers"},
                {"load:\n    - pikemen: 1,000\n    - archers: 20", "Load 1,000 pikemen and 20 archers"},
                {"LAND: All", "Land all aboard"},
                {"unload: everyone", "Land all aboard"},
                {"bombard", "Bombard for 1 point"},
                {"bombard: 2 points", "Bombard for 2 points"},
                {"wait: 1/2", "Wait for 0.5 points"},
                {"Assault", "Assault the coast"},
                {"patrol: here", "Patrol here"},
                {"patrol: 1-2", "Patrol up and down 1 > 2"},
                {"split: {name: Флот, ships: 2 Penteconters}", "Split off 2 pentaconters as Флот"},
                {"merge: {into: Main}", "Merge into Main"},
                {"disband: yes", "Disband"}})
    CHECK(as_step(typed) == words);
}

TEST_CASE("a step that could be misread is a fault, and nothing of it stands") {
  for (const auto& [typed, cause] : Readings{{"load: {pikemen: 1,000}", "the comma splits"},
                                             {"load: [1,000 pikemen]", "needs a number and a kind"},
                                             {"load: 1,00 pikemen", "not a plain number"},
                                             {"load: {pikemen: -5}", "out of range"},
                                             {"load: -5 pikemen", "needs a number and a kind"},
                                             {"load: {pikemen: 99999999999999999999}", "out of range"},
                                             {"load: {pikemen: 0x10}", "not a plain number"},
                                             {"load: {pikemen: 0}", "nobody"},
                                             {"load: {pikemen: 1, pikeman: 2}", "given twice"},
                                             {"load: 100 pikemen 50 archers", "no kind of troops"},
                                             {"land: 5", "say whom"},
                                             {"land", "say whom"},
                                             {"land: all pikemen", "needs a number and a kind"},
                                             {"sail 1-2", "the colon is missing"},
                                             {"sial: 2", "did you mean sail?"},
                                             {"assault: 4", "takes no value"},
                                             {"disband: no", "takes no value"},
                                             {"bombard: 4-S", "not a plain number"},
                                             {"bombard: 0", "out of range"},
                                             {"wait: 2 days", "not a number"},
                                             {"merge: !Bang Fleet", "quote"},
                                             {"merge: &Co Ltd", "quote"}}) {
    const std::string words = as_step(typed);
    CHECK(words.starts_with("FAULT 4"));
    CHECK(words.find('|') == std::string::npos);
    CHECK_THAT(words, has(cause));
  }
}

TEST_CASE("stances are read as players write them") {
  for (const auto& [typed, words] :
       Readings{{"WEATHER: Ride out any storm.", "In a storm: ride out"},
                {"weather: put_ashore_and_fight", "In a storm: put to shore and fight"},
                {"Serpent: Run-a-Harbor", "From a serpent: run a harbour"},
                {"serpents: Fight!", "From a serpent: fight"},
                {"passing: Engage & Chase, then retreat at 66 %", "Passing an enemy: engage and chase, retreat at 66%"},
                {"passing: [engage, retreat after 50% losses]", "Passing an enemy: engage, retreat at 50%"},
                {"passing: engage (retreat at 33.3%)", "Passing an enemy: engage, retreat at 33.3%"},
                {"passing: engage but do not retreat", "Passing an enemy: engage"},
                {"passing: run past", "Passing an enemy: run"},
                {"occupy: Fight till death", "Sharing an area with one: fight to the death"},
                {"occupy: no retreat", "Sharing an area with one: fight to the death"},
                {"occupy: retreat", "Sharing an area with one: retreat at 0%"},
                {"landing: Apart", "On landing: apart"}})
    CHECK(as_stance(typed) == words);
}

TEST_CASE("a stance that could be misread is a fault") {
  for (const char* typed :
       {"passing: retreat", "passing: run away", "passing: engage or flee", "passing: do not engage",
        "occupy: retreat at 50", "occupy: retreat at 0.5", "occupy: retreat at -5%", "occupy: retreat at 150%",
        "occupy: retreat at 2 ships", "occupy: retreat at 50% strength", "occupy: retreat to 4",
        "occupy: fight to the death, retreat at 50%", "occupy: never retreat at 50%", "serpents: hide"})
    CHECK_THAT(as_stance(typed), has("FAULT 3"));
}

TEST_CASE("no slip of the hand leaves a fleet to surrender") {
  for (const char* typed :
       {"weather: put to shore", "weather: rid out", "wether: ride out", "weather: avoid\n  weather: ride out"}) {
    CHECK(as_stance(typed).starts_with("FAULT"));
    CHECK(as_stance(typed).ends_with("In a storm: ride out"));
  }
}

TEST_CASE("a fault skips its order, and in a fleet the steps after it, and all else stands") {
  CHECK(understood(R"(build:
  - {ship: trirem, at: 1}
  - {ship: bireme, at: 1}
fleets:
  - name: A
    do:
      - sail: 2
      - wait: soon
        land: all
      - assault
    serpents: fight
treaties: {The Blue Crown: Peace}
)") == "FAULT 2: no ship class \"trirem\"; did you mean trireme?|"
       "FAULT 8: \"soon\" is not a number from 0 to 100 in steps of a half; write it like 2 or 1.5|"
       "FAULT 9: skipped, because of the fault before it|FAULT 10: skipped, because of the fault before it|"
       "Offer peace to the Blue Crown|Build a bireme at Highmark (1)|Sail 2|From a serpent: fight");
}

TEST_CASE("other orders that cannot be read say why") {
  for (const auto& [typed, cause] : Readings{
           {"biuld: []", "did you mean build?"},
           {"build: [{ship: bireme, cuont: 2, at: 1}]", "did you mean count?"},
           {"build: [{ship: bireme, count: -1, at: 1}]", "out of range"},
           {"build: [{ship: bireme, count: 4294967297, at: 1}]", "out of range"},
           {"build: [{ship: bireme, count: 1, count: 2, at: 1}]", "given twice"},
           {"build: [{ship: bireme}]", "\"at\" is missing"},
           {"build: [{ship: bireme, yard: boatyard, at: 1}]", "cannot have both"},
           {"build: [{yard: boatyard, count: 2, at: 1}]", "room for one"},
           {"repair: [{yard: 1, points: -3}]", "out of range"},
           {"treaties: {red: peace}", "your own realm"},
           {"treaties: {bleu: peace}", "did you mean blue?"},
           {"fleets: [{do: [sail: 2]}]", "has no name"},
           {"fleets: [{name: A, sail: 2}]", "put it under \"do:\""},
           {"fleets: [{name: A, do: [patrol, wait]}]", "no step can follow"},
           {"fleets:\n- name: A\n  do:\n  - assault\n    - disband", "FAULT"},
           {"fleets: [{name: 艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦, create: {at: 1, ships: all}}]", "too wide"}})
    CHECK_THAT(understood(typed), has(cause));
}

TEST_CASE("a name cut short by a # shows in the read-back") {
  CHECK_THAT(quiet_game().check("red", "fleets:\n- name: Fleet #3\n  weather: ride out").text, has("Fleet Fleet\n"));
}

TEST_CASE("a fault in the whole file refuses it") {
  const auto fault_in = [](const std::string& file) {
    return fault_of([&] {
      read::Heading(yaml::parse(file))
          .realm_in("trial", read::Lexicon(quiet_game().setting, quiet_game().world.banners));
    });
  };
  const std::string top = "Campaign: TRIAL\nrealm: the red league\nmonth: 1\n";
  CHECK(fault_in(top) == "no fault");
  CHECK_THAT(fault_in("campaign: other\nrealm: red\nmonth: 1"),
             has("line 1: these orders are for the campaign \"other\""));
  CHECK_THAT(fault_in("campaign: trial\nrealm: rde\nmonth: 1"), has("line 2: no realm \"rde\"; did you mean red?"));
  CHECK_THAT(fault_in("campaign: trial\nrealm: red\n"), has("\"month:\" line is missing"));
  for (const std::string& rest : {std::string("month: 2"), std::string("fleets: [{name: 'Tis good}]\nbuild: []"),
                                  std::string("---\nbuild: []"), std::string("build: \xC3\x28"),
                                  std::string("build: \0", 8), "build: " + std::string(40, '[') + std::string(40, ']')})
    CHECK(fault_in(top + rest) != "no fault");

  std::string rubbish = "build:\n";
  for (int line = 0; line < 1100; ++line) rubbish += "- what\n";
  CHECK_THAT(fault_of([&] { understood(rubbish); }), has("more than 1,000"));
}

TEST_CASE("a refused order changes nothing") {
  const auto state_after = [](const std::string& file) {
    Game game;
    game.give("red",
              "yards: [{at: 1, kind: boatyard}], harbours: [{at: 1, ships: {bireme: 1}}], armies: [{at: 1, troops: "
              "{pikemen: 50}}]");
    game.give("blue",
              "yards: [{at: 8, kind: jugeyard}], harbours: [{at: 8, ships: {liburne: 1}}], armies: [{at: 1, troops: "
              "{archers: 50}}]");
    game.add("red", "A", "1", "trireme: 1", "pikemen: 100");
    AllOrders all(3);
    all[game.id("red")] = game.read("red", file);
    game.play(all);
    const bool refused = !game.refusals("red").empty();
    game.events.clear();
    return std::pair{refused, game.json("red") + game.json("blue")};
  };
  const std::string untouched = state_after("build: []").second;
  for (const char* file :
       {"build: [{ship: liburne, at: 8}]", "build: [{ship: liburne, at: 1}]", "build: [{yard: shipyard, at: 1}]",
        "build: [{defence: catapults, count: 100000000, at: 1}]", "upgrade: [{at: 8, to: jugeyard}]",
        "repair: [{yard: 1}]", "remove: [{defence: catapults, count: 9, at: 1}]",
        "fleets: [{name: B, create: {at: 8, ships: all}}]",
        "fleets: [{name: B, create: {at: 1, ships: {liburne: 100000}}}]",
        "fleets: [{name: A, do: [load: {archers: 50}]}]", "fleets: [{name: A, do: [land: {cavalry: 100000000}]}]",
        "fleets: [{name: A, do: [sail: 2-4]}]", "fleets: [{name: A, do: [split: {name: B, ships: {bireme: 1}}]}]",
        "fleets: [{name: A, do: [merge: A]}]"}) {
    CAPTURE(file);
    const auto [refused, state] = state_after(file);
    CHECK(refused);
    CHECK((state == untouched));
  }
}
