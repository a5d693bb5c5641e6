#include "archive/archive.hpp"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "archive/sql.hpp"
#include "text/fault.hpp"

namespace sw::archive {
namespace {

constexpr int application_id = 0x53574B45;  // SWKE
constexpr int busy_milliseconds = 30'000;

}  // namespace

Archive::Archive(const std::filesystem::path& file, int flags)
    : database_(std::make_unique<SQLite::Database>(file.string(), flags | SQLITE_OPEN_FULLMUTEX, busy_milliseconds)) {
  // With a rollback journal the one file is the whole archive between commands, and so is safe to copy then.
  database_->exec("PRAGMA synchronous = EXTRA");
}

Archive::Archive(Archive&& other) noexcept = default;
Archive::~Archive() = default;

Archive Archive::open(const std::filesystem::path& file) {
  Archive archive(file, SQLite::OPEN_READWRITE);
  if (number_from(archive, "PRAGMA application_id") != application_id)
    fail_damaged(file.filename().string() + " is not a Serpentwake archive");
  if (const auto found = number_from(archive, "PRAGMA user_version"); found > format)
    throw Fault(fmt::format("this archive is of format {}, and this program reads up to {}; use a newer Serpentwake",
                            found, format),
                0, file);
  return archive;
}

Archive Archive::create(const std::filesystem::path& file) {
  Archive archive(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  Transaction transaction(archive);
  archive.database_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};", application_id, format));
  archive.database_->exec(schema);
  transaction.commit();
  return archive;
}

std::string Archive::note(std::string_view name) const {
  return first_of(
             rows_of(query(*this, "SELECT value FROM notes WHERE name = ?", name), [](Row& row) { return row.text(); }))
      .value_or("");
}

void Archive::set_note(std::string_view name, std::string_view value) const {
  if (note(name) != value) execute(*this, "REPLACE INTO notes VALUES (?, ?)", name, value);
}

std::optional<Digest> Archive::secret(std::string_view name) const {
  return first_of(
      rows_of(query(*this, "SELECT secret FROM secrets WHERE name = ?", name), [](Row& row) { return row.digest(); }));
}

void Archive::set_secret(std::string_view name, const Digest& secret) const {
  execute(*this, "INSERT INTO secrets VALUES (?, ?)", name, secret);
}

void Archive::check_integrity() const {
  const std::string verdict = database_->execAndGet("PRAGMA integrity_check(1)").getString();
  if (verdict != "ok") fail_damaged(verdict);
}

void Archive::copy_to(const std::filesystem::path& file) const {
  const auto draft = file.parent_path() / ("." + file.filename().string() + ".part");
  std::filesystem::remove(draft);
  {
    const Archive copy(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    copy.database_->exec("PRAGMA journal_mode = OFF");
    if (SQLite::Backup(*copy.database_, *database_).executeStep() != SQLITE_DONE) throw TryLater("the archive is busy");
    copy.check_integrity();
  }
  std::filesystem::rename(draft, file);
}

Transaction::Transaction(const Archive& archive)
    : database_(&archive.database()), outermost_(sqlite3_get_autocommit(database_->getHandle()) != 0) {
  database_->exec(outermost_ ? "BEGIN IMMEDIATE" : "SAVEPOINT part");
}

Transaction::~Transaction() { roll_back(); }

void Transaction::roll_back() noexcept {
  if (database_ != nullptr) database_->tryExec(outermost_ ? "ROLLBACK" : "ROLLBACK TO part; RELEASE part");
  database_ = nullptr;
}

void Transaction::commit() {
  database_->exec(outermost_ ? "COMMIT" : "RELEASE part");
  database_ = nullptr;
}

void fail_damaged(const std::string& detail) {
  throw Damaged(fmt::format(
      "the archive is damaged: {}. It has been left as it is; `serpentwake restore` goes back to a backup", detail));
}

void rethrow_explained() {
  try {
    throw;
  } catch (const SQLite::Exception& error) {
    switch (error.getErrorCode()) {
      case SQLITE_CORRUPT:
      case SQLITE_NOTADB: fail_damaged(error.what());
      case SQLITE_BUSY:
      case SQLITE_FULL:
      case SQLITE_IOERR: throw TryLater(fmt::format("the archive cannot be used now: {}", error.what()));
      default: throw;
    }
  }
}

void rethrow_if_damaged() {
  try {
    rethrow_explained();
  } catch (const Damaged&) {
    throw;
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace sw::archive
