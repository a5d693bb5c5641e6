#pragma once

#include <array>

#include "month/month.hpp"

namespace sw::sea {

struct Week {
  Compass wind{};                     ///< Where it blows from.
  Table<AreaId, std::uint8_t> storm;  ///< Its force in each area, or 0.
};

using Weather = std::array<Week, weeks_in_month>;

/// The whole month's weather. It owes nothing to any realm's orders.
Weather weather_for(const Rules& rules, const Map& map, int month, const Fate& fate);

/// The next area downwind. On a map with no positions the dice say which that is.
AreaId downwind(const Map& map, AreaId from, Compass wind, Dice& dice);

bool blows_onshore(const Area& area, Compass wind);

}  // namespace sw::sea
