#include <algorithm>

#include "text/words.hpp"
#include "turn/works.hpp"

namespace sw::turn {
namespace {

using work::Subject;

int damage_to(const Rules& rules, const Ship& ship) {
  return std::max(rules.ships[ship.kind].strength - ship.strength, 0);
}

Count damage_to(const Rules& rules, const Coast& coast, Subject subject) {
  if (subject == Subject::yard) return coast.yard ? rules.yards[coast.yard->kind].strength - coast.yard->strength : 0;
  if (subject == Subject::trebuchets)
    return coast.defences.trebuchets > 0 ? rules.coasts.trebuchets.strength - coast.defences.trebuchets : 0;
  Count damage = 0;
  for (const Ship& ship : coast.harbour) damage += damage_to(rules, ship);
  return damage;
}

/// Pays for the repair, as far as it is wanted and can be afforded, and gives the points.
Count pay_for_repair(const Job& job, AreaId at, const work::Repair& order, Count damage, Count price) {
  const Count points =
      job.buy(at, event::Account::repairs, "repair", std::min(damage, order.points.value_or(damage)), {price});
  if (points > 0) job.tell(at, event::Repaired{order.subject, points});
  return points;
}

/// A ship is repaired only where it could be built.
void repair_ships(const Job& job, AreaId at, const work::Repair& order, std::vector<Ship>& ships) {
  const Rules& rules = job.month.rules;
  const auto& yard = job.month.coast(at).yard;
  std::vector<Ship*> mendable;
  Hulls beyond_the_yard;
  Count damage = 0;
  for (Ship& ship : ships) {
    if (damage_to(rules, ship) == 0) continue;
    if (!can_build(rules, yard, ship.kind)) {
      beyond_the_yard.add(ship.kind);
      continue;
    }
    mendable.push_back(&ship);
    damage += damage_to(rules, ship);
  }
  if (damage == 0 && beyond_the_yard.empty()) job.refuse(at, {Cause::undamaged});

  Count points = pay_for_repair(job, at, order, damage, rules.repairs.ship);
  std::ranges::sort(mendable, {},
                    [&](const Ship* ship) { return std::pair{-damage_to(rules, *ship), ship - ships.data()}; });
  for (Ship* ship : mendable) {
    const Count mended = std::min<Count>(points, damage_to(rules, *ship));
    ship->strength += static_cast<int>(mended);
    points -= mended;
  }
  for (const auto& [kind, count] : beyond_the_yard)
    job.refuse(at, {Cause::cannot_repair_here, rules.ships[kind].id, count});
}

}  // namespace

void carry_out(const Job& job, const work::Repair& order, const std::map<std::string, Fleet*>& fleets) {
  const Rules& rules = job.month.rules;
  if (order.subject == Subject::fleet) {
    const auto found = fleets.find(text::fold(order.fleet));
    if (found == fleets.end())
      job.refuse({}, {Cause::no_fleet, order.fleet});
    else if (const AreaId at = found->second->at; job.month.owner(at) != job.asker.realm)
      job.refuse({}, {Cause::not_yours, job.month.map.areas[at].id});
    else
      repair_ships(job, at, order, found->second->ships);
    return;
  }

  const auto at = job.coast_that([&](const Coast& coast) { return damage_to(rules, coast, order.subject) > 0; });
  if (!at) return;
  Coast& coast = job.month.world.coasts[*at];
  const Count damage = damage_to(rules, coast, order.subject);
  if (order.subject == Subject::harbour)
    repair_ships(job, *at, order, coast.harbour);
  else if (damage <= 0)
    job.refuse(at, {order.subject == Subject::yard && !coast.yard ? Cause::no_yard : Cause::undamaged});
  else if (order.subject == Subject::yard)
    coast.yard->strength += static_cast<int>(pay_for_repair(job, *at, order, damage, rules.repairs.yard));
  else
    coast.defences.trebuchets += static_cast<int>(pay_for_repair(job, *at, order, damage, rules.repairs.trebuchets));
}

}  // namespace sw::turn
