#pragma once
// A world in the making, and the stages that make it, in their order.

#include "mapgen/grid.hpp"

namespace sw::mapgen {

/// Where a realm's lands should lie.
struct Seat {
  Position at;
  Position root;         ///< Its lands grow from here towards `at`.
  int partner = nobody;  ///< The seat that shares its continent.
};

/// Each seat has one country of every part but the prize, which is why the starts are alike.
enum class Part : std::uint8_t {
  march,       ///< Neutral, between a start and its partner's lands.
  second,      ///< The start's other country.
  home,        ///< The start's first country.
  hinterland,  ///< Neutral, bordering the start.
  island,      ///< Neutral, off the home.
  prize,       ///< A neutral island with a castle, between seats.
};

struct Plot {
  Part part{};
  int seat = nobody;
  int landmass = 0;
  std::vector<Cell> cells;
  Position centre;
};

struct Sketch {
  Grid grid;
  Position middle;
  int radius = 0;  ///< Of the circle about the middle that holds the seats.
  std::vector<Seat> seats;
  std::vector<Plot> plots;   ///< In the order of the map's countries.
  std::vector<int> plot_at;  ///< By cell; nobody's is water.
};

Sketch place_seats(int realms, Dice& dice);

/// Leaves all water in one piece. False if some seat had no room for its countries.
bool raise_land(Sketch& sketch, Dice& dice);

/// Gives a map that has the sketch's countries its coasts, seas and lanes. False if a start lacks a coast.
bool chart_waters(const Sketch& sketch, Map& map, Dice& dice);

void draw_outlines(const Sketch& sketch, Map& map, Dice& dice);

/// Terrain, income, castles and garrisons.
void deal_wealth(const Sketch& sketch, Map& map, Dice& dice);

}  // namespace sw::mapgen
