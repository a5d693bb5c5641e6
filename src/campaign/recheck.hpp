#pragma once

#include "campaign/campaign.hpp"

namespace sw::campaign {

/// Mails the realm a fresh reading of its orders for the coming month, if it has any in: they were written for a world
/// that has since changed. With `before`, only if they read differently than they did there.
void recheck_orders(Campaign& campaign, const std::string& realm, const Board* before = nullptr);

}  // namespace sw::campaign
