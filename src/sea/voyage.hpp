#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "rules/manning.hpp"

namespace sw::sea {

enum class Doing : std::uint8_t {
  nothing,  ///< Between steps, or out of them.
  waiting,  ///< Until a set time; the step is already struck off.
  loading,  ///< Likewise, with the men already aboard.
  sailing,  ///< These three keep their step first in line until it is done.
  landing,
  bombarding,
  lying_to,  ///< With no end in sight: on station, looking out for a fleet to join, or out of time.
};

/// Marks the fleets that met on one lane at one moment.
struct LaneMeeting {
  Moment when;
  int number = 0;

  bool operator==(const LaneMeeting&) const = default;
};

/// A fleet during the month's movement.
struct Voyage {
  RealmId realm{};
  Fleet fleet;
  std::string key;  ///< Its folded name, which keys its dice.
  int rank = 0;     ///< Where its orders were written: a realm's own fleets act in that order.
  Manning manning;
  std::deque<Step> steps;

  Doing doing = Doing::nothing;
  Moment began;
  Moment until;
  Points pace;  ///< The speed at which the step in hand was timed.
  AreaId heading{};
  Moment spent;  ///< The part of the month's movement used.
  std::optional<std::size_t> beat_place;
  Count men_landing = 0;

  std::optional<AreaId> came_from;
  std::optional<Moment> fell_back;
  std::optional<LaneMeeting> lane_meeting;
  int storm_week = -1;
  std::vector<std::size_t> serpents_met;

  bool gone = false;
  bool fresh = false;   ///< It has just arrived or been crewed, and has yet to meet what is there.
  bool claims = false;  ///< It has ships on the slips.
  std::size_t slot = 0;

  AreaId at() const { return fleet.at; }
  bool crewed() const { return !gone && static_cast<bool>(manning.speed); }
};

/// The speed that times its steps. A fleet that cannot move still loads, lands and waits, at its ships' usual pace.
Points pace_of(const Rules& rules, const std::vector<Ship>& ships, const Manning& manning);

/// Who would go ashore if the fleet's first step, a landing, were made now.
Troops landing_party(const Voyage& voyage);

/// Whether it has both the orders and the points to leave its area this month.
bool will_leave(const Rules& rules, const Voyage& voyage, Moment now);

/// Whether it means to assault, bombard or land here, or to stay: anything but sail by.
bool closes_with_shore(const Rules& rules, const Voyage& voyage, Moment now);

}  // namespace sw::sea
