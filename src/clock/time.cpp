#include "clock/time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "clock/calendar.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::clocks {
namespace {

using namespace std::chrono;

/// Takes pieces off the front of a text. A piece that is needed and missing spoils the whole.
struct Pieces {
  std::string_view rest;
  bool sound = true;

  bool skip(std::string_view any_of) {
    if (rest.empty() || any_of.find(rest[0]) == std::string_view::npos) return false;
    rest.remove_prefix(1);
    return true;
  }
  void need(std::string_view any_of) { sound = skip(any_of) && sound; }
  std::string_view run(std::string_view any_of, std::size_t most = std::string_view::npos) {
    const auto taken = rest.substr(0, std::min(rest.find_first_not_of(any_of), most));
    rest.remove_prefix(taken.size());
    return taken;
  }
  int number(std::size_t fewest_digits, std::size_t most_digits, int most) {
    const auto digits = run("0123456789", most_digits);
    const int value = digits.empty() ? 0 : std::stoi(std::string(digits));
    sound = sound && digits.size() >= fewest_digits && value <= most;
    return value;
  }
};

seconds take_time_of_day(Pieces& in) {
  seconds time = hours(in.number(1, 2, 23));
  in.need(":");
  time += minutes(in.number(2, 2, 59));
  if (in.skip(":")) {
    time += seconds(in.number(2, 2, 59));
    if (in.skip(".,")) in.run("0123456789");
  }
  return time;
}

std::optional<seconds> take_offset(Pieces& in) {
  in.skip(" ");
  if (in.skip("Zz")) return 0s;
  const bool west = in.rest.starts_with('-');
  if (!in.skip("+-")) return std::nullopt;
  seconds offset = hours(in.number(2, 2, 23));
  if (in.skip(":") || !in.rest.empty()) offset += minutes(in.number(2, 2, 59));
  return west ? -offset : offset;
}

std::optional<seconds> unit_length(std::string_view word) {
  static constexpr std::array<std::pair<std::string_view, seconds>, 5> units{{{" s sec secs second seconds ", 1s},
                                                                              {" m min mins minute minutes ", 1min},
                                                                              {" h hr hrs hour hours ", 1h},
                                                                              {" d day days ", 24h},
                                                                              {" w week weeks ", 7 * 24h}}};
  for (const auto& [spellings, length] : units)
    if (spellings.find(fmt::format(" {} ", word)) != std::string_view::npos) return length;
  return std::nullopt;
}

}  // namespace

Time parse_time(std::string_view typed, const Zone& zone) {
  const std::string tidy = text::one_line(typed);
  Pieces in{tidy};
  const year y(in.number(4, 4, 9999));
  in.need("-");
  const int m = in.number(2, 2, 99);
  in.need("-");
  const year_month_day date = y / m / in.number(2, 2, 99);
  const seconds time = in.skip("Tt ") ? take_time_of_day(in) : 0s;
  const auto offset = take_offset(in);

  if (!in.sound || !in.rest.empty())
    throw Fault(fmt::format("{} is not a time; write it like 2027-02-01T18:00Z, 2027-02-01 18:00 or 2027-02-01",
                            text::quoted(typed)));
  if (!date.ok())
    throw Fault(
        fmt::format("the calendar has no day {}; write the year, then the month, then the day", text::quoted(typed)));
  return offset ? sys_days(date) + time - *offset : zone.instant(local_days(date) + time);
}

std::string for_players(Time time, const Zone& zone) {
  const WallTime wall = zone.wall_time(time);
  const auto midnight = floor<days>(wall);
  const year_month_day date(midnight);
  const hh_mm_ss hands(wall - midnight);
  const std::string letters = zone.abbreviation(time);
  return fmt::format("{} {} {} {}, {:02}:{:02} {}{}", weekday_names.at(weekday(midnight).c_encoding()),
                     unsigned{date.day()}, month_names.at(unsigned{date.month()} - 1), int{date.year()},
                     hands.hours().count(), hands.minutes().count(),
                     letters.starts_with('+') || letters.starts_with('-') ? "UTC" : "", letters);
}

std::string iso(Time time) {
  const auto midnight = floor<days>(time);
  const year_month_day date(midnight);
  const hh_mm_ss hands(time - midnight);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, hands.hours().count(), hands.minutes().count(), hands.seconds().count());
}

seconds parse_duration(std::string_view typed) {
  std::string tidy = text::one_line(typed);
  if (tidy == "0") return 0s;
  for (char& c : tidy) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));

  Pieces in{tidy};
  seconds total{};
  do {
    const int count = in.number(1, 9, 999'999'999);
    in.skip(" ");
    const auto unit = unit_length(in.run("abcdefghijklmnopqrstuvwxyz"));
    if (!in.sound || !unit)
      throw Fault(fmt::format("{} is not a length of time; write it like 90 minutes, 36h, 2 days or 1 week",
                              text::quoted(typed)));
    total += count * *unit;
    if (total > years(10)) throw Fault(fmt::format("{} is too long; the most is ten years", text::quoted(typed)));
    in.run(", ");
  } while (!in.rest.empty());
  return total;
}

}  // namespace sw::clocks
