#pragma once

#include <string>

#include "view/view.hpp"

namespace sw::report {

/// The month's public facts: who owns what, proclaimed treaties, press and rulings. No forces, and no battles.
std::string gazette(const View& everybody);

}  // namespace sw::report
