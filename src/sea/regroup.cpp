#include "sea/regroup.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace sw::sea {
namespace {

std::vector<bool> ships_at_speed(const Manning& manning, Points speed) {
  std::vector<bool> marked;
  marked.reserve(manning.berths.size());
  for (const Berth& berth : manning.berths) marked.push_back(berth.speed == speed);
  return marked;
}

Voyage& part_company(Sea& sea, Voyage& voyage, Fleet part, event::Parting parting, Source order = {}) {
  Voyage& other = sea.add_part(voyage, std::move(part));
  sea.month.tell(witnesses_of(std::array{&voyage, &other}), voyage.at(),
                 event::Parted{parting, voyage.fleet.name, other.fleet.name, hulls_of(other.fleet.ships)}, order);
  sea.refit(voyage);
  return other;
}

void lay_up(Sea& sea, AreaId at, const std::vector<Ship>& ships) {
  auto& harbour = sea.month.world.coasts[at].harbour;
  harbour.insert(harbour.end(), ships.begin(), ships.end());
}

void pass_claims(Sea& sea, Voyage& from, const std::string& to) {
  if (!std::exchange(from.claims, false)) return;
  const auto coast = sea.month.world.coasts.find(from.at());
  if (coast == sea.month.world.coasts.end() || sea.month.owner(from.at()) != from.realm) return;
  for (Hull& hull : coast->second.slips)
    if (hull.claimed_by == from.fleet.name) hull.claimed_by = to;
}

/// Moves men between the two until the new fleet has the troops that were asked for, as far as there is room.
void share_out(const Rules& rules, Fleet& rest, Fleet& part, const Troops& wanted) {
  Troops all = rest.troops;
  all += part.troops;
  const Troops going = what_fits(rules, part.ships, {}, wanted.within(all));
  Troops staying = all;
  staying -= going;
  // If those who stay would not fit, the men keep their berths: better than leaving any in the water.
  if (what_fits(rules, rest.ships, {}, staying) != staying) return;
  part.troops = going;
  rest.troops = staying;
}

bool can_take_in(const Sea& sea, const Voyage& host) {
  const bool just_set_sail = host.doing == Doing::sailing && host.began == sea.month.now;
  return !host.gone && (just_set_sail || host.doing == Doing::nothing || host.doing == Doing::waiting ||
                        host.doing == Doing::lying_to);
}

void absorb(Sea& sea, Voyage& host, Voyage& guest) {
  sea.month.tell(witnesses_of(std::array{&guest, &host}), host.at(),
                 event::Merged{guest.fleet.name, host.fleet.name, hulls_of(guest.fleet.ships)},
                 guest.steps.front().source);
  host.fleet.ships.insert(host.fleet.ships.end(), guest.fleet.ships.begin(), guest.fleet.ships.end());
  host.fleet.troops += guest.fleet.troops;
  host.claims = host.claims || guest.claims;
  pass_claims(sea, guest, host.fleet.name);
  guest.steps.pop_front();
  sea.remove(guest);

  if (host.doing == Doing::sailing) {
    sea.interrupt(host);
    sea.ready.push_back(&host);
  }
  host.spent = std::max(host.spent, guest.spent);
}

}  // namespace

Fleet split_off(const Rules& rules, Fleet& fleet, const step::Split& split) {
  Hulls wanted = split.ships;
  std::vector<bool> marked;
  for (const Ship& ship : fleet.ships) {
    marked.push_back(wanted[ship.kind] > 0);
    if (marked.back()) wanted.add(ship.kind, -1);
  }
  Fleet part = detach(rules, fleet, man(rules, fleet.ships, fleet.troops), marked);
  part.name = split.name;
  if (split.troops) share_out(rules, fleet, part, *split.troops);
  return part;
}

Fleet drop_stranded(const Rules& rules, Fleet& fleet, const Manning& manning) {
  return detach(rules, fleet, manning, ships_at_speed(manning, {}));
}

