#pragma once
// The fine grid of hexagons on which a world is drawn. No trace of it is left in the map.

#include <cstdint>
#include <vector>

#include "dice/dice.hpp"
#include "world/map.hpp"

namespace sw::mapgen {

constexpr Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
constexpr Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
constexpr Position scaled(Position a, int part, int whole) { return {a.x * part / whole, a.y * part / whole}; }
constexpr std::int64_t dot(Position a, Position b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }
constexpr std::int64_t square_between(Position a, Position b) { return dot(a - b, a - b); }
int length(Position step);

/// A step of `distance` in the direction of `step`.
Position along(Position step, int distance);
/// A step of `distance` at a bearing, clockwise from east.
Position at_angle(int degrees, int distance);

inline int between(Dice& dice, int least, int most) { return least + dice.roll(most - least + 1) - 1; }

/// Rolling hills of numbers from -1000 to 1000, with tops about `width` apart. `where` must not be negative.
int noise(int salt, Position where, int width);

using Cell = int;
constexpr int nobody = -1;

struct Grid {
  static constexpr int sides = 6;
  static constexpr int cell_width = 16;
  static constexpr int row_height = 14;

  int columns = 0;
  int rows = 0;

  int size() const { return columns * rows; }
  Position centre(Cell cell) const {
    const int row = cell / columns;
    return {cell % columns * cell_width + row % 2 * cell_width / 2, row * row_height};
  }
  /// The cell there, or the nearest that has neighbours all round.
  Cell cell_at(Position where) const;
  bool is_within(Cell cell, int margin) const;

  /// Clockwise from east. The cell must not be on the grid's edge.
  std::array<Cell, sides> around(Cell cell) const {
    const int shift = cell / columns % 2;
    return {cell + 1, cell + columns + shift,     cell + columns + shift - 1,
            cell - 1, cell - columns + shift - 1, cell - columns + shift};
  }

  std::vector<Cell> near(Cell cell, int distance) const;
};

}  // namespace sw::mapgen
