#include "battle/field.hpp"

#include <algorithm>

namespace sw::battle {
namespace {

/// One side's part of a flank.
struct Wing {
  Troops troops;
  Troops returning;  ///< Driven off by a charge, and back after this phase.
  bool charges = false;
  int next_bonus = 0;  ///< From a charge, for the phase after it.
  bool loses_action = false;
};

class FieldBattle {
 public:
  FieldBattle(const Rules& rules, const Field& field, Dice& dice)
      : rules_(rules), land_(rules.land), field_(field), dice_(dice) {}

  FieldResult fight() {
    deploy();
    std::array<int, 2> phases_won{};
    while (!result_.winner && std::ssize(result_.phases) < rules_.battle.most_rounds) {
      const auto winner = fight_phase();
      if (winner && ++phases_won[*winner] == land_.field.phases_to_win) result_.winner = winner;
      if (!winner && !lines_touch()) break;
    }
    // Neither those thrown back from a wall nor those trapped behind it are pursued.
    if (result_.winner && !field_.walls) rout(1U - *result_.winner);
    return std::move(result_);
  }

 private:
  Count men_in(const Troops& troops) const { return men_among(rules_, troops).total(); }

  void deploy() {
    const bool small =
        std::min(men_in(field_.sides[0].troops), men_in(field_.sides[1].troops)) < land_.field.three_flanks_from;
    flanks_.resize(small && !field_.walls ? 1 : flank_count);
    for (std::size_t side = 0; side < 2; ++side) {
      const BattlePlan plan = field_.sides[side].plan.value_or(BattlePlan{});
      // One side's left faces the other's right.
      const auto wing = [&](std::size_t flank) -> Wing& {
        return flanks_[flanks_.size() == 1 ? 0 : side == 0 ? flank : flank_count - 1 - flank][side];
      };
      Troops left = field_.sides[side].troops;
      // The horse fill the flank that charges, and any over are shared out with the foot.
      const bool charges = plan.charge && field_.terrain == Terrain::plains && !field_.walls;
      int percent_left = field_.walls ? 100 - plan.reserve() : 100;
      const std::size_t first = charges ? *plan.charge : 0;
      for (std::size_t turn = 0; turn < flank_count; ++turn) {
        const std::size_t flank = (first + turn) % flank_count;
        const Count wanted = share_up(left.total(), plan.flanks[flank], percent_left);
        Troops part = charges && turn == 0 ? carried_as(rules_, left, Carriage::horse).portion(wanted) : Troops{};
        wing(flank).charges = wing(flank).charges || !part.empty();
        left -= part;
        const Troops rest = left.portion(wanted - part.total());
        left -= rest;
        wing(flank).troops += part += rest;
        percent_left -= plan.flanks[flank];
      }
      reserves_[side] = left;
    }
  }

  bool lines_touch() const {
    return std::ranges::any_of(flanks_,
                               [](const auto& flank) { return !flank[0].troops.empty() && !flank[1].troops.empty(); });
  }

  int standing_bonus(std::size_t side) const {
    const Array& array = field_.sides[side];
    int bonus = array.modifier - (array.plan ? 0 : land_.field.no_orders);
    if (!field_.walls) return bonus + (side == 1 && field_.terrain != Terrain::plains ? land_.field.rough_terrain : 0);
    if (side == 1) return bonus + land_.siege.defender;
    return bonus + (field_.walls->has(SiegeEngine::catapult) ? land_.siege.catapult : 0) +
           (field_.walls->has(SiegeEngine::tower) ? land_.siege.tower : 0);
  }

  int superiority(Count ours, Count theirs) const {
    if (ours <= theirs) return 0;
    const Count steps = share(ours - theirs, Percent::all, theirs) / land_.field.superiority_step.hundredths;
    return static_cast<int>(std::min<Count>(steps, land_.field.most_superiority));
  }

  void opposed_roll(FlankRoll& roll) {
    do roll.dice = {dice_.roll(land_.field.die), dice_.roll(land_.field.die)};
    while (roll.dice[0] + roll.bonus[0] == roll.dice[1] + roll.bonus[1]);
    roll.winner = roll.dice[0] + roll.bonus[0] > roll.dice[1] + roll.bonus[1] ? 0 : 1;
  }

