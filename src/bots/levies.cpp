#include <algorithm>

#include "bots/duties.hpp"
#include "bots/intelligence.hpp"

namespace sw::bots {
namespace {

/// The foot who give the most worth for their price and a year's pay.
std::optional<TroopId> best_foot(const Rules& rules) {
  const auto value = [&](TroopId id) {
    const TroopKind& kind = rules.troops[id];
    // Worth counts twice over, since recruits and berths are both scarce.
    return Count{kind.worth} * kind.worth * 100'000 / (1 + 100 * (kind.cost.gold + kind.cost.wood) + 12 * kind.pay);
  };
  std::optional<TroopId> best;
  for (const TroopId kind : rules.troops.ids())
    if (rules.troops[kind].carriage == Carriage::foot && (!best || value(kind) > value(*best))) best = kind;
  return best;
}

}  // namespace

void send_scouts(Council& council) {
  std::set<CountryId> wanted;
  const auto is_hostile = [&](CountryId country) {
    const auto owner = council.view.owners[country];
    return owner && council.is_enemy(*owner);
  };
  // Scouts report after the fighting, so they go only where they will still be in reach.
  for (const CountryId country : council.view.countries) {
    if (council.is_besieged(country)) wanted.insert(country);
    for (const CountryId next : council.map.countries[country].borders)
      if (is_hostile(next) && !council.attacked.contains(next)) wanted.insert(next);
  }
  for (const auto& [country, army] : council.realm.armies)
    if (army.siege && is_hostile(country)) wanted.insert(country);
  for (const CountryId country : council.watched)
    if (is_hostile(country) && council.covets(country) && !council.attacked.contains(country)) wanted.insert(country);
  Count allowance = council.income / 10;
  for (const CountryId country : wanted) {
    allowance -= council.rules.land.scouts.gold;
    if (allowance < 0 || council.buy({council.rules.land.scouts.gold}) == 0) return;
    council.sheet.add(Section::scouts, "{}", council.name(country));
  }
}

void recruit(Council& council) {
  const auto foot = best_foot(council.rules);
  if (!foot) return;
  const TroopKind& kind = council.rules.troops[*foot];
  // Nearest the fighting or the ships first, and among equals where the fewest are.
  std::set<std::tuple<int, Count, CountryId>> musters;
  for (const CountryId country : council.view.countries) {
    if (council.is_besieged(country)) continue;
    const auto marches = council.marches_to_go.find(country);
    const Count men = council.men_in(council.idle[country]);
    if (men < share(council.rules.conquest_men, council.temper.garrison, 100) || council.ports.contains(country))
      musters.emplace(0, men, country);
    else
      musters.emplace(marches == council.marches_to_go.end() ? council.map.countries.size() : marches->second, men,
                      country);
  }
  for (const auto& [marches, men, country] : musters) {
    const Count payable = kind.pay > 0 ? council.headroom() * 100 / kind.pay : council.rules.land.recruits;
    const Count wanted = council.purse.buys(std::min(council.rules.land.recruits, payable), kind.cost);
    if (wanted <= council.rules.land.recruits / 10) return;
    council.buy(kind.cost, wanted);
    council.outgoings += share_up(wanted, kind.pay, 100);
    council.sheet.add(Section::recruit, "{{troops: {}, count: {}, at: {}}}", kind.id, wanted, council.name(country));
  }
}

}  // namespace sw::bots
