#include "battle/odds.hpp"

namespace sw::battle {

Odds try_many(const Rules& rules, const Sides& sides, Count trials, Dice& dice) {
  const Model fight = model_of(rules);
  Odds odds{trials};
  Sides trial;
  for (Count done = 0; done < trials; ++done) {
    trial = sides;
    fight(rules, trial, dice, nullptr);
    if (const auto winner = winner_of(trial)) ++odds.sides[*winner].wins;
    for (std::size_t side = 0; side < 2; ++side) {
      for (const Unit& unit : trial[side].units) {
        if (unit.strength > 0) continue;
        if (unit.engines)
          odds.sides[side].destroyed.add(*unit.engines);
        else
          odds.sides[side].sunk.add(unit.kind);
      }
    }
  }
  return odds;
}

Odds try_many(const Rules& rules, const Field& field, Count trials, Dice& dice) {
  Odds odds{trials};
  for (Count done = 0; done < trials; ++done) {
    const FieldResult result = fight_ashore(rules, field, dice);
    if (result.winner) ++odds.sides[*result.winner].wins;
    for (std::size_t side = 0; side < 2; ++side) odds.sides[side].lost += result.lost[side];
  }
  return odds;
}

}  // namespace sw::battle
