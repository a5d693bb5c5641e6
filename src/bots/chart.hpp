#pragma once
// Where a fleet can go.

#include <vector>

#include "bots/council.hpp"

namespace sw::bots {

struct Waypoint {
  AreaId area{};
  int lanes = 0;
  std::size_t from = 0;  ///< The place in the chart of the waypoint before.
};

/// The nearest areas first, from the fleet's own. It stops at a fixed number, however large the map.
using Chart = std::vector<Waypoint>;

/// Leaves out waters where more than `attack` is known to lie in wait.
Chart chart_from(const Council& council, AreaId start, Count attack);

/// The areas to sail through, after the start.
std::vector<AreaId> route_to(const Chart& chart, const Waypoint& end);

}  // namespace sw::bots
