#pragma once

#include <string>
#include <vector>

#include "orders/orders.hpp"
#include "view/view.hpp"

namespace sw::report {

/// One order in plain words, as it was understood.
struct OrderInWords {
  std::string heading;  ///< "Building and repairs", or the fleet that it is for.
  Source source;        ///< None for a stance.
  std::string text;
};

std::vector<OrderInWords> in_words(const View& view, const Orders& orders);

/// The part of that which is not about works or fleets.
void add_realm_words(std::vector<OrderInWords>& words, const View& view, const Orders& orders);

}  // namespace sw::report
