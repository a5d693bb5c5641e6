#include "sea/lookouts.hpp"

#include <algorithm>

namespace sw::sea {

Crowd::Crowd(const Month& month, std::vector<Force> all) : forces(std::move(all)) {
  for (const Force& force : forces) ships += ships_of[force.realm] = force.ships.total();
  std::ranges::sort(forces, [&](const Force& one, const Force& other) {
    const Count more = one.ships.total() - other.ships.total();
    return more != 0 ? more > 0 : month.goes_before(one.realm, other.realm);
  });
}

Force force_of(RealmId realm, std::span<Voyage* const> fleets) {
  Force force{realm};
  Troops aboard;
  for (const Voyage* voyage : fleets) {
    force.ships += hulls_of(voyage->fleet.ships);
    aboard += voyage->fleet.troops;
  }
  if (!aboard.empty()) force.carrying = std::ranges::max(aboard.counts, {}, &std::pair<TroopId, Count>::second).first;
  return force;
}

void sight(Sea& sea, AreaId area, std::vector<Witness> watchers, const Crowd& crowd) {
  if (watchers.empty()) return;
  Month& month = sea.month;
  const RealmId watcher = watchers[0].realm;
  const auto own = crowd.ships_of.find(watcher);
  event::Sighted seen{{}, crowd.ships - (own == crowd.ships_of.end() ? 0 : own->second)};
  for (const Force& force : crowd.forces) {
    if (seen.more_ships == 0 || std::ssize(seen.forces) == sea.rules.most_forces_sighted) break;
    if (force.realm == watcher) continue;
    seen.more_ships -= force.ships.total();
    seen.forces.push_back(force);
    month.world.realms[watcher].sightings[{area, force.realm}] = {month.world.month, day_of(month.now), force};
  }
  if (!seen.forces.empty()) month.tell(std::move(watchers), area, std::move(seen));
}

void look_around(Sea& sea, AreaId area) {
  const auto& present = sea.present(area);
  const auto owner = sea.month.owner(area);
  if (present.empty() || (present.size() == 1 && (!owner || present.contains(*owner)))) return;

  struct Watch {
    Voyages fresh;
    Voyages old;
  };
  std::map<RealmId, Watch> watches;
  std::vector<Force> all;
  std::vector<Force> newcomers;
  for (const auto& [realm, fleets] : present) {
    Voyages fresh;
    for (Voyage* voyage : fleets) {
      if (voyage->fresh) fresh.push_back(voyage);
      if (!voyage->fleet.troops.empty()) (voyage->fresh ? watches[realm].fresh : watches[realm].old).push_back(voyage);
    }
    all.push_back(force_of(realm, fleets));
    if (!fresh.empty()) newcomers.push_back(force_of(realm, fresh));
  }
  const Crowd everyone(sea.month, std::move(all));
  const Crowd arrivals(sea.month, std::move(newcomers));
  for (auto& [realm, watch] : watches) {
    sea.sort(watch.fresh);
    sea.sort(watch.old);
    sight(sea, area, witnesses_of(watch.old), arrivals);
    sight(sea, area, witnesses_of(watch.fresh), everyone);
  }
  if (owner && !watches.contains(*owner)) sight(sea, area, {{*owner}}, arrivals);
}

std::optional<Survey> survey(Sea& sea, const Voyage& voyage, std::optional<bool> struck_spikes) {
  const Month& month = sea.month;
  const auto owner = month.owner(voyage.at());
  if (!owner || owner == voyage.realm) return std::nullopt;
  Survey& known = month.world.realms[voyage.realm].surveys[voyage.at()];
  const bool spikes = struck_spikes.value_or(known.spikes);
  known = survey_of(sea.rules, month.coast(voyage.at()), month.world.month);
  known.spikes = spikes;
  return known;
}

}  // namespace sw::sea
