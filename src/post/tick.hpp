#pragma once

#include "campaign/campaign.hpp"
#include "post/clock_watch.hpp"

namespace sw::post {

enum class Health : std::uint8_t { well, server_down, needs_referee };

/// The one cron line: fetch mail, answer it, remind, run the month if it is due, and send. Each trouble is told of
/// once.
Health tick(campaign::Campaign& campaign, const std::optional<Uptime>& uptime);

}  // namespace sw::post
