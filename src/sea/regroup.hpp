#pragma once
// Ships changing fleets. None of it takes time, and no ship gains any.

#include "sea/sea.hpp"

namespace sw::sea {

/// Takes as many of the split's ships out of the fleet as it has, and shares out the troops.
Fleet split_off(const Rules& rules, Fleet& fleet, const step::Split& split);

/// Takes out the ships that cannot move.
Fleet drop_stranded(const Rules& rules, Fleet& fleet, const Manning& manning);

void begin_step(Sea& sea, Voyage& voyage, const step::Split& split);
void begin_step(Sea& sea, Voyage& voyage, const step::Merge& merge);
void begin_step(Sea& sea, Voyage& voyage, const step::Disband& disband);

/// Takes in the fleets that are waiting here to merge into this one.
void take_in_suitors(Sea& sea, Voyage& voyage);

/// Drops the ships that cannot move: into harbour if they are empty and at home, else as a fleet of their own.
void leave_stranded(Sea& sea, Voyage& voyage);

/// Splits a fleeing fleet by speed. The fastest part keeps the name, and comes first.
Voyages scatter(Sea& sea, Voyage& voyage);

}  // namespace sw::sea
