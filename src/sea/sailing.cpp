#include "sea/sailing.hpp"

#include <algorithm>

#include "sea/regroup.hpp"

namespace sw::sea {
namespace {

void set_sail(Sea& sea, Voyage& voyage, const Place& to) {
  if (!voyage.crewed()) {
    sea.fail_step(voyage, {Cause::cannot_move});
    return;
  }
  voyage.heading = std::get<AreaId>(to);
  sea.begin(voyage, Doing::sailing, one_point, voyage.manning.speed);
}

}  // namespace

void begin_step(Sea& sea, Voyage& voyage, const step::Sail& sail) { set_sail(sea, voyage, sail.route.front()); }

void begin_step(Sea& sea, Voyage& voyage, step::Patrol& patrol) {
  std::vector<Place>& beat = patrol.route;
  if (!voyage.crewed()) {
    sea.fail_step(voyage, {Cause::cannot_move});
    return;
  }
  if (!voyage.beat_place) {
    sea.log(voyage, event::OnPatrol{}, voyage.steps.front().source);
    const auto here = [&](const Place& place) { return std::get<AreaId>(place) == voyage.at(); };
    voyage.beat_place = static_cast<std::size_t>(std::ranges::find_if(beat, here) - beat.begin());
  }
  if (beat.empty()) {
    voyage.doing = Doing::lying_to;
    return;
  }
  // The beat is turned about at its end, so that the next order form carries on the same way.
  if (*voyage.beat_place + 1 == beat.size()) {
    std::ranges::reverse(beat);
    voyage.beat_place = 0;
  }
  set_sail(sea, voyage, beat[*voyage.beat_place + 1]);
}

void begin_step(Sea& sea, Voyage& voyage, const step::Wait& wait) {
  if (!sea.begin(voyage, Doing::waiting, wait.points, pace_of(sea.rules, voyage.fleet.ships, voyage.manning))) {
    // Part of the wait passes this month, or a long one would be offered again for ever.
    const Points pace = pace_of(sea.rules, voyage.fleet.ships, voyage.manning);
    const Points passed{static_cast<int>(share(pace.halves, (month_end - sea.month.now).ticks, month_end.ticks))};
    if (passed) sea.log(voyage, event::Waited{passed}, voyage.steps.front().source);
    std::get<step::Wait>(voyage.steps.front().what).points.halves -= passed.halves;
    return;
  }
  sea.log(voyage, event::Waited{wait.points}, voyage.steps.front().source);
  voyage.steps.pop_front();
}

void arrive(Sea& sea, Voyage& voyage) {
  voyage.doing = Doing::nothing;
  leave_stranded(sea, voyage);
  const AreaId from = voyage.at();
  Step& step = voyage.steps.front();
  sea.move(voyage, voyage.heading);
  sea.log(voyage, event::Sailed{from, voyage.pace, sea.month.owner(voyage.at())}, step.source);

  auto* sail = std::get_if<step::Sail>(&step.what);
  if (sail == nullptr) {
    ++*voyage.beat_place;
    return;
  }
  sail->route.erase(sail->route.begin());
  if (sail->route.empty()) voyage.steps.pop_front();
}

}  // namespace sw::sea
