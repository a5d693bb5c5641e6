#include "sea/meetings.hpp"

#include <algorithm>
#include <functional>

#include "sea/encounter.hpp"
#include "sea/lookouts.hpp"
#include "sea/rivals.hpp"

namespace sw::sea {
namespace {

using Companies = std::map<RealmId, Voyages>;
using Filter = std::function<bool(const Voyage&)>;

/// The two realms, each followed by its allies there that are at war with all of the other side. The realm that owns
/// the `shore` is there without a fleet.
std::array<std::vector<RealmId>, 2> take_sides(const Month& month, std::array<RealmId, 2> leaders,
                                               std::array<const Companies*, 2> there, std::optional<RealmId> shore) {
  std::array<std::vector<RealmId>, 2> sides{{{leaders[0]}, {leaders[1]}}};
  for (std::size_t side = 0; side < 2; ++side) {
    for (const RealmId ally : month.by_lot(month.world.realms[leaders[side]].declared)) {
      const auto is_enemy = [&](RealmId other) { return month.at_war(ally, other); };
      if ((there[side]->contains(ally) || ally == shore) && month.treaty(leaders[side], ally) == Treaty::alliance &&
          std::ranges::all_of(sides[1 - side], is_enemy))
        sides[side].push_back(ally);
    }
  }
  return sides;
}

Voyages crewed_fleets(const Sea& sea, const Companies& companies, const std::vector<RealmId>& realms,
                      const Filter& wanted) {
  Voyages fleets;
  for (const RealmId realm : realms) {
    const auto found = companies.find(realm);
    if (found == companies.end()) continue;
    std::ranges::copy_if(found->second, std::back_inserter(fleets),
                         [&](const Voyage* voyage) { return voyage->crewed() && wanted(*voyage); });
  }
  sea.sort(fleets);
  return fleets;
}

bool is_staying(const Sea& sea, const Voyage& voyage) { return !will_leave(sea.rules, voyage, sea.month.now); }

Count men_ashore_and_landing(const Sea& sea, RealmId realm, CountryId country) {
  const auto& armies = sea.month.world.realms[realm].armies;
  const auto army = armies.find(country);
  const Count ashore = army == armies.end() ? 0 : men_among(sea.rules, army->second.troops).total();
  return ashore + sea.men_landing(realm, country);
}

/// Whether the engines of the coast where it lies would fire on this fleet.
bool draws_fire(const Sea& sea, const Voyage& voyage) {
  const Month& month = sea.month;
  const auto owner = month.owner(voyage.at());
  if (!owner || !month.at_war(voyage.realm, *owner) || !is_armed(sea.rules, month.coast(voyage.at()).defences) ||
      !closes_with_shore(sea.rules, voyage, month.now))
    return false;
  const auto harmless = [&](const Ship& ship) { return sea.rules.ships[ship.kind].ignored_by_coasts; };
  return !std::ranges::all_of(voyage.fleet.ships, harmless) ||
         (!voyage.steps.empty() && std::holds_alternative<step::Assault>(voyage.steps.front().what)) ||
         men_ashore_and_landing(sea, voyage.realm, *month.map.areas[voyage.at()].country) >= sea.rules.conquest_men;
}

bool holds_coast(const Sea& sea, AreaId area, const std::vector<RealmId>& side, const Voyages& enemies) {
  const auto owner = sea.month.owner(area);
  return owner && std::ranges::count(side, *owner) > 0 &&
         std::ranges::any_of(enemies, [&](const Voyage* enemy) { return draws_fire(sea, *enemy); });
}

Host host_of(const Sea& sea, const Voyages& fleets, const Filter& occupying, bool coast = false) {
  Host host{{}, coast};
  for (Voyage* voyage : fleets) host.members.push_back({voyage, stance_of(sea, *voyage, occupying(*voyage))});
  return host;
}

bool just_met_on_lane(const Sea& sea, const std::array<Voyages, 2>& fleets) {
  if (fleets[0].empty() || fleets[1].empty()) return false;
  const auto& meeting = fleets[0][0]->lane_meeting;
  const auto was_there = [&](const Voyage* voyage) { return voyage->lane_meeting == meeting; };
  return meeting && meeting->when == sea.month.now && std::ranges::all_of(fleets[0], was_there) &&
         std::ranges::all_of(fleets[1], was_there);
}

void meet_sides(Sea& sea, AreaId area, const std::array<std::vector<RealmId>, 2>& sides, bool closing) {
  const auto any = [](const Voyage&) { return true; };
  std::array fleets{crewed_fleets(sea, sea.present(area), sides[0], any),
                    crewed_fleets(sea, sea.present(area), sides[1], any)};
  const auto fresh = [&](const Voyage* voyage) { return closing || voyage->fresh; };
  const std::array newcomers{std::ranges::any_of(fleets[0], fresh), std::ranges::any_of(fleets[1], fresh)};
  if ((!newcomers[0] && !newcomers[1]) || (!closing && just_met_on_lane(sea, fleets))) return;

  const auto staying = [&](const Voyage* voyage) { return is_staying(sea, *voyage); };
  const bool occupy = (fleets[0].empty() || std::ranges::any_of(fleets[0], staying)) &&
                      (fleets[1].empty() || std::ranges::any_of(fleets[1], staying));
  const auto occupying = [&](const Voyage& voyage) { return occupy && staying(&voyage); };
  for (std::size_t side = 0; side < 2; ++side) {
    // A fleet that has already run past this enemy is not dragged back by a friend's arrival.
    std::erase_if(fleets[side], [&](const Voyage* voyage) {
      const bool unseen = fleets[1 - side].empty() && !draws_fire(sea, *voyage);
      return unseen ||
             (!fresh(voyage) && !newcomers[1 - side] && !stance_of(sea, *voyage, occupying(*voyage)).engages());
    });
  }
  Encounter encounter{area};
  for (std::size_t side = 0; side < 2; ++side) {
    const bool coast = (closing || !fleets[side].empty()) && holds_coast(sea, area, sides[side], fleets[1 - side]);
    if (fleets[side].empty() && !coast) return;
    encounter.hosts[side] = host_of(sea, fleets[side], occupying, coast);
  }
  play_out(sea, encounter);
}

/// Whether any of a realm's fleets would do more than sail quietly past an enemy.
bool makes_trouble(const Sea& sea, const Voyages& fleets) {
  return std::ranges::any_of(fleets, [&](const Voyage* voyage) {
    return voyage->crewed() && (is_staying(sea, *voyage) || stance_of(sea, *voyage, false).tactic != Tactic::run);
  });
}

/// The realms that have crewed fleets among these.
Rivals rivals_among(const Sea& sea, const Companies& companies, std::optional<RealmId> armed_shore = std::nullopt) {
  std::map<RealmId, bool> trouble;
  for (const auto& [realm, fleets] : companies)
    if (std::ranges::any_of(fleets, &Voyage::crewed)) trouble[realm] = makes_trouble(sea, fleets);
  if (armed_shore) trouble[*armed_shore] = true;
  return {sea.month, trouble};
}

void meet_on_lane(Sea& sea, AreaId area, const std::array<Companies, 2>& ways, int number) {
  Month& month = sea.month;
  for (std::size_t way = 0; way < 2; ++way) {
    std::vector<Force> forces;
    for (const auto& [realm, fleets] : ways[1 - way]) forces.push_back(force_of(realm, fleets));
    const Crowd oncoming(month, std::move(forces));
    for (const auto& [realm, fleets] : ways[way]) {
      sight(sea, fleets[0]->heading, witnesses_of(fleets), oncoming);
      for (Voyage* voyage : fleets) voyage->lane_meeting = {month.now, number};
    }
  }
  const auto under_way = [](const Voyage& voyage) { return voyage.doing == Doing::sailing; };
  const auto sails_on = [&](const Voyages& fleets) {
    return std::ranges::any_of(fleets, [&](const Voyage* voyage) { return under_way(*voyage); });
  };
  const auto never = [](const Voyage&) { return false; };
  const Rivals outward = rivals_among(sea, ways[0]);
  Rivals inward = rivals_among(sea, ways[1]);
  Pairings met;
  for (std::size_t place = 0; place < outward.realms.size(); ++place) {
    const RealmId one = outward.realms[place];
    const auto still_there = [&](RealmId other) { return sails_on(ways[1].at(other)); };
    inward.each(0, outward.makes_trouble(place), still_there, [&](RealmId other) {
      if (!month.at_war(one, other) || met.has(one, other)) return true;
      const auto sides = take_sides(month, {one, other}, {ways.data(), &ways[1]}, std::nullopt);
      met.add(sides, false);
      const std::array fleets{crewed_fleets(sea, ways[0], sides[0], under_way),
                              crewed_fleets(sea, ways[1], sides[1], under_way)};
      if (!fleets[0].empty() && !fleets[1].empty())
        play_out(sea, {area, {host_of(sea, fleets[0], never), host_of(sea, fleets[1], never)}, true});
      return sails_on(ways[0].at(one));
    });
  }
}

/// A fleet that is only running by does not stand in the way of a landing.
bool bars_the_shore(const Sea& sea, const Voyage& voyage) {
  return voyage.crewed() && (is_staying(sea, voyage) || stance_of(sea, voyage, false).engages());
}

/// The realms that stand between a fleet and the shore, by lot.
std::vector<RealmId> in_the_way_of(Sea& sea, const Voyage& voyage) {
  std::map<RealmId, bool> enemies;
  if (draws_fire(sea, voyage)) enemies[*sea.month.owner(voyage.at())] = true;
  for (const RealmId realm : sea.barring(voyage.at(), bars_the_shore))
    if (sea.month.at_war(voyage.realm, realm)) enemies[realm] = true;
  return sea.month.by_lot(enemies);
}

}  // namespace

void meet_in(Sea& sea, AreaId area, bool closing) {
  const Month& month = sea.month;
  const auto owner = month.owner(area);
  const Companies& present = sea.present(area);
  const bool armed = closing && owner && is_armed(sea.rules, month.coast(area).defences);
  if (present.size() + (armed ? 1 : 0) < 2) return;

  Rivals rivals = rivals_among(sea, present, armed ? owner : std::nullopt);
  const auto is_here = [&](RealmId realm) { return present.contains(realm) || (armed && realm == owner); };
  Pairings met;
  for (std::size_t place = 0; place < rivals.realms.size(); ++place) {
    const RealmId one = rivals.realms[place];
    if (!is_here(one)) continue;
    rivals.each(place + 1, rivals.makes_trouble(place), is_here, [&](RealmId other) {
      if (!month.at_war(one, other) || met.has(one, other)) return true;
      const auto sides = take_sides(month, {one, other}, {&present, &present}, owner);
      met.add(sides, true);
      meet_sides(sea, area, sides, closing);
      return is_here(one);
    });
  }
}

void meet_on_lanes(Sea& sea, const Voyages& arriving) {
  std::map<std::pair<AreaId, AreaId>, std::array<Companies, 2>> lanes;
  for (Voyage* voyage : arriving) {
    const AreaId from = voyage->at();
    if (sea.present(voyage->heading).empty()) continue;
    lanes[std::minmax(from, voyage->heading)][from < voyage->heading ? 0 : 1][voyage->realm].push_back(voyage);
  }
  int number = 0;
  for (const auto& [lane, ways] : lanes)
    if (!ways[0].empty() && !ways[1].empty()) meet_on_lane(sea, lane.first, ways, ++number);
}

bool clear_the_coast(Sea& sea, Voyage& voyage) {
  const AreaId area = voyage.at();
  const auto still_at_it = [&] { return !voyage.gone && !voyage.steps.empty(); };
  const auto always = [](const Voyage&) { return true; };
  for (const RealmId enemy : voyage.crewed() ? in_the_way_of(sea, voyage) : std::vector<RealmId>{}) {
    const auto sides =
        take_sides(sea.month, {voyage.realm, enemy}, {&sea.present(area), &sea.present(area)}, sea.month.owner(area));
    const Voyages guards = crewed_fleets(sea, sea.present(area), sides[1],
                                         [&](const Voyage& other) { return bars_the_shore(sea, other); });
    const Voyages attackers = crewed_fleets(sea, sea.present(area), sides[0], [&](const Voyage& other) {
      return guards.empty() ? draws_fire(sea, other) : closes_with_shore(sea.rules, other, sea.month.now);
    });
    const bool coast = holds_coast(sea, area, sides[1], attackers);
    if (attackers.empty() || (guards.empty() && !coast)) continue;
    play_out(sea, {area,
                   {host_of(sea, attackers, always, holds_coast(sea, area, sides[0], guards)),
                    host_of(sea, guards, always, coast)}});
    if (!still_at_it()) return false;
  }
  if (in_the_way_of(sea, voyage).empty()) return true;
  sea.fail_step(voyage, {Cause::barred});
  return false;
}

}  // namespace sw::sea
