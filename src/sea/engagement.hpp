#pragma once

#include "battle/battle.hpp"
#include "sea/encounter.hpp"

namespace sw::sea {

/// Fights one battle by the ruleset's model, and takes its losses and prisoners.
/// In the result, each member has the squadron at its own place.
battle::Sides engage(Sea& sea, const Encounter& encounter);

}  // namespace sw::sea
