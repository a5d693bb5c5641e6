#include "world/world.hpp"

namespace sw {

Hulls hulls_of(const std::vector<Ship>& ships) {
  Hulls hulls;
  for (const Ship& ship : ships) hulls.add(ship.kind);
  return hulls;
}

bool has_defences(const Coast& coast) {
  return coast.defences.catapults > 0 || coast.defences.trebuchets > 0 || coast.defences.spikes ||
         !coast.building.empty();
}

std::optional<RealmId> owner_of(const Map& map, const Owners& owners, AreaId area) {
  const auto& country = map.areas[area].country;
  return country ? owners[*country] : std::nullopt;
}

Treaty treaty_with(const Realm& realm, RealmId other) {
  const auto ours = realm.declared.find(other);
  const auto theirs = realm.offered.find(other);
  if (ours == realm.declared.end() || theirs == realm.offered.end()) return Treaty::war;
  return std::min(ours->second, theirs->second);
}

bool is_besieged(const World& world, CountryId country) {
  const auto land = world.lands.find(country);
  return land != world.lands.end() && land->second.besieged;
}

Troops all_troops(const Realm& realm) {
  Troops all;
  for (const Fleet& fleet : realm.fleets) all += fleet.troops;
  for (const auto& entry : realm.armies) all += entry.second.troops;
  return all;
}

void join(Army& army, const Army& newcomers) {
  army.troops += newcomers.troops;
  army.dismantled += newcomers.dismantled;
  army.just_landed += newcomers.just_landed;
  army.leaderless = army.leaderless || newcomers.leaderless;
}

void withdraw(Realm& realm, CountryId country, const Troops& troops) {
  Army& army = realm.armies[country];
  army.troops -= troops;
  army.dismantled -= troops.within(army.dismantled);
  army.just_landed = army.just_landed.within(army.dismantled);
  if (army.troops.empty()) realm.armies.erase(country);
}

}  // namespace sw
