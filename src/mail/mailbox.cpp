#include "mail/mailbox.hpp"

namespace sw::mail {

std::unique_ptr<Mailbox> open_mailbox(const Settings& settings) {
  if (const auto* imap = std::get_if<Imap>(&settings.in)) return open_mailbox(*imap);
  if (const auto* maildir = std::get_if<Maildir>(&settings.in)) return open_mailbox(*maildir);
  return nullptr;
}

}  // namespace sw::mail
