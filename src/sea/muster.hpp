#pragma once

#include "sea/sea.hpp"

namespace sw::sea {

/// Puts every fleet on the sea, forms the new ones, and gives each its stances and its steps with routes plotted.
void muster(Sea& sea);

/// Gives the fleets back to their realms, each keeping the steps that the month had no room for.
void stand_down(Sea& sea);

}  // namespace sw::sea
