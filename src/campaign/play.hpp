#pragma once

#include <span>

#include "campaign/submissions.hpp"

namespace sw::campaign {

/// Plays the month after `eve` from its journal entries. The month itself, a rerun and `verify` all come through here.
archive::Chapter play(const Board& eve, std::span<const archive::Entry> inputs, const Digest& secret,
                      ReadOrders read = {});

/// Whether two chapters tell of the same month. The wording of a fault in an order is no part of the game.
bool is_same_month(const archive::Chapter& one, const archive::Chapter& other);

}  // namespace sw::campaign
