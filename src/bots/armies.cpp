#include <algorithm>
#include <deque>

#include "battle/field.hpp"
#include "bots/duties.hpp"
#include "bots/intelligence.hpp"

namespace sw::bots {
namespace {

void march(Council& council, CountryId from, CountryId to, const Troops& troops) {
  if (council.men_in(troops) == 0) return;
  const bool all = troops == council.realm.armies.at(from).troops;
  council.sheet.add(Section::armies, "{{at: {}, march: {}{}}}", council.name(from), council.name(to),
                    all ? "" : ", troops: " + written(council.rules.troops, troops));
  council.idle[from] -= troops;
}

/// An army abroad keeps up its siege or its claim. With none to keep up, it comes home if it can.
void lead_army_abroad(Council& council, CountryId country, const Army& army) {
  const auto owner = council.view.owners[country];
  const bool may_stay = council.covets(country) || (army.siege && owner && council.is_enemy(*owner));
  if (may_stay && council.men_in(army.troops) >= council.rules.conquest_men) {
    council.plan_battle(country, battle::worth_of(council.rules, army.troops) >= defenders_of(council, country));
    council.attacked.insert(country);
    council.idle.erase(country);
    return;
  }
  const auto& borders = council.map.countries[country].borders;
  const auto home = std::ranges::find_if(borders, [&](CountryId next) { return council.owns(next); });
  if (home != borders.end()) march(council, country, *home, army.troops);
}

/// The columns that could march into a country this month.
struct Columns {
  Columns(const Council& council, CountryId to) {
    for (const CountryId from : council.map.countries[to].borders)
      if (council.owns(from)) all += each.emplace_back(from, council.spare(from)).second;
  }

  std::vector<std::pair<CountryId, Troops>> each;
  Troops all;
};

void relieve(Council& council, CountryId country) {
  const Columns columns(council, country);
  Troops all = columns.all;
  if (const auto inside = council.idle.find(country); inside != council.idle.end()) all += inside->second;
  const Count besiegers =
      std::max(armies_seen(council, country), worth_of_men(council.rules, council.rules.conquest_men));
  if (columns.all.empty() || battle::worth_of(council.rules, all) < besiegers) return;
  for (const auto& [from, troops] : columns.each) march(council, from, country, troops);
  council.plan_battle(country, false);
}

void invade(Council& council, CountryId country) {
  // An army that is attacked is no longer one to stay at home for.
  const bool joins = !council.attacked.insert(country).second;
  const Columns columns(council, country);
  if (!joins && !can_take(council, columns.all, country)) {
    council.attacked.erase(country);
    return;
  }
  // A neutral's strength is known, so the rest of the army can go elsewhere.
  const Count worth = battle::worth_of(council.rules, columns.all);
  const Count plenty =
      std::max(defenders_of(council, country) * 3, worth_of_men(council.rules, council.rules.conquest_men * 2));
  const bool divides = !council.view.owners[country] && worth > plenty * 3 / 2 && plenty > 0;
  for (const auto& [from, troops] : columns.each)
    march(council, from, country, divides ? troops.portion(share_up(troops.total(), plenty, worth)) : troops);
  council.plan_battle(country, true);
}

bool is_front(const Council& council, CountryId country) {
  return council.is_besieged(country) ||
         std::ranges::any_of(council.map.countries[country].borders, [&](CountryId next) {
           const auto owner = council.view.owners[next];
           return !owner || council.is_enemy(*owner);
         });
}

/// Counts the marches to the nearest of `goals`, for countries that have no goal yet.
void spread_from(Council& council, const std::vector<CountryId>& goals) {
  std::deque<CountryId> queue;
  for (const CountryId goal : goals)
    if (council.marches_to_go.emplace(goal, 0).second) queue.push_back(goal);
  for (; !queue.empty(); queue.pop_front())
    for (const CountryId next : council.map.countries[queue.front()].borders)
      if (council.owns(next) && council.marches_to_go.emplace(next, council.marches_to_go[queue.front()] + 1).second)
        queue.push_back(next);
}

}  // namespace

void lead_attacks(Council& council) {
  std::set<std::pair<Count, CountryId>> weakest_first;
  for (const auto& [country, army] : council.realm.armies) {
    if (!council.owns(country)) {
      lead_army_abroad(council, country, army);
      continue;
    }
    for (const CountryId next : council.map.countries[country].borders)
      if (council.covets(next)) weakest_first.emplace(defenders_of(council, next), next);
  }
  for (const CountryId country : council.view.countries)
    if (council.is_besieged(country)) relieve(council, country);
  for (const auto& target : weakest_first) invade(council, target.second);
}

void move_reserves(Council& council) {
  std::vector<CountryId> goals;
  for (const CountryId country : council.view.countries)
    if (is_front(council, country)) goals.push_back(country);
  spread_from(council, goals);
  for (const auto& [country, troops] : council.idle)
    if (!council.marches_to_go.contains(country)) council.men_to_ship += council.men_in(council.spare(country));
  spread_from(council, {council.ports.begin(), council.ports.end()});

  std::set<CountryId> manned;
  for (const auto& [country, marches] : council.marches_to_go) {
    if (marches == 0) continue;
    const Troops troops = council.spare(country);
    if (council.men_in(troops) <= council.rules.conquest_men / 10) continue;
    for (const CountryId next : council.map.countries[country].borders) {
      if (!council.owns(next) || council.marches_to_go.at(next) >= marches || council.is_besieged(next)) continue;
      march(council, country, next, troops);
      manned.insert(next);
      break;
    }
  }
  for (const auto& [country, troops] : council.idle)
    if (council.owns(country) && council.men_in(troops) > council.rules.conquest_men / 5) manned.insert(country);
  for (const CountryId country : manned) council.plan_battle(country, false);
}

}  // namespace sw::bots
