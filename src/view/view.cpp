#include "view/view.hpp"

namespace sw {

Table<RealmId, View> views_of(const Masthead& masthead, const Rules& rules, const Map& map, const World& world,
                              std::span<const Event> events) {
  Table<RealmId, View> views;
  views.rows.reserve(world.realms.size());
  for (const RealmId realm : world.realms.ids())
    views.add({masthead, rules, map, world.banners, world.owners, world.castles, world.ending, world.month, realm,
               world.realms[realm]});
  for (const CountryId country : world.owners.ids())
    if (const auto owner = world.owners[country]) views[*owner].countries.push_back(country);
  for (const auto& [area, coast] : world.coasts)
    if (const auto owner = owner_of(map, world.owners, area)) views[*owner].coasts.emplace_back(area, &coast);
  for (const auto& [country, land] : world.lands)
    if (const auto owner = world.owners[country]) views[*owner].lands[country] = land;
  for (const Event& event : events)
    for (const Witness& witness : event.witnesses)
      views[witness.realm].events.push_back({&event.what, witness.fleet, event.when, event.where, event.order});
  return views;
}

View public_view(const Masthead& masthead, const Rules& rules, const Map& map, const World& world,
                 std::span<const Event> events) {
  static const Realm nothing;
  View view{masthead,      rules,        map,
            world.banners, world.owners, world.castles,
            world.ending,  world.month,  static_cast<RealmId>(world.banners.size()),
            nothing};
  for (const Event& event : events)
    if (event.witnesses.empty()) view.events.push_back({&event.what, {}, event.when, event.where});
  return view;
}

std::vector<RealmId> realms_of_note(const View& view, std::span<const RealmId> also) {
  constexpr std::size_t most_listed_whole = 50;
  std::map<RealmId, bool> noted{{view.id, true}};
  if (view.banners.size() <= most_listed_whole)
    for (const RealmId realm : view.banners.ids()) noted[realm];
  for (const RealmId realm : also) noted[realm];
  for (const auto& entry : view.realm.declared) noted[entry.first];
  for (const auto& entry : view.realm.offered) noted[entry.first];
  for (const auto& entry : view.realm.prisoners) noted[entry.first];
  for (const auto& entry : view.realm.sightings) noted[entry.first.second];
  for (const Captive& captive : view.realm.captives) noted[captive.realm];
  for (const Commander& commander : view.realm.commanders)
    if (commander.held_by) noted[*commander.held_by];
  return by_id(view, noted);
}

std::vector<std::pair<AreaId, const Sighting*>> sightings_of(const View& view) {
  std::vector<std::pair<AreaId, const Sighting*>> sightings;
  sightings.reserve(view.realm.sightings.size());
  for (const auto& [key, sighting] : view.realm.sightings) sightings.emplace_back(key.first, &sighting);
  std::ranges::sort(sightings, {}, [&](const auto& entry) {
    const Sighting& seen = *entry.second;
    return std::tuple{-seen.month, -seen.day, entry.first, std::string_view(view.banners[seen.force.realm].id)};
  });
  return sightings;
}

}  // namespace sw
