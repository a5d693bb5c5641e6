#pragma once
// What every battle model takes and gives. The month and the `battle` command call the same one.

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "dice/dice.hpp"
#include "rules/rules.hpp"

namespace sw::battle {

/// A ship, or one kind of a coast's engines.
struct Unit {
  std::optional<Defence> engines;
  ShipClassId kind{};
  int strength = 0;  ///< 0 once it is sunk or destroyed.
  int full_strength = 0;
  int attack = 0;
  int number = 0;
  bool strikes = true;  ///< Whether its number is dealt as damage.
  Points speed;
  std::uint32_t squadron = 0;
  std::uint32_t place = 0;  ///< In its fleet. A model may reorder units.
};

enum class Exit : std::uint8_t { stayed, ran, retreated };

/// A fleet, or a coast, with a stance of its own.
struct Squadron {
  BattleStance stance;  ///< Never to flee: who gets away is settled before a battle.
  int units = 0;
  int lost = 0;
  Exit exit = Exit::stayed;
  bool running = false;  ///< It is getting away, but still under fire.
  bool chased = false;   ///< It went after an enemy.

  bool in_battle() const { return exit == Exit::stayed && lost < units; }
};

struct Side {
  std::vector<Squadron> squadrons;
  std::vector<Unit> units;

  /// Adds a squadron of those ships that have a speed in `speeds`.
  void add_fleet(const Rules& rules, BattleStance stance, const std::vector<Ship>& ships,
                 std::span<const Points> speeds);
  void add_coast(const Rules& rules, const Defences& defences);
  bool in_battle() const;
};

/// One side's part in a round.
struct Blows {
  Count attack = 0;
  int die = 0;
  Count numbers = 0;  ///< Dealt to the other side whatever the scores.
  Count damage_taken = 0;
  Hulls sunk;
  std::vector<Defence> destroyed;
  bool breaks_off = false;  ///< Some of its ships turn away after this round.

  Count score() const { return attack + die; }
};

using Round = std::array<Blows, 2>;
using Sides = std::array<Side, 2>;  ///< The attacker first.

/// Fights it out, leaving the losses in `sides`, and the rounds in `rounds` unless that is null.
using Model = void (*)(const Rules& rules, Sides& sides, Dice& dice, std::vector<Round>* rounds);

std::vector<std::string_view> model_names();
Model model_of(const Rules& rules);

/// The side that holds the sea, if one does.
std::optional<std::size_t> winner_of(const Sides& sides);

}  // namespace sw::battle
