#include "battle/classic.hpp"

#include <algorithm>
#include <tuple>

namespace sw::battle {
namespace {

bool fights(const Side& side, const Unit& unit) {
  return unit.strength > 0 && side.squadrons[unit.squadron].exit == Exit::stayed;
}

/// Puts the units in the order that damage fills them. Those that stand cover those that run.
void line_up(Side& side) {
  const auto rank = [&](const Unit& unit) {
    const bool running = side.squadrons[unit.squadron].running;
    return std::tuple{
        running,   running ? unit.speed.halves : 0, unit.number, unit.engines.has_value(), unit.strength, unit.squadron,
        unit.place};
  };
  if (!std::ranges::is_sorted(side.units, {}, rank)) std::ranges::sort(side.units, {}, rank);
}

struct Weight {
  Count attack = 0;
  Count numbers = 0;
};

Weight weigh(const Side& side) {
  Weight weight;
  for (const Unit& unit : side.units) {
    if (!fights(side, unit)) continue;
    // A damaged ship keeps its whole factor, but damaged engines do not.
    weight.attack += unit.engines ? unit.attack * unit.strength / unit.full_strength : unit.attack;
    if (unit.strikes) weight.numbers += unit.number;
  }
  return weight;
}

void take_damage(Side& side, Count damage, Blows* record) {
  for (Unit& unit : side.units) {
    if (damage == 0) return;
    if (!fights(side, unit)) continue;
    const Count taken = std::min<Count>(damage, unit.strength);
    unit.strength -= static_cast<int>(taken);
    damage -= taken;
    if (unit.strength > 0) return;
    ++side.squadrons[unit.squadron].lost;
    if (record != nullptr && unit.engines) record->destroyed.push_back(*unit.engines);
    if (record != nullptr && !unit.engines) record->sunk.add(unit.kind);
  }
}

/// Each squadron's speed: that of its slowest ship afloat.
std::vector<Points> squadron_speeds(const Side& side) {
  std::vector<Points> speeds(side.squadrons.size(), Points::whole(most_move));
  for (const Unit& unit : side.units)
    if (unit.strength > 0) speeds[unit.squadron] = std::min(speeds[unit.squadron], unit.speed);
  return speeds;
}

bool would_chase(const Squadron& squadron) {
  return squadron.in_battle() && !squadron.running && squadron.stance.tactic == Tactic::chase;
}

bool has_had_enough(const Squadron& squadron) {
  const auto& limit = squadron.stance.retreat_at;
  return limit && Count{squadron.lost} * Percent::all >= Count{limit->hundredths} * squadron.units;
}

bool wants_out(const Squadron& squadron) {
  return squadron.in_battle() && (squadron.running || has_had_enough(squadron));
}

/// The speed of the fastest squadron that will stay and chase.
Points pursuit_by(const Side& side) {
  Points fastest;
  const auto speeds = squadron_speeds(side);
  for (std::size_t i = 0; i < speeds.size(); ++i)
    if (would_chase(side.squadrons[i]) && !wants_out(side.squadrons[i])) fastest = std::max(fastest, speeds[i]);
  return fastest;
}

/// Lets runners go and retreats begin. True if any squadron turned away.
bool break_off(Side& side, Side& enemy, Points pursuit) {
  bool turned = false;
  const auto speeds = squadron_speeds(side);
  for (std::size_t i = 0; i < speeds.size(); ++i) {
    Squadron& squadron = side.squadrons[i];
    if (!wants_out(squadron)) continue;
    // A chaser treats a retreat as a run: it gets one round, and more while it is the faster.
    const bool caught = pursuit && (!squadron.running || speeds[i] < pursuit);
    turned = turned || !squadron.running || !caught;
    squadron.running = true;
    if (!caught) squadron.exit = squadron.stance.tactic == Tactic::run ? Exit::ran : Exit::retreated;
  }
  for (Squadron& chaser : enemy.squadrons) chaser.chased = chaser.chased || (would_chase(chaser) && !wants_out(chaser));
  line_up(side);
  return turned;
}

void fight_round(const Rules& rules, Sides& sides, Dice& dice, std::vector<Round>* rounds) {
  const std::array weights{weigh(sides[0]), weigh(sides[1])};
  const std::array rolls{dice.roll(rules.battle.die), dice.roll(rules.battle.die)};
  Round* record = rounds == nullptr ? nullptr : &rounds->emplace_back();
  for (std::size_t us = 0; us < 2; ++us) {
    const std::size_t them = 1 - us;
    const Count behind = weights[them].attack + rolls[them] - weights[us].attack - rolls[us];
    const Count damage = std::max<Count>(behind, 0) + weights[them].numbers;
    if (record != nullptr) (*record)[us] = {weights[us].attack, rolls[us], weights[us].numbers, damage};
    take_damage(sides[us], damage, record == nullptr ? nullptr : &(*record)[us]);
  }
}

void after_round(Sides& sides, Round* record) {
  const std::array leaving{std::ranges::any_of(sides[0].squadrons, wants_out),
                           std::ranges::any_of(sides[1].squadrons, wants_out)};
  if (!leaving[0] && !leaving[1]) return;
  const std::array pursuit{pursuit_by(sides[0]), pursuit_by(sides[1])};
  for (std::size_t us = 0; us < 2; ++us) {
    const bool turned = leaving[us] && break_off(sides[us], sides[1 - us], pursuit[1 - us]);
    if (record != nullptr) (*record)[us].breaks_off = turned;
  }
}

}  // namespace

void fight_classic(const Rules& rules, Sides& sides, Dice& dice, std::vector<Round>* rounds) {
  bool anyone_engages = false;
  for (Side& side : sides) {
    for (Squadron& squadron : side.squadrons) {
      squadron.running = !squadron.stance.engages();
      anyone_engages = anyone_engages || !squadron.running;
    }
    line_up(side);
  }
  const auto both_stand = [&] { return sides[0].in_battle() && sides[1].in_battle(); };
  for (int round = 0; round < rules.battle.most_rounds && anyone_engages && both_stand(); ++round) {
    fight_round(rules, sides, dice, rounds);
    if (both_stand()) after_round(sides, rounds == nullptr ? nullptr : &rounds->back());
  }
}

}  // namespace sw::battle
