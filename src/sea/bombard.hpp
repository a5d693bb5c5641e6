#pragma once
// Fleets attacking a coast without landing.

#include "sea/sea.hpp"

namespace sw::sea {

void begin_step(Sea& sea, Voyage& voyage, const step::Assault& assault);
void begin_step(Sea& sea, Voyage& voyage, const step::Bombard& bombard);

/// One point's worth.
void finish_bombarding(Sea& sea, Voyage& voyage);

}  // namespace sw::sea
