#include <algorithm>
#include <optional>
#include <queue>

#include "mapgen/ranking.hpp"
#include "mapgen/sketch.hpp"
#include "mapgen/tuning.hpp"

namespace sw::mapgen {
namespace {

constexpr int narrowest_strait = 2 * Grid::cell_width + 2;
constexpr int country_radius = 3 * Grid::cell_width;
constexpr int sea_margin = 6;
constexpr int kept_as_water = -2;

class LandRaiser {
 public:
  LandRaiser(Sketch& sketch, Dice& dice)
      : sketch_(sketch), grid_(sketch.grid), dice_(dice), salt_(dice.roll(1 << 30)), shelf_(grid_.size(), nobody) {
    sketch.plot_at.assign(grid_.size(), nobody);
  }

  /// Every seat takes its turn at each part, so that none is crowded out by those before it.
  bool raise() {
    for (const auto step : {&LandRaiser::add_march, &LandRaiser::add_second, &LandRaiser::add_home,
                            &LandRaiser::add_hinterland, &LandRaiser::add_island})
      for (int seat = 0; seat < realms(); ++seat)
        if (!(this->*step)(seat)) return false;
    const int prizes = std::max(realms() / tuning::realms_per_prize, 1);
    const int turn = dice_.roll(360);
    for (int prize = 0; prize < prizes; ++prize) {
      const Position way = at_angle(turn + 360 * prize / prizes, 100);
      const Position wanted = realms() <= tuning::most_in_ring
                                  ? sketch_.middle + scaled(way, prizes - 1, 1)
                                  : sketch_.seats[prize * realms() / prizes].at + scaled(way, 2, 1);
      if (!add_apart(Part::prize, nobody, wanted)) return false;
    }
    return true;
  }

 private:
  int realms() const { return static_cast<int>(sketch_.seats.size()); }
  const Plot& plot_of(int seat, Part part) const { return sketch_.plots[static_cast<int>(part) * realms() + seat]; }

  bool add_march(int seat) {
    const Seat& own = sketch_.seats[seat];
    if (own.partner != nobody && own.partner < seat)
      return add_beside(Part::march, seat, plot_of(own.partner, Part::march), own.at);
    return add_apart(Part::march, seat, own.root + along(own.at - own.root, country_radius));
  }

  bool add_second(int seat) { return add_beside(Part::second, seat, plot_of(seat, Part::march), aside(seat, 70)); }

  /// A home lies on the side that is farthest from its rivals' homes, or from where those are expected.
  bool add_home(int seat) {
    const Plot& second = plot_of(seat, Part::second);
    std::vector<Position> rivals;
    for (int other = 0; other < realms(); ++other) {
      const Position there = plot_of(other, other < seat ? Part::home : Part::second).centre;
      if (other != seat && length(there - second.centre) < 2 * tuning::seat_spacing) rivals.push_back(there);
    }
    return add_at_best(Part::home, seat, second, [&](Position at) {
      std::int64_t crowding = 0;
      for (const Position rival : rivals) {
        const std::int64_t square = square_between(at, rival) + 1;
        crowding += (std::int64_t{1} << 50) / square / square;
      }
      return crowding;
    });
  }

  bool add_hinterland(int seat) {
    const Plot& second = plot_of(seat, Part::second);
    keep_harbour(second);
    return add_beside(Part::hinterland, seat, second, aside(seat, 200)) ||
           add_beside(Part::hinterland, seat, plot_of(seat, Part::home), aside(seat, 200)) ||
           add_apart(Part::hinterland, seat, second.centre);
  }

  bool add_island(int seat) {
    const Position home = plot_of(seat, Part::home).centre;
    const Position inward = realms() <= tuning::most_in_ring ? along(sketch_.middle - home, 70) : Position{};
    return add_apart(Part::island, seat, home + inward + at_angle(dice_.roll(360), 60));
  }

  /// A point to the left or right of the way that the seat's lands grow.
  Position aside(int seat, int distance) {
    const Seat& own = sketch_.seats[seat];
    const Position ahead = own.at - own.root;
    return scaled(own.at + own.at + own.root, 1, 3) +
           along({-ahead.y, ahead.x}, dice_.roll(2) == 1 ? distance : -distance);
  }

  /// Keeps the most open stretch of a country's shore from being built over.
  void keep_harbour(const Plot& plot) {
    std::pair<std::ptrdiff_t, Cell> best{-1, plot.cells[0]};
    for (const Cell cell : plot.cells)
      best = std::max(best, {std::ranges::count_if(grid_.near(cell, narrowest_strait),
                                                   [&](Cell near) { return sketch_.plot_at[near] == nobody; }),
                             cell});
    for (const Cell cell : grid_.near(best.second, narrowest_strait)) shelf_[cell] = kept_as_water;
  }

  /// Land that touched the shore in two places would shut in a lake.
  bool may_raise(Cell cell, int landmass) const {
    if (sketch_.plot_at[cell] != nobody || shelf_[cell] != landmass || !grid_.is_within(cell, sea_margin)) return false;
    const auto ring = grid_.around(cell);
    int shores = 0;
    for (int side = 0; side < Grid::sides; ++side)
      if (sketch_.plot_at[ring[side]] != nobody && sketch_.plot_at[ring[(side + 1) % Grid::sides]] == nobody) ++shores;
    return shores <= 1;
  }

