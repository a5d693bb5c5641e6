#include "post/clock_watch.hpp"

#include <fmt/core.h>

#include <ctime>
#include <fstream>

#include "campaign/deadline.hpp"

namespace sw::post {
namespace {

/// More than any correction of a clock that was merely drifting.
constexpr std::chrono::hours clock_slack{2};

}  // namespace

std::optional<Uptime> machine_uptime() {
  std::string boot;
  timespec up{};
  if (!(std::ifstream("/proc/sys/kernel/random/boot_id") >> boot) || clock_gettime(CLOCK_BOOTTIME, &up) != 0)
    return std::nullopt;
  return Uptime{boot, std::chrono::seconds(up.tv_sec)};
}

std::optional<std::string> clock_jump(campaign::Campaign& campaign, const std::optional<Uptime>& uptime) {
  const auto last = campaign::noted_time(campaign, "last tick");
  const auto& timetable = campaign.settings().timetable;
  if (!last || !timetable) return std::nullopt;
  // The moment of booting, as the clock has it, moves only when the clock is set.
  const auto booted =
      uptime && uptime->boot == campaign.archive.note("boot") ? campaign::noted_time(campaign, "booted") : std::nullopt;
  const bool was_set = booted && std::chrono::abs(campaign.now - uptime->since_boot - *booted) > clock_slack;
  if (!was_set && campaign.now >= *last - clock_slack && campaign.now - *last <= timetable->longest_gap)
    return std::nullopt;
  return fmt::format("the clock has jumped from {} to {}", clocks::iso(*last), clocks::iso(campaign.now));
}

void trust_clock(const campaign::Campaign& campaign, const std::optional<Uptime>& uptime) {
  archive::Transaction transaction(campaign.archive);
  campaign::note_time(campaign, "last tick", campaign.now);
  campaign.archive.set_note("boot", uptime ? uptime->boot : "");
  if (uptime) campaign::note_time(campaign, "booted", campaign.now - uptime->since_boot);
  transaction.commit();
}

void follow_clock(const campaign::Campaign& campaign, const std::optional<Uptime>& uptime) {
  const auto last = campaign::noted_time(campaign, "last tick");
  if (!last || campaign.now - *last >= std::chrono::hours(1) ||
      campaign.archive.note("boot") != (uptime ? uptime->boot : ""))
    trust_clock(campaign, uptime);
}

}  // namespace sw::post
