#pragma once
// The phases of a month that do not happen at sea. resolve.cpp gives their order.

#include "month/month.hpp"

namespace sw::turn {

void declare_treaties(Month& month);
void start_works(Month& month);
void conquer(Month& month);
void finish_works(Month& month);
void study_wrecks(Month& month);
void collect_income(Month& month);
void pay_upkeep(Month& month);

/// Weary crews rest, and old sightings are forgotten.
void turn_the_page(Month& month);

/// Leaves each fleet only the steps that it could still carry out, so that the order form is valid as it stands.
void trim_unfinished_steps(Month& month);

}  // namespace sw::turn