  bool add_beside(Part part, int seat, const Plot& neighbour, Position towards) {
    return add_at_best(part, seat, neighbour, [&](Position at) { return square_between(at, towards); });
  }

  /// Begins a country at the cheapest point of its neighbour's shore.
  template <class Cost>
  bool add_at_best(Part part, int seat, const Plot& neighbour, const Cost& cost) {
    std::optional<std::pair<std::int64_t, Cell>> best;
    for (const Cell cell : neighbour.cells)
      for (const Cell next : grid_.around(cell)) {
        if (!may_raise(next, neighbour.landmass) || !has_room(next, neighbour.landmass)) continue;
        const std::pair offer{cost(grid_.centre(next)), next};
        best = std::min(best.value_or(offer), offer);
      }
    if (!best) return false;
    const Position first = grid_.centre(best->second);
    grow({part, seat, neighbour.landmass}, best->second, first + along(first - neighbour.centre, country_radius / 2));
    return true;
  }

  bool has_room(Cell cell, int landmass) const {
    return std::ranges::count_if(grid_.near(cell, narrowest_strait), [&](Cell near) {
             return sketch_.plot_at[near] == nobody && (shelf_[near] == nobody || shelf_[near] == landmass);
           }) >= 8;
  }

  bool add_apart(Part part, int seat, Position wanted) {
    const auto is_clear = [&](Cell cell) { return shelf_[cell] == nobody; };
    for (int reach = country_radius; reach <= 2 * tuning::seat_spacing; reach *= 2) {
      std::optional<std::pair<std::int64_t, Cell>> best;
      for (const Cell cell : grid_.near(grid_.cell_at(wanted), reach)) {
        const std::pair offer{square_between(grid_.centre(cell), wanted), cell};
        if (is_clear(cell) && (!best || offer < *best) && grid_.is_within(cell, sea_margin) &&
            std::ranges::all_of(grid_.near(cell, narrowest_strait), is_clear))
          best = offer;
      }
      if (!best) continue;
      grow({part, seat, static_cast<int>(sketch_.plots.size())}, best->second, grid_.centre(best->second));
      return true;
    }
    return false;
  }

  /// High ground rises first, so the country reaches out in capes and leaves bays.
  void grow(Plot plot, Cell first, Position heart) {
    const int size = plot.part >= Part::island ? between(dice_, tuning::smallest_island, tuning::largest_island)
                                               : between(dice_, tuning::smallest_mainland, tuning::largest_mainland);
    const Position grain = at_angle(dice_.roll(180), 100);
    std::priority_queue<std::pair<int, Cell>> shore;
    for (shore.emplace(0, first); !shore.empty() && std::ssize(plot.cells) < size;) {
      const Cell cell = shore.top().second;
      shore.pop();
      if (cell == first ? !plot.cells.empty() : !may_raise(cell, plot.landmass)) continue;
      sketch_.plot_at[cell] = static_cast<int>(sketch_.plots.size());
      plot.cells.push_back(cell);
      for (const Cell near : grid_.near(cell, narrowest_strait))
        shelf_[near] = shelf_[near] == nobody || shelf_[near] == plot.landmass ? plot.landmass : kept_as_water;
      for (const Cell next : grid_.around(cell))
        if (sketch_.plot_at[next] == nobody) shore.emplace(height_of(next, heart, grain), next);
    }
    plot.centre = centre_of(plot);
    sketch_.plots.push_back(std::move(plot));
  }

  /// Sheltered cells silt up, which keeps countries from being parted by thin creeks.
  int height_of(Cell cell, Position heart, Position grain) const {
    const Position at = grid_.centre(cell);
    const auto shelter =
        std::ranges::count_if(grid_.around(cell), [&](Cell next) { return sketch_.plot_at[next] != nobody; });
    return noise(salt_, at, 64) / 22 + noise(salt_ + 1, at, 24) / 42 + static_cast<int>(shelter) * 7 -
           length(at - heart) - static_cast<int>(std::abs(dot(at - heart, grain)) / 250);
  }

  /// One of its own cells, since the middle of a bent country may be in the sea.
  Position centre_of(const Plot& plot) const {
    Position sum;
    for (const Cell cell : plot.cells) sum = sum + grid_.centre(cell);
    const Position mean = scaled(sum, 1, static_cast<int>(plot.cells.size()));
    return grid_.centre(
        std::ranges::min(plot.cells, {}, [&](Cell cell) { return square_between(grid_.centre(cell), mean); }));
  }

  Sketch& sketch_;
  const Grid& grid_;
  Dice& dice_;
  int salt_;
  std::vector<int> shelf_;  ///< By cell, the one landmass that is near enough to grow over it.
};

}  // namespace

bool raise_land(Sketch& sketch, Dice& dice) {
  if (!LandRaiser(sketch, dice).raise()) return false;
  // Countries are numbered landmass by landmass, so that neighbours have near numbers.
  rank_by(sketch.plots, [](const Plot& plot) { return std::pair{plot.landmass, plot.centre.x}; });
  for (int plot = 0; plot < std::ssize(sketch.plots); ++plot)
    for (const Cell cell : sketch.plots[plot].cells) sketch.plot_at[cell] = plot;
  return true;
}

}  // namespace sw::mapgen
