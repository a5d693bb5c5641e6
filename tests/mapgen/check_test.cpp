#include "mapgen/check.hpp"

#include "builtin/builtin.hpp"
#include "maps.hpp"
#include "support/catch.hpp"

using namespace sw;
using namespace sw::mapgen;
using Findings = std::vector<std::string>;

TEST_CASE("the built-in maps pass the checker") {
  int maps = 0;
  for (const builtin::File& file : builtin::files()) {
    if (!file.path.starts_with("maps/")) continue;
    CAPTURE(file.path);
    const Map map = map_from(file.bytes);
    CHECK(faults_of(map).empty());
    CHECK(warnings_of(map).empty());
    ++maps;
  }
  CHECK(maps >= 2);
}

TEST_CASE("waters and countries that nobody can reach are faults") {
  const Map map = map_from(R"(
name: Broken
countries:
  - {id: 1, coasts: [S, E], borders: [2]}
  - {id: 2}
  - {id: 3, name: Tern, coasts: [N]}
  - {id: 4}
seas: [{id: D1}, {id: D2}, {id: D3}]
lanes: [[1-S, 1-E, D1], [D2, D3]]
)");
  CHECK(faults_of(map) == Findings{"No lane joins D2 and D3 to the rest of the sea.", "No lane leads to 3-N.",
                                   "No fleet or army can reach Tern (3) and 4. Add a border, or a coast with a lane."});
}

TEST_CASE("a map with no water is a fault") {
  const Findings faults = faults_of(map_from("{name: Dry, countries: [{id: 1}]}"));
  REQUIRE(faults.size() == 1);
  CHECK(faults[0].starts_with("The map has no water"));
}

TEST_CASE("no open sea and no starts are only warnings") {
  const Map map = map_from("{name: Pond, countries: [{id: 1, coasts: [S, E]}], lanes: [[1-S, 1-E]]}");
  CHECK(faults_of(map).empty());
  const Findings warnings = warnings_of(map);
  REQUIRE(warnings.size() == 2);
  CHECK(warnings[0].starts_with("The map has no open sea"));
  CHECK(warnings[1].starts_with("The map has no \"starts\""));
}

TEST_CASE("unequal starts are named with their figures") {
  const Map map = map_from(R"(
name: Lopsided
countries:
  - {id: 1, name: Rich, coasts: [S], income: 3000, borders: [3]}
  - {id: 2, name: Poor, coasts: [N], income: 1000}
  - {id: 3, income: 500}
seas: [{id: D1}]
lanes: [[1-S, D1, 2-N]]
starts: [[1], [2]]
)");
  CHECK(warnings_of(map) ==
        Findings{"The starts are unequal in gold a month: Rich (1) has 3,000 and Poor (2) has 1,000.",
                 "The starts are unequal in the gold of nearby neutrals: Rich (1) has 500 and Poor (2) has 0."});
}
