#pragma once
// A realm's month in sentences, ready for any format of report.

#include <string>
#include <string_view>
#include <vector>

#include "view/view.hpp"

namespace sw::report {

struct Entry {
  std::string_view event;
  std::string text;
  std::vector<std::string> sums;  ///< The dice and the arithmetic, for a player to check.
  int day = 0;
};

struct LogBook {
  std::string_view fleet;
  std::vector<Entry> entries;
};

struct LedgerLine {
  event::Account account;
  Goods goods;
};

struct RefusedOrder {
  Source order;
  std::string text;
  bool sound = false;  ///< Nothing is wrong with it; it just was not done this month, or could not be checked.
};

struct Story {
  std::vector<LedgerLine> ledger;
  std::vector<Entry> news;
  std::vector<LogBook> logs;
  std::vector<RefusedOrder> refused;
};

Story story_of(const View& view);

std::vector<LedgerLine> ledger_of(const View& view);
std::vector<RefusedOrder> refusals_of(const View& view);

/// "ship-upkeep"
std::string_view id_of(event::Account account);

}  // namespace sw::report
