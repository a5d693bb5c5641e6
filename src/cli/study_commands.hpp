#pragma once

#include "cli/command.hpp"

namespace sw::cli {

/// `study`.
std::vector<Command> study_commands();

}  // namespace sw::cli
