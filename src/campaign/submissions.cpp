#include "campaign/submissions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/files.hpp"
#include "campaign/keys.hpp"
#include "cores/cores.hpp"
#include "text/decode.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::campaign {
namespace {

yaml::Node parse_orders(std::string_view bytes) { return yaml::parse(bytes, {}, yaml::order_file_limit); }

struct ChangedFile {
  std::filesystem::file_time_type saved;
  std::string name;
  std::string realm;
  std::string bytes;
  std::optional<Submission> submission;  ///< None if no realm has that name.
};

/// Editors leave drafts and backups beside the file that is meant.
bool is_litter(const std::filesystem::path& file) {
  const std::string name = file.filename();
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') || file.extension() == ".bak" ||
         file.extension() == ".swp" || file.extension() == ".orig";
}

/// Oldest first. red.yaml is the usual name, but Red.yml and red.orders.yaml are that realm's too.
std::vector<ChangedFile> changed_files(const Campaign& campaign, int month, const std::string& only) {
  std::vector<ChangedFile> changed;
  const auto known = archive::known_order_files(campaign.archive, month);
  std::error_code no_folder;
  for (const auto& file : std::filesystem::directory_iterator(campaign.month_folder("orders", month), no_folder)) {
    const std::string name = file.path().filename();
    const std::string realm = text::fold(name.substr(0, name.find('.')));
    if ((!only.empty() && realm != only) || is_litter(file.path()) || !file.is_regular_file()) continue;
    std::string bytes = text::read_file(file.path(), yaml::order_file_limit);
    if (const auto before = known.find(name); before == known.end() || before->second != digest_of(bytes))
      changed.push_back({file.last_write_time(), name, realm, std::move(bytes)});
  }
  std::ranges::sort(changed, {}, [](const ChangedFile& file) { return std::tie(file.saved, file.name); });
  return changed;
}

Submission examine(const Campaign& campaign, const Board& board, const ChangedFile& changed, RealmId realm) {
  const int month = board.world().month + 1;
  const std::string& id = board.world().banners[realm].id;
  try {
    const OrderFile file(changed.bytes);
    if (file.heading.realm_in(campaign.masthead.campaign, board.lexicon()) != realm)
      yaml::fail(file.heading.realm,
                 fmt::format("these orders are for another realm than {}, whose file they are in", id));
    require_month(file.heading, month);
    check_key_if_given(campaign, file.heading, id);
    return submission_of(campaign, board, file, realm);
  } catch (const Fault& fault) {
    return {refusal_of(campaign, month, id, changed.bytes, fault)};
  }
}

std::vector<ChangedFile> examined_files(Campaign& campaign, int month, const std::string& only) {
  std::vector<ChangedFile> files = changed_files(campaign, month, only);
  if (files.empty()) return files;
  const auto board = campaign.eve_of(month);
  const read::Lexicon& lexicon = board->lexicon();
  on_all_cores(files.size(), [&](std::size_t i) {
    if (const auto realm = lexicon.find_realm(files[i].realm))
      files[i].submission = examine(campaign, *board, files[i], *realm);
  });
  return files;
}

}  // namespace

OrderFile::OrderFile(std::string_view bytes) : root(parse_orders(bytes)), heading(root) {
  text = text::decode_file(bytes);
}

void require_month(const read::Heading& heading, int month) {
  if (heading.month != month)
    throw Fault(fmt::format("these orders are for month {}, but the month to be played is {}", heading.month, month),
                heading.month_line);
}

void check_key_if_given(const Campaign& campaign, const read::Heading& heading, const std::string& realm) {
  const int coming = campaign.month() + 1;
  if (heading.key.empty() || is_same_key(heading.key, campaign.key(realm, std::min(heading.month, coming)))) return;
  throw Fault(
      is_same_key(heading.key, campaign.key(realm, coming - 1))
          ? fmt::format("that is last month's key; use the one on the order form for month {}", coming)
          : fmt::format("that is not the key of {} for month {}; copy it from the latest order form", realm, coming),
      heading.key_line);
}

Submission submission_of(const Campaign& campaign, const Board& board, const OrderFile& file, RealmId realm) {
  const std::string& id = board.world().banners[realm].id;
  Submission submission{
      {file.heading.month, id, archive::Entry::Kind::orders, campaign.without_keys_of(id, file.text)}};
  // If more than the heading's key was blanked, the tree in hand is not what the month will read.
  const bool same_orders = submission.entry.text.size() + file.heading.key.size() == file.text.size();
  submission.orders = same_orders ? read::orders(file.root, board.lexicon(), realm)
                                  : read::orders(parse_orders(submission.entry.text), board.lexicon(), realm);
  return submission;
}

archive::Entry refusal_of(const Campaign& campaign, int month, const std::string& realm, std::string_view bytes,
                          const Fault& fault) {
  archive::Entry entry{month, realm,        archive::Entry::Kind::refused,
                       {},    fault.line(), without_key_shapes(campaign.without_keys_of(realm, fault.cause()))};
  try {
    if (bytes.size() <= yaml::order_file_limit)
      entry.text = without_key_shapes(campaign.without_keys_of(realm, text::decode_file(bytes)));
  } catch (const Fault&) {
    entry.text.clear();  // A key cannot be found in bytes that are not text. The file or the mail itself is kept.
  }
  return entry;
}

Orders orders_in(const archive::Entry& entry, const Board& board, RealmId realm) {
  try {
    return read::orders(yaml::parse(entry.text), board.lexicon(), realm);
  } catch (const Fault& fault) {
    // Only a change of rules or program since they were accepted can bring this about, and it must not stop the month.
    Orders orders = form_orders(board.world().realms[realm]);
    orders.faults.push_back({fault.line(), "your orders can no longer be read: " + fault.cause()});
    return orders;
  }
}

ReadOrders import_order_files(Campaign& campaign, int month, const std::string& only) {
  ReadOrders read;
  for (ChangedFile& file : examined_files(campaign, month, only)) {
    const std::string path = fmt::format("orders/{:04}/{}", month, text::one_line(file.name));
    archive::note_order_file(campaign.archive, month, file.name, digest_of(file.bytes));
    if (!file.submission) {
      campaign.notices.push_back(
          fmt::format("{} is not used: {}", path, campaign.eve_of(month)->lexicon().no_such_realm(file.realm)));
      continue;
    }
    Submission& submission = *file.submission;
    archive::Entry& entry = submission.entry;
    // It replaces what stands, whatever the clocks say, but not a mail that was written after it was saved.
    const auto saved = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(file.saved));
    const auto standing = archive::standing_orders(campaign.archive, month, entry.realm);
    entry.written = std::max(std::min(saved, campaign.now), standing ? standing->written : clocks::Time{});
    entry.id = archive::append(campaign.archive, entry);
    if (entry.kind == archive::Entry::Kind::refused) {
      campaign.notices.push_back(
          fmt::format("{}; the file is refused", Fault(entry.fault, entry.fault_line, path).what()));
      continue;
    }
    if (file.name != entry.realm + ".yaml" || file.bytes != entry.text)
      archive::mark_pending(campaign.archive, {month, entry.realm});
    read[entry.id] = std::move(submission.orders);
  }
  return read;
}

std::map<std::string, bool> files_to_import(Campaign& campaign, int month) {
  std::map<std::string, bool> files;
  for (const ChangedFile& file : examined_files(campaign, month, {}))
    if (file.submission)
      files[file.submission->entry.realm] = file.submission->entry.kind == archive::Entry::Kind::orders;
  return files;
}

}  // namespace sw::campaign
