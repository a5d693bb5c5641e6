#pragma once
// How well placed each start of a map is.

#include <optional>
#include <vector>

#include "world/map.hpp"

namespace sw::mapgen {

struct NearestHome {
  std::optional<std::size_t> start;  ///< None if no home can be reached.
  int lanes = 0;
};
Table<AreaId, NearestHome> nearest_homes(const Map& map);

/// For each neutral without a castle, the starts that are the fewest borders, lanes and landings from it.
using Claims = Table<CountryId, std::vector<std::size_t>>;
Claims claims_on_neutrals(const Map& map);

struct Standing {
  Goods income;
  std::size_t coasts = 0;
  std::optional<int> lanes_to_rival;  ///< From its home to the nearest other.
  Count neutral_gold = 0;             ///< Of the neutrals that it has a claim on, shared with any other claimant.
  Count neutral_garrisons = 0;        ///< Likewise.
};

/// In the order of the map's starts.
std::vector<Standing> standings(const Map& map);

}  // namespace sw::mapgen