  void kill(std::size_t side, Troops& from, const Troops& dead) {
    result_.lost[side] += dead;
    from -= dead;
  }
  void bleed(std::size_t side, Troops& from, Percent part) { kill(side, from, from.portion(part.of(from.total()))); }

  void melee(std::array<Wing, 2>& flank, FlankRoll& roll) {
    const std::array worth{worth_of(rules_, flank[0].troops), worth_of(rules_, flank[1].troops)};
    if (worth[0] == 0 && worth[1] == 0) return;
    for (std::uint8_t side = 0; side < 2; ++side) {
      if (worth[1 - side] == 0 || (!field_.walls && worth[side] >= worth[1 - side] * land_.field.overrun))
        roll.winner = side;
      if (worth[1 - side] > 0) roll.bonus[side] += standing_bonus(side) + superiority(worth[side], worth[1 - side]);
    }
    if (!roll.winner) opposed_roll(roll);
    for (std::size_t side = 0; side < 2; ++side) {
      const Percent part = side == roll.winner ? land_.field.winner_losses : land_.field.loser_losses;
      // A handful cannot kill a share of a host.
      const Count dead = std::min(part.of(flank[side].troops.total()), flank[1 - side].troops.total());
      if (!flank[1 - side].loses_action) kill(side, flank[side].troops, flank[side].troops.portion(dead));
    }
  }

  Count hit_faces(const Troops& troops) const {
    Count faces = 0;
    for (const auto& [kind, count] : troops) faces += count * rules_.troops[kind].hit_dice;
    return faces;
  }

  Nerve test_nerve(const Troops& troops, bool meeting_charge) {
    Count sum = 0;
    for (const auto& [id, count] : troops)
      sum += count * (rules_.troops[id].morale + (meeting_charge && rules_.troops[id].pikes ? land_.charge.pikes : 0));
    return {static_cast<int>(std::clamp<Count>(share(sum, 1, troops.total()), 2, 12)), dice_.roll(6) + dice_.roll(6)};
  }

  /// Those who are struck leave the line: for this phase if they withdraw or rally, else for the battle.
  void break_before_charge(std::array<Wing, 2>& flank, Charge& charge, Troops struck) {
    const std::size_t side = 1U - charge.by;
    const int failure = charge.charged.fails_by();
    const bool routs = failure >= land_.charge.rout_from;
    flank[side].troops -= struck;
    for (int hits = routs ? 2 : 1; hits > 0; --hits) bleed(side, struck, land_.field.loser_losses);
    if (failure >= land_.charge.retreat_from) {
      flank[charge.by].next_bonus = routs ? land_.charge.against_rout : land_.charge.against_retreat;
      charge.rally = test_nerve(struck, false);
    }
    const bool rallies = !charge.rally || charge.rally->fails_by() == 0;
    if (routs && !rallies) kill(side, struck, Troops(struck));
    if (!routs && rallies) flank[side].returning = struck;
  }

  void balk(std::array<Wing, 2>& flank, const Charge& charge, Troops horse) {
    const int failure = charge.chargers.fails_by();
    const bool bolts = failure >= land_.charge.rout_from;
    Wing& wing = flank[charge.by];
    wing.troops -= horse;
    for (int hits = bolts ? 2 : 1; hits > 0; --hits) bleed(charge.by, horse, land_.field.loser_losses);
    if (!bolts) wing.returning = horse;
    if (failure >= land_.charge.retreat_from) flank[1U - charge.by].next_bonus = land_.charge.against_prone;
  }

