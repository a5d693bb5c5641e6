#pragma once

#include <string>
#include <vector>

#include "bots/council.hpp"

namespace sw::bots {

/// Chooses what one fleet does, and gives its steps: no more than the month has room for.
std::vector<std::string> steps_for(Council& council, const Fleet& fleet);

}  // namespace sw::bots
