#pragma once
// What the archive knows of the files beside it.

#include <map>
#include <string>
#include <vector>

#include "archive/archive.hpp"

namespace sw::archive {

/// Files that a commit has promised and that may not be written yet: a realm's order file for the month, or with no
/// realm, the month's reports and forms.
struct PendingFile {
  int month = 0;
  std::string realm;
};

/// In place of a realm: just the order forms, after a ruling or a new key.
constexpr std::string_view all_forms = "*";

void mark_pending(const Archive& archive, const PendingFile& file);
std::vector<PendingFile> pending_files(const Archive& archive);
void clear_pending(const Archive& archive);

/// By file name, the hash of what was last imported from or written to the month's order folder.
std::map<std::string, Digest> known_order_files(const Archive& archive, int month);
void note_order_file(const Archive& archive, int month, const std::string& name, const Digest& hash);

/// Order forms as issued, so that one which comes back untouched can be told from orders.
void note_form(const Archive& archive, const Digest& hash);
bool is_form(const Archive& archive, const Digest& hash);

}  // namespace sw::archive
