#include "campaign/deadline.hpp"

#include <fmt/core.h>

namespace sw::campaign {

std::optional<clocks::Time> noted_time(const Campaign& campaign, std::string_view name) {
  const std::string noted = campaign.archive.note(name);
  return noted.empty() ? std::nullopt : std::optional(clocks::parse_time(noted));
}

void note_time(const Campaign& campaign, std::string_view name, clocks::Time time) {
  campaign.archive.set_note(name, clocks::iso(time));
}

bool schedule_has_changed(Campaign& campaign) {
  const auto& timetable = campaign.settings().timetable;
  return campaign.archive.note("deadline schedule") != (timetable ? timetable->as_typed : "");
}

std::optional<clocks::Time> deadline_of(Campaign& campaign) {
  const auto& timetable = campaign.settings().timetable;
  if (!timetable || !campaign.ended().empty()) return std::nullopt;
  return schedule_has_changed(campaign) ? fair_deadline(*timetable, campaign.now) : noted_time(campaign, "deadline");
}

clocks::Time fair_deadline(const Timetable& timetable, clocks::Time now) {
  const clocks::Time next = timetable.deadlines.next_after(now);
  const clocks::Time after = timetable.deadlines.next_after(next);
  return (next - now) * 2 < after - next ? after : next;
}

void set_deadline(Campaign& campaign, clocks::Time deadline) {
  note_time(campaign, "deadline", deadline);
  note_time(campaign, "reminded", campaign.now);
  campaign.archive.set_note("deadline schedule", campaign.settings().timetable->as_typed);
}

void open_month(Campaign& campaign) {
  using namespace std::chrono_literals;
  note_time(campaign, "month opened", campaign.now);
  const auto& timetable = campaign.settings().timetable;
  if (!timetable) {
    campaign.archive.set_note("deadline schedule", {});
    return;
  }
  // A month that is run on time keeps to the schedule, even one whose spans are uneven.
  const auto last = schedule_has_changed(campaign) ? std::nullopt : noted_time(campaign, "deadline");
  const clocks::Time next = timetable->deadlines.next_after(campaign.now);
  const bool on_time = last && *last <= campaign.now && timetable->deadlines.next_after(*last - 1s) == *last &&
                       timetable->deadlines.next_after(*last) == next && campaign.now - *last <= next - campaign.now;
  set_deadline(campaign, on_time ? next : fair_deadline(*timetable, campaign.now));
}

std::string why_halted(const Campaign& campaign) { return campaign.archive.note("halted"); }

void set_halted(const Campaign& campaign, std::string_view why) {
  campaign.archive.set_note("halted", why);
  if (!why.empty()) note_time(campaign, "halted at", campaign.now);
}

std::string deadline_words(Campaign& campaign) {
  if (!campaign.ended().empty()) return "The campaign has ended.";
  const int coming = campaign.month() + 1;
  const auto deadline = deadline_of(campaign);
  if (!deadline) return fmt::format("Month {} has no deadline: the referee will run it.", coming);
  const std::string when = clocks::for_players(*deadline, campaign.settings().zone());
  if (!why_halted(campaign).empty())
    return fmt::format("The game is paused. The deadline for month {} was {}; you will be told the new one.", coming,
                       when);
  return fmt::format("The deadline for month {} is {}.", coming, when);
}

}  // namespace sw::campaign
