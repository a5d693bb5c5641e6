#pragma once

#include <string>
#include <vector>

#include "world/amounts.hpp"
#include "world/ids.hpp"

namespace sw {

/// Why an order was skipped or cut short. The archive stores these by number, so each group has room to grow.
enum class Cause : std::uint8_t {
  // Places
  not_yours,
  no_coast,
  two_fit,
  no_lane,
  already_there,
  unchecked,
  open_sea,
  // Works
  no_plans = 40,
  no_yard,
  yard_unfinished,
  yard_cannot_build,
  slips_full,
  cannot_pay,
  too_many_ships,
  has_yard,
  already_built,
  cannot_upgrade,
  nothing_to_remove,
  too_few_catapults,
  undamaged,
  cannot_repair_here,
  // Fleets
  no_fleet = 100,
  name_taken,
  ordered_twice,
  never_formed,
  too_few_ships,
  too_few_ashore,
  too_few_aboard,
  no_room,
  cannot_share,
  nothing_left,
  cannot_move,
  no_catapult_ships,
  not_an_enemy,
  at_peace,
  barred,
  no_station,
  // Steps that were never reached
  after_fault = 200,
  no_time,
  never_met,
  broke_off,
  blown_astray,
  fleet_lost,
};

/// The event names the place and the fleet, where there is one.
struct Refused {
  Cause cause{};
  std::string subject;  ///< The id or name of what the order was about.
  Count wanted = 0;
  Count done = 0;
  std::vector<AreaId> areas;  ///< The choices, for a place that is wrong or unclear.
  Goods price;                ///< Of one, when it cannot be paid.
};

/// Whether the order is sound, though it was not carried out this month or could not be checked.
inline bool is_sound(Cause cause) {
  return cause == Cause::no_time || cause == Cause::never_met || cause == Cause::unchecked;
}

}  // namespace sw
