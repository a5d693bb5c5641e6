#include "land/theatre.hpp"

#include <algorithm>

#include "land/commanders.hpp"
#include "month/countries.hpp"

namespace sw::land {
namespace {

/// Engines that are still in pieces take no part.
Troops fit_to_fight(const Army& army) {
  Troops troops = army.troops;
  return troops -= army.dismantled;
}

std::optional<RealmId> leader_of(const League& league) {
  return league.empty() ? std::nullopt : std::optional(league[0]);
}

void take_captives(const Theatre& theatre, std::optional<RealmId> captor, RealmId from, const Troops& troops) {
  const Troops men = men_among(theatre.month.rules, troops);
  if (!captor || men.empty()) return;
  theatre.month.world.realms[*captor].prisoners[from] += men;
  theatre.month.tell(*captor, {}, event::CaptivesTaken{theatre.country, from, men});
}

/// One side of a battle: whose troops they are, and how they stand.
struct Muster {
  std::vector<std::pair<std::optional<RealmId>, Troops>> parts;  ///< None: the country's people.
  battle::Array array;
};

Muster muster(Theatre& theatre, const League& league, bool attacking, bool at_walls) {
  Month& month = theatre.month;
  Muster side;
  side.array.plan =
      league.empty() || theatre.army_of(league[0]) == nullptr ? BattlePlan{} : theatre.plans_of(league[0]).battle;
  const bool screens = at_walls && attacking && theatre.plans_of(league[0]).siege.value_or(SiegePlan{}).screen;
  for (const RealmId realm : league) {
    if (const auto ruled = month.world.realms[realm].modifiers.find(theatre.country);
        ruled != month.world.realms[realm].modifiers.end())
      side.array.modifier += ruled->second;
    const Army* army = theatre.army_of(realm);
    if (army == nullptr) continue;
    Troops troops = fit_to_fight(*army);
    if (screens) troops -= troops.portion(month.rules.land.siege.screen.of(troops.total()));
    side.parts.emplace_back(realm, troops);
    if (realm == league[0]) side.array.modifier += leadership(month, realm, theatre.country);
  }
  if (const auto people = month.world.garrisons.find(theatre.country);
      league.empty() && people != month.world.garrisons.end())
    side.parts.emplace_back(std::nullopt, people->second);
  for (const auto& part : side.parts) side.array.troops += part.second;
  if (at_walls && !attacking) side.array.troops += month.rules.land.siege.garrison;
  return side;
}

/// Each army loses its share of each kind. A castle's own garrison is made good from its town.
void share_losses(Theatre& theatre, const Muster& side, Troops lost, Percent captured, std::optional<RealmId> captor) {
  Month& month = theatre.month;
  Troops left = side.array.troops;
  for (const auto& [realm, troops] : side.parts) {
    Troops dead;
    for (const auto& [kind, count] : troops) dead.add(kind, share(lost[kind], count, left[kind]));
    lost -= dead;
    left -= troops;
    if (dead.empty()) continue;
    if (!realm) {
      month.world.garrisons[theatre.country] -= dead;
      continue;
    }
    month.tell(*realm, {}, event::LostAshore{theatre.country, event::Undoing::battle, dead});
    theatre.army_of(*realm)->troops -= dead;
    if (theatre.army_of(*realm)->troops.empty()) month.world.realms[*realm].armies.erase(theatre.country);
    take_captives(theatre, captor, *realm, dead.portion(captured.of(dead.total())));
  }
}

void roll_fates(Theatre& theatre, const League& league, const Aftermath& aftermath) {
  for (const RealmId realm : league) {
    Commander* commander = commander_in(theatre.month, realm, theatre.country);
    if (commander == nullptr || !meet_fate(theatre.month, realm, *commander, aftermath)) continue;
    if (Army* army = theatre.army_of(realm); army != nullptr && commander->dead) army->leaderless = true;
  }
}

/// Its own land before an ally's, and the way it came before any other. There is no way into a siege.
std::optional<CountryId> way_out(const Theatre& theatre, RealmId realm) {
  const Month& month = theatre.month;
  const auto came = month.came_from.find({realm, theatre.country});
  std::optional<CountryId> best;
  int best_rank = 0;
  for (const CountryId next : month.map.countries[theatre.country].borders) {
    const auto owner = month.world.owners[next];
    const bool friendly = owner && month.treaty(realm, *owner) == Treaty::alliance;
    if (friendly && is_besieged(month.world, next)) continue;
    const int rank =
        (friendly ? 2 : 0) + (owner == realm ? 2 : 0) + (came != month.came_from.end() && came->second == next ? 1 : 0);
    if (rank > best_rank) std::tie(best, best_rank) = std::pair{next, rank};
  }
  return best;
}

}  // namespace

Army* Theatre::army_of(RealmId realm) const {
  auto& armies = month.world.realms[realm].armies;
  const auto found = armies.find(country);
  return found == armies.end() ? nullptr : &found->second;
}

Count Theatre::men_of(RealmId realm) const {
  const Army* army = army_of(realm);
  return army == nullptr ? 0 : men_among(month.rules, army->troops).total();
}

Count Theatre::men_of(const League& league) const {
  const auto people = month.world.garrisons.find(country);
  Count men =
      league.empty() && people != month.world.garrisons.end() ? men_among(month.rules, people->second).total() : 0;
  for (const RealmId realm : league) men += men_of(realm);
  return men;
}

void Theatre::largest_first(League& league) const {
  std::ranges::sort(league, [&](RealmId one, RealmId other) {
    return men_of(one) != men_of(other) ? men_of(one) > men_of(other) : month.goes_before(one, other);
  });
}

League Theatre::league_of(RealmId realm, const League& enemies) const {
  League league;
  for (const RealmId other : camped)
    if (men_of(other) > 0 && month.treaty(realm, other) == Treaty::alliance &&
        std::ranges::all_of(enemies, [&](RealmId enemy) { return month.at_war(other, enemy); }))
      league.push_back(other);
  largest_first(league);
  return league;
}

void Theatre::tell(const League& one, const League& other, Happening what) const {
  std::vector<Witness> witnesses;
  for (const League* league : {&one, &other})
    for (const RealmId realm : *league) witnesses.push_back({realm});
  month.tell(std::move(witnesses), {}, std::move(what));
}

battle::FieldResult Theatre::fight(const std::array<League, 2>& sides, const std::optional<battle::Walls>& walls,
                                   int bonus) {
  std::array musters{muster(*this, sides[0], true, walls.has_value()),
                     muster(*this, sides[1], false, walls.has_value())};
  musters[0].array.modifier += bonus;
  Dice dice = month.fate.dice("land battle", month.map.countries[country].id, month.id_of(sides[0][0]),
                              month.land_battles[country]++);
  battle::FieldResult result = battle::fight_ashore(
      month.rules, {{musters[0].array, musters[1].array}, month.map.countries[country].terrain, walls}, dice);

  event::LandBattle record{country, {}, walls.has_value(), result};
  record.result.lost = {};
  if (record.result.rout) record.result.rout->lost = {};
  for (std::size_t side = 0; side < 2; ++side) {
    record.armies[side] = {sides[side], roughly(men_among(month.rules, musters[side].array.troops).total())};
    record.dead[side] = men_among(month.rules, result.lost[side]).total();
  }
  tell(sides[0], sides[1], std::move(record));
  for (std::size_t side = 0; side < 2; ++side) {
    const bool beaten = result.winner && *result.winner != side;
    const auto enemy = leader_of(sides[1 - side]);
    share_losses(*this, musters[side], result.lost[side],
                 beaten && result.rout ? month.rules.battle.prisoners : Percent{}, enemy);
    roll_fates(*this, sides[side], {!beaten, beaten && walls && side == 1, enemy});
  }
  return result;
}

void Theatre::retreat(RealmId realm, std::optional<RealmId> victor) {
  const auto to = way_out(*this, realm);
  Army* army = army_of(realm);
  if (army == nullptr) return;
  if (!to) {
    surrender(realm, victor);
    return;
  }
  month.tell(realm, {}, event::Retreated{country, *to});
  Flight& flight = flights.emplace_back(Flight{realm, *to, std::move(*army)});
  month.world.realms[realm].armies.erase(country);
  for (Commander& commander : month.world.realms[realm].commanders)
    if (commander.army == country) flight.commanders.push_back(&commander);
}

void Theatre::surrender(RealmId realm, std::optional<RealmId> victor) {
  const Army* army = army_of(realm);
  if (army == nullptr) return;
  month.tell(realm, {}, event::LostAshore{country, event::Undoing::surrender, army->troops});
  take_captives(*this, victor, realm, army->troops);
  month.world.realms[realm].armies.erase(country);
}

}  // namespace sw::land
