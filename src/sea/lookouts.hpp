#pragma once
// What realms learn of each other at sea.

#include "sea/sea.hpp"

namespace sw::sea {

/// What others can make out of some fleets of one realm.
Force force_of(RealmId realm, std::span<Voyage* const> fleets);

/// Fresh fleets in the area see all that is there, and they are seen by the other fleets and from the shore.
void look_around(Sea& sea, AreaId area);

/// The forces in one place, the largest first, and summed once for all who see them.
struct Crowd {
  Crowd(const Month& month, std::vector<Force> all);

  std::vector<Force> forces;
  std::map<RealmId, Count> ships_of;
  Count ships = 0;
};

/// The watchers, all of one realm, see these forces. Those of their own realm are passed over.
void sight(Sea& sea, AreaId area, std::vector<Witness> watchers, const Crowd& crowd);

/// Notes what stands on the foreign coast where the fleet lies. Spikes are under water: only a landing tells.
std::optional<Survey> survey(Sea& sea, const Voyage& voyage, std::optional<bool> struck_spikes = std::nullopt);

}  // namespace sw::sea
