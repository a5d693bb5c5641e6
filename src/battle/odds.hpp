#pragma once

#include "battle/battle.hpp"
#include "battle/field.hpp"

namespace sw::battle {

/// Sums over all trials, for one side.
struct Fortunes {
  Count wins = 0;
  Hulls sunk;
  Tally<Defence> destroyed;
  Troops lost;
};

struct Odds {
  Count trials = 0;
  std::array<Fortunes, 2> sides;
};

Odds try_many(const Rules& rules, const Sides& sides, Count trials, Dice& dice);
Odds try_many(const Rules& rules, const Field& field, Count trials, Dice& dice);

}  // namespace sw::battle
