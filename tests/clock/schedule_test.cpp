#include "clock/schedule.hpp"

#include <vector>

#include "support/catch.hpp"

using namespace sw::clocks;

namespace {

using Times = std::vector<std::string>;

/// Checks the times that follow `start`, given in UTC to the minute.
void check_deadlines(const char* fields, const char* zone, const char* start, const Times& expected) {
  const Schedule schedule(fields, Zone(zone));
  Times found;
  for (Time time = parse_time(start); found.size() < expected.size();) {
    time = schedule.next_after(time);
    found.push_back(iso(time).substr(0, 16));
  }
  CHECK(found == expected);
}

}  // namespace

TEST_CASE("a deadline keeps its wall time through the summer") {
  check_deadlines("0 18 1 * *", "Europe/London", "2027-02-01T18:00Z", {"2027-03-01T18:00", "2027-04-01T17:00"});
  check_deadlines("0 18 1 * *", "Europe/London", "2027-02-01T17:59:59Z", {"2027-02-01T18:00"});
}

TEST_CASE("a skipped time falls just after the gap") {
  check_deadlines("30 1 * * *", "Europe/London", "2027-03-27T12:00Z", {"2027-03-28T01:00", "2027-03-29T00:30"});
  check_deadlines("*/30 * * * *", "Europe/London", "2027-03-28T00:30Z", {"2027-03-28T01:00", "2027-03-28T01:30"});
  // Samoa went without 30 December 2011.
  check_deadlines("0 12 30 * *", "Pacific/Apia", "2011-12-01", {"2011-12-30T10:00", "2012-01-29T22:00"});
}

TEST_CASE("a repeated time happens once") {
  check_deadlines("30 1 * * *", "Europe/London", "2027-10-30T12:00Z", {"2027-10-31T00:30", "2027-11-01T01:30"});
  check_deadlines("30 1 * * *", "Europe/London", "2027-10-31T01:10Z", {"2027-11-01T01:30"});
}

TEST_CASE("a short month is not skipped") {
  for (const auto* fields : {"0 0 31 * *", "0 0 L * *"})
    check_deadlines(fields, "UTC", "2027-01-31", {"2027-02-28T00:00", "2027-03-31T00:00", "2027-04-30T00:00"});
  check_deadlines("0 0 29,30 2 *", "UTC", "2027-01-01", {"2027-02-28T00:00", "2028-02-29T00:00", "2029-02-28T00:00"});
  check_deadlines("0 0 */2 * *", "UTC", "2027-04-28", {"2027-04-29T00:00", "2027-05-01T00:00"});
}

TEST_CASE("cron fields take lists and ranges and steps and names") {
  check_deadlines("15 8-20/12 * jan,MAR Monday", "UTC", "2027-01-25",
                  {"2027-01-25T08:15", "2027-01-25T20:15", "2027-03-01T08:15"});
  check_deadlines("0 0 * * sat-sun", "UTC", "2027-02-01", {"2027-02-06T00:00", "2027-02-07T00:00", "2027-02-13T00:00"});
  check_deadlines("0  0\t* * 7", "UTC", "2027-02-01", {"2027-02-07T00:00"});
}

TEST_CASE("with both day fields given either one counts") {
  check_deadlines("0 0 10 * fri", "UTC", "2027-02-01", {"2027-02-05T00:00", "2027-02-10T00:00", "2027-02-12T00:00"});
  check_deadlines("0 0 */2 * fri", "UTC", "2027-02-01", {"2027-02-05T00:00", "2027-02-19T00:00"});
}

TEST_CASE("a bad schedule names its field") {
  const auto [fields, cause] = GENERATE(table<std::string, std::string>({
      {"", "needs five fields"},
      {"0 0 18 1 * *", "needs five fields"},
      {"60 18 1 * *", "minute cannot be \"60\"; use 0 to 59"},
      {"0 18, 1 * *", "hour cannot be"},
      {"0 18 0 * *", "or L for the last"},
      {"0 18 1 smarch *", "or jan to dec"},
      {"*/0 18 1 * *", "bad step"},
      {"0 18 * * fri-tue", "runs backwards"},
  }));
  CHECK_THROWS_WITH(Schedule(fields, Zone()), has(cause));
}
