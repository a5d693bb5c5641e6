#pragma once

#include <string_view>

#include "world/map.hpp"

namespace sw::mapgen {

constexpr int fewest_realms = 2;
constexpr int most_realms = 1000;

/// A connected world with a fair start for each realm, the same for one seed on every machine.
/// Throws a Fault for too few or too many realms.
Map generate(int realms, std::string_view seed);

}  // namespace sw::mapgen
