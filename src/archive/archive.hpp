#pragma once
// campaign.db: the one source of truth. All SQL is in this folder.

#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "dice/digest.hpp"

namespace SQLite {
class Database;
}

namespace sw::archive {

/// Raise this with any change that an earlier program could not read, and migrate older archives on opening.
constexpr int format = 1;

/// Threads may read through one together.
class Archive {
 public:
  /// Throws Damaged if the file is not an archive, and a Fault if it is of a newer format.
  static Archive open(const std::filesystem::path& file);
  static Archive create(const std::filesystem::path& file);

  Archive(Archive&& other) noexcept;
  ~Archive();

  SQLite::Database& database() const { return *database_; }

  /// Small facts about the running of the game, by name. An empty one is absent.
  std::string note(std::string_view name) const;
  void set_note(std::string_view name, std::string_view value) const;

  /// Nothing if it has been removed, as from a copy for publishing.
  std::optional<Digest> secret(std::string_view name) const;
  void set_secret(std::string_view name, const Digest& secret) const;

  /// Throws Damaged if SQLite finds the file unsound.
  void check_integrity() const;

  /// A consistent and checked copy, which appears whole or not at all.
  void copy_to(const std::filesystem::path& file) const;

 private:
  Archive(const std::filesystem::path& file, int flags);

  std::unique_ptr<SQLite::Database> database_;
};

/// Rolls back unless committed. One inside another is part of it.
class Transaction {
 public:
  explicit Transaction(const Archive& archive);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();
  void roll_back() noexcept;

 private:
  SQLite::Database* database_;
  bool outermost_;
};

/// Not a Fault, so that it is never taken for a fault in somebody's orders.
class Damaged : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[noreturn]] void fail_damaged(const std::string& detail);

/// Call while handling an exception: turns SQLite's into Damaged or TryLater where it is one, and rethrows.
[[noreturn]] void rethrow_explained();

/// Call while handling an exception that is to be lived with, since nothing may carry on in a damaged archive.
void rethrow_if_damaged();

}  // namespace sw::archive
