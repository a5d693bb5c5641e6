#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// For each coast with a wreck, the realms that could come upon it.
std::map<AreaId, std::set<RealmId>> beachcombers(const Month& month) {
  std::map<AreaId, std::set<RealmId>> near;
  for (const auto& entry : month.world.wrecks) {
    auto& realms = near[entry.first.first];
    if (const auto owner = month.owner(entry.first.first)) realms.insert(*owner);
  }
  for (const RealmId realm : month.world.realms.ids()) {
    const auto visit = [&](AreaId area) {
      if (const auto found = near.find(area); found != near.end()) found->second.insert(realm);
    };
    for (const Fleet& fleet : month.world.realms[realm].fleets)
      if (!fleet.troops.empty()) visit(fleet.at);
    for (const auto& entry : month.world.realms[realm].armies)
      for (const AreaId coast : month.map.countries[entry.first].coasts) visit(coast);
  }
  return near;
}

}  // namespace

void study_wrecks(Month& month) {
  if (month.world.wrecks.empty()) return;
  const auto near = beachcombers(month);
  for (auto& [wreck, months_left] : month.world.wrecks) {
    const auto [area, kind] = wreck;
    --months_left;
    for (const RealmId realm : near.at(area)) {
      auto& plans = month.world.realms[realm].plans;
      Dice dice = month.fate.dice("wreck", month.id_of(realm), month.map.areas[area].id, month.rules.ships[kind].id);
      if (plans.contains(kind) || !dice.chance(month.rules.wreck_found)) continue;
      plans.insert(kind);
      month.tell(realm, area, event::WreckStudied{kind});
    }
  }
  std::erase_if(month.world.wrecks, [](const auto& entry) { return entry.second <= 0; });
}

}  // namespace sw::turn
