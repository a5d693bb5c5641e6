#include "sea/engagement.hpp"

#include <algorithm>

#include "sea/lookouts.hpp"

namespace sw::sea {
namespace {

battle::Side side_of(const Sea& sea, const Host& host, AreaId area) {
  battle::Side side;
  std::vector<Points> speeds;
  for (const auto& [voyage, stance] : host.members) {
    speeds.clear();
    for (const Berth& berth : voyage->manning.berths) speeds.push_back(berth.speed);
    side.add_fleet(sea.rules, stance, voyage->fleet.ships, speeds);
  }
  if (host.coast) side.add_coast(sea.rules, sea.month.coast(area).defences);
  return side;
}

event::Party party_of(const Sea& sea, const Host& host, const battle::Side& side, AreaId area) {
  event::Party party;
  // Members come realm by realm.
  std::vector<std::size_t> force_of_member;
  for (auto first = host.members.begin(); first != host.members.end();) {
    Voyages fleets;
    const RealmId realm = first->voyage->realm;
    for (; first != host.members.end() && first->voyage->realm == realm; ++first) fleets.push_back(first->voyage);
    force_of_member.insert(force_of_member.end(), fleets.size(), party.forces.size());
    party.forces.push_back({realm, {}, force_of(realm, fleets).carrying});
  }
  for (const battle::Unit& unit : side.units) {
    if (!unit.engines) party.forces[force_of_member[unit.squadron]].ships.add(unit.kind);
    party.catapults = party.catapults || unit.engines == Defence::catapults;
    party.trebuchets = party.trebuchets || unit.engines == Defence::trebuchets;
  }
  if (host.coast) party.coast = sea.month.owner(area);
  party.ran = !host.coast && std::ranges::none_of(host.members, [](const Member& one) { return one.stance.engages(); });
  return party;
}

RealmId leader_of(const event::Party& party) { return party.forces.empty() ? *party.coast : party.forces[0].realm; }

void damage_coast(Sea& sea, AreaId area, const battle::Unit& unit) {
  Defences& defences = sea.month.world.coasts[area].defences;
  if (unit.engines == Defence::trebuchets) {
    defences.trebuchets = unit.strength;
    return;
  }
  if (unit.strength == unit.full_strength) return;
  // Damage is counted in catapults, so it cannot be shed by posting them elsewhere. Spares die with the battery.
  const CoastRules& rules = sea.rules.coasts;
  const Count bearing = std::min(defences.catapults, rules.most_catapults);
  const Count standing = share_up(rules.most_catapults, unit.strength, rules.catapults.strength);
  const Count lost = unit.strength == 0 ? defences.catapults : bearing - std::min(standing, bearing);
  defences.catapults -= lost;
  event::Lost loss{event::Doom::battle};
  loss.troops.add(rules.catapult_troops, lost);
  sea.month.tell(*sea.month.owner(area), area, loss);
}

/// Gives the men who went into the water, by realm.
std::map<RealmId, Troops> take_losses(Sea& sea, const Host& host, const battle::Side& side, AreaId area) {
  for (const battle::Unit& unit : side.units) {
    if (unit.engines)
      damage_coast(sea, area, unit);
    else
      host.members[unit.squadron].voyage->fleet.ships[unit.place].strength = unit.strength;
  }
  std::map<RealmId, Troops> swimmers;
  for (const Member& member : host.members)
    swimmers[member.voyage->realm] += men_among(sea.rules, sea.lose_the_holed(*member.voyage, event::Doom::battle));
  return swimmers;
}

void take_prisoners(Sea& sea, const Host& host, const battle::Side& side, AreaId area,
                    const std::map<RealmId, Troops>& swimmers) {
  // The first fleet still there picks them up; with none, the people ashore do.
  const auto place = static_cast<std::size_t>(std::ranges::find_if(side.squadrons, &battle::Squadron::in_battle) -
                                              side.squadrons.begin());
  const Voyage* captor = place < host.members.size() ? host.members[place].voyage : nullptr;
  const Witness witness =
      captor != nullptr ? Witness{captor->realm, captor->fleet.name} : Witness{*sea.month.owner(area)};
  for (const RealmId realm : sea.month.by_lot(swimmers)) {
    const Troops& men = swimmers.at(realm);
    const Troops taken = men.portion(sea.rules.battle.prisoners.of(men.total()));
    if (taken.empty()) continue;
    sea.month.world.realms[witness.realm].prisoners[realm] += taken;
    sea.month.tell(std::vector{witness}, area, event::PrisonersTaken{realm, taken});
  }
}

}  // namespace

battle::Sides engage(Sea& sea, const Encounter& encounter) {
  Month& month = sea.month;
  const AreaId area = encounter.area;
  battle::Sides sides;
  event::Battle record{.on_lane = encounter.on_lane};
  std::vector<Witness> witnesses;
  for (std::size_t side = 0; side < 2; ++side) {
    const Host& host = encounter.hosts[side];
    sides[side] = side_of(sea, host, area);
    record.parties[side] = party_of(sea, host, sides[side], area);
    for (const Member& member : host.members) witnesses.push_back({member.voyage->realm, member.voyage->fleet.name});
    if (host.coast) witnesses.push_back({*month.owner(area)});
  }

  const RealmId attacker = leader_of(record.parties[0]);
  const RealmId defender = leader_of(record.parties[1]);
  Dice dice = month.fate.dice("battle", month.map.areas[area].id, month.id_of(attacker), month.id_of(defender),
                              sea.battles[{area, attacker, defender}]++);
  battle::model_of(sea.rules)(sea.rules, sides, dice, &record.rounds);
  const auto winner = battle::winner_of(sides);
  if (winner) record.winner = static_cast<std::uint8_t>(*winner);
  month.tell(std::move(witnesses), area, std::move(record));

  const std::array swimmers{take_losses(sea, encounter.hosts[0], sides[0], area),
                            take_losses(sea, encounter.hosts[1], sides[1], area)};
  if (winner) take_prisoners(sea, encounter.hosts[*winner], sides[*winner], area, swimmers[1 - *winner]);
  for (std::size_t side = 0; side < 2; ++side)
    if (encounter.hosts[1 - side].coast)
      for (const Member& member : encounter.hosts[side].members) survey(sea, *member.voyage);
  return sides;
}

}  // namespace sw::sea
