#include "sea/shore.hpp"

#include "sea/lookouts.hpp"
#include "sea/meetings.hpp"

namespace sw::sea {
namespace {

CountryId country_at(const Sea& sea, const Voyage& voyage) { return *sea.month.map.areas[voyage.at()].country; }

void join_army(Sea& sea, const Voyage& voyage, const Troops& troops) {
  if (troops.empty()) return;
  const CountryId country = country_at(sea, voyage);
  const Troops engines = carried_as(sea.rules, troops, Carriage::engine);
  Army& army = sea.month.world.realms[voyage.realm].armies[country];
  army.troops += troops;
  army.dismantled += engines;
  army.just_landed += engines;
  if (voyage.fleet.stances.land_apart.value_or(false))
    sea.month.landed_apart[{voyage.realm, country}] += troops.total() - engines.total();
}

bool is_claimed_by(const Sea& sea, const Voyage& voyage, const Hull& hull) {
  return hull.claimed_by == voyage.fleet.name && sea.month.owner(voyage.at()) == voyage.realm &&
         can_build(sea.rules, sea.month.coast(voyage.at()).yard, hull.kind);
}

/// The fleet's ships, then those it has waiting on the slips here.
std::vector<Ship> with_claims(const Sea& sea, const Voyage& voyage) {
  std::vector<Ship> ships = voyage.fleet.ships;
  if (!voyage.claims) return ships;
  for (const Hull& hull : sea.month.coast(voyage.at()).slips)
    if (is_claimed_by(sea, voyage, hull)) ships.push_back(new_ship(sea.rules, hull.kind));
  return ships;
}

/// A claimed ship leaves the slip once it has anyone or anything aboard, or a tug.
void launch_crewed(Sea& sea, Voyage& voyage, const Manning& manning) {
  if (!voyage.claims) return;
  Fleet& fleet = voyage.fleet;
  const bool cargo = fleet.troops != carried_as(sea.rules, fleet.troops, Carriage::foot);
  auto berth = manning.berths.begin() + std::ssize(fleet.ships);
  auto& slips = sea.month.world.coasts[fleet.at].slips;
  voyage.claims = false;
  for (Hull& hull : std::exchange(slips, {})) {
    const bool ours = is_claimed_by(sea, voyage, hull);
    const bool leaves = ours && (berth->men > 0 || berth->speed || (cargo && sea.rules.ships[hull.kind].barge));
    if (ours) ++berth;
    voyage.claims = voyage.claims || (ours && !leaves);
    if (leaves)
      fleet.ships.push_back(new_ship(sea.rules, hull.kind));
    else
      slips.push_back(std::move(hull));
  }
}

/// Refuses, for `cause`, whatever part of `wanted` is not in `found`.
void report_short(Sea& sea, const Voyage& voyage, Cause cause, const Troops& wanted, const Troops& found) {
  for (const auto& [kind, count] : wanted)
    if (found[kind] < count)
      sea.log(voyage, Refused{cause, sea.rules.troops[kind].id, count, found[kind]}, voyage.steps.front().source);
}

void strike_off_and_skip(Sea& sea, Voyage& voyage) {
  voyage.steps.pop_front();
  sea.end_steps(voyage, Cause::after_fault);
}

}  // namespace

void begin_step(Sea& sea, Voyage& voyage, const step::Load& load) {
  Realm& realm = sea.month.world.realms[voyage.realm];
  const CountryId country = country_at(sea, voyage);
  const auto army = realm.armies.find(country);
  const Troops ashore = army == realm.armies.end() ? Troops{} : army->second.troops;
  const Troops found = load.troops ? load.troops->within(ashore) : ashore;
  const std::vector<Ship> ships = with_claims(sea, voyage);
  const Troops taken = what_fits(sea.rules, ships, voyage.fleet.troops, found);

  Troops aboard = voyage.fleet.troops;
  aboard += taken;
  const Manning manning = man(sea.rules, ships, aboard);
  const Points cost = loading_cost(sea.rules, ships);
  if (!taken.empty() && !sea.begin(voyage, Doing::loading, cost, pace_of(sea.rules, ships, manning))) return;

  const Source order = voyage.steps.front().source;
  if (!taken.empty()) sea.log(voyage, event::Loaded{taken, cost}, order);
  if (load.troops) {
    report_short(sea, voyage, Cause::too_few_ashore, *load.troops, found);
    report_short(sea, voyage, Cause::no_room, found, taken);
  } else if (taken.empty()) {
    sea.log(voyage, Refused{found.empty() ? Cause::too_few_ashore : Cause::no_room}, order);
  }
  if (taken.empty()) {
    strike_off_and_skip(sea, voyage);
    return;
  }

  voyage.steps.pop_front();
  const bool was_crewed = voyage.crewed();
  withdraw(realm, country, taken);
  voyage.fleet.troops = aboard;
  launch_crewed(sea, voyage, manning);
  sea.refit(voyage);
  if (!was_crewed && voyage.crewed()) sea.freshen(voyage);
}

void begin_step(Sea& sea, Voyage& voyage, const step::Land& land) {
  const auto owner = sea.month.owner(voyage.at());
  if (owner && sea.month.treaty(voyage.realm, *owner) == Treaty::peace) {
    sea.fail_step(voyage, {Cause::at_peace, sea.month.id_of(*owner)});
  } else if (!land.troops && voyage.fleet.troops.empty()) {
    sea.fail_step(voyage, {Cause::too_few_aboard});
  } else if (landing_party(voyage).empty()) {
    report_short(sea, voyage, Cause::too_few_aboard, *land.troops, {});
    strike_off_and_skip(sea, voyage);
  } else if (sea.begin(voyage, Doing::landing, loading_cost(sea.rules, voyage.fleet.ships),
                       pace_of(sea.rules, voyage.fleet.ships, voyage.manning))) {
    clear_the_coast(sea, voyage);
  }
}

void finish_landing(Sea& sea, Voyage& voyage) {
  if (!clear_the_coast(sea, voyage)) return;
  const Troops party = landing_party(voyage);
  const Source order = voyage.steps.front().source;
  if (const auto& wanted = std::get<step::Land>(voyage.steps.front().what).troops)
    report_short(sea, voyage, Cause::too_few_aboard, *wanted, party);
  voyage.steps.pop_front();
  voyage.doing = Doing::nothing;
  if (!party.empty()) put_ashore(sea, voyage, party, loading_cost(sea.rules, voyage.fleet.ships), order);
}

void put_ashore(Sea& sea, Voyage& voyage, const Troops& troops, Points cost, Source order) {
  Month& month = sea.month;
  const auto owner = month.owner(voyage.at());
  const bool spikes = month.coast(voyage.at()).defences.spikes;
  survey(sea, voyage, spikes);
  if (spikes) {
    sea.log(voyage, event::Spiked{voyage.realm}, order);
    if (owner && owner != voyage.realm) month.tell(*owner, voyage.at(), event::Spiked{voyage.realm});
    wreck(sea, voyage, std::vector<bool>(voyage.fleet.ships.size(), true), sea.rules.coasts.spike_deaths);
    return;
  }
  sea.log(voyage, event::Landed{troops, cost, !sea.at_friendly_shore(voyage)}, order);
  voyage.fleet.troops -= troops;
  join_army(sea, voyage, troops);
  sea.refit(voyage);
}

void wreck(Sea& sea, Voyage& voyage, const std::vector<bool>& marked, Percent deaths) {
  Fleet wrecked = detach(sea.rules, voyage.fleet, voyage.manning, marked);
  Troops saved = men_among(sea.rules, wrecked.troops);
  saved -= saved.portion(deaths.of(saved.total()));
  wrecked.troops -= saved;

  sea.write_off(voyage, event::Doom::wreck, wrecked);
  if (!saved.empty()) sea.log(voyage, event::Landed{saved, {}, !sea.at_friendly_shore(voyage)});
  join_army(sea, voyage, saved);
  leave_wrecks(sea.month, voyage.at(), wrecked.ships);
  sea.refit(voyage);
}

void leave_wrecks(Month& month, AreaId at, const std::vector<Ship>& ships) {
  for (const auto& entry : hulls_of(ships)) month.world.wrecks[{at, entry.first}] = month.rules.wreck_months;
}

}  // namespace sw::sea
