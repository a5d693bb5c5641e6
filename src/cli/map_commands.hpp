#pragma once

#include "cli/command.hpp"

namespace sw::cli {

/// `new` and `map`.
std::vector<Command> map_commands();

}  // namespace sw::cli
