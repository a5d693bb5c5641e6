#include "campaign/mailing.hpp"

#include <fmt/core.h>

#include "text/layout.hpp"

namespace sw::campaign {
namespace {

/// For each kind of reply, realm and address, so that a flood of one kind cannot crowd out a receipt.
constexpr int replies_an_hour = 10;

void enqueue_to(Campaign& campaign, MailOut mail, const std::string& address, bool is_reply) {
  using namespace std::chrono_literals;
  const std::string& ours = campaign.settings().mail.address;
  mail.recipient = address;
  // Random, so that no id is used again for other mail after going back to a backup.
  mail.message_id = to_hex(random_secret()).substr(0, 24) + ".serpentwake" + ours.substr(ours.rfind('@'));
  mail.queued = campaign.now;
  if (is_reply) {
    const auto held_until = archive::drop_held(campaign.archive, mail);
    mail.held = archive::replies_like(campaign.archive, mail, campaign.now - 1h) >= replies_an_hour;
    if (mail.held) mail.not_before = held_until.value_or(campaign.now + 1h);
    if (mail.held) mail.why = fmt::format("over the limit of {} replies an hour", replies_an_hour);
  }
  archive::enqueue(campaign.archive, mail);
}

std::string note_for(Trouble trouble) {
  return fmt::format("trouble with {}", trouble_ids[static_cast<std::size_t>(trouble)]);
}

}  // namespace

void mail_player(Campaign& campaign, const MailOut& mail, bool is_reply) {
  for (const archive::Address& to : archive::addresses_of(campaign.archive, mail.realm))
    enqueue_to(campaign, mail, to.address, is_reply);
}

void mail_everyone(Campaign& campaign, const std::string& subject, const std::string& body) {
  for (const archive::Address& to : archive::all_addresses(campaign.archive))
    enqueue_to(campaign, {MailKind::notice, to.realm, 0, subject, body}, to.address, false);
}

void mail_referee(Campaign& campaign, MailOut mail) {
  const std::string& referee = campaign.settings().referee;
  const bool is_reply = mail.kind == MailKind::forward;
  if (!referee.empty()) enqueue_to(campaign, std::move(mail), referee, is_reply);
}

void alert(Campaign& campaign, const std::string& subject, const std::string& body) {
  campaign.notices.push_back(body);
  mail_referee(campaign, {MailKind::notice, {}, 0, subject, paragraphs({body})});
}

void alert_once(Campaign& campaign, Trouble trouble, const std::string& subject, const std::string& body) {
  if (!trouble_with(campaign, trouble).empty()) return;
  archive::Transaction transaction(campaign.archive);
  campaign.archive.set_note(note_for(trouble), body);
  alert(campaign, subject, body);
  transaction.commit();
}

void settle(const Campaign& campaign, Trouble trouble) { campaign.archive.set_note(note_for(trouble), {}); }

std::string trouble_with(const Campaign& campaign, Trouble trouble) { return campaign.archive.note(note_for(trouble)); }

void mail_report(Campaign& campaign, const std::string& realm, MailKind kind, const std::string& foreword) {
  const int month = campaign.month();
  mail_player(campaign, {kind, realm, month,
                         kind == MailKind::welcome ? "Welcome" : fmt::format("Report for month {}", month), foreword});
  mail_form(campaign, realm);
}

void mail_form(Campaign& campaign, const std::string& realm, const std::string& foreword) {
  const int month = campaign.month() + 1;
  if (!campaign.ended().empty() || campaign.player(realm).fallen) return;
  mail_player(campaign, {MailKind::form, realm, month, fmt::format("Order form for month {}", month), foreword});
}

std::string paragraphs(std::initializer_list<std::string_view> each) {
  std::string body;
  for (const std::string_view paragraph : each) {
    if (paragraph.empty()) continue;
    if (!body.empty()) body += '\n';
    text::wrap(body, "", paragraph);
  }
  return body;
}

}  // namespace sw::campaign
