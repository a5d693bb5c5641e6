#pragma once
// How a fleet's men are spread over its ships. It is worked out when needed, never stored.

#include <vector>

#include "rules/rules.hpp"

namespace sw {

struct Berth {
  Count men = 0;
  Points speed;  ///< None: the ship neither moves nor fights.
};

struct Manning {
  std::vector<Berth> berths;  ///< One for each ship, in the fleet's order.
  Points speed;               ///< Of the slowest ship that can move.
  std::size_t stranded = 0;   ///< Ships that cannot.
};

/// Spreads the men so that as many ships as possible can move, then so that the fleet is fastest.
Manning man(const Rules& rules, const std::vector<Ship>& ships, const Troops& troops);

/// How many more of a kind the ships have room for.
Count room_for(const Rules& rules, const std::vector<Ship>& ships, const Troops& aboard, TroopId kind);

/// As many of `wanted` as fit beside those aboard.
Troops what_fits(const Rules& rules, const std::vector<Ship>& ships, Troops aboard, const Troops& wanted);

/// What it costs to load or land: the slowest loader's figure.
Points loading_cost(const Rules& rules, const std::vector<Ship>& ships);

/// The attack factors of the ships that can fight.
Count attack_of(const Rules& rules, const std::vector<Ship>& ships, const Manning& manning);

/// Takes the marked ships out of a fleet, with the men and cargo aboard them.
Fleet detach(const Rules& rules, Fleet& fleet, const Manning& manning, const std::vector<bool>& marked);

/// The same for the ships that have no strength left.
Fleet detach_the_holed(const Rules& rules, Fleet& fleet, const Manning& manning);

}  // namespace sw
