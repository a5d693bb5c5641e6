#pragma once

#include "sea/sea.hpp"

namespace sw::sea {

/// Brings the world's serpents to the ruleset's count, heals them, and replaces the slain when their time comes.
void tend_serpents(Month& month);

/// When serpents make their lanes: halfway through each point of their move.
std::vector<Moment> serpent_moves(const Rules& rules);

/// Each serpent swims a lane, and falls on the fleets where it arrives.
void move_serpents(Sea& sea);

/// The serpents where the fleet is fall on it, if they are up. Each has one try at a fleet in a month.
void face_serpents(Sea& sea, Voyage& voyage);

bool any_serpent_lives(const World& world);

/// A storm brings one up from the deep, wherever it was.
void rouse_serpent(Sea& sea, Voyage& voyage, Dice& dice);

}  // namespace sw::sea
