#include "sea/routes.hpp"

#include <algorithm>

namespace sw::sea {
namespace {

bool could_mean(const Map& map, const Place& place, AreaId area) {
  return std::ranges::count(areas_of(map, place), area) > 0;
}

void keep_those_next_to(const Map& map, std::vector<AreaId>& areas, const std::vector<AreaId>& others) {
  std::erase_if(areas, [&](AreaId area) {
    return std::ranges::none_of(others, [&](AreaId other) { return has_lane(map, other, area); });
  });
}

/// Every place is a step. A country means the coast that has a lane both from the place before and to the one after.
Course follow(const Map& map, AreaId start, std::span<const Place> route) {
  std::vector<std::vector<AreaId>> choices{{start}};
  Course course;
  for (const Place& place : route) {
    const auto& before = choices.back();
    if (std::ranges::any_of(before, [&](AreaId area) { return map.areas[area].edge; })) {
      course.fault = Refused{Cause::unchecked};
      while (choices.back().size() > 1) choices.pop_back();
      course.stuck_at = choices.back()[0];
      break;
    }
    std::vector<AreaId> fitting = areas_of(map, place);
    keep_those_next_to(map, fitting, before);
    if (fitting.empty())
      return {{},
              Refused{.cause = Cause::no_lane, .subject = id_of(map, place), .areas = map.areas[before[0]].lanes},
              before[0]};
    choices.push_back(std::move(fitting));
  }
  for (std::size_t i = choices.size() - 1; i > 1; --i) keep_those_next_to(map, choices[i - 1], choices[i]);
  for (std::size_t i = 1; i < choices.size(); ++i) {
    if (choices[i].size() > 1)
      return {{}, Refused{.cause = Cause::two_fit, .subject = id_of(map, route[i - 1]), .areas = choices[i]}, start};
    course.areas.emplace_back(choices[i][0]);
  }
  return course;
}

}  // namespace

Course plot_route(const Map& map, AreaId start, std::span<const Place> route) {
  if (!could_mean(map, route.front(), start)) return follow(map, start, route);
  if (route.size() == 1) return {{}, Refused{Cause::already_there}, start};
  Course from_here = follow(map, start, route.subspan(1));
  if (!from_here.fault || from_here.fault->cause != Cause::no_lane) return from_here;
  // The first place may mean another coast of the same country.
  Course by_other_coast = follow(map, start, route);
  return by_other_coast.fault ? from_here : by_other_coast;
}

Course plot_beat(const Map& map, AreaId start, std::span<const Place> route) {
  const auto here = std::ranges::find_if(route, [&](const Place& place) { return could_mean(map, place, start); });
  const bool on_it = here != route.end();
  const std::vector<Place> behind(std::make_reverse_iterator(on_it ? here : route.begin()), route.rend());
  const Course back = follow(map, start, behind);
  const Course ahead = follow(map, start, on_it ? std::span(here + 1, route.end()) : route);
  for (const Course* part : {&back, &ahead})
    if (part->fault && !is_sound(part->fault->cause)) return *part;

  Course beat = back.fault ? back : ahead;
  beat.areas.assign(back.areas.rbegin(), back.areas.rend());
  beat.areas.emplace_back(start);
  beat.areas.insert(beat.areas.end(), ahead.areas.begin(), ahead.areas.end());
  if (beat.areas.size() == 1) beat.areas.clear();
  return beat;
}

}  // namespace sw::sea
