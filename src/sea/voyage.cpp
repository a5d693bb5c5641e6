#include "sea/voyage.hpp"

namespace sw::sea {
namespace {

bool takes_to_sea(const Step& step) {
  const auto* patrol = std::get_if<step::Patrol>(&step.what);
  return std::holds_alternative<step::Sail>(step.what) || (patrol != nullptr && !patrol->route.empty());
}

}  // namespace

Points pace_of(const Rules& rules, const std::vector<Ship>& ships, const Manning& manning) {
  if (manning.speed) return manning.speed;
  Points slowest = ships.empty() ? one_point : Points::whole(most_move);
  for (const Ship& ship : ships) {
    slowest = std::min(slowest, rules.ships[ship.kind].move);
    if (ship.weary > 0) slowest = std::min(slowest, rules.forced_march);
  }
  return slowest;
}

Troops landing_party(const Voyage& voyage) {
  const auto& wanted = std::get<step::Land>(voyage.steps.front().what).troops;
  return wanted ? wanted->within(voyage.fleet.troops) : voyage.fleet.troops;
}

bool will_leave(const Rules& rules, const Voyage& voyage, Moment now) {
  if (!voyage.crewed() || voyage.doing == Doing::lying_to) return false;
  if (voyage.doing == Doing::sailing) return voyage.until <= month_end;

  const Moment free_at = voyage.doing == Doing::nothing ? now : voyage.until;
  const Points loading = loading_cost(rules, voyage.fleet.ships);
  // The step in hand is still in line, and `until` has counted it already.
  Points needed{voyage.doing == Doing::landing ? -loading.halves : voyage.doing == Doing::bombarding ? -2 : 0};
  for (const Step& step : voyage.steps) {
    if (takes_to_sea(step)) return free_at + time_for(needed + one_point, voyage.manning.speed) <= month_end;
    needed = needed +
             std::visit(Match{[&](const step::Load&) { return loading; }, [&](const step::Land&) { return loading; },
                              [](const step::Bombard& bombard) { return Points::whole(bombard.points); },
                              [](const step::Wait& wait) { return wait.points; }, [](const auto&) { return Points{}; }},
                        step.what);
  }
  return false;
}

bool closes_with_shore(const Rules& rules, const Voyage& voyage, Moment now) {
  for (const Step& step : voyage.steps) {
    if (takes_to_sea(step)) break;
    if (std::holds_alternative<step::Land>(step.what) || std::holds_alternative<step::Bombard>(step.what) ||
        std::holds_alternative<step::Assault>(step.what))
      return true;
  }
  return !will_leave(rules, voyage, now);
}

}  // namespace sw::sea
