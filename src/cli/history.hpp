#pragma once

#include "cli/command.hpp"

namespace sw::cli {

Exit show_history(const Call& call);

}  // namespace sw::cli
