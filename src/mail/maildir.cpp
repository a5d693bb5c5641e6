#include <fmt/core.h>

#include <map>
#include <set>
#include <tuple>

#include "mail/ascii.hpp"
#include "mail/headers.hpp"
#include "mail/letter.hpp"
#include "mail/mailbox.hpp"
#include "text/fault.hpp"
#include "text/files.hpp"

namespace sw::mail {
namespace {

namespace fs = std::filesystem;

/// The cursor is the time of change of every tray, so a poll of an unchanged Maildir lists no messages.
class MaildirMailbox : public Mailbox {
 public:
  explicit MaildirMailbox(fs::path root) : root_(std::move(root)) {}

  Poll fetch(const std::string& cursor, const Seen& seen, const Take& take) override {
    Poll poll;
    for (const File& file : new_files(cursor, seen, poll.cursor)) {
      Arrival arrival{.id = file.id,
                      .time = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(file.time))};
      try {
        std::error_code error;
        const auto size = fs::file_size(file.path, error);
        if (error) throw Fault("cannot be read: " + error.message(), 0, file.path);
        arrival.too_large = size > message_limit;
        arrival.bytes = text::read_file(file.path, arrival.too_large ? text::megabyte : message_limit);
      } catch (const Fault& fault) {
        poll.unreadable.push_back({file.id, printable(fault.what())});
        poll.cursor.clear();
        continue;
      }
      if (arrival.too_large) arrival.bytes.resize(head_of(arrival.bytes).size());
      take(arrival);
    }
    return poll;
  }

  std::string test() override {
    std::string cursor;
    new_files("", [](const std::string&) { return true; }, cursor);
    return fmt::format("reading the Maildir {}", root_.string());
  }

 private:
  struct File {
    fs::file_time_type time;
    std::string id;
    fs::path path;
  };

  /// Each `new` comes before its `cur`, so a message that a mail reader moves meanwhile is met in one or both.
  std::vector<fs::path> trays() const {
    std::set<fs::path> junk;
    for (const auto& entry : fs::directory_iterator(root_))
      if (ascii::is_any(entry.path().filename().native(),
                        {".junk", ".spam", "junk", "spam", ".inbox.junk", ".inbox.spam"}))
        junk.insert(entry.path());
    std::vector<fs::path> found{root_ / "new"};
    if (fs::exists(root_ / "cur")) found.push_back(root_ / "cur");
    for (const auto& folder : junk)
      for (const auto* tray : {"new", "cur"})
        if (fs::exists(folder / tray)) found.push_back(folder / tray);
    return found;
  }

  static std::string stamp_of(const std::vector<fs::path>& trays) {
    std::string stamp;
    for (const auto& tray : trays) {
      const auto changed = fs::last_write_time(tray);
      // File times are coarse: a tray that has only just changed could change again without showing it.
      if (changed > fs::file_time_type::clock::now() - std::chrono::seconds(2)) return {};
      stamp += fmt::format("{} {}\n", changed.time_since_epoch().count(), tray.string());
    }
    return stamp;
  }

  std::vector<File> new_files(const std::string& cursor, const Seen& seen, std::string& next_cursor) const try {
    const auto all_trays = trays();
    next_cursor = stamp_of(all_trays);
    if (!cursor.empty() && cursor == next_cursor) return {};

    std::map<std::string, File> by_id;
    for (const auto& tray : all_trays)
      for (const auto& entry : fs::directory_iterator(tray)) {
        // Mail readers keep their flags after the colon.
        const std::string name = entry.path().filename();
        const std::string id = "maildir:" + name.substr(0, name.find(':'));
        if (name.starts_with('.') || seen(id)) continue;
        std::error_code found_on_reading;
        by_id[id] = {entry.last_write_time(found_on_reading), id, entry.path()};
        if (found_on_reading) by_id[id].time = {};
      }
    std::vector<File> files;
    files.reserve(by_id.size());
    for (auto& [id, file] : by_id) files.push_back(std::move(file));
    std::ranges::sort(files, {}, [](const File& file) { return std::tie(file.time, file.id); });
    return files;
  } catch (const fs::filesystem_error& error) {
    throw TryLater(fmt::format("cannot read the Maildir at {}: {}",
                               error.path1().empty() ? root_.string() : error.path1().string(),
                               error.code().message()));
  }

  fs::path root_;
};

}  // namespace

std::unique_ptr<Mailbox> open_mailbox(const Maildir& maildir) { return std::make_unique<MaildirMailbox>(maildir.path); }

}  // namespace sw::mail
