#include "archive/mail.hpp"

#include <algorithm>

#include "archive/codec.hpp"
#include "archive/sql.hpp"

namespace sw::archive {
namespace {

constexpr std::array<std::string_view, 7> mail_kinds{"welcome", "report", "form",   "notice",
                                                     "receipt", "answer", "forward"};
constexpr std::array<std::string_view, 4> mail_states{"waiting", "sent", "failed", "dropped"};

std::string_view kind_of(const MailOut& mail) { return mail_kinds[static_cast<std::size_t>(mail.kind)]; }

}  // namespace

bool has_mail(const Archive& archive, const Digest& hash) {
  return number_from(archive, "SELECT 1 FROM mail_in WHERE hash = ?", hash) != 0;
}

void file_mail(const Archive& archive, const MailIn& mail) {
  execute(archive,
          "INSERT INTO mail_in (hash, arrived_at, sender, subject, outcome, message) VALUES (?, ?, ?, ?, ?, ?)",
          mail.hash, mail.arrived, mail.sender, mail.subject, mail.outcome, Blob{compress(mail.message)});
}

bool was_fetched(const Archive& archive, const std::string& id) {
  return number_from(archive, "SELECT 1 FROM fetched WHERE id = ?", id) != 0;
}

void note_fetched(const Archive& archive, const std::string& id) {
  execute(archive, "INSERT OR IGNORE INTO fetched VALUES (?)", id);
}

void enqueue(const Archive& archive, const MailOut& mail) {
  execute(archive,
          "INSERT INTO mail_out (kind, realm, month, subject, body, in_reply_to, recipient, message_id, queued_at, "
          "not_before, held, why) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          kind_of(mail), mail.realm, mail.month, mail.subject, mail.body, mail.in_reply_to, mail.recipient,
          mail.message_id, mail.queued, mail.not_before, mail.held, mail.why);
}

void update(const Archive& archive, const MailOut& mail, MailState state) {
  execute(archive, "UPDATE mail_out SET attempts = ?, not_before = ?, why = ?, state = ? WHERE id = ?", mail.attempts,
          mail.not_before, mail.why, mail_states[static_cast<std::size_t>(state)], mail.id);
}

std::vector<MailOut> waiting_mail(const Archive& archive) {
  return rows_of(
      query(archive,
            "SELECT kind, realm, month, subject, body, in_reply_to, recipient, message_id, queued_at, not_before, "
            "held, attempts, why, id FROM mail_out INDEXED BY mail_waiting WHERE state = 'waiting' ORDER BY id"),
      [](Row& row) {
        return MailOut{static_cast<MailKind>(std::ranges::find(mail_kinds, row.text()) - mail_kinds.begin()),
                       row.text(),
                       row.small(),
                       row.text(),
                       row.text(),
                       row.text(),
                       row.text(),
                       row.text(),
                       row.time(),
                       row.time(),
                       row.truth(),
                       row.small(),
                       row.text(),
                       row.number()};
      });
}

std::optional<std::string> recipient_of(const Archive& archive, const std::string& message_id) {
  return first_of(rows_of(query(archive, "SELECT recipient FROM mail_out WHERE message_id = ?", message_id),
                          [](Row& row) { return row.text(); }));
}

int replies_like(const Archive& archive, const MailOut& mail, std::chrono::sys_seconds since) {
  return static_cast<int>(number_from(archive,
                                      "SELECT count(*) FROM mail_out WHERE recipient = ? AND kind = ? AND queued_at "
                                      "BETWEEN ? AND ? AND realm = ? AND NOT held",
                                      mail.recipient, kind_of(mail), since, mail.queued, mail.realm));
}

std::optional<std::chrono::sys_seconds> drop_held(const Archive& archive, const MailOut& mail) {
  return first_of(rows_of(query(archive,
                                "DELETE FROM mail_out WHERE recipient = ? AND kind = ? AND realm = ? AND held AND "
                                "state = 'waiting' RETURNING not_before",
                                mail.recipient, kind_of(mail), mail.realm),
                          [](Row& row) { return row.time(); }));
}

void hurry_mail(const Archive& archive) {
  execute(archive, "UPDATE mail_out SET not_before = 0 WHERE state = 'waiting'");
}

}  // namespace sw::archive
