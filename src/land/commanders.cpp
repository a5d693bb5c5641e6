#include "land/commanders.hpp"

#include <algorithm>

#include "land/phases.hpp"
#include "month/countries.hpp"
#include "text/words.hpp"

namespace sw::land {
namespace {

bool has(const Commander& commander, Disability disability) {
  return std::ranges::count(commander.disabilities, disability) > 0;
}

void relieve(Commander& commander) {
  commander.fleet.clear();
  commander.army.reset();
}

/// The name as the fleet will have it this month, if the realm has or is forming such a fleet.
std::optional<std::string> fleet_called(const Month& month, RealmId realm, const std::string& typed) {
  const std::string key = text::fold(typed);
  for (const Fleet& fleet : month.world.realms[realm].fleets)
    if (text::fold(fleet.name) == key) return fleet.name;
  for (const FleetOrder& order : month.orders[realm].fleets)
    if (order.create && text::fold(order.name) == key) return order.name;
  return std::nullopt;
}

void appoint(Month& month, RealmId id, const Appointment& order) {
  const Asker asker{id, order.source};
  Realm& realm = month.world.realms[id];
  const auto country = order.army ? country_of(month, asker, *order.army) : std::nullopt;
  const auto fleet = order.fleet.empty() ? std::nullopt : fleet_called(month, id, order.fleet);
  auto found = std::ranges::find(realm.commanders, text::fold(order.name),
                                 [](const Commander& one) { return text::fold(one.name); });
  const bool is_new = found == realm.commanders.end();
  if (order.army && !country) return;
  if (country && !realm.armies.contains(*country)) {
    month.refuse(asker, {}, {Cause::no_army, month.map.countries[*country].id});
  } else if (!order.fleet.empty() && !fleet) {
    month.refuse(asker, {}, {Cause::no_fleet, order.fleet});
  } else if (!is_new && (found->held_by || found->abed)) {
    month.refuse(asker, {}, {Cause::commander_unfit, found->name});
  } else if (is_new && std::ssize(realm.commanders) >= month.rules.land.commanders.most) {
    month.refuse(asker, {}, {Cause::over_the_limit, "commanders", month.rules.land.commanders.most});
  } else if (!is_new ||
             pay_for(month, asker, event::Account::commanders, "commander", {month.rules.land.commanders.gold})) {
    if (is_new) found = realm.commanders.insert(found, {order.name});
    if (is_new) month.tell(id, {}, event::Appointed{order.name}, order.source);
    found->fleet = fleet.value_or("");
    found->army = country;
    found->post = order.post;
    if (country) realm.armies[*country].leaderless = false;
  }
}

void wound(const Month& month, Commander& commander, int penalty) {
  commander.wound = std::max(commander.wound, penalty);
  commander.wound_months = std::max(commander.wound_months, month.rules.land.commanders.wound_months + 1);
}

bool dies_of_old_wound(const Month& month, RealmId realm, const Commander& commander) {
  const CommanderRules& rules = month.rules.land.commanders;
  const int months = month.world.month - commander.old_wound_since;
  if (!has(commander, Disability::old_wound) || months == 0 || months % 12 != 0) return false;
  return month.fate.dice("old wound", month.id_of(realm), commander.name).roll(20) <=
         rules.old_wound * (1 + months / 12 / rules.old_wound_years);
}

/// A fleet's commander goes with its ships into another, and ashore with men who land on a foreign coast.
void follow_fleet(Month& month, RealmId realm, Commander& commander, const Event& event) {
  if (const auto* merged = std::get_if<event::Merged>(&event.what)) commander.fleet = merged->into;
  if (const auto* landed = std::get_if<event::Landed>(&event.what); landed != nullptr && landed->foreign) {
    commander.fleet.clear();
    commander.army = month.map.areas[*event.where].country;
  }
  if (const auto* battle = std::get_if<event::Battle>(&event.what)) {
    const std::uint8_t side = battle->parties[0].includes(realm) ? 0 : 1;
    const event::Party& enemy = battle->parties[1 - side];
    meet_fate(month, realm, commander,
              {battle->winner != 1 - side, false, enemy.forces.empty() ? enemy.coast : enemy.forces[0].realm});
  }
  if (const auto* lost = std::get_if<event::Lost>(&event.what);
      lost != nullptr && lost->whole_fleet && lost->doom != event::Doom::battle)
    meet_fate(month, realm, commander,
              {false, true, lost->doom == event::Doom::surrender ? month.owner(*event.where) : std::nullopt});
}

}  // namespace

Lot lot_for(const CommanderRules& rules, int roll) {
  return static_cast<Lot>(std::ranges::find_if(rules.fates, [&](int highest) { return roll <= highest; }) -
                          rules.fates.begin());
}

Commander* commander_in(Month& month, RealmId realm, CountryId country) {
  auto& commanders = month.world.realms[realm].commanders;
  const auto found = std::ranges::find(commanders, std::optional(country), &Commander::army);
  return found == commanders.end() ? nullptr : &*found;
}

int leadership(Month& month, RealmId realm, CountryId country) {
  const CommanderRules& rules = month.rules.land.commanders;
  const Army& army = month.world.realms[realm].armies.at(country);
  const Commander* commander = commander_in(month, realm, country);
  if (commander == nullptr) return army.leaderless ? -month.rules.land.field.dead_commander : 0;
  // One who cannot walk can lead only horse.
  if (has(*commander, Disability::leg) && carried_as(month.rules, army.troops, Carriage::horse).empty()) return 0;
  const bool maimed_in_front = has(*commander, Disability::arm) && commander->post == Post::vanguard;
  return rules.bonus[static_cast<std::size_t>(commander->post)] - commander->wound -
         (maimed_in_front ? rules.crippled_arm : 0);
}

bool meet_fate(Month& month, RealmId realm, Commander& commander, const Aftermath& aftermath) {
  const CommanderRules& rules = month.rules.land.commanders;
  Dice dice = month.fate.dice("fate", month.id_of(realm), commander.name, month.fates_met[{realm, commander.name}]++);
  const int exposure =
      aftermath.surrounded ? rules.surrounded : rules.exposure[static_cast<std::size_t>(commander.post)];
  event::Fated fated{commander.name, realm, {}, std::clamp(dice.roll(100) + exposure, 1, 100)};
  fated.lot = lot_for(rules, fated.roll);
  switch (fated.lot) {
    case Lot::dead: commander.dead = true; break;
    case Lot::disabled:
      fated.disability = disability_for(dice.roll(20));
      if (fated.disability == Disability::old_wound && !has(commander, Disability::old_wound))
        commander.old_wound_since = month.world.month;
      if (!has(commander, *fated.disability)) commander.disabilities.push_back(*fated.disability);
      break;
    case Lot::major_wound:
      commander.abed = true;
      commander.wound_months = rules.abed_months + 1;
      break;
    case Lot::serious_wound: wound(month, commander, rules.serious_wound); break;
    case Lot::minor_wound: wound(month, commander, rules.minor_wound); break;
    case Lot::captured:
      if (!aftermath.won || dice.roll(20) < rules.escape_from) commander.held_by = fated.captor = aftermath.enemy;
      break;
    case Lot::unhurt: break;
  }
  month.tell(realm, {}, fated);
  if (fated.captor) {
    month.world.realms[*fated.captor].captives.push_back({realm, commander.name});
    month.tell(*fated.captor, {}, fated);
  }
  const bool out = commander.dead || commander.abed || commander.held_by;
  if (out) relieve(commander);
  return out;
}

void appoint_commanders(Month& month) {
  for (const RealmId realm : month.world.realms.ids())
    for (const Appointment& order : month.orders[realm].commanders) appoint(month, realm, order);
}

void count_the_captains(Month& month) {
  const std::size_t at_sea = month.events.size();
  for (std::size_t i = 0; i < at_sea; ++i) {
    for (std::size_t place = 0; place < month.events[i].witnesses.size(); ++place) {
      const RealmId realm = month.events[i].witnesses[place].realm;
      // A fate adds events, which may move the rest: so each is copied, and only when it concerns a commander.
      for (Commander& commander : month.world.realms[realm].commanders)
        if (!commander.fleet.empty() && commander.fleet == month.events[i].witnesses[place].fleet)
          follow_fleet(month, realm, commander, Event{{}, {}, month.events[i].where, {}, month.events[i].what});
    }
  }
}

void tend_commanders(Month& month) {
  for (const RealmId id : month.world.realms.ids()) {
    Realm& realm = month.world.realms[id];
    for (Commander& commander : realm.commanders) {
      if (commander.wound_months > 0 && --commander.wound_months == 0)
        std::tie(commander.wound, commander.abed) = std::pair{0, false};
      const bool has_post = commander.army ? realm.armies.contains(*commander.army)
                                           : std::ranges::count(realm.fleets, commander.fleet, &Fleet::name) > 0;
      if (!has_post) relieve(commander);
      if (commander.army) realm.armies.at(*commander.army).leaderless = false;
      if (commander.dead || commander.held_by || !dies_of_old_wound(month, id, commander)) continue;
      commander.dead = true;
      month.tell(id, {}, event::Fated{commander.name, id, Lot::dead});
    }
    std::erase_if(realm.commanders, [](const Commander& commander) { return commander.dead; });
  }
}

}  // namespace sw::land
