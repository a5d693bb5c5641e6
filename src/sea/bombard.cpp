#include "sea/bombard.hpp"

#include "sea/meetings.hpp"

namespace sw::sea {
namespace {

/// Refuses the step if the coast belongs to a friend, or to a realm at peace.
bool may_attack(Sea& sea, Voyage& voyage) {
  const auto owner = sea.month.owner(voyage.at());
  if (owner && !sea.month.at_war(voyage.realm, *owner))
    sea.fail_step(voyage,
                  {sea.at_friendly_shore(voyage) ? Cause::not_an_enemy : Cause::at_peace, sea.month.id_of(*owner)});
  else if (!voyage.crewed())
    sea.fail_step(voyage, {Cause::cannot_move});
  else
    return true;
  return false;
}

event::Bombarded broadside(const Rules& rules, const Voyage& voyage) {
  event::Bombarded volley{voyage.realm};
  for (std::size_t i = 0; i < voyage.fleet.ships.size(); ++i) {
    const ShipClass& kind = rules.ships[voyage.fleet.ships[i].kind];
    if (kind.catapults == 0 || !voyage.manning.berths[i].speed) continue;
    volley.numbers += kind.number;
    volley.catapults += kind.catapults;
  }
  volley.damage = volley.numbers + volley.catapults * rules.coasts.bombard_damage;
  return volley;
}

/// Destroys hulls, the last laid down first, until the rest fit the yard.
Hulls crush_hulls(const Rules& rules, Coast& coast) {
  Hulls crushed;
  Count room = coast.yard ? coast.yard->strength : 0;
  for (Hull& hull : std::exchange(coast.slips, {})) {
    const ShipClass& kind = rules.ships[hull.kind];
    if (kind.needs_yard) room -= kind.number;
    if (kind.needs_yard && room < 0)
      crushed.add(hull.kind);
    else
      coast.slips.push_back(std::move(hull));
  }
  return crushed;
}

}  // namespace

void begin_step(Sea& sea, Voyage& voyage, const step::Assault& /*assault*/) {
  if (!may_attack(sea, voyage) || !clear_the_coast(sea, voyage)) return;
  sea.log(voyage, event::CoastClear{}, voyage.steps.front().source);
  voyage.steps.pop_front();
}

void begin_step(Sea& sea, Voyage& voyage, const step::Bombard& /*bombard*/) {
  if (!may_attack(sea, voyage)) return;
  if (broadside(sea.rules, voyage).catapults == 0)
    sea.fail_step(voyage, {Cause::no_catapult_ships});
  else if (sea.begin(voyage, Doing::bombarding, one_point, voyage.manning.speed))
    clear_the_coast(sea, voyage);
}

void finish_bombarding(Sea& sea, Voyage& voyage) {
  if (!clear_the_coast(sea, voyage)) return;
  Month& month = sea.month;
  const Source order = voyage.steps.front().source;
  if (--std::get<step::Bombard>(voyage.steps.front().what).points == 0) voyage.steps.pop_front();
  voyage.doing = Doing::nothing;

  event::Bombarded volley = broadside(sea.rules, voyage);
  const auto owner = month.owner(voyage.at());
  if (!owner || !month.coast(voyage.at()).yard) {
    sea.log(voyage, volley, order);
    return;
  }
  Coast& coast = month.world.coasts[voyage.at()];
  volley.yard = coast.yard->kind;
  volley.strength_left = coast.yard->strength =
      static_cast<int>(std::max<Count>(coast.yard->strength - volley.damage, 0));
  if (volley.strength_left == 0) coast.yard.reset();
  sea.log(voyage, volley, order);
  month.tell(*owner, voyage.at(), volley);
  if (const Hulls crushed = crush_hulls(sea.rules, coast); !crushed.empty())
    month.tell(*owner, voyage.at(), event::Lost{event::Doom::bombardment, crushed});
}

}  // namespace sw::sea
