#pragma once

#include <array>

#include "sea/sea.hpp"

namespace sw::sea {

struct Member {
  Voyage* voyage;
  BattleStance stance;
};

struct Host {
  std::vector<Member> members;
  bool coast = false;  ///< Whether the engines ashore fight with it.
};

struct Encounter {
  AreaId area{};
  std::array<Host, 2> hosts;
  bool on_lane = false;  ///< The fleets are swapping areas, and each is still in the one that it is leaving.
};

/// The stance that a fleet takes. Where it occupies it must fight a round, and a fleet that has only just fallen
/// back is cornered.
BattleStance stance_of(const Sea& sea, const Voyage& voyage, bool occupying);

/// Settles who fights, flees and chases, fights the battles, and leaves each fleet where it ends up.
void play_out(Sea& sea, const Encounter& encounter);

}  // namespace sw::sea
