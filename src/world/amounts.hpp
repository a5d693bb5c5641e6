#pragma once
// All sums are in integers, so that a month comes out the same on every machine.

#include <algorithm>
#include <compare>
#include <cstdint>

namespace sw {

/// A number of men, ships, engines or coins.
using Count = std::int64_t;

/// `count` × `part` / `whole`, rounded down, without overflow on the way.
inline Count share(Count count, Count part, Count whole) {
  __extension__ using Wide = __int128;
  return whole == 0 ? 0 : static_cast<Count>(Wide{count} * part / whole);
}

/// The same, rounded up.
inline Count share_up(Count count, Count part, Count whole) {
  return whole == 0 ? 0 : count - share(count, whole - part, whole);
}

struct Goods {
  Count gold = 0;
  Count wood = 0;
  Count stone = 0;

  bool operator==(const Goods&) const = default;
  Goods operator+(const Goods& other) const { return {gold + other.gold, wood + other.wood, stone + other.stone}; }
  Goods operator*(Count times) const { return {gold * times, wood * times, stone * times}; }
  Goods operator-() const { return *this * -1; }
  Goods& operator+=(const Goods& other) { return *this = *this + other; }

  /// How many, up to `wanted`, these goods would pay for.
  Count buys(Count wanted, const Goods& price) const {
    if (price.gold > 0) wanted = std::min(wanted, gold / price.gold);
    if (price.wood > 0) wanted = std::min(wanted, wood / price.wood);
    if (price.stone > 0) wanted = std::min(wanted, stone / price.stone);
    return wanted;
  }
};

/// Movement points: what a step costs, or as a speed, how many a month holds.
struct Points {
  int halves = 0;

  static constexpr Points whole(int points) { return {points * 2}; }
  auto operator<=>(const Points&) const = default;
  Points operator+(Points other) const { return {halves + other.halves}; }
  explicit operator bool() const { return halves != 0; }
};

constexpr Points one_point = Points::whole(1);
constexpr int most_move = 20;

struct Percent {
  int hundredths = 0;

  static constexpr int all = 10000;
  auto operator<=>(const Percent&) const = default;
  Count of(Count count) const { return share(count, hundredths, all); }
  Count of_up(Count count) const { return share_up(count, hundredths, all); }
};

/// A time within the month, or a length of it.
struct Moment {
  std::int64_t ticks = 0;

  auto operator<=>(const Moment&) const = default;
  Moment operator+(Moment other) const { return {ticks + other.ticks}; }
  Moment operator-(Moment other) const { return {ticks - other.ticks}; }
};

/// Twice the least common multiple of 1 to `most_move`: half a point at any speed is a whole number of ticks.
constexpr Moment month_end{465'585'120};
constexpr int days_in_month = 30;
constexpr int weeks_in_month = 4;

constexpr Moment time_for(Points cost, Points speed) { return {month_end.ticks * cost.halves / speed.halves}; }
constexpr Moment start_of_week(int week) { return {month_end.ticks / weeks_in_month * week}; }

/// From 0.
constexpr int week_of(Moment moment) {
  return std::min(static_cast<int>(moment.ticks * weeks_in_month / month_end.ticks), weeks_in_month - 1);
}

/// From 1.
constexpr int day_of(Moment moment) {
  return std::min(static_cast<int>(moment.ticks * days_in_month / month_end.ticks) + 1, days_in_month);
}

}  // namespace sw
