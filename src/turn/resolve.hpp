#pragma once

#include <vector>

#include "month/month.hpp"

namespace sw::turn {

/// Raise this with any change that could make a stored month replay differently, in the engine or the order reader.
/// `verify` checks the months of other revisions by their hashes alone.
constexpr int engine_revision = 1;

/// Resolves the next month, changing `world`, and gives what happened. It depends on nothing but its arguments.
std::vector<Event> resolve(const Rules& rules, const Map& map, World& world, const AllOrders& orders,
                           const Digest& secret);

}  // namespace sw::turn
