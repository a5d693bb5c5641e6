#pragma once

#include <string>

#include "orders/orders.hpp"
#include "view/view.hpp"

namespace sw::report {

struct ReadBack {
  std::string text;
  int faults = 0;
};

/// Says what orders for the month after `view` would do, and what they would cost, with their faults and warnings.
ReadBack read_back(const View& view, const Orders& orders);

/// The orders in `earlier` that `later` does not have. Empty if there are none.
std::string dropped_orders(const View& view, const Orders& earlier, const Orders& later);

}  // namespace sw::report
