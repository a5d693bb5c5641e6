#include "archive/months.hpp"

#include "archive/codec.hpp"
#include "archive/history.hpp"
#include "archive/sql.hpp"

namespace sw::archive {
namespace {

template <class... Value>
std::vector<Record> records_where(const Archive& archive, const std::string& clause, const Value&... values) {
  const std::string sql = "SELECT id, month, revision, engine, setting, hash FROM months " + clause;
  return rows_of(query(archive, sql.c_str(), values...), [](Row& row) {
    return Record{row.number(), row.small(), row.small(), row.small(), row.digest(), row.digest()};
  });
}

std::string expanded(SQLite::Statement statement) {
  if (!statement.executeStep()) fail_damaged("a month's data is missing");
  return expand(statement.getColumn(0).getString());
}

std::string world_bytes(const Archive& archive, const Record& record) {
  return expanded(query(archive, "SELECT world FROM months WHERE id = ?", record.id));
}
std::string event_bytes(const Archive& archive, const Record& record) {
  return expanded(query(archive, "SELECT events FROM months WHERE id = ?", record.id));
}

Digest link(const Digest& previous, const Masthead& masthead, const Record& record, std::span<const Entry> inputs,
            std::string_view world, std::string_view events) {
  Parts parts;
  parts << previous << masthead.campaign << masthead.commitment << record.month << record.revision << record.engine
        << record.setting << std::ssize(inputs);
  for (const Entry& entry : inputs)
    parts << entry.month << entry.realm << static_cast<int>(entry.kind) << digest_of(entry.text) << entry.fault_line
          << entry.fault;
  return (parts << digest_of(world) << digest_of(events)).digest();
}

}  // namespace

void set_masthead(const Archive& archive, const Masthead& masthead) {
  execute(archive, "INSERT INTO campaign VALUES (?, ?)", masthead.campaign, masthead.commitment);
}

Masthead masthead_of(const Archive& archive) {
  const auto found = first_of(rows_of(query(archive, "SELECT name, commitment FROM campaign"),
                                      [](Row& row) { return Masthead{row.text(), row.text()}; }));
  if (!found) fail_damaged("it does not name its campaign");
  return *found;
}

int latest_month(const Archive& archive) {
  return static_cast<int>(number_from(archive, "SELECT max(month) FROM months"));
}

std::optional<Record> standing_record(const Archive& archive, int month) {
  return first_of(records_where(archive, "WHERE month = ? ORDER BY revision DESC LIMIT 1", month));
}

std::vector<Record> all_records(const Archive& archive) { return records_where(archive, "ORDER BY id"); }

void Shelf::load_setting(const Digest& hash) {
  if (setting_ && setting_hash_ == hash) return;
  const std::string bytes = expanded(query(archive_, "SELECT data FROM settings WHERE hash = ?", hash));
  if (digest_of(bytes) != hash) fail_damaged("its rules and map do not match their hash");
  setting_ = std::make_shared<const Setting>(decode_setting(bytes));
  setting_hash_ = hash;
}

Chapter Shelf::without_events(const Record& record) {
  load_setting(record.setting);
  return {setting_, decode_world(world_bytes(archive_, record))};
}

Chapter Shelf::whole(const Record& record) {
  Chapter chapter = without_events(record);
  chapter.events = decode_events(event_bytes(archive_, record));
  return chapter;
}

Digest Shelf::hash_anew(const Record& record, const Digest& previous) {
  load_setting(record.setting);
  return link(previous, masthead_of(archive_), record, inputs_of(archive_, record.id), world_bytes(archive_, record),
              event_bytes(archive_, record));
}

Record Shelf::add(const Chapter& chapter, std::span<const Entry> inputs, int engine) {
  Record record{0, chapter.world.month, 1, engine, setting_hash_};
  if (chapter.setting != setting_) {
    const std::string bytes = encode(*chapter.setting);
    record.setting = digest_of(bytes);
    execute(archive_, "INSERT OR IGNORE INTO settings VALUES (?, ?)", record.setting, Blob{compress(bytes)});
  }
  if (const auto superseded = standing_record(archive_, record.month)) record.revision = superseded->revision + 1;
  const auto last = first_of(records_where(archive_, "ORDER BY id DESC LIMIT 1"));
  const std::string world = encode(chapter.world);
  const std::string events = encode(chapter.events);
  record.hash = link(last ? last->hash : Digest{}, masthead_of(archive_), record, inputs, world, events);
  record.id =
      insert(archive_,
             "INSERT INTO months (month, revision, engine, setting, hash, world, events) VALUES (?, ?, ?, ?, ?, ?, ?)",
             record.month, record.revision, engine, record.setting, record.hash, Blob{compress(world)},
             Blob{compress(events)});
  for (std::size_t place = 0; place < inputs.size(); ++place)
    execute(archive_, "INSERT INTO month_inputs VALUES (?, ?, ?)", record.id, place, inputs[place].id);
  add_history(archive_, record, chapter);
  return record;
}

}  // namespace sw::archive
