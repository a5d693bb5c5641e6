#include "bots/council.hpp"

#include <algorithm>

#include "battle/field.hpp"
#include "bots/intelligence.hpp"

namespace sw::bots {
namespace {

/// A realm that spends more than it earns keeps this many months of the difference in hand.
constexpr Count months_in_hand = 3;
/// A hoard may go on upkeep and pay, spread over this many months.
constexpr Count months_to_spend_hoard = 20;

}  // namespace

Council::Council(const Temper& its_temper, const View& its_view)
    : temper(its_temper), view(its_view), rules(view.rules), map(view.map), realm(view.realm), purse(realm.treasury) {
  Troops all;
  for (const auto& [country, army] : realm.armies) all += idle[country] = army.troops;
  for (const Fleet& fleet : realm.fleets) {
    all += fleet.troops;
    navy += hulls_of(fleet.ships);
    men_to_ship += men_in(fleet.troops);
    const auto shore = map.areas[fleet.at].country;
    if (fleet.troops.empty() && !(shore && (owns(*shore) || idle.contains(*shore)))) abandoned += hulls_of(fleet.ships);
  }
  for (const auto& entry : view.coasts) {
    navy += hulls_of(entry.second->harbour);
    for (const Hull& hull : entry.second->slips) navy.add(hull.kind);
  }
  for (const auto& [area, survey] : realm.surveys)
    if (const auto owner = view.owner(area); owner && survey.spikes) spike_layers.insert(*owner);
  men = men_in(all);
  for (const auto& [kind, count] : all) outgoings += share_up(count, rules.troops[kind].pay, 100);
  for (const auto& [kind, count] : navy) outgoings += count * rules.ships[kind].upkeep;
  for (const CountryId country : view.countries)
    if (!is_besieged(country)) income += map.countries[country].income.gold;
  purse.gold = std::max<Count>(purse.gold - std::max<Count>(outgoings - income, 0) * months_in_hand, 0);
}

bool Council::is_besieged(CountryId country) const {
  const auto land = view.lands.find(country);
  return land != view.lands.end() && land->second.besieged;
}

bool Council::is_enemy(RealmId other) const { return other != view.id && !realm.declared.contains(other); }

bool Council::covets(CountryId country) const {
  const auto owner = view.owners[country];
  return !owner || (temper.makes_war && is_enemy(*owner));
}

const Coast* Council::coast(AreaId area) const {
  const auto found = std::ranges::find(view.coasts, area, &std::pair<AreaId, const Coast*>::first);
  return found == view.coasts.end() ? nullptr : found->second;
}

Troops Council::spare(CountryId country) const {
  const auto found = idle.find(country);
  if (found == idle.end() || is_besieged(country)) return {};
  const Troops& troops = found->second;
  if (!owns(country)) return troops;
  const Count needed = std::max(worth_of_men(rules, share(rules.conquest_men, temper.garrison, 100)),
                                share(threat_to(*this, country), temper.wariness, 100));
  const Count worth = battle::worth_of(rules, troops);
  return needed == 0 ? troops : troops.portion(share(troops.total(), std::max<Count>(worth - needed, 0), worth));
}

void Council::plan_battle(CountryId country, bool assault) {
  if (!planned.insert(country).second) return;
  const bool walled = !owns(country) && view.castles[country] != Castle::none;
  sheet.add(Section::armies, "{{at: {}, battle: {{reserve: {}%}}{}}}", name(country),
            std::min(rules.land.rout.least_reserve, 50),
            !walled   ? ""
            : assault ? ", siege: {build: [ladders, ram, tower, catapult], assault: true}"
                      : ", siege: starve");
}

Count Council::buy(const Goods& price, Count wanted) {
  const Count count = purse.buys(std::max<Count>(wanted, 0), price);
  purse += -(price * count);
  return count;
}

bool Council::buy_or_save(const Goods& price) {
  if (buy(price) == 1) return true;
  if (price.wood <= purse.wood && price.stone <= purse.stone) purse.gold = std::min(purse.gold, income / 8);
  return false;
}

Count Council::headroom() const {
  return std::max<Count>(share(income, temper.payroll, 100) + purse.gold / months_to_spend_hoard - outgoings, 0);
}

}  // namespace sw::bots
