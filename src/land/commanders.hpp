#pragma once

#include "month/month.hpp"

namespace sw::land {

/// Who leads a realm's men in a country: the first named of those fit to.
Commander* commander_in(Month& month, RealmId realm, CountryId country);

/// What its commander, or the loss of one, adds to an army's rolls.
int leadership(Month& month, RealmId realm, CountryId country);

struct Aftermath {
  bool won = false;
  bool surrounded = false;
  std::optional<RealmId> enemy;
};

/// Rolls the commander's fate, and gives whether they are out of the fight. The dead are struck off at the month's end.
bool meet_fate(Month& month, RealmId realm, Commander& commander, const Aftermath& aftermath);

/// Where a d100, with its modifier, falls on the fate table.
Lot lot_for(const CommanderRules& rules, int roll);

/// And a d20 on the table of disabilities.
inline Disability disability_for(int roll) { return static_cast<Disability>((roll - 1) / 5); }

}  // namespace sw::land
