#pragma once
// What a bot attends to each month.

#include "bots/council.hpp"

namespace sw::bots {

/// Presses and relieves sieges, and marches on the neighbours that it can beat.
void lead_attacks(Council& council);
/// Sends the men who are left towards a front or a port, and gives those who stay a battle plan.
void move_reserves(Council& council);

void command_fleets(Council& council);

void repair(Council& council);
/// Research, and the yards that the plans need.
void learn_ships(Council& council);
void build_ships(Council& council);

void post_catapults(Council& council);
/// Coast defences and castles.
void fortify(Council& council);

void send_scouts(Council& council);
void recruit(Council& council);

}  // namespace sw::bots
