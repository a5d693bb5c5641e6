#include <algorithm>

#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// Ships go to the fleet that claimed them if it is still there, and otherwise into harbour.
void launch_ships(Month& month, RealmId owner, AreaId area, Coast& coast) {
  std::map<std::string_view, Fleet*> claimants;
  if (std::ranges::any_of(coast.slips, [](const Hull& hull) { return !hull.claimed_by.empty(); }))
    for (Fleet& fleet : month.world.realms[owner].fleets)
      if (fleet.at == area) claimants[fleet.name] = &fleet;
  Hulls launched;
  for (const Hull& hull : std::exchange(coast.slips, {})) {
    if (!can_build(month.rules, coast.yard, hull.kind)) {
      coast.slips.push_back({hull.kind});
      continue;
    }
    const auto claimant = claimants.find(hull.claimed_by);
    (claimant != claimants.end() ? claimant->second->ships : coast.harbour).push_back(new_ship(month.rules, hull.kind));
    launched.add(hull.kind);
  }
  if (!launched.empty()) month.tell(owner, area, event::Launched{launched});
}

void advance_yard(Month& month, RealmId owner, AreaId area, Yard& yard) {
  if (yard.months_left == 0) return;
  if (--yard.months_left > 0) return;
  if (const auto upgrade = std::exchange(yard.upgrade, std::nullopt)) {
    yard.strength += std::max(month.rules.yards[*upgrade].strength - month.rules.yards[yard.kind].strength, 0);
    yard.kind = *upgrade;
  }
  month.tell(owner, area, event::YardWork{yard.kind, event::Stage::finished});
}

void advance_defences(Month& month, RealmId owner, AreaId area, Coast& coast) {
  for (const auto& [kind, months] : std::exchange(coast.building, {})) {
    if (months > 1) {
      coast.building[kind] = months - 1;
      continue;
    }
    if (kind == Defence::spikes)
      coast.defences.spikes = true;
    else
      coast.defences.trebuchets = month.rules.coasts.trebuchets.strength;
    month.tell(owner, area, event::DefenceWork{kind, event::Stage::finished});
  }
}

void reassemble(Month& month, RealmId realm) {
  for (auto& [country, army] : month.world.realms[realm].armies) {
    Troops whole = std::exchange(army.dismantled, army.just_landed);
    whole -= std::exchange(army.just_landed, {});
    if (!whole.empty()) month.tell(realm, {}, event::Reassembled{country, whole});
  }
}

bool is_bare(const Coast& coast) {
  return !coast.yard && coast.slips.empty() && coast.harbour.empty() && !has_defences(coast);
}

}  // namespace

void finish_works(Month& month) {
  for (auto& [area, coast] : month.world.coasts) {
    const auto owner = month.owner(area);
    if (!owner) continue;
    launch_ships(month, *owner, area, coast);
    if (coast.yard) advance_yard(month, *owner, area, *coast.yard);
    advance_defences(month, *owner, area, coast);
  }
  for (const RealmId realm : month.world.realms.ids()) {
    reassemble(month, realm);
    std::erase_if(month.world.realms[realm].fleets, [](const Fleet& fleet) { return fleet.ships.empty(); });
  }
}

void turn_the_page(Month& month) {
  const auto rest = [](std::vector<Ship>& ships) {
    for (Ship& ship : ships) ship.weary = std::max(ship.weary - 1, 0);
  };
  std::erase_if(month.world.coasts, [](const auto& entry) { return is_bare(entry.second); });
  for (auto& entry : month.world.coasts) rest(entry.second.harbour);
  const int oldest = month.world.month - month.rules.memory_months;
  for (Realm& realm : month.world.realms) {
    for (Fleet& fleet : realm.fleets) rest(fleet.ships);
    std::erase_if(realm.sightings, [&](const auto& entry) { return entry.second.month <= oldest; });
    std::erase_if(realm.surveys, [&](const auto& entry) {
      const Survey& seen = entry.second;
      return seen.month <= oldest && !seen.yard && !seen.catapults && !seen.trebuchets && !seen.spikes;
    });
  }
}

}  // namespace sw::turn
