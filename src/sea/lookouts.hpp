#pragma once
// What realms learn of each other at sea.

#include "sea/sea.hpp"

namespace sw::sea {

/// What others can make out of some fleets of one realm.
Force force_of(RealmId realm, std::span<Voyage* const> fleets);

/// Fresh fleets in the area see all that is there, and they are seen by the other fleets and from the shore.
void look_around(Sea& sea, AreaId area);

/// The watchers, all of one realm, see these forces. Those of their own realm are passed over.
void sight(Sea& sea, AreaId area, std::vector<Witness> watchers, const std::vector<Force>& forces);

/// Notes what stands on the foreign coast where the fleet lies. Spikes are under water: only striking them tells.
std::optional<Survey> survey(Sea& sea, const Voyage& voyage, bool struck_spikes = false);

}  // namespace sw::sea
