#pragma once
// Mail that has come in, and the queue of mail to go out.

#include <chrono>
#include <string>
#include <vector>

#include "archive/archive.hpp"

namespace sw::archive {

struct MailIn {
  Digest hash{};  ///< Of what the sender wrote, which is the same however often it is delivered.
  std::chrono::sys_seconds arrived;
  std::string sender;
  std::string subject;
  std::string outcome;
  std::string_view message;
};

bool has_mail(const Archive& archive, const Digest& hash);
void file_mail(const Archive& archive, const MailIn& mail);

/// By the mailbox's own id for a message.
bool was_fetched(const Archive& archive, const std::string& id);
void note_fetched(const Archive& archive, const std::string& id);

enum class MailKind : std::uint8_t {
  // Written when they are sent, from the realm and month, with `body` as a foreword.
  welcome,
  report,
  form,
  // Whole as they stand.
  notice,
  receipt,  ///< For orders with the right key.
  answer,   ///< To any other mail.
  forward,  ///< From a player to the referee.
};

struct MailOut {
  MailKind kind{};
  std::string realm;
  int month = 0;
  std::string subject;
  std::string body;
  std::string in_reply_to;
  std::string recipient;
  std::string message_id;
  std::chrono::sys_seconds queued;
  std::chrono::sys_seconds not_before;
  bool held = false;  ///< It is over the limit for replies, and gives way to any newer one.
  int attempts = 0;
  std::string why;  ///< It is waiting, or was not sent.
  std::int64_t id = 0;
};

enum class MailState : std::uint8_t { waiting, sent, failed, dropped };

void enqueue(const Archive& archive, const MailOut& mail);
/// Stores its attempts, its next time and why.
void update(const Archive& archive, const MailOut& mail, MailState state);

/// Oldest first.
std::vector<MailOut> waiting_mail(const Archive& archive);
std::optional<std::string> recipient_of(const Archive& archive, const std::string& message_id);

/// How many replies like this one, which are not held, its recipient has been queued since `since`.
int replies_like(const Archive& archive, const MailOut& mail, std::chrono::sys_seconds since);
/// Drops the held replies that this one replaces, and gives the time that they were waiting for.
std::optional<std::chrono::sys_seconds> drop_held(const Archive& archive, const MailOut& mail);

/// Lets all waiting mail go at the next chance.
void hurry_mail(const Archive& archive);

}  // namespace sw::archive
