#pragma once
// What the `battle` command prints.

#include <string>

#include "battle/odds.hpp"

namespace sw::report {

constexpr std::array<std::string_view, 2> side_names{"attacker", "defender"};

struct FoughtBattle {
  battle::Sides sides;  ///< As they are at the end.
  std::vector<battle::Round> rounds;
  bool out_of_dice = false;
};

std::string battle_text(const Rules& rules, const FoughtBattle& battle);
std::string battle_json(const Rules& rules, const FoughtBattle& battle);
std::string odds_text(const Rules& rules, const battle::Odds& odds);
std::string odds_json(const Rules& rules, const battle::Odds& odds);

}  // namespace sw::report
