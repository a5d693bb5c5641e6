#include "archive/journal.hpp"

#include <algorithm>

#include "archive/sql.hpp"

namespace sw::archive {
namespace {

constexpr std::array<std::string_view, 6> entry_kinds{"orders", "refused", "ruling", "withdrawal", "bot", "stand-in"};

template <class... Value>
std::vector<Entry> entries_where(const Archive& archive, const std::string& clause, const Value&... values) {
  const std::string sql =
      "SELECT month, realm, kind, text, fault_line, fault, by_mail, written_at, id FROM journal " + clause;
  return rows_of(query(archive, sql.c_str(), values...), [](Row& row) {
    return Entry{row.small(),
                 row.text(),
                 static_cast<Entry::Kind>(std::ranges::find(entry_kinds, row.text()) - entry_kinds.begin()),
                 row.text(),
                 row.small(),
                 row.text(),
                 row.truth(),
                 row.time(),
                 row.number()};
  });
}

/// Of the realm `j.realm` in month ?1.
constexpr std::string_view standing_id = R"sql((
  SELECT id FROM journal WHERE month = ?1 AND realm = j.realm AND kind = 'orders'
    AND id > (SELECT coalesce(max(id), 0) FROM journal WHERE month = ?1 AND realm = j.realm AND kind = 'withdrawal')
  ORDER BY written_at DESC, id DESC LIMIT 1))sql";

std::string all_standing_ids() {
  return "(SELECT " + std::string(standing_id) + " FROM (SELECT DISTINCT realm FROM journal WHERE month = ?1) j)";
}

}  // namespace

std::int64_t append(const Archive& archive, const Entry& entry) {
  return insert(archive,
                "INSERT INTO journal (month, realm, kind, text, fault_line, fault, by_mail, written_at) VALUES (?, ?, "
                "?, ?, ?, ?, ?, ?)",
                entry.month, entry.realm, entry_kinds[static_cast<std::size_t>(entry.kind)], entry.text,
                entry.fault_line, entry.fault, entry.by_mail, entry.written);
}

std::optional<Entry> standing_orders(const Archive& archive, int month, const std::string& realm) {
  return first_of(entries_where(
      archive, "WHERE id = (SELECT " + std::string(standing_id) + " FROM (SELECT ?2 AS realm) j)", month, realm));
}

std::map<std::string, std::chrono::sys_seconds> orders_in(const Archive& archive, int month) {
  const std::string sql = "SELECT realm, written_at FROM journal WHERE id IN " + all_standing_ids();
  const auto rows = rows_of(query(archive, sql.c_str(), month), [](Row& row) {
    return std::pair<std::string, std::chrono::sys_seconds>{row.text(), row.time()};
  });
  return {rows.begin(), rows.end()};
}

std::vector<Entry> rulings_for(const Archive& archive, int month) {
  return entries_where(archive, "WHERE month = ? AND realm = '' AND kind = 'ruling' ORDER BY id", month);
}

std::vector<Entry> inputs_for(const Archive& archive, int month) {
  return entries_where(
      archive,
      "e WHERE month = ?1 AND (kind IN ('ruling', 'bot', 'stand-in') OR id IN " + all_standing_ids() +
          " OR (kind = 'refused' AND NOT by_mail AND NOT EXISTS (SELECT 1 FROM journal WHERE month = ?1 AND realm = "
          "e.realm AND id > e.id AND (kind = 'orders' OR NOT by_mail)))) ORDER BY realm, id",
      month);
}

std::vector<Entry> inputs_of(const Archive& archive, std::int64_t month_id) {
  return entries_where(archive, "JOIN month_inputs ON entry = id WHERE month_id = ? ORDER BY place", month_id);
}

std::vector<int> months_ordered_after(const Archive& archive, int month, const std::string& realm) {
  return rows_of(query(archive, "SELECT DISTINCT month FROM journal WHERE month > ? AND realm = ? AND kind = 'orders'",
                       month, realm),
                 [](Row& row) { return row.small(); });
}

}  // namespace sw::archive
