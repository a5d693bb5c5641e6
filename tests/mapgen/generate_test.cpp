#include "mapgen/generate.hpp"

#include <algorithm>

#include "mapgen/check.hpp"
#include "mapgen/map_file.hpp"
#include "mapgen/standing.hpp"
#include "mapgen/tuning.hpp"
#include "maps.hpp"
#include "read/gazetteer.hpp"
#include "support/catch.hpp"
#include "text/fault.hpp"

using namespace sw;
using namespace sw::mapgen;

namespace {

template <class Check>
void for_small_worlds(const Check& check) {
  for (const int realms : {2, 3, 4, 5, 8, 9, 12, 20})
    for (int seed = 0; seed < 6; ++seed) {
      CAPTURE(realms, seed);
      const Map map = generate(realms, std::to_string(seed));
      REQUIRE(std::ssize(map.starts) == realms);
      check(map);
    }
}

bool same_spot(Position one, Position other) { return one.x == other.x && one.y == other.y; }

bool same_country(const Country& one, const Country& other) {
  const auto plain = [](const Country& of) {
    return std::tie(of.id, of.name, of.coasts, of.borders, of.income, of.terrain, of.castle, of.garrison);
  };
  return plain(one) == plain(other) && same_spot(*one.position, *other.position) &&
         std::ranges::equal(one.outline, other.outline, same_spot);
}

bool same_area(const Area& one, const Area& other) {
  const auto plain = [](const Area& of) { return std::tie(of.id, of.name, of.country, of.facing, of.lanes); };
  return plain(one) == plain(other) &&
         same_spot(one.position.value_or(Position{}), other.position.value_or(Position{}));
}

void check_round_trip(const Map& map) {
  const Map again = map_from(map_file(map, "A test"));
  CHECK(again.name == map.name);
  CHECK(again.starts == map.starts);
  CHECK(std::ranges::equal(again.countries.rows, map.countries.rows, same_country));
  CHECK(std::ranges::equal(again.areas.rows, map.areas.rows, same_area));
}

}  // namespace

TEST_CASE("a seed gives one map, and another seed another") {
  CHECK(map_file(generate(8, "gull"), "") == map_file(generate(8, "gull"), ""));
  CHECK(map_file(generate(8, "gull"), "") != map_file(generate(8, "tern"), ""));
}

TEST_CASE("a map is made for 2 to 1,000 realms") {
  CHECK_THROWS_AS(generate(1, "gull"), Fault);
  CHECK_THROWS_AS(generate(1001, "gull"), Fault);
}

TEST_CASE("generated maps have no faults or warnings, and read back as they were written") {
  for_small_worlds([](const Map& map) {
    CHECK(faults_of(map).empty());
    CHECK(warnings_of(map).empty());
    check_round_trip(map);
  });
}

TEST_CASE("a start is a home with a citadel and a neighbour, and neither has a garrison") {
  for_small_worlds([](const Map& map) {
    for (const auto& start : map.starts) {
      REQUIRE(start.size() == 2);
      const Country& home = map.countries[start[0]];
      CHECK(home.castle == Castle::citadel);
      CHECK(home.coasts.size() == tuning::home_coasts);
      CHECK(std::ranges::count(home.borders, start[1]) == 1);
      CHECK(home.garrison + map.countries[start[1]].garrison == 0);
    }
    CHECK(std::ranges::count_if(map.countries.rows, [](const Country& country) {
            return country.garrison >= tuning::least_garrison && country.garrison <= tuning::most_garrison;
          }) == std::ssize(map.countries) - 2 * std::ssize(map.starts));
  });
}

TEST_CASE("starts are alike in wealth, in neutrals and in distance to a rival") {
  for_small_worlds([](const Map& map) {
    const auto all = standings(map);
    for (const Standing& start : all) {
      CHECK(start.income == all[0].income);
      CHECK(start.coasts == all[0].coasts);
      CHECK(start.lanes_to_rival.value_or(0) >= tuning::nearest_rival);
      CHECK(start.lanes_to_rival.value_or(0) <= tuning::farthest_rival);
      CHECK(std::abs(start.neutral_gold - all[0].neutral_gold) <= tuning::most_unfairness);
      CHECK(std::abs(start.neutral_garrisons - all[0].neutral_garrisons) <= tuning::most_unfairness);
    }
  });
}

TEST_CASE("the outlines of neighbours meet, point for point") {
  const Map map = generate(8, "gull");
  for (const Country& country : map.countries)
    for (const CountryId border : country.borders)
      CHECK(std::ranges::count_if(country.outline, [&](Position point) {
              return std::ranges::any_of(map.countries[border].outline,
                                         [&](Position other) { return same_spot(point, other); });
            }) >= 3);
}

TEST_CASE("the largest world is connected, and every name in it works in a route") {
  const Map map = generate(most_realms, "gull");
  CHECK(map.starts.size() == most_realms);
  CHECK(faults_of(map).empty());
  CHECK(std::ranges::count_if(standings(map), [](const Standing& start) {
          return start.lanes_to_rival < tuning::nearest_rival;
        }) <= most_realms / 30);
  check_round_trip(map);

  const read::Gazetteer places(map);
  std::vector<std::string> misread;
  for (const Area& area : map.areas) {
    const std::string& name = area.country ? map.countries[*area.country].name : area.name;
    const auto route = places.route({.kind = yaml::Node::Kind::scalar, .text = name + "-" + area.id});
    if (route.size() != 2 || id_of(map, route[1]) != area.id) misread.push_back(name);
  }
  CHECK(misread.empty());
}
