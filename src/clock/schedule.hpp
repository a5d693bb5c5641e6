#pragma once

#include <bitset>
#include <string_view>

#include "clock/time.hpp"

namespace sw::clocks {

/// Recurring times, as the five fields of a cron line read on the wall clock of a zone.
///
/// Fields take lists, ranges, steps and names; the day of the month also takes `L`, the last. As in cron, when neither
/// day field starts with `*`, a day that matches either one counts. Unlike cron, no time is lost or doubled:
/// - a day from 29 to 31 that a month lacks falls on its last day (but `*/2` and the like name only days that exist);
/// - a time that the clocks skip falls at the first instant after the gap, and one that they repeat happens once.
class Schedule {
 public:
  /// Throws a Fault that names the field at fault.
  Schedule(std::string_view cron_fields, Zone zone);

  /// The first time strictly later than `time`. There always is one.
  Time next_after(Time time) const;
  const Zone& zone() const { return zone_; }

 private:
  bool falls_on(std::chrono::local_days day) const;

  Zone zone_;
  std::bitset<64> minutes_, hours_, days_, months_, weekdays_;
  unsigned latest_named_day_ = 0;
  bool either_day_ = false;
};

}  // namespace sw::clocks