  /// True if the charge takes the place of the flank's melee: it does unless it reaches less than half the enemy.
  bool charge(std::array<Wing, 2>& flank, std::uint8_t by, FlankRoll& roll) {
    const Troops horse = carried_as(rules_, flank[by].troops, Carriage::horse);
    const Troops enemy = men_among(rules_, flank[1 - by].troops);
    if (enemy.empty()) return false;
    // A charge reaches as many men as its riders' and mounts' hit dice come to, in those of an average enemy.
    const Troops struck = enemy.portion(hit_faces(horse) * enemy.total() / hit_faces(enemy));
    if (struck.empty()) return false;
    Charge& charge = roll.charge.emplace(
        Charge{by, horse.total(), struck.total(), test_nerve(horse, false), test_nerve(struck, true)});
    const bool balked = charge.chargers.fails_by() > 0;
    const bool broke = charge.charged.fails_by() > 0;
    if (!balked && !broke) return false;
    if (balked && !broke) balk(flank, charge, horse);
    if (broke && !balked) break_before_charge(flank, charge, struck);
    const bool decides = struck.total() * 2 >= enemy.total();
    if (decides && balked != broke) roll.winner = broke ? by : 1 - by;
    return decides;
  }

  bool is_open_to_attack(std::size_t flank) const {
    return !field_.walls || (flank == 1 ? field_.walls->has(SiegeEngine::ram) : field_.walls->can_be_assaulted());
  }

  FlankRoll fight_flank(std::size_t place) {
    std::array<Wing, 2>& flank = flanks_[place];
    FlankRoll roll{{}, {std::exchange(flank[0].next_bonus, 0), std::exchange(flank[1].next_bonus, 0)}};
    const std::optional<std::uint8_t> by = flank[0].charges   ? 0
                                           : flank[1].charges ? std::optional<std::uint8_t>(1)
                                                              : std::nullopt;
    if (!is_open_to_attack(place))
      roll.winner = 1;
    else if (!by || !charge(flank, *by, roll))
      melee(flank, roll);
    for (std::size_t side = 0; side < 2; ++side) {
      Wing& wing = flank[side];
      wing.troops += std::exchange(wing.returning, {});
      wing.charges = false;
      wing.loses_action = roll.charge && roll.charge->by == side && roll.charge->chargers.fails_by() > 0 &&
                          roll.charge->charged.fails_by() == 0;
    }
    return roll;
  }

  std::optional<std::uint8_t> fight_phase() {
    auto& rolls = result_.phases.emplace_back();
    for (std::size_t flank = 0; flank < flanks_.size(); ++flank) rolls.push_back(fight_flank(flank));
    const auto won_by = [&](std::uint8_t side) {
      return std::ranges::count(rolls, std::optional(side), &FlankRoll::winner);
    };
    if (won_by(0) == won_by(1)) return std::nullopt;
    return won_by(0) > won_by(1) ? 0 : 1;
  }

  void rout(std::size_t loser) {
    const RoutRules& rules = land_.rout;
    Rout& rout = result_.rout.emplace();
    Band losses = rules.no_rearguard;
    if (!reserves_[loser].empty() && field_.sides[loser].plan.value_or(BattlePlan{}).reserve() >= rules.least_reserve) {
      FlankRoll& stand = rout.rearguard.emplace();
      stand.bonus[1 - loser] = rules.pursuit;
      opposed_roll(stand);
      rout.screen_roll = dice_.roll(land_.field.die) + (stand.winner == loser ? rules.rearguard_won : 0);
      losses = rout.screen_roll >= rules.screened_from ? rules.screened : rules.overtaken;
    }
    rout.percent = losses.least + dice_.roll(losses.most - losses.least + 1) - 1;
    Troops fleeing = field_.sides[loser].troops;
    fleeing -= result_.lost[loser];
    rout.lost = fleeing.portion(share(fleeing.total(), rout.percent, 100));
    result_.lost[loser] += rout.lost;
  }

  const Rules& rules_;
  const LandRules& land_;
  const Field& field_;
  Dice& dice_;
  std::vector<std::array<Wing, 2>> flanks_;
  std::array<Troops, 2> reserves_;
  FieldResult result_;
};

}  // namespace

Count worth_of(const Rules& rules, const Troops& troops) {
  Count worth = 0;
  for (const auto& [kind, count] : troops) worth += count * rules.troops[kind].worth;
  return worth;
}

FieldResult fight_ashore(const Rules& rules, const Field& field, Dice& dice) {
  return FieldBattle(rules, field, dice).fight();
}

}  // namespace sw::battle
