#include "rules/manning.hpp"

#include <algorithm>
#include <set>

namespace sw {
namespace {

Points speed_with(const Rules& rules, const ShipClass& kind, Count men) {
  if (men >= kind.full_crew) return kind.move;
  if (men < kind.least_crew) return {};
  return {std::max(1, static_cast<int>(rules.short_crew_speed.of(kind.move.halves)))};
}

/// The ships of one class, and how many of them a plan crews.
struct Crewing {
  ShipClassId kind;
  Count ships;
  Count men_each;
  Count crewed = 0;
};

struct CrewPlan {
  std::vector<Crewing> classes;  ///< Cheapest first.
  Count towed = 0;
  Count moving = 0;
};

/// Crews `tugs` of the cheapest tugs, then the cheapest of the rest. False if the men do not run to the tugs.
bool crew_with_tugs(const Rules& rules, CrewPlan& plan, Count men, Count tugs) {
  plan.towed = plan.moving = tugs;
  for (Crewing& entry : plan.classes) {
    entry.crewed = rules.ships[entry.kind].tows ? std::min(entry.ships, tugs) : 0;
    tugs -= entry.crewed;
    men -= entry.crewed * entry.men_each;
  }
  if (tugs > 0 || men < 0) return false;
  for (Crewing& entry : plan.classes) {
    const Count more = std::min(entry.ships - entry.crewed, men / entry.men_each);
    entry.crewed += more;
    men -= more * entry.men_each;
    plan.moving += entry.crewed;
  }
  return true;
}

/// The most ships that the men can move at `speed` or better.
CrewPlan plan_for_speed(const Rules& rules, const Hulls& hulls, Count men, Points speed) {
  CrewPlan plan;
  Count barges = 0;
  for (const auto& [id, count] : hulls) {
    const ShipClass& kind = rules.ships[id];
    if (kind.move < speed) continue;
    const bool short_will_do = speed_with(rules, kind, kind.least_crew) >= speed;
    if (kind.barge)
      barges += count;
    else
      plan.classes.push_back({id, count, short_will_do ? kind.least_crew : kind.full_crew});
  }
  std::ranges::sort(plan.classes, {}, [](const Crewing& entry) { return std::pair{entry.men_each, entry.kind}; });

  Count best_tugs = 0;
  Count most = 0;
  for (Count tugs = 0; tugs <= barges && crew_with_tugs(rules, plan, men, tugs); ++tugs) {
    if (plan.moving < most) continue;
    most = plan.moving;
    best_tugs = tugs;
  }
  crew_with_tugs(rules, plan, men, best_tugs);
  return plan;
}

CrewPlan best_plan(const Rules& rules, const Hulls& hulls, Count men) {
  CrewPlan best = plan_for_speed(rules, hulls, men, Points{1});
  Count full_crews = 0;
  for (const auto& [id, count] : hulls) full_crews += rules.ships[id].full_crew * count;
  if (men >= full_crews) return best;

  std::set<Points> speeds;
  for (const auto& entry : hulls) {
    const ShipClass& kind = rules.ships[entry.first];
    speeds.insert({kind.move, speed_with(rules, kind, kind.least_crew)});
  }
  for (const Points speed : speeds) {
    CrewPlan faster = plan_for_speed(rules, hulls, men, speed);
    if (faster.moving < best.moving) break;
    best = std::move(faster);
  }
  return best;
}

struct Capacity {
  Count crews = 0;
  Count barge_men = 0;
  Hold hold;
};

Capacity capacity_of(const Rules& rules, const std::vector<Ship>& ships) {
  Capacity capacity;
  for (const Ship& ship : ships) {
    const ShipClass& kind = rules.ships[ship.kind];
    (kind.barge ? capacity.barge_men : capacity.crews) += kind.men;
    if (!kind.barge) continue;
    capacity.hold.horses += kind.barge->horses;
    capacity.hold.engines += kind.barge->engines;
  }
  return capacity;
}

Count count_of(const Rules& rules, const Troops& troops, Carriage carriage) {
  Count sum = 0;
  for (const auto& [kind, count] : troops)
    if (rules.troops[kind].carriage == carriage) sum += count;
  return sum;
}

/// Gives each crewed ship the men that the plan allows it, marking it with a speed, and pairs barges with tugs.
std::vector<std::pair<std::size_t, std::size_t>> seat_crews(const Rules& rules, const std::vector<Ship>& ships,
                                                            CrewPlan plan, std::vector<Berth>& berths) {
  std::vector<std::size_t> tugs;
  for (std::size_t i = 0; i < ships.size(); ++i) {
    const auto entry = std::ranges::find(plan.classes, ships[i].kind, &Crewing::kind);
    if (entry == plan.classes.end() || entry->crewed == 0) continue;
    --entry->crewed;
    berths[i] = {entry->men_each, one_point};
    if (rules.ships[ships[i].kind].tows && std::ssize(tugs) < plan.towed) tugs.push_back(i);
  }
  std::vector<std::pair<std::size_t, std::size_t>> tows;
  for (std::size_t i = 0; i < ships.size() && tows.size() < tugs.size(); ++i) {
    if (!rules.ships[ships[i].kind].barge) continue;
    berths[i].speed = one_point;
    tows.emplace_back(tugs[tows.size()], i);
  }
  return tows;
}

/// The men left over fill the oars, then the decks, and only then the ships that stay.
void seat_the_rest(const Rules& rules, const std::vector<Ship>& ships, const Troops& troops,
                   std::vector<Berth>& berths) {
  Count men = count_of(rules, troops, Carriage::foot);
  for (const Berth& berth : berths) men -= berth.men;
  const Count horses = count_of(rules, troops, Carriage::horse);
  const Count stalls = horses == 0 ? 0 : capacity_of(rules, ships).hold.horses;

  const auto fill = [&](bool moving, Count ShipClass::* limit) {
    for (std::size_t i = 0; i < ships.size() && men > 0; ++i) {
      if (static_cast<bool>(berths[i].speed) != moving) continue;
      const ShipClass& kind = rules.ships[ships[i].kind];
      const Count room = kind.*limit - (kind.barge ? share(kind.*limit, horses, stalls) : 0);
      const Count more = std::clamp<Count>(room - berths[i].men, 0, men);
      berths[i].men += more;
      men -= more;
    }
  };
  fill(true, &ShipClass::full_crew);
  fill(true, &ShipClass::men);
  fill(false, &ShipClass::men);
  // Rounding among barges, or a changed house rule, can leave men over. Nobody drowns for that.
  if (!berths.empty()) berths.back().men += men;
}

/// A horse cannot be halved, so barges that part company may be left with a man or an engine too many.
void pass_on_the_excess(const Rules& rules, Fleet& from, Fleet& to) {
  Troops excess = from.troops;
  excess -= what_fits(rules, from.ships, {}, from.troops);
  excess = what_fits(rules, to.ships, to.troops, excess);
  from.troops -= excess;
  to.troops += excess;
}

}  // namespace

Manning man(const Rules& rules, const std::vector<Ship>& ships, const Troops& troops) {
  Manning manning{std::vector<Berth>(ships.size())};
  auto& berths = manning.berths;
  const auto tows =
      seat_crews(rules, ships, best_plan(rules, hulls_of(ships), count_of(rules, troops, Carriage::foot)), berths);
  seat_the_rest(rules, ships, troops, berths);

  for (std::size_t i = 0; i < ships.size(); ++i) {
    if (!berths[i].speed) continue;
    berths[i].speed = speed_with(rules, rules.ships[ships[i].kind], berths[i].men);
    if (ships[i].weary > 0) berths[i].speed = std::min(berths[i].speed, rules.forced_march);
  }
  for (const auto& [tug, barge] : tows)
    berths[tug].speed = berths[barge].speed = std::min(berths[tug].speed, berths[barge].speed);
  for (const Berth& berth : berths) {
    if (!berth.speed)
      ++manning.stranded;
    else if (!manning.speed || berth.speed < manning.speed)
      manning.speed = berth.speed;
  }
  return manning;
}

Count room_for(const Rules& rules, const std::vector<Ship>& ships, const Troops& aboard, TroopId kind) {
  const auto [crews, barge_men, hold] = capacity_of(rules, ships);
  const Count foot = count_of(rules, aboard, Carriage::foot);
  const Count horses = count_of(rules, aboard, Carriage::horse);
  const Count engines = count_of(rules, aboard, Carriage::engine);
  Count room = 0;
  switch (rules.troops[kind].carriage) {
    case Carriage::foot: room = crews + barge_men - share_up(barge_men, horses, hold.horses) - foot; break;
    case Carriage::engine: room = hold.engines - share_up(hold.engines, horses, hold.horses) - engines; break;
    case Carriage::horse:
      room = hold.horses - horses -
             std::max(share_up(hold.horses, std::max<Count>(foot - crews, 0), barge_men),
                      share_up(hold.horses, engines, hold.engines));
      break;
  }
  return std::max<Count>(room, 0);
}

Troops what_fits(const Rules& rules, const std::vector<Ship>& ships, Troops aboard, const Troops& wanted) {
  Troops fitting;
  // Only barges take horses and engines, so those have first call on them.
  for (const Carriage carriage : {Carriage::horse, Carriage::engine, Carriage::foot}) {
    for (const auto& [kind, count] : carried_as(rules, wanted, carriage)) {
      const Count taken = std::min(count, room_for(rules, ships, aboard, kind));
      fitting.add(kind, taken);
      aboard.add(kind, taken);
    }
  }
  return fitting;
}

Points loading_cost(const Rules& rules, const std::vector<Ship>& ships) {
  Points cost;
  for (const Ship& ship : ships) cost = std::max(cost, rules.ships[ship.kind].loading);
  return cost;
}

Count attack_of(const Rules& rules, const std::vector<Ship>& ships, const Manning& manning) {
  Count attack = 0;
  for (std::size_t i = 0; i < ships.size(); ++i)
    if (manning.berths[i].speed) attack += rules.ships[ships[i].kind].attack;
  return attack;
}

Fleet detach(const Rules& rules, Fleet& fleet, const Manning& manning, const std::vector<bool>& marked) {
  Fleet part{{}, fleet.at, {}, {}, fleet.stances};
  std::vector<Ship> kept;
  Count men = 0;
  for (std::size_t i = 0; i < fleet.ships.size(); ++i) {
    (marked[i] ? part.ships : kept).push_back(fleet.ships[i]);
    if (marked[i]) men += manning.berths[i].men;
  }
  const Hold whole = capacity_of(rules, fleet.ships).hold;
  const Hold taken = capacity_of(rules, part.ships).hold;
  const Troops horses = carried_as(rules, fleet.troops, Carriage::horse);
  const Troops engines = carried_as(rules, fleet.troops, Carriage::engine);
  part.troops = carried_as(rules, fleet.troops, Carriage::foot).portion(men);
  part.troops += horses.portion(share_up(horses.total(), taken.horses, whole.horses));
  part.troops += engines.portion(share_up(engines.total(), taken.engines, whole.engines));
  if (kept.empty()) part.troops = fleet.troops;

  fleet.ships = std::move(kept);
  fleet.troops -= part.troops;
  if (!horses.empty()) {
    pass_on_the_excess(rules, part, fleet);
    pass_on_the_excess(rules, fleet, part);
  }
  return part;
}

Fleet detach_the_holed(const Rules& rules, Fleet& fleet, const Manning& manning) {
  std::vector<bool> holed;
  holed.reserve(fleet.ships.size());
  for (const Ship& ship : fleet.ships) holed.push_back(ship.strength <= 0);
  return std::ranges::count(holed, true) == 0 ? Fleet{} : detach(rules, fleet, manning, holed);
}

}  // namespace sw
