#pragma once
// Statements with bound values, so that nobody's text is ever part of the SQL.

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <vector>

#include "archive/archive.hpp"

namespace sw::archive {

struct Blob {
  std::string_view bytes;
};

inline void bind_value(SQLite::Statement& statement, int place, std::string_view text) {
  statement.bind(place, std::string(text));
}
inline void bind_value(SQLite::Statement& statement, int place, std::integral auto number) {
  statement.bind(place, static_cast<std::int64_t>(number));
}
inline void bind_value(SQLite::Statement& statement, int place, std::chrono::sys_seconds time) {
  bind_value(statement, place, time.time_since_epoch().count());
}
inline void bind_value(SQLite::Statement& statement, int place, Blob blob) {
  statement.bind(place, blob.bytes.empty() ? "" : blob.bytes.data(), static_cast<int>(blob.bytes.size()));
}
inline void bind_value(SQLite::Statement& statement, int place, const Digest& digest) {
  bind_value(statement, place, Blob{bytes_of(digest)});
}

SQLite::Statement query(const Archive& archive, const char* sql, const auto&... values) {
  SQLite::Statement statement(archive.database(), sql);
  [[maybe_unused]] int place = 0;
  (bind_value(statement, ++place, values), ...);
  return statement;
}

/// Gives the number of rows changed.
int execute(const Archive& archive, const char* sql, const auto&... values) {
  return query(archive, sql, values...).exec();
}

/// Gives the new row's id.
std::int64_t insert(const Archive& archive, const char* sql, const auto&... values) {
  execute(archive, sql, values...);
  return archive.database().getLastInsertRowid();
}

/// The first column of the first row, or 0.
std::int64_t number_from(const Archive& archive, const char* sql, const auto&... values) {
  SQLite::Statement statement = query(archive, sql, values...);
  return statement.executeStep() ? statement.getColumn(0).getInt64() : 0;
}

/// Reads the columns of a row from left to right.
class Row {
 public:
  explicit Row(const SQLite::Statement& statement) : statement_(statement) {}

  std::string text() { return statement_.getColumn(next_++).getString(); }
  std::int64_t number() { return statement_.getColumn(next_++).getInt64(); }
  int small() { return static_cast<int>(number()); }
  bool truth() { return number() != 0; }
  std::chrono::sys_seconds time() { return std::chrono::sys_seconds(std::chrono::seconds(number())); }
  Digest digest() {
    const std::string bytes = text();
    Digest digest{};
    std::copy_n(bytes.begin(), std::min(bytes.size(), digest.size()), digest.begin());
    return digest;
  }

 private:
  const SQLite::Statement& statement_;
  int next_ = 0;
};

/// What `read` makes of each row.
auto rows_of(SQLite::Statement statement, const auto& read) {
  std::vector<decltype(read(std::declval<Row&>()))> rows;
  while (statement.executeStep()) {
    Row row(statement);
    rows.push_back(read(row));
  }
  return rows;
}

template <class Item>
std::optional<Item> first_of(std::vector<Item> rows) {
  return rows.empty() ? std::nullopt : std::optional(std::move(rows[0]));
}

extern const char* const schema;

}  // namespace sw::archive
