#include "mapgen/standing.hpp"

#include <algorithm>

namespace sw::mapgen {
namespace {

/// Countries and then areas, as one list of places.
std::vector<std::size_t> one_step_from(const Map& map, std::size_t place) {
  const std::size_t lands = map.countries.size();
  std::vector<std::size_t> steps;
  for (const AreaId area : place < lands ? map.countries.rows[place].coasts : map.areas.rows[place - lands].lanes)
    steps.push_back(lands + static_cast<std::size_t>(area));
  if (place < lands)
    for (const CountryId border : map.countries.rows[place].borders) steps.push_back(static_cast<std::size_t>(border));
  else if (const auto country = map.areas.rows[place - lands].country)
    steps.push_back(static_cast<std::size_t>(*country));
  return steps;
}

}  // namespace

Table<AreaId, NearestHome> nearest_homes(const Map& map) {
  Table<AreaId, NearestHome> nearest(map.areas.size());
  std::vector<AreaId> reached;
  for (std::size_t start = 0; start < map.starts.size(); ++start)
    for (const AreaId coast : map.countries[map.starts[start][0]].coasts) {
      nearest[coast].start = start;
      reached.push_back(coast);
    }
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const NearestHome here = nearest[reached[done]];
    for (const AreaId next : map.areas[reached[done]].lanes)
      if (!nearest[next].start) {
        nearest[next] = {here.start, here.lanes + 1};
        reached.push_back(next);
      }
  }
  return nearest;
}

Claims claims_on_neutrals(const Map& map) {
  Claims claims(map.countries.size() + map.areas.size());
  std::vector<int> steps(claims.size());
  std::vector<std::size_t> reached;
  for (std::size_t start = 0; start < map.starts.size(); ++start)
    for (const CountryId country : map.starts[start]) {
      claims[country] = {start};
      reached.push_back(static_cast<std::size_t>(country));
    }
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const std::size_t here = reached[done];
    for (const std::size_t next : one_step_from(map, here)) {
      auto& claimants = claims.rows[next];
      if (claimants.empty()) {
        steps[next] = steps[here] + 1;
        reached.push_back(next);
      }
      if (steps[next] != steps[here] + 1) continue;
      for (const std::size_t start : claims.rows[here])
        if (std::ranges::count(claimants, start) == 0) claimants.push_back(start);
    }
  }
  claims.rows.resize(map.countries.size());
  for (const CountryId country : map.countries.ids())
    if (steps[static_cast<std::size_t>(country)] == 0 || map.countries[country].castle != Castle::none)
      claims[country].clear();
  return claims;
}

std::vector<Standing> standings(const Map& map) {
  std::vector<Standing> all(map.starts.size());
  for (std::size_t start = 0; start < all.size(); ++start)
    for (const CountryId country : map.starts[start]) {
      all[start].income += map.countries[country].income;
      all[start].coasts += map.countries[country].coasts.size();
    }

  const auto nearest = nearest_homes(map);
  for (const AreaId area : map.areas.ids())
    for (const AreaId next : map.areas[area].lanes) {
      if (nearest[area].start == nearest[next].start) continue;
      const int lanes = nearest[area].lanes + 1 + nearest[next].lanes;
      auto& fewest = all[*nearest[area].start].lanes_to_rival;
      fewest = std::min(fewest.value_or(lanes), lanes);
    }

  const Claims claims = claims_on_neutrals(map);
  for (const CountryId country : map.countries.ids())
    for (const std::size_t start : claims[country]) {
      all[start].neutral_gold += map.countries[country].income.gold / std::ssize(claims[country]);
      all[start].neutral_garrisons += map.countries[country].garrison / std::ssize(claims[country]);
    }
  return all;
}

}  // namespace sw::mapgen
