#include "sea/lookouts.hpp"

#include <algorithm>

namespace sw::sea {
namespace {

void largest_first(const Month& month, std::vector<Force>& forces) {
  std::ranges::sort(forces, [&](const Force& one, const Force& other) {
    const Count more = one.ships.total() - other.ships.total();
    return more != 0 ? more > 0 : month.goes_before(one.realm, other.realm);
  });
}

}  // namespace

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

void sight(Sea& sea, AreaId area, std::vector<Witness> watchers, const std::vector<Force>& forces) {
  if (watchers.empty()) return;
  Month& month = sea.month;
  const RealmId watcher = watchers[0].realm;
  event::Sighted seen;
  for (const Force& force : forces) {
    if (force.realm == watcher || force.ships.empty()) continue;
    if (std::ssize(seen.forces) == sea.rules.most_forces_sighted) {
      seen.more_ships += force.ships.total();
      continue;
    }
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
    Watch& watch = watches[realm];
    for (Voyage* voyage : fleets) (voyage->fresh ? watch.fresh : watch.old).push_back(voyage);
    all.push_back(force_of(realm, fleets));
    if (!watch.fresh.empty()) newcomers.push_back(force_of(realm, watch.fresh));
  }
  largest_first(sea.month, all);
  largest_first(sea.month, newcomers);
  for (auto& [realm, watch] : watches) {
    sea.sort(watch.fresh);
    sea.sort(watch.old);
    sight(sea, area, witnesses_of(watch.old), newcomers);
    sight(sea, area, witnesses_of(watch.fresh), all);
  }
  if (owner && !present.contains(*owner)) sight(sea, area, {{*owner}}, newcomers);
}

std::optional<Survey> survey(Sea& sea, const Voyage& voyage, bool struck_spikes) {
  const Month& month = sea.month;
  const auto owner = month.owner(voyage.at());
  if (!owner || owner == voyage.realm) return std::nullopt;
  Survey& known = month.world.realms[voyage.realm].surveys[voyage.at()];
  const bool spikes = known.spikes || struck_spikes;
  known = survey_of(sea.rules, month.coast(voyage.at()), month.world.month);
  known.spikes = spikes;
  return known;
}

}  // namespace sw::sea
