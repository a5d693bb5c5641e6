#include "rules/rules.hpp"

namespace sw {

Ship new_ship(const Rules& rules, ShipClassId kind) { return {kind, rules.ships[kind].strength}; }

std::vector<Ship> new_ships(const Rules& rules, const Hulls& hulls) {
  std::vector<Ship> ships;
  for (const auto& [kind, count] : hulls)
    ships.insert(ships.end(), static_cast<std::size_t>(count), new_ship(rules, kind));
  return ships;
}

Troops carried_as(const Rules& rules, const Troops& troops, Carriage carriage) {
  Troops result = troops;
  std::erase_if(result.counts, [&](const auto& entry) { return rules.troops[entry.first].carriage != carriage; });
  return result;
}

Troops men_among(const Rules& rules, Troops troops) {
  std::erase_if(troops.counts,
                [&](const auto& entry) { return rules.troops[entry.first].carriage == Carriage::engine; });
  return troops;
}

bool can_build(const Rules& rules, const std::optional<Yard>& yard, ShipClassId kind) {
  if (!rules.ships[kind].needs_yard) return true;
  if (!yard || !yard->finished()) return false;
  const YardKind* working = nullptr;
  for (const YardKindId lesser : rules.yards.ids())
    if (lesser <= yard->kind && rules.yards[lesser].works_from <= yard->strength) working = &rules.yards[lesser];
  return working != nullptr && working->builds.contains(kind);
}

Battery catapult_battery(const Rules& rules, Count catapults) {
  const CoastRules& coasts = rules.coasts;
  if (catapults < coasts.least_catapults) return {};
  const Count bearing = std::min(catapults, coasts.most_catapults);
  const auto scaled = [&](int full) { return static_cast<int>(share(full, bearing, coasts.most_catapults)); };
  return {scaled(coasts.catapults.attack), scaled(coasts.catapults.strength), coasts.catapults.number};
}

bool is_armed(const Rules& rules, const Defences& defences) {
  return defences.trebuchets > 0 || catapult_battery(rules, defences.catapults).strength > 0;
}

Count men_under_arms(const Rules& rules, const Realm& realm) { return men_among(rules, all_troops(realm)).total(); }

Survey survey_of(const Rules& rules, const Coast& coast, int month) {
  return {month, coast.yard ? std::optional(coast.yard->kind) : std::nullopt,
          catapult_battery(rules, coast.defences.catapults).strength > 0, coast.defences.trebuchets > 0};
}

std::map<RealmId, std::vector<AreaId>> stations_of(const Rules& rules, const Map& map, const World& world) {
  std::map<RealmId, std::vector<AreaId>> stations;
  for (const auto& [country, land] : world.lands) {
    const auto owner = world.owners[country];
    if (!land.station || !owner || world.realms[*owner].meteorology < rules.land.research.meteorology) continue;
    const auto& coasts = map.countries[country].coasts;
    stations[*owner].insert(stations[*owner].end(), coasts.begin(), coasts.end());
  }
  return stations;
}

int month_of_year(const Rules& rules, int month) { return (rules.first_month + month + 10) % 12; }

}  // namespace sw
