#pragma once

#include <string>

#include "world/map.hpp"

namespace sw::mapgen {

/// The whole map as an SVG, for its author. Throws a Fault if a country or sea has no position.
std::string picture_of(const Map& map, std::string_view caption = {});

}  // namespace sw::mapgen
