#pragma once

#include "view/view.hpp"

namespace sw {

/// In fleets and in harbour.
Count ships_of(const View& view);

/// Afloat and ashore.
Count men_of(const View& view);

}  // namespace sw
