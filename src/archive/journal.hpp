#pragma once
// Every input to the game enters through the journal, and nothing in it is ever changed.

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "archive/archive.hpp"

namespace sw::archive {

struct Entry {
  enum class Kind : std::uint8_t {
    orders,
    refused,  ///< An order file that could not be used at all.
    ruling,
    withdrawal,  ///< The realm's earlier orders for the month no longer stand.
    bot,         ///< Orders that the program wrote for an empty seat. They give way to a person's.
    stand_in,    ///< The same, for a player who is away.
  };

  int month = 0;
  std::string realm;  ///< Empty for a ruling.
  Kind kind{};
  std::string text;  ///< With every key blanked.
  int fault_line = 0;
  std::string fault;
  bool by_mail = false;
  std::chrono::sys_seconds written;
  std::int64_t id = 0;
};

std::int64_t append(const Archive& archive, const Entry& entry);

/// The latest written of a realm's orders for the month.
std::optional<Entry> standing_orders(const Archive& archive, int month, const std::string& realm);

/// For each realm with orders that stand, when they were written.
std::map<std::string, std::chrono::sys_seconds> orders_in(const Archive& archive, int month);

std::vector<Entry> rulings_for(const Archive& archive, int month);

/// What the month is played from: its rulings, then realm by realm the orders that stand, a bot's, and any file that
/// the referee put in since and that was refused. A refused mail has had its answer already.
std::vector<Entry> inputs_for(const Archive& archive, int month);

/// The same for a month as it was played.
std::vector<Entry> inputs_of(const Archive& archive, std::int64_t month_id);

/// The months after `month` for which the realm has sent orders.
std::vector<int> months_ordered_after(const Archive& archive, int month, const std::string& realm);

}  // namespace sw::archive
