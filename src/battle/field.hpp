#pragma once
// A battle ashore: three flanks and a reserve, fought in phases. The month and `battle` call the same one.

#include <array>
#include <optional>
#include <vector>

#include "dice/dice.hpp"
#include "rules/rules.hpp"

namespace sw::battle {

/// One side, drawn up for battle.
struct Array {
  Troops troops;
  std::optional<BattlePlan> plan;
  int modifier = 0;  ///< For its commander, a relief, or a ruling.
};

/// What the attackers have against a castle.
struct Walls {
  std::array<bool, siege_engine_ids.size()> ready{};

  bool has(SiegeEngine engine) const { return ready[static_cast<std::size_t>(engine)]; }
  bool can_be_assaulted() const { return has(SiegeEngine::ladders) || has(SiegeEngine::tower); }
};

struct Field {
  std::array<Array, 2> sides;  ///< The attacker first.
  Terrain terrain{};
  std::optional<Walls> walls;  ///< Then the flanks are a wall, the gatehouse and a wall.
};

/// One 2d6 against morale.
struct Nerve {
  int morale = 0;
  int roll = 0;

  int fails_by() const { return std::max(roll - morale, 0); }
};

struct Charge {
  std::uint8_t by = 0;
  Count riders = 0;
  Count affected = 0;
  Nerve chargers;
  Nerve charged;
  std::optional<Nerve> rally;
};

struct FlankRoll {
  std::optional<Charge> charge;
  std::array<int, 2> bonus{};
  std::array<int, 2> dice{};  ///< 0 if it was settled without them.
  std::optional<std::uint8_t> winner;
};

struct Rout {
  std::optional<FlankRoll> rearguard;
  int screen_roll = 0;  ///< With its bonus.
  int percent = 0;
  Troops lost;
};

struct FieldResult {
  std::vector<std::vector<FlankRoll>> phases;  ///< Flanks from the attacker's left.
  std::optional<std::uint8_t> winner;
  std::optional<Rout> rout;
  std::array<Troops, 2> lost;  ///< The rout's too.
};

FieldResult fight_ashore(const Rules& rules, const Field& field, Dice& dice);

/// What troops are worth in a fight.
Count worth_of(const Rules& rules, const Troops& troops);

}  // namespace sw::battle
