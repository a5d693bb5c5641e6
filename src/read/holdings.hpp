#pragma once
// What a referee gives a realm, at the founding or by a ruling.

#include "read/orders.hpp"

namespace sw::read {

/// The keys that say what a realm has.
constexpr std::array<std::string_view, 11> holding_keys{
    "gold", "wood", "stone", "countries", "plans", "yards", "defences", "harbours", "armies", "fleets", "buildings"};

/// Adds to the realm whatever the fields list of its plans, yards, defences, harbours, armies and fleets.
void give_holdings(const Setting& setting, const Lexicon& lexicon, World& world, RealmId realm,
                   const yaml::Fields& fields);

/// The coast that `at` names, which must be the realm's.
AreaId coast_of_realm(const Setting& setting, const Lexicon& lexicon, const World& world, RealmId realm,
                      const yaml::Node& at);

}  // namespace sw::read
