#include "mapgen/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "mapgen/check.hpp"
#include "mapgen/names.hpp"
#include "mapgen/sketch.hpp"
#include "mapgen/standing.hpp"
#include "mapgen/tuning.hpp"
#include "text/fault.hpp"

namespace sw::mapgen {
namespace {

constexpr int most_drafts = 100;
constexpr int most_realms_redrawn = 20;

struct Draft {
  Sketch sketch;
  Map map;
  Count unfairness = 0;
};

void add_countries(const Sketch& sketch, Map& map) {
  map.starts.assign(sketch.seats.size(), std::vector<CountryId>(2));
  for (int place = 0; const Plot& plot : sketch.plots) {
    Country country{.id = std::to_string(place + 1), .position = plot.centre};
    for (const Cell cell : plot.cells)
      for (const Cell next : sketch.grid.around(cell))
        if (sketch.plot_at[next] != nobody && sketch.plot_at[next] != place)
          country.borders.push_back(static_cast<CountryId>(sketch.plot_at[next]));
    std::ranges::sort(country.borders);
    country.borders.erase(std::ranges::unique(country.borders).begin(), country.borders.end());
    const CountryId id = map.countries.add(std::move(country));
    if (plot.part == Part::home) map.starts[plot.seat][0] = id;
    if (plot.part == Part::second) map.starts[plot.seat][1] = id;
    ++place;
  }
}

/// In gold and men between the best and the worst start, with a price on each lane.
Count unfairness_of(const Map& map) {
  const std::vector<Standing> all = standings(map);
  const auto lanes = [](const Standing& standing) { return Count{standing.lanes_to_rival.value_or(0)}; };
  const auto spread = [&](const auto& figure) {
    const auto [least, most] = std::ranges::minmax(all, {}, figure);
    return std::invoke(figure, most) - std::invoke(figure, least);
  };
  const auto misplaced = std::ranges::count_if(all, [&](const Standing& standing) {
    return lanes(standing) < tuning::nearest_rival || lanes(standing) > tuning::farthest_rival;
  });
  return misplaced * 100'000 + spread(lanes) * 500 + spread(&Standing::neutral_gold) +
         spread(&Standing::neutral_garrisons);
}

std::optional<Draft> draft_world(int realms, Dice dice) {
  Draft draft{place_seats(realms, dice)};
  if (!raise_land(draft.sketch, dice)) return std::nullopt;
  add_countries(draft.sketch, draft.map);
  if (!chart_waters(draft.sketch, draft.map, dice) || !faults_of(draft.map).empty()) return std::nullopt;
  deal_wealth(draft.sketch, draft.map, dice);
  draft.unfairness = unfairness_of(draft.map);
  return draft;
}

/// A campaign with fewer realms takes the first starts, so each is the farthest from those before it.
void scatter_starts(Map& map) {
  const auto home = [&](std::size_t start) { return *map.countries[map.starts[start][0]].position; };
  std::vector<std::int64_t> room(map.starts.size(), std::numeric_limits<std::int64_t>::max());
  for (std::size_t next = 1; next < map.starts.size(); ++next) {
    std::size_t best = next;
    for (std::size_t start = next; start < map.starts.size(); ++start) {
      room[start] = std::min(room[start], square_between(home(start), home(next - 1)));
      if (room[start] > room[best]) best = start;
    }
    std::swap(map.starts[next], map.starts[best]);
    std::swap(room[next], room[best]);
  }
}

void name_places(const Sketch& sketch, Map& map, Namer namer) {
  map.name = fmt::format("The Seas of {}", namer.land());
  for (Country& country : map.countries) country.name = namer.land();
  for (Area& area : map.areas) {
    if (area.country) continue;
    std::vector<int> shores;
    for (const Cell cell : sketch.grid.near(sketch.grid.cell_at(*area.position), 4 * Grid::cell_width))
      if (sketch.plot_at[cell] != nobody) shores.push_back(sketch.plots[sketch.plot_at[cell]].landmass);
    area.name = namer.sea(std::ranges::adjacent_find(shores, std::not_equal_to{}) != shores.end());
  }
}

}  // namespace

Map generate(int realms, std::string_view seed) {
  if (realms < fewest_realms || realms > most_realms)
    throw Fault(fmt::format("a map is made for {} to {} realms, not {}", fewest_realms, most_realms, realms));
  const Fate fate(secret_from(seed), realms);

  // The fairest of a few drafts is kept. In a large world, one draft is much like another.
  std::optional<Draft> best;
  int wanted = std::clamp(100 / realms, 1, 3);
  for (int number = 0; number < most_drafts && wanted > 0; ++number) {
    std::optional<Draft> draft = draft_world(realms, fate.dice("map", number));
    if (!draft) continue;
    if (!best || draft->unfairness < best->unfairness) best = std::move(draft);
    if (realms > most_realms_redrawn || best->unfairness <= tuning::most_unfairness) --wanted;
  }
  if (!best) throw Fault("no world could be made from that seed; try another");

  Dice pen = fate.dice("outlines");
  draw_outlines(best->sketch, best->map, pen);
  name_places(best->sketch, best->map, Namer(fate.dice("names")));
  scatter_starts(best->map);
  return std::move(best->map);
}

}  // namespace sw::mapgen
