#include "bots/chart.hpp"

#include <algorithm>
#include <unordered_set>

#include "bots/intelligence.hpp"

namespace sw::bots {

Chart chart_from(const Council& council, AreaId start, Count attack) {
  constexpr std::size_t most_waypoints = 120;
  Chart chart{{start}};
  std::unordered_set<AreaId> met(2 * most_waypoints);
  met.insert(start);
  for (std::size_t place = 0; place < chart.size() && chart.size() < most_waypoints; ++place)
    for (const AreaId next : council.map.areas[chart[place].area].lanes)
      if (met.insert(next).second && ships_seen(council, next) + engines_seen(council, next) <= attack)
        chart.push_back({next, chart[place].lanes + 1, place});
  return chart;
}

std::vector<AreaId> route_to(const Chart& chart, const Waypoint& end) {
  std::vector<AreaId> route;
  for (const Waypoint* point = &end; point->lanes > 0; point = &chart[point->from]) route.push_back(point->area);
  std::ranges::reverse(route);
  return route;
}

}  // namespace sw::bots
