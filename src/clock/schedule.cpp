#include "clock/schedule.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <span>
#include <vector>

#include "clock/calendar.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::clocks {
namespace {

struct CronField {
  std::string_view name;
  unsigned least;
  unsigned most;
  std::string_view also;
  std::span<const std::string_view> words;
};

constexpr CronField minute_field{"minute", 0, 59};
constexpr CronField hour_field{"hour", 0, 23};
constexpr CronField day_field{"day of the month", 1, 31, ", or L for the last"};
constexpr CronField month_field{"month", 1, 12, ", or jan to dec", month_names};
constexpr CronField weekday_field{"day of the week", 0, 7, ", or sun to sat", weekday_names};

std::vector<std::string_view> split_at(char separator, std::string_view whole) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= whole.size(); start += parts.back().size() + 1)
    parts.push_back(whole.substr(start, whole.find(separator, start) - start));
  return parts;
}

std::optional<unsigned> whole_number(std::string_view typed) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(typed.begin(), typed.end(), value);
  return error == std::errc() && end == typed.end() ? std::optional(value) : std::nullopt;
}

unsigned cron_value(const CronField& field, std::string_view typed) {
  const auto same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  for (unsigned i = 0; i < field.words.size(); ++i)
    if (typed.size() >= 3 && std::ranges::equal(typed, field.words[i].substr(0, typed.size()), same))
      return field.least + i;
  const auto value = whole_number(typed);
  if (!value || *value < field.least || *value > field.most)
    throw Fault(fmt::format("the schedule's {} cannot be {}; use {} to {}{}", field.name, text::quoted(typed),
                            field.least, field.most, field.also));
  return *value;
}

std::bitset<64> cron_item(const CronField& field, std::string_view item) {
  const auto slash = item.find('/');
  const bool stepped = slash != std::string_view::npos;
  const unsigned step = stepped ? whole_number(item.substr(slash + 1)).value_or(0) : 1;
  if (step == 0 || step > field.most)
    throw Fault(fmt::format("the schedule's {} has a bad step in {}; use /1 to /{}", field.name, text::quoted(item),
                            field.most));

  unsigned first = field.least;
  unsigned last = field.most;
  if (const auto range = item.substr(0, slash); range != "*") {
    const auto dash = range.find('-');
    first = cron_value(field, range.substr(0, dash));
    if (dash != std::string_view::npos)
      last = cron_value(field, range.substr(dash + 1));
    else if (!stepped)
      last = first;
  }
  if (&field == &weekday_field && last == 0 && first > 0) last = 7;  // fri-sun
  if (first > last)
    throw Fault(fmt::format("the schedule's {} runs backwards in {}; write it as two ranges with a comma between",
                            field.name, text::quoted(item)));

  std::bitset<64> values;
  for (unsigned value = first; value <= last; value += step) values.set(value);
  return values;
}

std::bitset<64> cron_list(const CronField& field, std::string_view list) {
  std::bitset<64> values;
  for (const auto item : split_at(',', list)) values |= cron_item(field, item);
  return values;
}

}  // namespace

Schedule::Schedule(std::string_view cron_fields, Zone zone) : zone_(std::move(zone)) {
  const std::string tidy = text::one_line(cron_fields);
  const auto fields = split_at(' ', tidy);
  if (fields.size() != 5)
    throw Fault(
        fmt::format("the schedule {} needs five fields: minute, hour, day of the month, month and day of the "
                    "week; \"0 18 1 * *\" is 18:00 on the first of each month",
                    text::quoted(cron_fields)));

  minutes_ = cron_list(minute_field, fields[0]);
  hours_ = cron_list(hour_field, fields[1]);
  for (const auto item : split_at(',', fields[2])) {
    const auto named = cron_item(day_field, item == "L" || item == "l" ? "31" : item);
    days_ |= named;
    for (unsigned day = 29; day <= 31; ++day)
      if (named[day] && !item.starts_with('*')) latest_named_day_ = std::max(latest_named_day_, day);
  }
  months_ = cron_list(month_field, fields[3]);
  weekdays_ = cron_list(weekday_field, fields[4]);
  if (weekdays_[7]) weekdays_.set(0);
  either_day_ = !fields[2].starts_with('*') && !fields[4].starts_with('*');
}

bool Schedule::falls_on(std::chrono::local_days day) const {
  const std::chrono::year_month_day date(day);
  const unsigned number{date.day()};
  const bool is_last = date.day() == (date.year() / date.month() / std::chrono::last).day();
  const bool by_date = days_[number] || (is_last && latest_named_day_ > number);
  const bool by_weekday = weekdays_[std::chrono::weekday(day).c_encoding()];
  return months_[unsigned{date.month()}] && (either_day_ ? by_date || by_weekday : by_date && by_weekday);
}

Time Schedule::next_after(Time time) const {
  for (auto day = std::chrono::floor<std::chrono::days>(zone_.wall_time(time));; day += std::chrono::days(1)) {
    if (!falls_on(day)) continue;
    for (std::size_t minute = 0; minute < std::size_t{24} * 60; ++minute) {
      if (!hours_[minute / 60] || !minutes_[minute % 60]) continue;
      if (const Time next = zone_.instant(day + std::chrono::minutes(minute)); next > time) return next;
    }
  }
}

}  // namespace sw::clocks
