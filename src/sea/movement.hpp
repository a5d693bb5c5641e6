#pragma once

#include "month/month.hpp"

namespace sw::sea {

/// All fleets, storms and serpents move at once, moment by moment, through the month.
void move_fleets(Month& month);

}  // namespace sw::sea
