#include "sea/movement.hpp"

#include <algorithm>
#include <set>

#include "sea/bombard.hpp"
#include "sea/lookouts.hpp"
#include "sea/meetings.hpp"
#include "sea/muster.hpp"
#include "sea/regroup.hpp"
#include "sea/sailing.hpp"
#include "sea/serpents.hpp"
#include "sea/shore.hpp"
#include "sea/storms.hpp"

namespace sw::sea {
namespace {

Voyages take_in_order(const Sea& sea, Voyages& fleets) {
  Voyages taken = std::exchange(fleets, {});
  std::erase_if(taken, [](const Voyage* voyage) { return voyage->gone; });
  sea.sort(taken);
  return taken;
}

Voyages all_afloat(Sea& sea) {
  Voyages all;
  for (Voyage& voyage : sea.voyages) all.push_back(&voyage);
  return take_in_order(sea, all);
}

std::set<AreaId> areas_with(const Voyages& fleets) {
  std::set<AreaId> areas;
  for (const Voyage* voyage : fleets)
    if (!voyage->gone) areas.insert(voyage->at());
  return areas;
}

/// Fresh fleets meet the weather, the serpents and then each other. Any that are driven on do the same where they land.
void settle(Sea& sea, bool closing) {
  while (!sea.fresh.empty()) {
    Voyages batch = take_in_order(sea, sea.fresh);
    for (Voyage* voyage : batch) {
      face_weather(sea, *voyage);
      face_serpents(sea, *voyage);
    }
    batch.insert(batch.end(), sea.fresh.begin(), sea.fresh.end());  // Blown astray: they arrive with the rest.
    sea.fresh.clear();
    const std::set<AreaId> areas = areas_with(batch);
    for (Voyage* voyage : batch) voyage->fresh = true;
    for (const AreaId area : areas) look_around(sea, area);
    for (const AreaId area : areas) meet_in(sea, area, closing);
    for (Voyage* voyage : batch) voyage->fresh = false;
  }
}

void begin_next_steps(Sea& sea) {
  for (Voyage* voyage : take_in_order(sea, sea.ready)) {
    if (!voyage->gone) take_in_suitors(sea, *voyage);
    while (!voyage->gone && voyage->doing == Doing::nothing && !voyage->steps.empty())
      std::visit([&](auto& step) { begin_step(sea, *voyage, step); }, voyage->steps.front().what);
  }
}

/// Arrivals come first, so that a fleet which arrives as a landing ends is in time to stop it.
void finish_steps(Sea& sea, Voyages booked) {
  const Voyages due = take_in_order(sea, booked);
  const auto is_due = [&](const Voyage* voyage, Doing doing) {
    return !voyage->gone && voyage->doing == doing && voyage->until == sea.month.now;
  };
  Voyages arriving;
  std::ranges::copy_if(due, std::back_inserter(arriving),
                       [&](const Voyage* one) { return is_due(one, Doing::sailing); });
  meet_on_lanes(sea, arriving);
  for (Voyage* voyage : due) {
    if (is_due(voyage, Doing::sailing)) arrive(sea, *voyage);
    if (is_due(voyage, Doing::waiting) || is_due(voyage, Doing::loading)) voyage->doing = Doing::nothing;
  }
  settle(sea, false);
  for (Voyage* voyage : due) {
    if (is_due(voyage, Doing::landing)) finish_landing(sea, *voyage);
    if (is_due(voyage, Doing::bombarding)) finish_bombarding(sea, *voyage);
  }
  sea.ready.insert(sea.ready.end(), due.begin(), due.end());
}

/// Everything that happens at one moment. Steps that take no time come round again within it.
void play_moment(Sea& sea, bool new_week, bool serpents_move) {
  const Moment now = sea.month.now;
  finish_steps(sea, std::exchange(sea.agenda[now], {}));
  if (new_week)
    for (Voyage* voyage : all_afloat(sea)) face_weather(sea, *voyage);
  if (serpents_move) move_serpents(sea);
  while (!sea.fresh.empty() || !sea.ready.empty() || !sea.agenda[now].empty()) {
    settle(sea, false);
    begin_next_steps(sea);
    finish_steps(sea, std::exchange(sea.agenda[now], {}));
  }
  sea.agenda.erase(now);
}

/// Enemies who end the month in one area must fight, and so must a coast and those who lie off it.
void close_month(Sea& sea) {
  for (const AreaId area : areas_with(all_afloat(sea))) meet_in(sea, area, true);
  settle(sea, true);
  for (const Voyage* voyage : all_afloat(sea)) {
    if (voyage->fleet.troops.empty()) continue;
    if (const auto seen = survey(sea, *voyage)) sea.log(*voyage, event::Surveyed{*seen});
  }
}

}  // namespace

void move_fleets(Month& month) {
  tend_serpents(month);
  Sea sea(month);
  muster(sea);
  sea.fresh = sea.ready = all_afloat(sea);

  std::set<Moment> weeks;
  for (int week = 0; week < weeks_in_month; ++week) weeks.insert(start_of_week(week));
  const std::vector<Moment> swims = serpent_moves(month.rules);
  for (const Moment moment : weeks) sea.agenda[moment];
  for (const Moment moment : swims) sea.agenda[moment];
  while (!sea.agenda.empty()) {
    month.now = sea.agenda.begin()->first;
    play_moment(sea, weeks.contains(month.now), std::ranges::binary_search(swims, month.now));
  }
  month.now = month_end;
  close_month(sea);
  stand_down(sea);
}

}  // namespace sw::sea
