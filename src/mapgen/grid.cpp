#include "mapgen/grid.hpp"

#include <algorithm>
#include <cmath>

namespace sw::mapgen {
namespace {

/// In thousandths, by Bhaskara's formula: a library's sine may differ between machines.
int sine(int degrees) {
  const int turned = (degrees % 360 + 360) % 360;
  const int arch = turned % 180 * (180 - turned % 180);
  return (turned < 180 ? 4000 : -4000) * arch / (40500 - arch);
}

int height_at(int salt, int x, int y) {
  std::uint32_t bits = static_cast<std::uint32_t>(salt) + static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                       static_cast<std::uint32_t>(y) * 0x7FEB352DU;
  bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
  bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
  return static_cast<int>((bits ^ bits >> 16) % 2001) - 1000;
}

}  // namespace

// A square root, unlike a sine, is rounded the same way everywhere.
int length(Position step) { return static_cast<int>(std::sqrt(static_cast<double>(dot(step, step)))); }

Position along(Position step, int distance) { return scaled(step, distance, std::max(length(step), 1)); }

Position at_angle(int degrees, int distance) { return scaled({sine(degrees + 90), sine(degrees)}, distance, 1000); }

int noise(int salt, Position where, int width) {
  const Position corner{where.x / width, where.y / width};
  const auto blend = [&](int from, int to, int part) { return from + (to - from) * (part % width) / width; };
  const auto row = [&](int y) {
    return blend(height_at(salt, corner.x, y), height_at(salt, corner.x + 1, y), where.x);
  };
  return blend(row(corner.y), row(corner.y + 1), where.y);
}

Cell Grid::cell_at(Position where) const {
  return std::clamp(where.y / row_height, 1, rows - 2) * columns + std::clamp(where.x / cell_width, 1, columns - 2);
}

bool Grid::is_within(Cell cell, int margin) const {
  const int row = cell / columns;
  const int column = cell % columns;
  return row >= margin && row < rows - margin && column >= margin && column < columns - margin;
}

std::vector<Cell> Grid::near(Cell cell, int distance) const {
  const int reach = distance / row_height + 1;
  const int row = cell / columns;
  const int column = cell % columns;
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(reach) * reach * 4);
  for (int y = std::max(row - reach, 0); y <= std::min(row + reach, rows - 1); ++y)
    for (int x = std::max(column - reach, 0); x <= std::min(column + reach, columns - 1); ++x) {
      const Position step{(x - column) * cell_width + (y % 2 - row % 2) * cell_width / 2, (y - row) * row_height};
      if (dot(step, step) <= std::int64_t{distance} * distance) cells.push_back(y * columns + x);
    }
  return cells;
}

}  // namespace sw::mapgen
