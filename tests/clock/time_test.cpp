#include "clock/time.hpp"

#include "support/catch.hpp"
#include "text/fault.hpp"

using namespace sw::clocks;
using namespace std::chrono_literals;

TEST_CASE("a time may be typed in the usual ISO forms") {
  CHECK(parse_time("1970-01-02T00:00:01Z").time_since_epoch() == 24h + 1s);
  for (const auto* typed : {"2027-02-01T18:00:00Z", "2027-02-01t18:00z", "2027-02-01 18:00", "2027-02-01T19:00+01:00",
                            "2027-02-01 12:30:00 -0530", "2027-02-02T03:00+09", "2027-02-01T18:00:00.250Z"})
    CHECK(iso(parse_time(typed)) == "2027-02-01T18:00:00Z");
  CHECK(iso(parse_time("2027-02-01")) == "2027-02-01T00:00:00Z");
}

TEST_CASE("the zone counts only where a time has no offset") {
  const Zone london("Europe/London");
  CHECK(iso(parse_time("2027-07-01 18:00", london)) == "2027-07-01T17:00:00Z");
  CHECK(iso(parse_time("2027-07-01 18:00Z", london)) == "2027-07-01T18:00:00Z");
  CHECK(iso(parse_time("2045-07-01", london)) == "2045-06-30T23:00:00Z");
}

TEST_CASE("a bad time is refused with the way to write it") {
  for (const auto* typed : {"", "tomorrow", "01/02/2027", "2027-02-01T24:00", "2027-02-01T18", "2027-02-01 18:00 EST",
                            "2027-02-01T18:60", "2027-02-01T18:00+1", "99999-01-01"})
    CHECK_THROWS_WITH(parse_time(typed), has("write it like 2027-02-01T18:00Z"));
  CHECK_THROWS_WITH(parse_time("2027-02-29"), has("the calendar has no day"));
  CHECK_THROWS_WITH(parse_time("2027-13-01"), has("the calendar has no day"));
}

TEST_CASE("players are told the time in the campaign's zone") {
  CHECK(for_players(parse_time("2027-02-01T18:00Z"), Zone("Europe/London")) == "Monday 1 February 2027, 18:00 GMT");
  CHECK(for_players(parse_time("2027-07-31T23:05Z"), Zone("Europe/London")) == "Sunday 1 August 2027, 00:05 BST");
  CHECK(for_players(parse_time("2027-02-01T18:00Z"), Zone("Asia/Dubai")) == "Monday 1 February 2027, 22:00 UTC+04");
  CHECK(for_players(parse_time("2027-02-01T18:00Z")) == "Monday 1 February 2027, 18:00 UTC");
}

TEST_CASE("a zone is a name and never a path") {
  for (const auto* name : {"", "Europe/Atlantis", "Europe", "localtime", "/usr/share/zoneinfo/UTC", "Europe/../UTC",
                           "file:UTC", "right/UTC", "libc:localtime"})
    CHECK_THROWS_WITH(Zone(name), has("use a name such as Europe/London"));
  CHECK(Zone("America/Port-au-Prince").name() == "America/Port-au-Prince");
}

TEST_CASE("a length of time needs a whole number and a unit") {
  CHECK(parse_duration("36h") == 36h);
  CHECK(parse_duration("2 Days") == 48h);
  CHECK(parse_duration("90 minutes") == 90min);
  CHECK(parse_duration("1 week") == 168h);
  CHECK(parse_duration("1 day, 2h30m") == 26h + 30min);
  CHECK(parse_duration("0") == 0s);
  for (const auto* typed : {"", "12", "-1h", "1.5 days", "1 month", "h", "2 days ago", "99999999999999999999h"})
    CHECK_THROWS_WITH(parse_duration(typed), has("is not a length of time"));
  CHECK_THROWS_WITH(parse_duration("999999999 weeks"), has("too long"));
}
