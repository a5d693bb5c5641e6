#include <fmt/core.h>

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <utility>

#include "mapgen/ranking.hpp"
#include "mapgen/sketch.hpp"
#include "mapgen/standing.hpp"
#include "mapgen/tuning.hpp"
#include "orders/phrases.hpp"

namespace sw::mapgen {
namespace {

/// Depths are in cells from the nearest land.
constexpr int shallowest_sea = 3;
constexpr int deepest_outer_sea = 4;
constexpr int deepest_charted = 7;
/// In cells of water: a neutral with this much shore has two coasts.
constexpr std::size_t long_shore = 17;

using Lane = std::pair<AreaId, AreaId>;

class WaterCharter {
 public:
  WaterCharter(const Sketch& sketch, Map& map)
      : sketch_(sketch), grid_(sketch.grid), map_(map), area_at_(grid_.size(), nobody), depth_(grid_.size(), nobody) {}

  bool chart(Dice& dice) {
    sound_depths();
    const auto shores = share_out_shores();
    for (const CountryId country : map_.countries.ids())
      if (!add_coasts(country, shores[country])) return false;
    add_seas(dice);
    spread(charted_, [&](Cell cell) { return depth_[cell] > 0; });
    add_lanes();
    return true;
  }

 private:
  bool is_inner(Cell cell) const {
    return square_between(grid_.centre(cell), sketch_.middle) < std::int64_t{sketch_.radius} * sketch_.radius;
  }

  /// The outer ocean is left with no depth, and so off the chart.
  void sound_depths() {
    for (const Plot& plot : sketch_.plots) sounded_.insert(sounded_.end(), plot.cells.begin(), plot.cells.end());
    for (const Cell cell : sounded_) depth_[cell] = 0;
    for (std::size_t done = 0; done < sounded_.size(); ++done) {
      const Cell cell = sounded_[done];
      for (const Cell next : grid_.around(cell)) {
        if (depth_[next] != nobody || !grid_.is_within(next, 1)) continue;
        if (depth_[cell] >= deepest_charted && !is_inner(next)) continue;
        depth_[next] = depth_[cell] + 1;
        sounded_.push_back(next);
      }
    }
  }

  /// Water that laps two countries goes to a starting one first, which must have its coasts.
  Table<CountryId, std::vector<Cell>> share_out_shores() const {
    Table<CountryId, std::vector<Cell>> shores(map_.countries.size());
    const auto claim = [&](Cell cell) {
      const int plot = sketch_.plot_at[cell];
      if (plot == nobody) return std::pair{-1, plot};
      const Part part = sketch_.plots[plot].part;
      return std::pair{part == Part::second ? 2 : part == Part::home ? 1 : 0, plot};
    };
    for (const Cell cell : sounded_)
      if (depth_[cell] == 1)
        shores.rows[sketch_.plot_at[std::ranges::max(grid_.around(cell), {}, claim)]].push_back(cell);
    return shores;
  }

  /// Widens the areas of `cells`, all at one pace, and adds to them the cells that they gain.
  template <class Allowed>
  void spread(std::vector<Cell>& cells, const Allowed& allowed) {
    for (std::size_t done = 0; done < cells.size(); ++done)
      for (const Cell next : grid_.around(cells[done]))
        if (area_at_[next] == nobody && allowed(next)) {
          area_at_[next] = area_at_[cells[done]];
          cells.push_back(next);
        }
  }

  /// Parts a shore between the `heads`, each taking the unbroken stretch that is nearest to it.
  std::vector<std::vector<Cell>> stretches_from(std::vector<Cell> heads, const std::vector<Cell>& shore) {
    std::vector<std::vector<Cell>> stretches(heads.size());
    for (int head = 0; head < std::ssize(heads); ++head) area_at_[heads[head]] = head;
    spread(heads, [&](Cell cell) { return depth_[cell] == 1 && std::ranges::count(shore, cell) > 0; });
    for (const Cell cell : heads) stretches[std::exchange(area_at_[cell], nobody)].push_back(cell);
    return stretches;
  }

  /// The longest unbroken stretches of a shore, cut in two while there are too few. The rest is cliff.
  std::vector<std::vector<Cell>> stretches_of(std::vector<Cell> shore, Part part) {
    std::vector<std::vector<Cell>> stretches;
    const std::size_t whole = shore.size();
    while (!shore.empty()) {
      stretches.push_back(stretches_from({shore[0]}, shore)[0]);
      std::erase_if(shore, [&](Cell cell) { return std::ranges::count(stretches.back(), cell) > 0; });
    }
    rank_by(stretches, [](const auto& piece) { return -std::ssize(piece); });
    while (stretches.size() > 1 && stretches.back().size() < 4) stretches.pop_back();

    std::size_t wanted = stretches.size() > 1 || whole >= long_shore || part >= Part::island ? 2 : 1;
    if (part == Part::home) wanted = tuning::home_coasts;
    if (part == Part::second) wanted = tuning::second_coasts;
    while (!stretches.empty() && stretches.size() < wanted && stretches[0].size() > 1) {
      const auto farthest_from = [&](Cell from) {
        return std::ranges::max(stretches[0], {},
                                [&](Cell cell) { return square_between(grid_.centre(cell), grid_.centre(from)); });
      };
      const Cell end = farthest_from(stretches[0][0]);
      const auto halves = stretches_from({end, farthest_from(end)}, stretches[0]);
      stretches.erase(stretches.begin());
      stretches.insert(stretches.end(), halves.begin(), halves.end());
    }
    stretches.resize(std::min(stretches.size(), wanted));
    return stretches;
  }

