#include "sea/weather.hpp"

#include <algorithm>

namespace sw::sea {
namespace {

struct Eye {
  AreaId at;
  std::uint8_t force;
};

Compass veered(Compass wind, int points) {
  return static_cast<Compass>((static_cast<int>(wind) + points + compass_points) % compass_points);
}

/// The season scales the odds rather than the chance, so that 0% and 100% hold all year.
Percent storm_cover(const Rules& rules, int month) {
  const Count chance = rules.weather.storm_chance.hundredths;
  if (chance == Percent::all) return rules.weather.storm_chance;
  const Count stormy = chance * rules.weather.seasons[static_cast<std::size_t>(month_of_year(rules, month))].hundredths;
  return {static_cast<int>(share(Percent::all, stormy, stormy + (Percent::all - chance) * Percent::all))};
}

/// How many calm areas a storm with its eye here would cover.
int calm_around(const Map& map, const Week& week, AreaId eye) {
  const auto calm = [&](AreaId area) { return week.storm[area] == 0; };
  return static_cast<int>(std::ranges::count_if(map.areas[eye].lanes, calm)) + (calm(eye) ? 1 : 0);
}

/// Lays a storm over its eye and the areas next to it, and gives how many were calm before.
int spread(const Map& map, Week& week, const Eye& eye) {
  const int covered = calm_around(map, week, eye.at);
  week.storm[eye.at] = std::max(week.storm[eye.at], eye.force);
  for (const AreaId next : map.areas[eye.at].lanes) week.storm[next] = std::max(week.storm[next], eye.force);
  return covered;
}

/// Breeds storms until `short_by` more of the sea is covered, in hundredths of a percent of an area.
void breed(const Rules& rules, const Map& map, Week& week, std::vector<Eye>& eyes, Count short_by, Dice& dice) {
  while (short_by > 0) {
    const AreaId at{static_cast<std::uint32_t>(dice.place(map.areas.size()))};
    if (week.storm[at] > 0) continue;
    // The last storm is more than is wanted, so it comes only as often as keeps the average right.
    const int size = calm_around(map, week, at);
    if (!dice.chance({static_cast<int>(std::min<Count>(short_by / size, Percent::all))})) return;
    eyes.push_back({at, static_cast<std::uint8_t>(dice.roll(rules.weather.strongest))});
    short_by -= Count{spread(map, week, eyes.back())} * Percent::all;
  }
}

}  // namespace

Weather weather_for(const Rules& rules, const Map& map, int month, const Fate& fate) {
  const Count wanted = storm_cover(rules, month).hundredths * std::ssize(map.areas);
  Dice dice = fate.dice("weather");
  auto wind = static_cast<Compass>(dice.place(compass_points));
  std::vector<Eye> eyes;
  Weather weather;
  for (Week& week : weather) {
    week = {wind, Table<AreaId, std::uint8_t>(map.areas.size())};
    Count covered = 0;
    for (const Eye& eye : eyes) covered += spread(map, week, eye);
    breed(rules, map, week, eyes, wanted - covered * Percent::all, dice);

    std::vector<Eye> lasting;
    for (const Eye& eye : eyes)
      if (!dice.chance(rules.weather.blows_out)) lasting.push_back({downwind(map, eye.at, wind, dice), eye.force});
    eyes = std::move(lasting);
    if (dice.chance(rules.weather.wind_shifts)) wind = veered(wind, dice.roll(2) == 1 ? -1 : 1);
  }
  return weather;
}

AreaId downwind(const Map& map, AreaId from, Compass wind, Dice& dice) {
  std::vector<AreaId> lanes = map.areas[from].lanes;
  if (lanes.empty()) return from;
  dice.shuffle(lanes);
  const auto here = position_of(map, from);
  const Position blowing = step_towards(veered(wind, compass_points / 2));
  return std::ranges::max(lanes, {}, [&](AreaId next) -> Count {
    const auto there = position_of(map, next);
    if (!here || !there) return 0;
    return Count{there->x - here->x} * blowing.x + Count{there->y - here->y} * blowing.y;
  });
}

bool blows_onshore(const Area& area, Compass wind) {
  return area.country && (wind == area.facing || wind == veered(area.facing, 1) || wind == veered(area.facing, -1));
}

}  // namespace sw::sea
