#pragma once

#include <string>
#include <vector>

#include "mail/imap_session.hpp"

namespace sw::mail {

struct ImapFolder {
  std::string name;     ///< For people.
  std::string on_wire;  ///< Encoded and quoted, for a command.
};

/// The folders that the settings name, or else INBOX and those that the server marks as junk or calls Junk or Spam.
/// Throws TryLater if a named one is missing.
std::vector<ImapFolder> folders_to_read(ImapSession& session, const Imap& imap);

}  // namespace sw::mail