  Compass facing_of(const Country& country, const std::vector<Cell>& stretch) const {
    Position outward;
    for (const Cell cell : stretch) outward = outward + along(grid_.centre(cell) - *country.position, 100);
    std::vector<Compass> free;
    for (int point = 0; point < compass_points; ++point)
      if (std::ranges::none_of(country.coasts,
                               [&](AreaId coast) { return map_.areas[coast].facing == static_cast<Compass>(point); }))
        free.push_back(static_cast<Compass>(point));
    return std::ranges::max(free, {}, [&](Compass point) { return dot(step_towards(point), outward); });
  }

  bool add_coasts(CountryId id, const std::vector<Cell>& shore) {
    Country& country = map_.countries[id];
    const Part part = sketch_.plots[static_cast<std::size_t>(id)].part;
    for (const auto& stretch : stretches_of(shore, part)) {
      const Compass facing = facing_of(country, stretch);
      country.coasts.push_back(add_area(
          {fmt::format("{}-{}", country.id, compass_ids[static_cast<std::size_t>(facing)]), {}, id, facing}, stretch));
    }
    if (part == Part::home) return country.coasts.size() == tuning::home_coasts;
    return part != Part::second || country.coasts.size() == tuning::second_coasts;
  }

  AreaId add_area(Area area, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) area_at_[cell] = static_cast<int>(map_.areas.size());
    charted_.insert(charted_.end(), cells.begin(), cells.end());
    return map_.areas.add(std::move(area));
  }

  /// The deepest water is named first, which puts seas in the middle of their channels.
  void add_seas(Dice& dice) {
    std::vector<Cell> deeps;
    std::ranges::copy_if(sounded_, std::back_inserter(deeps), [&](Cell cell) {
      return depth_[cell] >= shallowest_sea && (depth_[cell] <= deepest_outer_sea || is_inner(cell));
    });
    dice.shuffle(deeps);
    rank_by(deeps, [&](Cell cell) { return -depth_[cell]; });
    std::vector<bool> crowded(grid_.size());
    std::vector<Cell> hearts;
    for (const Cell cell : deeps) {
      if (crowded[cell]) continue;
      hearts.push_back(cell);
      const int room = is_inner(cell) ? tuning::sea_spacing : tuning::sea_spacing * 3 / 2;
      for (const Cell near : grid_.near(cell, room)) crowded[near] = true;
    }
    std::ranges::sort(hearts);
    for (int number = 0; const Cell cell : hearts)
      add_area({.id = fmt::format("D{}", ++number), .position = grid_.centre(cell)}, {cell});
  }

  std::vector<Lane> touching_waters() const {
    std::vector<Lane> lanes;
    for (const Cell cell : charted_)
      for (const Cell next : grid_.around(cell))
        if (area_at_[next] > area_at_[cell])
          lanes.emplace_back(static_cast<AreaId>(area_at_[cell]), static_cast<AreaId>(area_at_[next]));
    std::ranges::sort(lanes);
    lanes.erase(std::ranges::unique(lanes).begin(), lanes.end());
    return lanes;
  }

  void open_lane(const Lane& lane) {
    map_.areas[lane.first].lanes.push_back(lane.second);
    map_.areas[lane.second].lanes.push_back(lane.first);
  }

  /// Reefs close the short cuts between rival homes, unless there is no other way round.
  void add_lanes() {
    std::vector<Lane> lanes = touching_waters();
    for (const Lane& lane : lanes) open_lane(lane);
    const auto nearest = nearest_homes(map_);
    for (Area& area : map_.areas) area.lanes.clear();
    rank_by(lanes, [&](const Lane& lane) { return -nearest[lane.first].lanes - nearest[lane.second].lanes; });

    boost::disjoint_sets_with_storage<> joined(map_.areas.size());
    for (const bool last_resort : {false, true})
      for (const Lane& lane : lanes) {
        const NearestHome& one = nearest[lane.first];
        const NearestHome& other = nearest[lane.second];
        const bool is_short_cut = one.start != other.start && one.lanes + other.lanes + 1 < tuning::nearest_rival;
        const std::size_t here = joined.find_set(static_cast<std::size_t>(lane.first));
        const std::size_t there = joined.find_set(static_cast<std::size_t>(lane.second));
        if (last_resort ? here == there : is_short_cut) continue;
        joined.union_set(here, there);
        open_lane(lane);
      }
    for (Area& area : map_.areas) std::ranges::sort(area.lanes);
  }

  const Sketch& sketch_;
  const Grid& grid_;
  Map& map_;
  std::vector<int> area_at_;
  std::vector<int> depth_;
  std::vector<Cell> sounded_;  ///< Land, then water from the shallowest.
  std::vector<Cell> charted_;  ///< The cells that have an area.
};

}  // namespace

bool chart_waters(const Sketch& sketch, Map& map, Dice& dice) { return WaterCharter(sketch, map).chart(dice); }

}  // namespace sw::mapgen
