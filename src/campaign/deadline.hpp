#pragma once
// When the coming month falls due, and whether the game's clock is running.

#include "campaign/campaign.hpp"

namespace sw::campaign {

std::optional<clocks::Time> noted_time(const Campaign& campaign, std::string_view name);
void note_time(const Campaign& campaign, std::string_view name, clocks::Time time);

/// None without a schedule. If the schedule has changed and no tick has seen it, this is the one that a tick will set.
std::optional<clocks::Time> deadline_of(Campaign& campaign);
bool schedule_has_changed(Campaign& campaign);

/// The first scheduled time that leaves players at least half the usual span from now.
clocks::Time fair_deadline(const Timetable& timetable, clocks::Time now);

/// Sets the deadline, and starts its reminders afresh.
void set_deadline(Campaign& campaign, clocks::Time deadline);

/// Sets the deadline for the month that has just opened.
void open_month(Campaign& campaign);

/// Why the game is paused or stopped. Empty while it runs.
std::string why_halted(const Campaign& campaign);
void set_halted(const Campaign& campaign, std::string_view why);

/// The sentence that every mail ends with.
std::string deadline_words(Campaign& campaign);

}  // namespace sw::campaign
