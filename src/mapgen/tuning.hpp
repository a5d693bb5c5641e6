#pragma once
// The numbers that decide how a generated map plays.

#include "world/map.hpp"

namespace sw::mapgen::tuning {

constexpr Goods home_income{2400, 500, 200};
constexpr Goods second_income{1200, 300, 100};
constexpr Terrain home_terrain = Terrain::plains;
constexpr Terrain second_terrain = Terrain::forest;
constexpr std::size_t home_coasts = 2;
constexpr std::size_t second_coasts = 1;

/// A neutral's garrison rises with its gold, from the least of each to the most.
constexpr Count least_gold = 600;
constexpr Count most_gold = 1400;
constexpr Count least_garrison = 200;
constexpr Count most_garrison = 1500;

/// The gold of each realm's three neutral neighbours, before it is evened out between the starts.
constexpr Count march_gold = 1100;
constexpr Count hinterland_gold = 700;
constexpr Count island_gold = 1000;

/// What a neutral yields besides gold, in the order of `Terrain`.
constexpr std::array<Goods, terrain_ids.size()> yields{
    {{0, 100, 0}, {0, 50, 200}, {0, 300, 0}, {0, 100, 0}, {0, 0, 300}}};

/// Lanes from a home to the nearest rival's.
constexpr int nearest_rival = 4;
constexpr int farthest_rival = 7;

/// A small world is drawn again while the gaps between its starts, in neutral gold and men and 500 for a lane, come
/// to more than this.
constexpr Count most_unfairness = 800;

/// With fewer realms than this, none shares its land with a rival.
constexpr int fewest_for_continents = 4;
/// Up to this many realms sit in a ring, where no seat is in the middle or in a corner.
constexpr int most_in_ring = 8;
/// For this many realms, there is one rich island with a castle.
constexpr int realms_per_prize = 4;

/// Distances, in the units of a map's positions.
constexpr int seat_spacing = 370;
constexpr int field_spacing = 400;  ///< Outside a ring, a seat has rivals on every side.
constexpr int sea_spacing = 175;

/// Sizes, in cells of the grid.
constexpr int smallest_mainland = 28;
constexpr int largest_mainland = 54;
constexpr int smallest_island = 10;
constexpr int largest_island = 30;

}  // namespace sw::mapgen::tuning
