#pragma once
// Who meets whom. Where three or more realms are in one place, enemies pair off in the order of their lots, each with
// the allies that it has there.

#include "sea/sea.hpp"

namespace sw::sea {

/// The area's fresh fleets meet their enemies there. At the month's `closing`, so does every fleet, and the coast
/// fights those that stay.
void meet_in(Sea& sea, AreaId area, bool closing);

/// Those of the fleets, all about to arrive, that are swapping areas meet on the lane.
void meet_on_lanes(Sea& sea, const Voyages& arriving);

/// Fights whatever bars the fleet's first step: an assault, a bombardment or a landing. True if the step may go on;
/// otherwise the fleet's steps have been ended.
bool clear_the_coast(Sea& sea, Voyage& voyage);

}  // namespace sw::sea
