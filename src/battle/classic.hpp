#pragma once

#include "battle/battle.hpp"

namespace sw::battle {

/// Attack factors and a die a side; the lower takes the difference, and each takes the other's ship numbers.
void fight_classic(const Rules& rules, Sides& sides, Dice& dice, std::vector<Round>* rounds);

}  // namespace sw::battle
