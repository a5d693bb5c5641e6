#pragma once
// The steps that pass the time on the water.

#include "sea/sea.hpp"

namespace sw::sea {

void begin_step(Sea& sea, Voyage& voyage, const step::Sail& sail);
void begin_step(Sea& sea, Voyage& voyage, step::Patrol& patrol);
void begin_step(Sea& sea, Voyage& voyage, const step::Wait& wait);

/// The end of one lane.
void arrive(Sea& sea, Voyage& voyage);

}  // namespace sw::sea
