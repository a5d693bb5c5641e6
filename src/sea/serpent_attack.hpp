#pragma once

#include "sea/sea.hpp"

namespace sw::sea {

/// One meeting of a fleet and a serpent, by the fleet's stance, with all that follows from it.
void serpent_attacks(Sea& sea, Voyage& voyage, Serpent& serpent, Dice& dice);

}  // namespace sw::sea
