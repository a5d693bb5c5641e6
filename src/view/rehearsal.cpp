#include "view/rehearsal.hpp"

#include "turn/resolve.hpp"

namespace sw {
namespace {

World world_as_known(const View& view) {
  World world{view.month, view.banners, Table<RealmId, Realm>(view.banners.size()), view.owners};
  world.realms[view.id] = view.realm;
  world.castles = view.castles;
  world.lands = view.lands;
  for (const auto& [other, treaty] : view.realm.declared) world.realms[other].offered[view.id] = treaty;
  for (const auto& [other, treaty] : view.realm.offered) world.realms[other].declared[view.id] = treaty;
  for (const auto& [area, coast] : view.coasts) world.coasts[area] = *coast;
  // Engines are left out, since the battle would be a guess; what spikes do is certain.
  for (const auto& [area, survey] : view.realm.surveys) {
    if (view.owner(area) == view.id) continue;
    world.coasts[area].defences.spikes = survey.spikes;
    if (survey.yard) world.coasts[area].yard = Yard{*survey.yard, view.rules.yards[*survey.yard].strength};
  }
  return world;
}

}  // namespace

Rehearsal::Rehearsal(const View& before, const Orders& orders)
    : realm_(before.id), rules_(before.rules), world_(world_as_known(before)) {
  rules_.weather.storm_chance = {};
  rules_.serpents.count = 0;
  rules_.wreck_found = {};
  // Nor is there a guess at an assault, a spy or a fate.
  rules_.battle.most_rounds = 0;
  rules_.land.spies.succeeds = rules_.land.spies.caught = {};
  rules_.land.commanders.fates = {};
  AllOrders all(world_.realms.size());
  all[realm_] = orders;
  events_ = turn::resolve(rules_, before.map, world_, all, Digest{});
  views_ = views_of(before.masthead, rules_, before.map, world_, events_);
}

}  // namespace sw
