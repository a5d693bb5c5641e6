#include "view/reach.hpp"

#include <algorithm>
#include <iterator>

namespace sw {
namespace {

template <class Id>
void make_a_set(std::vector<Id>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

int lanes_for(const Rules& rules, const std::vector<Ship>& ships) {
  int lanes = 0;
  for (const Ship& ship : ships) lanes = std::max(lanes, rules.ships[ship.kind].move.halves / 2);
  return lanes;
}

/// Areas by how many lanes some ship of the realm could still sail from them.
using Fronts = std::array<std::vector<AreaId>, most_move + 1>;

Fronts starting_points(const View& view) {
  Fronts fronts;
  const auto start = [&](AreaId area, int lanes) { fronts[static_cast<std::size_t>(lanes)].push_back(area); };
  for (const Fleet& fleet : view.realm.fleets) start(fleet.at, lanes_for(view.rules, fleet.ships));
  for (const auto& [area, coast] : view.coasts) start(area, lanes_for(view.rules, coast->harbour));
  int new_ships = 0;
  for (const ShipClassId kind : view.realm.plans)
    new_ships = std::max(new_ships, view.rules.ships[kind].move.halves / 2);
  for (const CountryId country : view.countries)
    for (const AreaId coast : view.map.countries[country].coasts) start(coast, std::max(new_ships, 1));
  for (const auto& entry : view.realm.surveys) start(entry.first, 0);
  for (const auto& entry : view.realm.sightings) start(entry.first.first, 0);
  return fronts;
}

}  // namespace

bool Reach::is_inner(AreaId area) const { return !std::ranges::binary_search(edges, area); }

Reach reach_of(const View& view) {
  const Map& map = view.map;
  Fronts fronts = starting_points(view);
  std::vector<bool> reached(map.areas.size());
  std::vector<AreaId> inner;
  for (std::size_t lanes = most_move; lanes > 0; --lanes) {
    for (const AreaId area : fronts[lanes]) {
      if (reached[static_cast<std::size_t>(area)]) continue;
      reached[static_cast<std::size_t>(area)] = true;
      inner.push_back(area);
      fronts[lanes - 1].insert(fronts[lanes - 1].end(), map.areas[area].lanes.begin(), map.areas[area].lanes.end());
    }
  }
  std::ranges::sort(inner);

  Reach reach{std::move(fronts[0]), {}, view.countries};
  reach.areas.insert(reach.areas.end(), inner.begin(), inner.end());
  for (const auto& entry : view.realm.armies) reach.countries.push_back(entry.first);
  for (const AreaId area : reach.areas)
    if (const auto country = map.areas[area].country) reach.countries.push_back(*country);
  make_a_set(reach.countries);
  reach.bordered = reach.countries;
  for (const CountryId country : reach.bordered)
    reach.countries.insert(reach.countries.end(), map.countries[country].borders.begin(),
                           map.countries[country].borders.end());
  for (const auto& entry : view.realm.scouted) reach.countries.push_back(entry.first);
  make_a_set(reach.countries);
  for (const CountryId country : reach.countries)
    reach.areas.insert(reach.areas.end(), map.countries[country].coasts.begin(), map.countries[country].coasts.end());
  make_a_set(reach.areas);
  std::ranges::set_difference(reach.areas, inner, std::back_inserter(reach.edges));
  return reach;
}

}  // namespace sw
