#pragma once

#include <span>

#include "month/refusal.hpp"
#include "world/map.hpp"

namespace sw::sea {

struct Course {
  std::vector<Place> areas;  ///< Every one an AreaId. With a fault, empty; if unchecked, the part that was checked.
  std::optional<Refused> fault;
  AreaId stuck_at{};
};

/// The areas that a fleet at `start` passes through to sail a route as typed.
Course plot_route(const Map& map, AreaId start, std::span<const Place> route);

/// The whole beat of a patrol, which has `start` in it or at its head.
Course plot_beat(const Map& map, AreaId start, std::span<const Place> route);

}  // namespace sw::sea
