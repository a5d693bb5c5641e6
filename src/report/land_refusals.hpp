#pragma once

#include "view/view.hpp"

namespace sw::report {

/// For the causes from `Cause::not_a_country` on.
std::string land_refusal(const View& view, const Refused& why);

}  // namespace sw::report
