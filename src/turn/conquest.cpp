#include <algorithm>

#include "turn/phases.hpp"

namespace sw::turn {
namespace {

using event::Hindrance;

/// The men that each realm has in one country.
using Camps = std::map<RealmId, Count>;

/// Men who landed apart are a force of their own, so only the larger of the two counts.
Count attacking_men(const Month& month, RealmId realm, CountryId country, Count men) {
  const auto found = month.landed_apart.find({realm, country});
  const Count apart = found == month.landed_apart.end() ? 0 : std::min(found->second, men);
  return std::max(apart, men - apart);
}

/// To two figures: all that a count from the hills is worth.
Count roughly(Count men) {
  Count unit = 1;
  while (men / unit >= 100) unit *= 10;
  return (men + unit / 2) / unit * unit;
}

/// The loser's fleets with nobody aboard fall with the shore that they lie on.
void seize_empty_fleets(Month& month, RealmId loser, CountryId country) {
  std::erase_if(month.world.realms[loser].fleets, [&](const Fleet& fleet) {
    if (month.map.areas[fleet.at].country != country || !fleet.troops.empty() || fleet.ships.empty()) return false;
    auto& harbour = month.world.coasts[fleet.at].harbour;
    harbour.insert(harbour.end(), fleet.ships.begin(), fleet.ships.end());
    month.tell(std::vector<Witness>{{loser, fleet.name}}, fleet.at, event::Captured{hulls_of(fleet.ships)});
    return true;
  });
}

void take_country(Month& month, RealmId victor, CountryId country) {
  event::Conquered conquest{country, victor, std::exchange(month.world.owners[country], victor)};
  if (conquest.from) seize_empty_fleets(month, *conquest.from, country);
  for (const AreaId area : month.map.countries[country].coasts) {
    month.world.realms[victor].surveys.erase(area);
    const auto found = month.world.coasts.find(area);
    if (found == month.world.coasts.end()) continue;
    Coast& coast = found->second;
    conquest.prizes += hulls_of(coast.harbour);
    for (Hull& hull : coast.slips) hull.claimed_by.clear();
    if (!conquest.from) continue;
    Survey& remembered = month.world.realms[*conquest.from].surveys[area];
    remembered = survey_of(month.rules, coast, month.world.month);
    remembered.spikes = coast.defences.spikes;
  }
  std::vector<Witness> witnesses{{victor}};
  if (conquest.from) witnesses.push_back({*conquest.from});
  month.tell(std::move(witnesses), {}, conquest);
}

void contest(Month& month, CountryId country, const Camps& camps) {
  const auto owner = month.world.owners[country];
  std::vector<RealmId> invaders;
  std::vector<RealmId> defenders;
  std::vector<RealmId> strong_enough;
  const auto attacking = [&](RealmId realm) { return attacking_men(month, realm, country, camps.at(realm)); };
  for (const RealmId realm : month.by_lot(camps)) {
    if (owner && realm != *owner) month.tell(*owner, {}, event::Invaded{country, realm, roughly(camps.at(realm))});
    if (owner && month.treaty(realm, *owner) == Treaty::alliance) defenders.push_back(realm);
    if (owner && !month.at_war(realm, *owner)) continue;
    invaders.push_back(realm);
    if (attacking(realm) >= month.rules.conquest_men) strong_enough.push_back(realm);
  }
  std::ranges::sort(strong_enough, [&](RealmId one, RealmId other) {
    return attacking(one) != attacking(other) ? attacking(one) > attacking(other) : month.goes_before(one, other);
  });

  const auto hindrance_to = [&](RealmId realm) -> std::optional<Hindrance> {
    const auto is_enemy = [&](RealmId other) { return month.at_war(realm, other); };
    if (std::ranges::any_of(defenders, is_enemy)) return Hindrance::defended;
    if (attacking(realm) < month.rules.conquest_men) return Hindrance::too_few;
    if (realm != strong_enough[0] || std::ranges::any_of(strong_enough, is_enemy)) return Hindrance::contested;
    return std::nullopt;
  };
  std::optional<RealmId> victor;
  for (const RealmId realm : invaders) {
    if (const auto hindrance = hindrance_to(realm))
      month.tell(realm, {}, event::NotConquered{country, *hindrance});
    else
      victor = realm;
  }
  if (victor) take_country(month, *victor, country);
}

}  // namespace

void conquer(Month& month) {
  std::map<CountryId, Camps> countries;
  for (const RealmId realm : month.world.realms.ids())
    for (const auto& [country, army] : month.world.realms[realm].armies)
      if (const Count men = men_among(month.rules, army.troops).total(); men > 0) countries[country][realm] = men;
  for (const auto& [country, camps] : countries) contest(month, country, camps);
}

}  // namespace sw::turn
