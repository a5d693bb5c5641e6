#include "turn/works.hpp"

namespace sw::turn {
namespace {

Count room_on_slips(const Rules& rules, const Coast& coast) {
  Count room = coast.yard->strength;
  for (const Hull& hull : coast.slips)
    if (rules.ships[hull.kind].needs_yard) room -= rules.ships[hull.kind].number;
  return std::max<Count>(room, 0);
}

Cause why_no_building(const Coast& coast) {
  if (!coast.yard) return Cause::no_yard;
  return coast.yard->finished() ? Cause::yard_cannot_build : Cause::yard_unfinished;
}

}  // namespace

void carry_out(const Job& job, const work::BuildShips& order, Count& realm_ships) {
  const Rules& rules = job.month.rules;
  const ShipClass& kind = rules.ships[order.kind];
  const auto at = job.coast_that([&](const Coast& coast) { return can_build(rules, coast.yard, order.kind); });
  if (!at) return;
  Coast& coast = job.month.world.coasts[*at];
  if (!job.realm().plans.contains(order.kind) || !can_build(rules, coast.yard, order.kind)) {
    job.refuse(at, {job.realm().plans.contains(order.kind) ? why_no_building(coast) : Cause::no_plans, kind.id});
    return;
  }

  // Only the tightest limit is worth telling of.
  const Count affordable = job.realm().treasury.buys(order.count, kind.cost);
  const Count fitting = kind.needs_yard ? room_on_slips(rules, coast) / kind.number : order.count;
  const Count allowed = std::max<Count>(rules.most_ships - realm_ships, 0);
  const Count count = std::min({affordable, fitting, allowed});
  job.month.book(job.asker, event::Account::ships, -(kind.cost * count));
  coast.slips.insert(coast.slips.end(), static_cast<std::size_t>(count), Hull{order.kind});
  realm_ships += count;
  if (count > 0) job.tell(*at, event::LaidDown{order.kind, count});
  if (count == order.count) return;
  const Cause cause = count == fitting   ? Cause::slips_full
                      : count == allowed ? Cause::too_many_ships
                                         : Cause::cannot_pay;
  job.refuse(at, {cause, kind.id, order.count, count, {}, kind.cost});
}

void carry_out(const Job& job, const work::BuildYard& order) {
  const YardKind& kind = job.month.rules.yards[order.kind];
  const auto at = job.coast_that([](const Coast& coast) { return !coast.yard; });
  if (!at) return;
  if (job.month.coast(*at).yard) {
    job.refuse(at, {Cause::has_yard});
    return;
  }
  const Goods& treasury = job.realm().treasury;
  const bool of_stone =
      order.material == work::Material::stone ||
      (order.material == work::Material::either && treasury.wood < kind.material && treasury.stone >= kind.material);
  const Goods price = of_stone ? Goods{kind.gold, 0, kind.material} : Goods{kind.gold, kind.material, 0};
  if (job.buy(*at, event::Account::yards, kind.id, 1, price) == 0) return;
  job.month.world.coasts[*at].yard = Yard{order.kind, kind.strength, kind.months};
  job.tell(*at, event::YardWork{order.kind, event::Stage::begun});
}

void carry_out(const Job& job, const work::UpgradeYard& order) {
  const YardKind& kind = job.month.rules.yards[order.kind];
  const auto at =
      job.coast_that([&](const Coast& coast) { return coast.yard && kind.upgrade_from.contains(coast.yard->kind); });
  if (!at) return;
  auto& yard = job.month.world.coasts[*at].yard;
  if (!yard) {
    job.refuse(at, {Cause::no_yard});
  } else if (yard->months_left > 0) {
    job.refuse(at, {Cause::yard_unfinished});
  } else if (!kind.upgrade_from.contains(yard->kind)) {
    job.refuse(at, {Cause::cannot_upgrade, kind.id});
  } else if (job.buy(*at, event::Account::yards, kind.id, 1, {kind.upgrade_from.at(yard->kind)}) == 1) {
    yard->upgrade = order.kind;
    yard->months_left = job.month.rules.upgrade_months;
    job.tell(*at, event::YardWork{order.kind, event::Stage::upgrading});
  }
}

}  // namespace sw::turn
