#pragma once

#include "support/catch.hpp"
#include "support/game.hpp"

namespace sw::test {

/// The referee's thumb on the scale: the realm wins every roll in that country this month.
inline void favour(Game& game, const std::string& realm, const std::string& country) {
  game.realm(realm).modifiers[game.country(country)] = 100;
}

/// The bonuses on the first flank of the month's first battle, the attacker's first.
inline std::array<int, 2> bonuses(const Game& game, const std::string& witness) {
  return game.seen<event::LandBattle>(witness).at(0).result.phases.at(0).at(0).bonus;
}

/// Red has 1,000 pikemen in its own 10, and blue as many across the border in its own 2.
inline Game neighbours(std::string_view house_rules = {}) {
  Game game(house_rules);
  game.give("red", "countries: [10], armies: [{at: 10, troops: {pikemen: 1000}}]");
  game.give("blue", "countries: [2], armies: [{at: 2, troops: {pikemen: 1000}}]");
  return game;
}

constexpr const char* invade = "armies: [{at: 10, march: 2, battle: {reserve: 10%}}]";

}  // namespace sw::test
