#include "bots/duties.hpp"

namespace sw::bots {
namespace {

/// The damage to the ships, or 0 if the yard cannot mend them all.
Count mendable_damage(const Rules& rules, const Coast& coast, const std::vector<Ship>& ships) {
  Count damage = 0;
  for (const Ship& ship : ships) {
    const int lost = rules.ships[ship.kind].strength - ship.strength;
    if (lost <= 0) continue;
    if (!can_build(rules, coast.yard, ship.kind)) return 0;
    damage += lost;
  }
  return damage;
}

void mend(Council& council, std::string_view what, const std::string& name, Count damage, Count price) {
  if (const Count points = council.buy({price}, damage); points > 0)
    council.sheet.add(Section::repair, "{{{}: {}, points: {}}}", what, name, points);
}

}  // namespace

void repair(Council& council) {
  const Rules& rules = council.rules;
  for (const auto& [area, coast] : council.view.coasts) {
    const std::string at = council.name(area);
    if (coast->yard)
      mend(council, "yard", at, rules.yards[coast->yard->kind].strength - coast->yard->strength, rules.repairs.yard);
    if (coast->defences.trebuchets > 0 && council.temper.buys_defences)
      mend(council, "trebuchets", at, rules.coasts.trebuchets.strength - coast->defences.trebuchets,
           rules.repairs.trebuchets);
    mend(council, "harbour", at, mendable_damage(rules, *coast, coast->harbour), rules.repairs.ship);
  }
  for (const Fleet& fleet : council.realm.fleets)
    if (const Coast* coast = council.coast(fleet.at))
      mend(council, "fleet", written(fleet.name), mendable_damage(rules, *coast, fleet.ships), rules.repairs.ship);
}

}  // namespace sw::bots
