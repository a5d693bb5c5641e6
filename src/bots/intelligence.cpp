#include "bots/intelligence.hpp"

#include <algorithm>

#include "battle/field.hpp"

namespace sw::bots {
namespace {

/// Armies move, so scouts' reports are soon stale.
constexpr int months_trusted = 2;

}  // namespace

Count worth_of_men(const Rules& rules, Count men) {
  const Troops& usual = rules.land.neutrals;
  return usual.empty() ? men : share(men, battle::worth_of(rules, usual), usual.total());
}

Count armies_seen(const Council& council, CountryId country) {
  const auto report = council.realm.scouted.find(country);
  if (report == council.realm.scouted.end() || council.view.month - report->second.month >= months_trusted) return 0;
  Count men = 0;
  for (const Camp& camp : report->second.camps)
    if (camp.realm && treaty_with(council.realm, *camp.realm) == Treaty::war) men += camp.men;
  // A realm's soldiers are better than a country's own people.
  return worth_of_men(council.rules, men + men / 4);
}

Count defenders_of(const Council& council, CountryId country) {
  const Rules& rules = council.rules;
  const bool neutral = !council.view.owners[country];
  Count men = neutral ? council.map.countries[country].garrison : rules.conquest_men / 2;
  if (const auto report = council.realm.scouted.find(country); neutral && report != council.realm.scouted.end())
    for (const Camp& camp : report->second.camps)
      if (!camp.realm) men = std::max(men, camp.men - camp.error.of(camp.men));
  if (!neutral && council.view.castles[country] != Castle::none) men += rules.conquest_men;
  return std::max(worth_of_men(rules, men), armies_seen(council, country));
}

Count threat_to(const Council& council, CountryId country) {
  Count threat = 0;
  for (const CountryId next : council.map.countries[country].borders)
    if (!council.attacked.contains(next)) threat = std::max(threat, armies_seen(council, next));
  return threat;
}

bool can_take(const Council& council, const Troops& troops, CountryId country) {
  // Some will fall in the battle.
  return council.men_in(troops) >= std::max<Count>(share(council.rules.conquest_men, 110, 100), 1) &&
         battle::worth_of(council.rules, troops) >= share(defenders_of(council, country), council.temper.odds, 100);
}

Count ships_seen(const Council& council, AreaId area) {
  const auto& sightings = council.realm.sightings;
  Count attack = 0;
  for (auto seen = sightings.lower_bound({area, RealmId{}}); seen != sightings.end() && seen->first.first == area;
       ++seen)
    if (seen->second.month == council.view.month && treaty_with(council.realm, seen->first.second) == Treaty::war)
      for (const auto& [kind, count] : seen->second.force.ships) attack += count * council.rules.ships[kind].attack;
  return attack;
}

Count engines_seen(const Council& council, AreaId area) {
  const auto survey = council.realm.surveys.find(area);
  const auto owner = council.view.owner(area);
  if (survey == council.realm.surveys.end() || !owner || owner == council.view.id ||
      treaty_with(council.realm, *owner) != Treaty::war)
    return 0;
  const CoastRules& rules = council.rules.coasts;
  return (survey->second.catapults ? rules.catapults.attack : 0) +
         (survey->second.trebuchets ? rules.trebuchets.attack : 0);
}

bool has_spikes(const Council& council, AreaId area) {
  if (const Coast* own = council.coast(area)) return own->defences.spikes;
  const auto survey = council.realm.surveys.find(area);
  return survey != council.realm.surveys.end() && survey->second.spikes;
}

}  // namespace sw::bots
