#pragma once
// Instants, time zones and lengths of time. Nothing here reads the clock. Bad input is a Fault with its cause and fix.

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

namespace sw::clocks {

using Time = std::chrono::sys_seconds;
/// What a clock on the wall shows.
using WallTime = std::chrono::local_seconds;

/// A zone of the IANA database, such as Europe/London. Cheap to copy.
class Zone {
 public:
  explicit Zone(const std::string& name = "UTC");

  const std::string& name() const;
  WallTime wall_time(Time time) const;
  /// A skipped wall time gives the first instant after the gap, and a repeated one its first occurrence.
  /// So a later wall time never gives an earlier instant.
  Time instant(WallTime wall) const;
  /// "GMT", "BST", or an offset such as "+04" where the zone has no letters.
  std::string abbreviation(Time time) const;

 private:
  struct Rules;
  std::shared_ptr<const Rules> rules_;
};

/// ISO 8601: "2027-02-01T18:00:00Z", "2027-02-01 18:00+01:00", "2027-02-01". With no offset it is read in `zone`.
Time parse_time(std::string_view typed, const Zone& zone = Zone());

/// "Monday 1 February 2027, 18:00 GMT", whatever the locale.
std::string for_players(Time time, const Zone& zone = Zone());

/// "2027-02-01T18:00:00Z"
std::string iso(Time time);

/// "36h", "2 days", "90 minutes", "1 week", "1 day 12 hours" or "0". A day is 24 hours. At most ten years.
std::chrono::seconds parse_duration(std::string_view typed);

}  // namespace sw::clocks
