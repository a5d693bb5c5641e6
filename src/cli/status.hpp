#pragma once

#include "cli/command.hpp"

namespace sw::cli {

Exit show_status(const Call& call);

}  // namespace sw::cli
