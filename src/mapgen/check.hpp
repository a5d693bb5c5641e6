#pragma once
// What is wrong with a map that reads well enough. Each finding is a sentence for the map's author.

#include <string>
#include <vector>

#include "world/map.hpp"

namespace sw::mapgen {

/// What would spoil a campaign: places that nobody could reach.
std::vector<std::string> faults_of(const Map& map);

/// What would make one unfair or dull.
std::vector<std::string> warnings_of(const Map& map);

/// The map's size and a table of its starts.
std::string summary_of(const Map& map);

}  // namespace sw::mapgen
