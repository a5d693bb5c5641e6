#include <algorithm>

#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// Its countries go neutral, held by the men who were in them. Its captives go home.
void fall(Month& month, RealmId id, bool resigned) {
  World& world = month.world;
  Realm& realm = world.realms[id];
  for (const Fleet& fleet : std::exchange(realm.fleets, {}))
    month.tell(std::vector<Witness>{{id, fleet.name}}, fleet.at,
               event::Lost{event::Doom::desertion, hulls_of(fleet.ships), fleet.troops, true});
  for (const auto& [country, army] : std::exchange(realm.armies, {})) {
    month.tell(id, {}, event::LostAshore{country, event::Undoing::disbanded, army.troops});
    if (army.siege) world.lands[country].besieged = false;
    if (world.owners[country] == id) world.garrisons[country] = men_among(month.rules, army.troops);
  }
  std::ranges::replace(world.owners.rows, std::optional(id), std::optional<RealmId>());
  for (const Captive& captive : std::exchange(realm.captives, {}))
    for (Commander& commander : world.realms[captive.realm].commanders)
      if (commander.held_by == id) commander.held_by.reset();
  world.banners[id].fallen = true;
  month.tell(id, {}, event::RealmFell{id, resigned});
  month.publish(event::RealmFell{id, resigned});
}

Table<RealmId, Count> countries_held(const World& world) {
  Table<RealmId, Count> held(world.realms.size());
  for (const auto& owner : world.owners)
    if (owner) ++held[*owner];
  return held;
}

void refuse_fallen_winners(Month& month, RealmId realm) {
  const auto& agreement = month.orders[realm].agreement;
  for (const RealmId winner : agreement ? month.by_id(agreement->winners) : std::vector<RealmId>{})
    if (month.world.banners[winner].fallen)
      month.refuse({realm, agreement->source}, {}, {Cause::realm_fallen, month.id_of(winner)});
}

std::optional<Ending> ending_of(const Month& month, const std::vector<RealmId>& standing, bool any_fell) {
  const World& world = month.world;
  const VictoryRules& rules = month.rules.land.victory;
  const auto held = countries_held(world);
  std::vector<RealmId> leaders;
  for (const RealmId realm : standing) {
    if (!leaders.empty() && held[realm] > held[leaders[0]]) leaders.clear();
    if (leaders.empty() || held[realm] == held[leaders[0]]) leaders.push_back(realm);
  }
  if (standing.empty()) return Ending{};
  const bool dominates = leaders.size() == 1 && held[leaders[0]] >= rules.countries.of_up(std::ssize(world.owners));
  if (world.banners.size() > 1 && (dominates || (standing.size() == 1 && any_fell)))
    return Ending{Victory::conquest, leaders};

  const auto& proposal = month.orders[standing[0]].agreement;
  const auto agrees = [&](RealmId realm) {
    return month.orders[realm].agreement && month.orders[realm].agreement->winners == proposal->winners;
  };
  const auto has_fallen = [&](RealmId realm) { return world.banners[realm].fallen; };
  if (proposal && std::ranges::none_of(proposal->winners, has_fallen) && std::ranges::all_of(standing, agrees))
    return Ending{Victory::agreement, month.by_id(proposal->winners)};
  return world.month >= rules.last_month ? std::optional(Ending{Victory::score, leaders}) : std::nullopt;
}

}  // namespace

void judge_victory(Month& month) {
  World& world = month.world;
  const auto held = countries_held(world);
  std::set<RealmId> all;
  for (const RealmId id : world.realms.ids()) all.insert(id);
  for (const RealmId id : all) refuse_fallen_winners(month, id);
  std::vector<RealmId> standing;
  for (const RealmId id : month.by_id(all)) {
    Realm& realm = world.realms[id];
    if (world.banners[id].fallen) continue;
    realm.landless_months = held[id] > 0 ? 0 : realm.landless_months + 1;
    const bool hopeless = realm.landless_months > month.rules.land.victory.landless_months ||
                          (realm.landless_months > 0 && men_under_arms(month.rules, realm) < month.rules.conquest_men);
    if (month.orders[id].resignation || hopeless)
      fall(month, id, month.orders[id].resignation.has_value());
    else
      standing.push_back(id);
  }
  world.ending = ending_of(month, standing, standing.size() < world.banners.size());
}

}  // namespace sw::turn
