#pragma once
// Fetching mail. A mailbox is only ever read: nothing is moved, deleted or marked, and the caller keeps all state.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "clock/time.hpp"
#include "mail/settings.hpp"

namespace sw::mail {

struct Arrival {
  /// The same at every poll. IMAP gives a new one to a message that is moved, or whose folder is rebuilt.
  std::string id;
  std::string bytes;  ///< Just the headers if it is `too_large`, which `read_letter` then cannot tell.
  clocks::Time time;
  bool too_large = false;
};

struct Unreadable {
  std::string id;
  std::string cause;
};

struct Poll {
  /// Spares the next poll from asking about old messages. Losing it, or passing an older one, costs only time.
  /// Store it no sooner than the messages that were taken.
  std::string cursor;
  /// These are tried, and reported, at every poll until they can be read or `seen` is true of them.
  std::vector<Unreadable> unreadable;
};

/// Whatever keeps the mailbox as a whole from being read, a missing folder included, is thrown as TryLater.
class Mailbox {
 public:
  using Seen = std::function<bool(const std::string& id)>;
  using Take = std::function<void(const Arrival&)>;

  virtual ~Mailbox() = default;

  /// Gives `take` each message that is not `seen`, from all folders, oldest first. The first `cursor` is empty.
  /// What `take` throws ends the poll.
  virtual Poll fetch(const std::string& cursor, const Seen& seen, const Take& take) = 0;
  /// Tries the settings without fetching anything, and says in one line what would be read.
  virtual std::string test() = 0;
};

std::unique_ptr<Mailbox> open_mailbox(const Imap& imap);
std::unique_ptr<Mailbox> open_mailbox(const Maildir& maildir);
/// Null if no mailbox is set up. Opening one reads nothing and connects to nothing.
std::unique_ptr<Mailbox> open_mailbox(const Settings& settings);

}  // namespace sw::mail
