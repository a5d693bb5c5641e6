#pragma once
// The balance study: many campaigns of bots, on generated maps.

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "study/match.hpp"

namespace sw::study {

struct Plan {
  int campaigns = 200;
  int realms = 8;
  std::string seed;
};

/// A purchase that is put to the test, in the hands of the bot that relies on it most.
struct Purchase {
  std::string_view id;
  bots::Bot bot;
  bool bots::Temper::* allowed;
};
constexpr std::array purchases{Purchase{"warships", bots::Bot::raider, &bots::Temper::buys_warships},
                               Purchase{"transports", bots::Bot::invader, &bots::Temper::buys_transports},
                               Purchase{"coast defences", bots::Bot::invader, &bots::Temper::buys_defences}};

/// How one seat did with a purchase and without it, on the same maps and dice.
struct Worth {
  int pairs = 0;
  double countries_with = 0;  ///< Held in an average month. An ended campaign counts as it ended until the last month.
  double countries_without = 0;
  double error = 0;  ///< The standard error of the difference.
  double wins_with = 0;
  double wins_without = 0;
};

struct Findings {
  Plan plan;
  std::vector<double> wins_by_seat;  ///< A shared win is divided.
  std::array<double, bots::bot_ids.size()> wins_by_bot{};
  std::array<int, bots::bot_ids.size()> seats_by_bot{};
  int conquests = 0;
  int on_score = 0;
  int without_winner = 0;
  int median_months = 0;
  OrderCounts orders;
  std::array<Worth, purchases.size()> worth{};
};

/// Each campaign moves the bots on by one seat.
bots::Bot bot_in_seat(int campaign, int seat);

/// Plays each campaign, and again for each purchase with one seat denied it. `progress` is told how many are done, by
/// one thread at a time.
Findings conduct(const Rules& rules, const Plan& plan, const std::function<void(int)>& progress = {});

}  // namespace sw::study
