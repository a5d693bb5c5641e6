#include "land/theatre.hpp"

namespace sw::land {
namespace {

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

/// So do engines that it has left with no men.
void take_engines(Month& month, RealmId loser, CountryId country) {
  const auto left = month.world.realms[loser].armies.extract(country);
  if (left) month.tell(loser, {}, event::LostAshore{country, event::Undoing::battle, left.mapped().troops});
}

}  // namespace

void take_country(Month& month, RealmId victor, CountryId country) {
  event::Conquered conquest{country, victor, std::exchange(month.world.owners[country], victor)};
  if (conquest.from) seize_empty_fleets(month, *conquest.from, country);
  if (conquest.from) take_engines(month, *conquest.from, country);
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
  month.publish(event::ChangedHands{country, victor, conquest.from});
  month.world.garrisons.erase(country);
}

}  // namespace sw::land
