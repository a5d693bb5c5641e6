#pragma once
// Men going between ship and shore.

#include "sea/sea.hpp"

namespace sw::sea {

void begin_step(Sea& sea, Voyage& voyage, const step::Load& load);
void begin_step(Sea& sea, Voyage& voyage, const step::Land& land);
void finish_landing(Sea& sea, Voyage& voyage);

/// Lands the troops, unless the coast has spikes: then the whole fleet is wrecked on them.
void put_ashore(Sea& sea, Voyage& voyage, const Troops& troops, Points cost, Source order);

/// Wrecks the marked ships on the shore. Engines and `deaths` of the men are lost; the rest get ashore.
void wreck(Sea& sea, Voyage& voyage, const std::vector<bool>& marked, Percent deaths);

/// Leaves the remains of these ships for somebody to study.
void leave_wrecks(Month& month, AreaId at, const std::vector<Ship>& ships);

}  // namespace sw::sea