void begin_step(Sea& sea, Voyage& voyage, const step::Split& split) {
  const Source order = voyage.steps.front().source;
  const Hulls all = hulls_of(voyage.fleet.ships);
  const Hulls found = split.ships.within(all);
  for (const auto& [kind, asked] : split.ships)
    if (found[kind] < asked)
      sea.log(voyage, Refused{Cause::too_few_ships, sea.rules.ships[kind].id, asked, found[kind]}, order);
  if (found.empty()) {
    voyage.steps.pop_front();
    sea.end_steps(voyage, Cause::after_fault);
    return;
  }
  if (found == all) {
    sea.fail_step(voyage, {Cause::nothing_left});
    return;
  }

  Fleet part = split_off(sea.rules, voyage.fleet, split);
  if (split.troops && part.troops != *split.troops)
    sea.log(voyage, Refused{Cause::cannot_share, part.name, split.troops->total(), part.troops.total()}, order);
  Voyage& other = part_company(sea, voyage, std::move(part), event::Parting::ordered, order);
  voyage.steps.pop_front();

  Name& name = sea.names[voyage.realm][other.key];
  other.steps = std::exchange(name.planned, {});
  sea.ready.push_back(&other);
  if (name.order == nullptr) return;
  // What the new fleet is not told, it keeps from the old.
  const auto prefer = [](auto& kept, const auto& given) { kept = given ? given : kept; };
  Stances& stances = other.fleet.stances;
  prefer(stances.weather, name.order->stances.weather);
  prefer(stances.serpents, name.order->stances.serpents);
  prefer(stances.passing, name.order->stances.passing);
  prefer(stances.occupy, name.order->stances.occupy);
  prefer(stances.land_apart, name.order->stances.land_apart);
  other.rank = name.order->source.number;
}

void begin_step(Sea& sea, Voyage& voyage, const step::Merge& merge) {
  auto& names = sea.names[voyage.realm];
  const auto found = names.find(text::fold(merge.into));
  const Voyage* host = found == names.end() ? nullptr : found->second.voyage;
  if (found == names.end() || host == &voyage || (host == nullptr ? !found->second.promised : host->gone)) {
    sea.fail_step(voyage, {Cause::no_fleet, merge.into});
    return;
  }
  voyage.doing = Doing::lying_to;
  found->second.suitors.push_back(&voyage);
  if (host != nullptr && host->at() == voyage.at()) sea.ready.push_back(found->second.voyage);
}

void take_in_suitors(Sea& sea, Voyage& voyage) {
  Voyages& suitors = sea.names[voyage.realm][voyage.key].suitors;
  if (suitors.empty() || !can_take_in(sea, voyage)) return;
  const bool was_crewed = voyage.crewed();
  for (Voyage* suitor : std::exchange(suitors, {})) {
    if (suitor->doing != Doing::lying_to) continue;  // It has been sunk or driven off since.
    if (suitor->at() == voyage.at())
      absorb(sea, voyage, *suitor);
    else
      suitors.push_back(suitor);
  }
  sea.refit(voyage);
  if (!was_crewed && voyage.crewed()) sea.freshen(voyage);
}

void begin_step(Sea& sea, Voyage& voyage, const step::Disband& /*disband*/) {
  const Source order = voyage.steps.front().source;
  if (sea.month.owner(voyage.at()) != voyage.realm) {
    sea.fail_step(voyage, {Cause::not_yours, sea.month.map.areas[voyage.at()].id});
  } else if (!voyage.fleet.troops.empty()) {
    voyage.steps.push_front({order, step::Land{}});
  } else {
    sea.log(voyage, event::Disbanded{}, order);
    lay_up(sea, voyage.at(), voyage.fleet.ships);
    pass_claims(sea, voyage, {});
    voyage.steps.pop_front();
    sea.remove(voyage);
  }
}

void leave_stranded(Sea& sea, Voyage& voyage) {
  if (voyage.manning.stranded == 0 || !voyage.crewed()) return;
  const Source order = voyage.steps.empty() ? Source{} : voyage.steps.front().source;
  Fleet part = drop_stranded(sea.rules, voyage.fleet, voyage.manning);
  if (!part.troops.empty() || sea.month.owner(voyage.at()) != voyage.realm) {
    part_company(sea, voyage, std::move(part), event::Parting::left_behind, order);
    return;
  }
  sea.log(voyage, event::Parted{event::Parting::left_behind, voyage.fleet.name, {}, hulls_of(part.ships)}, order);
  lay_up(sea, voyage.at(), part.ships);
  sea.refit(voyage);
}

Voyages scatter(Sea& sea, Voyage& voyage) {
  leave_stranded(sea, voyage);
  Voyages parts{&voyage};
  while (voyage.crewed()) {
    const std::vector<bool> slowest = ships_at_speed(voyage.manning, voyage.manning.speed);
    if (std::ranges::count(slowest, false) == 0) break;
    parts.push_back(&part_company(sea, voyage, detach(sea.rules, voyage.fleet, voyage.manning, slowest),
                                  event::Parting::scattered));
  }
  return parts;
}

}  // namespace sw::sea
