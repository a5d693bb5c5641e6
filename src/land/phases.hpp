#pragma once
// The phases of a month that armies take part in.

#include "month/month.hpp"

namespace sw::land {

void appoint_commanders(Month& month);

/// Columns leave their countries. They are on the road for as long as the fleets are at sea.
void set_out(Month& month);
/// Commanders who were in battles at sea learn their fates.
void count_the_captains(Month& month);
/// Men whom a storm drove ashore fight whoever has not marched away.
void fight_storm_landings(Month& month);
void end_marches(Month& month);

/// Battles, sieges and conquest, country by country.
void make_war(Month& month);

void send_scouts(Month& month);
/// Wounds heal, and old ones kill.
void tend_commanders(Month& month);

}  // namespace sw::land
