#pragma once
// Telling a wrong clock from time that has really passed.

#include "campaign/campaign.hpp"

namespace sw::post {

/// How long this machine has been up, which no setting of the clock can change.
struct Uptime {
  std::string boot;
  std::chrono::seconds since_boot{};
};

std::optional<Uptime> machine_uptime();

/// What is wrong with the clock, if it has jumped since the last tick. `uptime` is none when the time was given.
std::optional<std::string> clock_jump(campaign::Campaign& campaign, const std::optional<Uptime>& uptime);

/// Takes the present time as right.
void trust_clock(const campaign::Campaign& campaign, const std::optional<Uptime>& uptime);

/// The same, but only once an hour, so that an idle tick seldom writes.
void follow_clock(const campaign::Campaign& campaign, const std::optional<Uptime>& uptime);

}  // namespace sw::post
