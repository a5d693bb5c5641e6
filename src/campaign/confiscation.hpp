#pragma once
// What a ruling takes from a realm. Each part is a Fault unless the realm has all of it.

#include "read/orders.hpp"

namespace sw::campaign {

/// The fields are those of read/holdings.hpp, but yards and defences are just coasts, buildings just countries, and
/// fleets just names.
void confiscate(const Setting& setting, const read::Lexicon& lexicon, World& world, RealmId realm,
                const yaml::Fields& fields);

std::vector<Fleet>::iterator fleet_named(Realm& realm, const yaml::Node& name);

}  // namespace sw::campaign
