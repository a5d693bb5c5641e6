#pragma once
// What each class of ship is good for, by its figures.

#include "rules/rules.hpp"

namespace sw::bots {

/// It carries at least as many passengers as crew.
inline bool is_transport(const ShipClass& kind) { return !kind.barge && kind.men >= 2 * kind.full_crew; }

inline bool is_warship(const ShipClass& kind) {
  return !kind.barge && !is_transport(kind) && !kind.ignored_by_coasts && kind.attack > 0;
}

}  // namespace sw::bots
