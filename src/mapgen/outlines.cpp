#include <algorithm>

#include "mapgen/sketch.hpp"

namespace sw::mapgen {
namespace {

/// Above this many countries outlines keep a third of their points, or the file would be slow to read.
constexpr std::size_t most_in_full_detail = 500;

/// A point's shift depends only on where it is, so neighbours' outlines still meet.
Position weathered(int salt, Position point) {
  const auto shift = [&](int own) { return (noise(own, point, 30) * 5 + noise(own + 1, point, 1) * 3) / 1000; };
  return point + Position{shift(salt), shift(salt + 2)};
}

/// Walks clockwise round a country by the middles of its cells' sides, which hides their corners.
std::vector<Position> trace(const Sketch& sketch, int plot, bool in_full) {
  const Grid& grid = sketch.grid;
  const Cell first = std::ranges::max(sketch.plots[plot].cells);
  std::vector<Position> outline;
  Cell cell = first;
  int side = 0;
  do {
    const auto ring = grid.around(cell);
    const Cell outside = ring[side];
    const Cell ahead = ring[(side + 1) % Grid::sides];
    const Position both = grid.centre(cell) + grid.centre(outside);
    if (in_full || side % 3 == 0) outline.push_back(scaled(both, 1, 2));
    if (sketch.plot_at[ahead] == plot) {
      cell = ahead;
      side = (side + Grid::sides - 1) % Grid::sides;
      continue;
    }
    if (sketch.plot_at[ahead] != sketch.plot_at[outside]) outline.push_back(scaled(both + grid.centre(ahead), 1, 3));
    side = (side + 1) % Grid::sides;
  } while (cell != first || side != 0);
  return outline;
}

}  // namespace

void draw_outlines(const Sketch& sketch, Map& map, Dice& dice) {
  const int salt = dice.roll(1 << 30);
  for (int plot = 0; Country & country : map.countries) {
    const bool is_tiny = sketch.plots[plot].cells.size() < 10;
    country.outline =
        trace(sketch, plot++, map.countries.size() <= most_in_full_detail || (is_tiny && country.borders.empty()));
    for (Position& point : country.outline) point = weathered(salt, point);
  }
}

}  // namespace sw::mapgen
