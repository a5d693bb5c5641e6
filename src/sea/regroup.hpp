#pragma once
// Ships changing fleets. None of it takes time, and no ship gains any.

#include "sea/sea.hpp"

namespace sw::sea {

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
