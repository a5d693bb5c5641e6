#include "archive/files.hpp"

#include "archive/sql.hpp"

namespace sw::archive {

void mark_pending(const Archive& archive, const PendingFile& file) {
  execute(archive, "INSERT OR IGNORE INTO pending_files VALUES (?, ?)", file.month, file.realm);
}

std::vector<PendingFile> pending_files(const Archive& archive) {
  return rows_of(query(archive, "SELECT month, realm FROM pending_files"),
                 [](Row& row) { return PendingFile{row.small(), row.text()}; });
}

void clear_pending(const Archive& archive) { execute(archive, "DELETE FROM pending_files"); }

std::map<std::string, Digest> known_order_files(const Archive& archive, int month) {
  const auto rows = rows_of(query(archive, "SELECT name, hash FROM order_files WHERE month = ?", month),
                            [](Row& row) { return std::pair<std::string, Digest>{row.text(), row.digest()}; });
  return {rows.begin(), rows.end()};
}

void note_order_file(const Archive& archive, int month, const std::string& name, const Digest& hash) {
  execute(archive, "REPLACE INTO order_files VALUES (?, ?, ?)", month, name, hash);
}

void note_form(const Archive& archive, const Digest& hash) {
  execute(archive, "INSERT OR IGNORE INTO forms VALUES (?)", hash);
}

bool is_form(const Archive& archive, const Digest& hash) {
  return number_from(archive, "SELECT 1 FROM forms WHERE hash = ?", hash) != 0;
}

}  // namespace sw::archive
