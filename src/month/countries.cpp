#include "month/countries.hpp"

namespace sw {

std::optional<CountryId> country_of(Month& month, const Asker& asker, const Place& place) {
  if (const auto* country = std::get_if<CountryId>(&place)) return *country;
  const auto* area = std::get_if<AreaId>(&place);
  if (area != nullptr && month.map.areas[*area].country) return month.map.areas[*area].country;
  month.refuse(asker, {}, {area != nullptr ? Cause::not_a_country : Cause::unchecked, id_of(month.map, place)});
  return std::nullopt;
}

std::optional<CountryId> own_country(Month& month, const Asker& asker, const Place& place) {
  // An excerpt has all of the realm's own countries, so a name that it lacks is none of them.
  const bool uncharted = std::holds_alternative<Uncharted>(place);
  const auto country = uncharted ? std::nullopt : country_of(month, asker, place);
  if (country && month.world.owners[*country] == asker.realm) return country;
  if (country || uncharted) month.refuse(asker, {}, {Cause::not_your_country, id_of(month.map, place)});
  return std::nullopt;
}

bool pay_for(Month& month, const Asker& asker, event::Account account, const std::string& subject, const Goods& price) {
  const bool affordable = month.world.realms[asker.realm].treasury.buys(1, price) == 1;
  if (affordable)
    month.book(asker, account, -price);
  else
    month.refuse(asker, {}, {Cause::cannot_pay, subject, 1, 0, {}, price});
  return affordable;
}

Table<RealmId, std::set<CountryId>> countries_in_reach(const Month& month) {
  const World& world = month.world;
  Table<RealmId, std::set<CountryId>> reach(world.realms.size());
  const auto asks = [&](RealmId realm) {
    return !month.orders[realm].scouts.empty() || !month.orders[realm].spies.empty();
  };
  const auto add_with_borders = [&](RealmId realm, CountryId country) {
    reach[realm].insert(country);
    reach[realm].insert(month.map.countries[country].borders.begin(), month.map.countries[country].borders.end());
  };
  for (const CountryId country : world.owners.ids())
    if (world.owners[country] && asks(*world.owners[country])) add_with_borders(*world.owners[country], country);
  for (const RealmId realm : world.realms.ids()) {
    if (!asks(realm)) continue;
    for (const auto& entry : world.realms[realm].armies) add_with_borders(realm, entry.first);
    for (const Fleet& fleet : world.realms[realm].fleets)
      if (const auto country = month.map.areas[fleet.at].country; country && !fleet.troops.empty())
        reach[realm].insert(*country);
  }
  return reach;
}

Count roughly(Count men) {
  Count unit = 1;
  while (men / unit >= 100) unit *= 10;
  return (men + unit / 2) / unit * unit;
}

}  // namespace sw
