#pragma once
// A campaign of bots, played in memory through the same order reader and engine as any other.

#include <string>
#include <vector>

#include "bots/temper.hpp"
#include "dice/digest.hpp"
#include "read/orders.hpp"

namespace sw::study {

struct OrderCounts {
  Count given = 0;
  Count refused = 0;
  Count cut_short = 0;  ///< By storms, serpents and enemies. These are not among the refused.

  OrderCounts& operator+=(const OrderCounts& other);
};

/// Realms are in the order of the map's starting positions.
class Match {
 public:
  /// The setting must outlive this, and its map must have a start for each temper.
  Match(const Setting& setting, std::vector<bots::Temper> tempers, const Digest& secret);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  ~Match() = default;

  void play_month();

  Table<RealmId, View> views() const;
  const World& world() const { return world_; }
  /// Of the last month played.
  const std::vector<Event>& events() const { return events_; }
  const std::vector<const Event*>& refusals() const { return refusals_; }
  /// Since the start.
  const OrderCounts& orders() const { return orders_; }

 private:
  void count_refusals();

  const Setting& setting_;
  std::vector<bots::Temper> tempers_;
  Digest secret_;
  Masthead masthead_{"study"};
  World world_;
  read::Lexicon lexicon_;
  std::vector<Event> events_;
  std::vector<const Event*> refusals_;
  OrderCounts orders_;
};

}  // namespace sw::study
