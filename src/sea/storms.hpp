#pragma once

#include "sea/sea.hpp"

namespace sw::sea {

/// If the fleet is in a storm that it has not faced this week, it does so by its stance.
void face_weather(Sea& sea, Voyage& voyage);

}  // namespace sw::sea
