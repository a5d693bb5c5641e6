#include <algorithm>

#include "mapgen/ranking.hpp"
#include "mapgen/sketch.hpp"
#include "mapgen/tuning.hpp"

namespace sw::mapgen {
namespace {

using tuning::field_spacing;
using tuning::seat_spacing;

void pair_seats(std::vector<Seat>& seats, int one, int other) {
  seats[one].partner = other;
  seats[other].partner = one;
}

std::vector<Seat> ring_of_seats(int realms, Dice& dice) {
  const int radius = std::max(seat_spacing * 3 / 4, seat_spacing * 500 / at_angle(180 / realms, 1000).y);
  const int turn = dice.roll(360);
  std::vector<Seat> seats;
  for (int seat = 0; seat < realms; ++seat) {
    seats.push_back({at_angle(turn + 360 * seat / realms, radius)});
    if (seat % 2 == 1 && realms >= tuning::fewest_for_continents) pair_seats(seats, seat - 1, seat);
  }
  return seats;
}

/// The points of a lattice of triangles that are nearest its middle.
std::vector<Seat> field_of_seats(int realms, Dice& dice) {
  int reach = 1;
  while (reach * reach * 2 < realms) ++reach;
  const Position middle{dice.roll(field_spacing), dice.roll(field_spacing)};
  std::vector<Seat> seats;
  for (int row = -reach; row <= reach + 1; ++row)
    for (int column = -reach; column <= reach + 1; ++column)
      seats.push_back({Position{(column * 2 + row % 2) * field_spacing / 2, row * field_spacing * 7 / 8} - middle});
  rank_by(seats, [](const Seat& seat) { return dot(seat.at, seat.at); });
  seats.resize(realms);

  // Those on the rim choose first, having the fewest neighbours to choose from.
  for (int seat = realms - 1; seat > 0; --seat) {
    if (seats[seat].partner != nobody) continue;
    std::vector<int> free;
    for (int other = 0; other < seat; ++other)
      if (seats[other].partner == nobody && length(seats[seat].at - seats[other].at) < field_spacing * 5 / 4)
        free.push_back(other);
    if (!free.empty()) pair_seats(seats, seat, free[dice.place(free.size())]);
  }
  return seats;
}

}  // namespace

Sketch place_seats(int realms, Dice& dice) {
  Sketch sketch{.seats = realms <= tuning::most_in_ring ? ring_of_seats(realms, dice) : field_of_seats(realms, dice)};
  for (const Seat& seat : sketch.seats) sketch.radius = std::max(sketch.radius, length(seat.at));
  const int half = sketch.radius + seat_spacing;
  sketch.middle = {half, half};
  sketch.grid = {2 * half / Grid::cell_width, 2 * half / Grid::row_height};

  for (Seat& seat : sketch.seats) seat.at = seat.at + sketch.middle + at_angle(dice.roll(360), seat_spacing / 16);
  for (int place = 0; place < realms; ++place) {
    Seat& seat = sketch.seats[place];
    if (seat.partner == nobody)
      seat.root = seat.at + at_angle(dice.roll(360), seat_spacing / 3);
    else if (seat.partner < place)
      seat.root = sketch.seats[seat.partner].root;
    else
      seat.root = scaled(seat.at + sketch.seats[seat.partner].at, 1, 2) + at_angle(dice.roll(360), seat_spacing / 8);
  }
  return sketch;
}

}  // namespace sw::mapgen
