#pragma once

#include <string>
#include <vector>

#include "world/amounts.hpp"
#include "world/ids.hpp"

namespace sw {

/// Why an order was skipped or cut short. The archive stores these by number, so each group has room to grow.
enum class Cause : std::uint8_t {
  // Places
  not_yours = 0,
  no_coast = 1,
  two_fit = 2,
  no_lane = 3,
  already_there = 4,
  unchecked = 5,
  open_sea = 6,
  // Works
  no_plans = 40,
  no_yard = 41,
  yard_unfinished = 42,
  yard_cannot_build = 43,
  slips_full = 44,
  cannot_pay = 45,
  too_many_ships = 46,
  has_yard = 47,
  already_built = 48,
  cannot_upgrade = 49,
  nothing_to_remove = 50,
  too_few_catapults = 51,
  undamaged = 52,
  cannot_repair_here = 53,
  // Fleets
  no_fleet = 100,
  name_taken = 101,
  ordered_twice = 102,
  never_formed = 103,
  too_few_ships = 104,
  too_few_ashore = 105,
  too_few_aboard = 106,
  no_room = 107,
  cannot_share = 108,
  nothing_left = 109,
  cannot_move = 110,
  no_catapult_ships = 111,
  not_an_enemy = 112,
  at_peace = 113,
  barred = 114,
  no_station = 115,
  // Steps that were never reached
  after_fault = 200,
  no_time = 201,
  never_met = 202,
  broke_off = 203,
  blown_astray = 204,
  fleet_lost = 205,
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
