#pragma once
// Resolved months, each chained by its hash to the one stored before it.

#include <memory>
#include <span>
#include <vector>

#include "archive/journal.hpp"
#include "view/view.hpp"

namespace sw::archive {

/// A month as it ended.
struct Chapter {
  std::shared_ptr<const Setting> setting;
  World world;
  std::vector<Event> events;
};

/// Where a month is kept. A rerun adds a revision, and the highest stands.
struct Record {
  std::int64_t id = 0;
  int month = 0;
  int revision = 0;
  int engine = 0;
  Digest setting{};
  Digest hash{};
};

void set_masthead(const Archive& archive, const Masthead& masthead);
Masthead masthead_of(const Archive& archive);

int latest_month(const Archive& archive);
std::optional<Record> standing_record(const Archive& archive, int month);
/// In the order of the chain.
std::vector<Record> all_records(const Archive& archive);

/// Reads and adds months, keeping the last setting, since most months share it.
class Shelf {
 public:
  explicit Shelf(const Archive& archive) : archive_(archive) {}

  Chapter without_events(const Record& record);
  Chapter whole(const Record& record);

  /// The hash that the record should have, from its stored data and the hash before it.
  Digest hash_anew(const Record& record, const Digest& previous);

  /// Adds the month to the chain. Call it inside a transaction.
  Record add(const Chapter& chapter, std::span<const Entry> inputs, int engine);

 private:
  void load_setting(const Digest& hash);

  const Archive& archive_;
  Digest setting_hash_{};
  std::shared_ptr<const Setting> setting_;
};

}  // namespace sw::archive
