#pragma once
// Queueing mail. Call these in the same transaction as the mail's cause; `tick` sends it.

#include "archive/mail.hpp"
#include "campaign/campaign.hpp"

namespace sw::campaign {

using archive::MailKind;
using archive::MailOut;

/// To each of the realm's addresses. A reply over the hourly limit is held back, and gives way to any newer one.
void mail_player(Campaign& campaign, const MailOut& mail, bool is_reply = false);

/// The same notice to every realm.
void mail_everyone(Campaign& campaign, const std::string& subject, const std::string& body);

/// Nothing, if the campaign names no referee.
void mail_referee(Campaign& campaign, MailOut mail);

/// Tells the referee by mail and on standard error too, since mail may be what is broken.
void alert(Campaign& campaign, const std::string& subject, const std::string& body);

/// What can go wrong and stay wrong, tick after tick.
enum class Trouble : std::uint8_t { settings, fetching, sending, delays, files, backups };
constexpr std::array<std::string_view, 6> trouble_ids{"settings", "fetching", "sending", "delays", "files", "backups"};

/// Alerts, unless that trouble was told of already and has not been settled since.
void alert_once(Campaign& campaign, Trouble trouble, const std::string& subject, const std::string& body);
void settle(const Campaign& campaign, Trouble trouble);
/// What the alert said. Empty once it is settled.
std::string trouble_with(const Campaign& campaign, Trouble trouble);

/// A realm's report for the last month, or its welcome, and its order form in a mail of its own.
void mail_report(Campaign& campaign, const std::string& realm, MailKind kind, const std::string& foreword = {});
void mail_form(Campaign& campaign, const std::string& realm, const std::string& foreword = {});

/// Paragraphs set in 72 columns.
std::string paragraphs(std::initializer_list<std::string_view> each);

}  // namespace sw::campaign
