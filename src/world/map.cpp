#include "world/map.hpp"

#include <algorithm>
#include <array>

namespace sw {

std::vector<AreaId> areas_of(const Map& map, const Place& place) {
  if (const auto* area = std::get_if<AreaId>(&place)) return {*area};
  if (const auto* country = std::get_if<CountryId>(&place)) return map.countries[*country].coasts;
  return {};
}

const std::string& id_of(const Map& map, const Place& place) {
  if (const auto* area = std::get_if<AreaId>(&place)) return map.areas[*area].id;
  if (const auto* country = std::get_if<CountryId>(&place)) return map.countries[*country].id;
  return std::get<Uncharted>(place).typed;
}

bool has_lane(const Map& map, AreaId from, AreaId to) {
  const auto& lanes = map.areas[from].lanes;
  return std::ranges::find(lanes, to) != lanes.end();
}

std::optional<Position> position_of(const Map& map, AreaId area) {
  const Area& water = map.areas[area];
  if (water.position || !water.country) return water.position;
  const auto& land = map.countries[*water.country].position;
  if (!land) return std::nullopt;
  const Position step = step_towards(water.facing);
  return Position{land->x + step.x, land->y + step.y};
}

Position step_towards(Compass point) {
  constexpr std::array<Position, compass_points> steps{
      {{0, -10}, {7, -7}, {10, 0}, {7, 7}, {0, 10}, {-7, 7}, {-10, 0}, {-7, -7}}};
  return steps[static_cast<std::size_t>(point)];
}

}  // namespace sw
