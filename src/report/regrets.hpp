#pragma once

#include <string>
#include <vector>

#include "orders/orders.hpp"
#include "view/view.hpp"

namespace sw::report {

/// What a player may be sorry for in orders that are sound, judged from the realm before and after their rehearsal.
std::vector<std::string> regrets(const View& before, const View& after, const Orders& orders);

}  // namespace sw::report
