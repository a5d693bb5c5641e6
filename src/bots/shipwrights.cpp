#include <algorithm>

#include "bots/duties.hpp"
#include "bots/ships.hpp"

namespace sw::bots {
namespace {

using Sort = bool (*)(const ShipClass&);

/// A transport's berths or a warship's attack, for the price of ship and crew.
Count bargain(const ShipClass& kind) {
  return (is_transport(kind) ? kind.men : kind.attack) * 100'000 /
         (1 + kind.cost.gold + kind.cost.wood + kind.cost.stone + 3 * kind.full_crew);
}

std::optional<ShipClassId> best_class(const Rules& rules, Sort sort, const auto& can_have) {
  std::optional<ShipClassId> best;
  for (const ShipClassId kind : rules.ships.ids())
    if (sort(rules.ships[kind]) && can_have(kind) &&
        (!best || bargain(rules.ships[kind]) > bargain(rules.ships[*best])))
      best = kind;
  return best;
}

bool wants_transports(const Council& council) {
  return council.temper.buys_transports && council.men_to_ship >= 4 * council.rules.conquest_men &&
         council.temper.makes_war;
}

/// The class that the bot would build if it had the plans and the yard.
std::optional<ShipClassId> ambition(const Council& council) {
  const auto any = [](ShipClassId) { return true; };
  if (wants_transports(council))
    if (const auto transport = best_class(council.rules, is_transport, any)) return transport;
  return council.temper.buys_warships ? best_class(council.rules, is_warship, any) : std::nullopt;
}

/// A new yard goes behind the strongest walls.
void build_yard(Council& council, const YardKind& plan) {
  std::optional<std::pair<Castle, AreaId>> site;
  for (const CountryId country : council.view.countries)
    for (const AreaId area : council.map.countries[country].coasts)
      if (const Coast* coast = council.coast(area);
          (coast == nullptr || !coast->yard) && (!site || council.view.castles[country] > site->first))
        site = {council.view.castles[country], area};
  const bool of_stone = council.purse.stone >= plan.material;
  const Goods price{plan.gold, of_stone ? 0 : plan.material, of_stone ? plan.material : 0};
  // A poor realm that saved so long would have no army.
  if (site && (plan.gold <= 2 * council.income ? council.buy_or_save(price) : council.buy(price) == 1))
    council.sheet.add(Section::build, "{{yard: {}, at: {}, of: {}}}", plan.id, council.name(site->second),
                      of_stone ? "stone" : "wood");
}

void provide_yard(Council& council, ShipClassId kind) {
  const Rules& rules = council.rules;
  std::optional<YardKindId> needed;
  for (const YardKindId yard : rules.yards.ids())
    if (!needed && rules.yards[yard].builds.contains(kind)) needed = yard;
  if (!needed || !rules.ships[kind].needs_yard) return;
  const YardKind& plan = rules.yards[*needed];
  std::optional<std::pair<Count, AreaId>> cheapest;
  for (const auto& [area, coast] : council.view.coasts) {
    if (!coast->yard) continue;
    if (rules.yards[coast->yard->upgrade.value_or(coast->yard->kind)].builds.contains(kind)) return;
    const auto price = plan.upgrade_from.find(coast->yard->kind);
    if (price != plan.upgrade_from.end() && coast->yard->months_left == 0 &&
        (!cheapest || price->second < cheapest->first))
      cheapest = {price->second, area};
  }
  if (cheapest) {
    if (council.buy_or_save({cheapest->first}))
      council.sheet.add(Section::upgrade, "{{at: {}, to: {}}}", council.name(cheapest->second), plan.id);
    return;
  }
  build_yard(council, plan);
}

struct Slipway {
  Count men = 0;
  AreaId area{};
  const Coast* coast = nullptr;
  Count room = 0;
};

/// The bot's yards, those with the most men at hand first.
std::vector<Slipway> slipways_of(const Council& council) {
  std::vector<Slipway> slipways;
  for (const auto& [area, coast] : council.view.coasts) {
    const CountryId country = *council.map.areas[area].country;
    if (!coast->yard || council.is_besieged(country)) continue;
    Count room = coast->yard->strength;
    for (const Hull& hull : coast->slips) room -= council.rules.ships[hull.kind].number;
    const auto army = council.idle.find(country);
    slipways.push_back({army == council.idle.end() ? 0 : army->second.total(), area, coast, room});
  }
  std::ranges::sort(slipways, {}, [](const Slipway& one) { return std::pair{-one.men, one.area}; });
  return slipways;
}

/// Lays down ships of the sort, at no more than `upkeep` a month and `most` in number.
void lay_down(Council& council, std::vector<Slipway>& slipways, Sort sort, Count upkeep, Count most) {
  const Rules& rules = council.rules;
  for (Slipway& slipway : slipways) {
    const auto best = best_class(rules, sort, [&](ShipClassId kind) {
      return council.realm.plans.contains(kind) && can_build(rules, slipway.coast->yard, kind);
    });
    if (!best) continue;
    const ShipClass& kind = rules.ships[*best];
    const Count wanted = std::min({most, upkeep / std::max<Count>(kind.upkeep, 1),
                                   slipway.room / std::max(kind.number, 1), rules.most_ships - council.navy.total()});
    const Count count = council.buy(kind.cost, wanted);
    if (count == 0) {
      if (wanted > 0 && is_transport(kind)) {
        council.purse.wood = std::max<Count>(council.purse.wood - kind.cost.wood, 0);
        council.purse.gold = std::max<Count>(council.purse.gold - kind.cost.gold, 0);
      }
      return;
    }
    council.sheet.add(Section::build, "{{ship: {}, count: {}, at: {}}}", kind.id, count, council.name(slipway.area));
    council.navy.add(*best, count);
    council.outgoings += count * kind.upkeep;
    council.ports.insert(*council.map.areas[slipway.area].country);
    slipway.room -= count * kind.number;
    upkeep -= count * kind.upkeep;
    most -= count;
  }
}

}  // namespace

void learn_ships(Council& council) {
  const auto goal = ambition(council);
  if (!goal) return;
  const Rules& rules = council.rules;
  int slots = council.realm.plans.contains(*goal) ? 0 : rules.land.research.slots;
  if (slots == 0 && !council.realm.plans.contains(*goal)) return;
  for (const ShipClassId rung : rules.ships.ids()) {
    if (slots == 0 || rung > *goal || council.realm.plans.contains(rung)) continue;
    if (!council.buy_or_save({rules.land.research.gold})) return;
    council.sheet.add(Section::research, "{}", rules.ships[rung].id);
    --slots;
  }
  provide_yard(council, *goal);
}

void build_ships(Council& council) {
  const Rules& rules = council.rules;
  Count berths = 0;
  Count warship_upkeep = 0;
  Hulls in_service = council.navy;
  in_service -= council.abandoned;
  for (const auto& [kind, count] : in_service) {
    if (is_transport(rules.ships[kind])) berths += count * rules.ships[kind].men;
    if (is_warship(rules.ships[kind])) warship_upkeep += count * rules.ships[kind].upkeep;
  }
  std::vector<Slipway> slipways = slipways_of(council);
  const Count means = council.income + council.purse.gold / 20;
  const Count affordable = std::max<Count>(means - council.outgoings, 0);
  if (wants_transports(council) && berths < council.men_to_ship)
    lay_down(council, slipways, is_transport, affordable, 1);
  // Crews are soldiers, and while most have a war to march to they are more use ashore.
  const bool busy_ashore = council.temper.makes_war && council.men_to_ship * 10 < council.men * 3;
  if (!council.temper.buys_warships || busy_ashore) return;
  // With no transports, warships must carry the army too.
  const Count navy =
      council.temper.makes_war && !council.temper.buys_transports ? temper_of(Bot::raider).navy : council.temper.navy;
  lay_down(council, slipways, is_warship, std::min(share(means, navy, 100) - warship_upkeep, means - council.outgoings),
           rules.most_ships);
}

}  // namespace sw::bots
