#include "cli/status.hpp"

#include <fmt/core.h>

#include "campaign/deadline.hpp"
#include "campaign/mailing.hpp"
#include "campaign/submissions.hpp"
#include "cli/sitting.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace sw::cli {
namespace {

struct Status {
  int month = 0;
  std::optional<clocks::Time> deadline;
  std::string halted;
  std::vector<std::string> orders_in;
  std::vector<std::string> orders_missing;
  std::vector<std::string> asked_to_wait;
  std::vector<archive::MailOut> mail;
  std::vector<std::string> troubles;
  std::vector<std::string> bots;
};

Status status_of(campaign::Campaign& campaign) {
  Status status{campaign.month(), campaign::deadline_of(campaign), campaign::why_halted(campaign)};
  const int coming = status.month + 1;
  const auto standing = archive::orders_in(campaign.archive, coming);
  const auto files = campaign::files_to_import(campaign, coming);
  for (const archive::Player& player : archive::players(campaign.archive)) {
    if (player.fallen || !campaign.ended().empty()) continue;
    const auto file = files.find(player.realm);
    const bool has_file = file != files.end();
    (standing.contains(player.realm) || (has_file && file->second) ? status.orders_in
     : player.bot.empty()                                          ? status.orders_missing
                                                                   : status.bots)
        .push_back(player.realm);
    if (has_file && !file->second)
      status.troubles.push_back(
          fmt::format("The order file of {} will be refused; `serpentwake check` says why.", player.realm));
    if (player.waits_in == coming) status.asked_to_wait.push_back(player.realm);
  }
  status.mail = archive::waiting_mail(campaign.archive);
  for (archive::MailOut& mail : status.mail)
    if (mail.why.empty()) mail.why = "for the next tick";
  for (std::size_t trouble = 0; trouble < campaign::trouble_ids.size(); ++trouble)
    if (std::string words = campaign::trouble_with(campaign, static_cast<campaign::Trouble>(trouble)); !words.empty())
      status.troubles.push_back(std::move(words));
  for (const archive::Address& address : archive::all_addresses(campaign.archive))
    if (!address.bounce.empty())
      status.troubles.push_back(
          fmt::format("Mail to {} ({}) has failed: {}", address.address, address.realm, address.bounce));
  return status;
}

std::string status_json(const campaign::Campaign& campaign, const Status& status) {
  report::Json json;
  const auto texts = [&](std::string_view key, const std::vector<std::string>& items) {
    json.key(key).list(items, [&](const std::string& item) { json.value(item); });
  };
  const auto text_or_null = [&](std::string_view key, const std::string& text) {
    text.empty() ? json.field(key, std::nullopt) : json.field(key, text);
  };
  json.object([&] {
    json.field("campaign", campaign.masthead.campaign);
    json.field("month", status.month);
    json.field("finished", !campaign.ended().empty());
    text_or_null("victory", std::ranges::count(victory_ids, campaign.ended()) > 0 ? campaign.ended() : "");
    text_or_null("deadline", status.deadline ? clocks::iso(*status.deadline) : "");
    text_or_null("stopped", status.halted);
    texts("orders_in", status.orders_in);
    texts("orders_missing", status.orders_missing);
    texts("bots", status.bots);
    texts("asked_to_wait", status.asked_to_wait);
    json.key("mail_waiting").objects(status.mail, [&](const archive::MailOut& mail) {
      json.field("to", mail.recipient);
      json.field("subject", mail.subject);
      json.field("attempts", mail.attempts);
      json.field("next_try", clocks::iso(std::max(mail.not_before, campaign.now)));
      json.field("why", mail.why);
    });
    texts("troubles", status.troubles);
  });
  return json.finish();
}

std::string status_text(campaign::Campaign& campaign, const Status& status) {
  report::Page page;
  const auto realms = [&](std::string_view lead, const std::vector<std::string>& ids) {
    page.line(lead, ids.empty() ? "none" : text::listed(ids));
  };
  page.line("Campaign     ", campaign.masthead.campaign);
  page.line("Last month   ", std::to_string(status.month));
  if (!campaign.ended().empty()) {
    page.line("Ended        ", campaign.ended());
  } else {
    page.line("Deadline     ", status.deadline ? clocks::for_players(*status.deadline, campaign.settings().zone())
                                               : "none; `serpentwake run` runs the month");
    if (!status.halted.empty()) page.line("STOPPED      ", status.halted + "; `serpentwake resume` goes on");
    realms("Orders in    ", status.orders_in);
    realms("Not yet in   ", status.orders_missing);
  }
  if (!status.bots.empty()) realms("Left to bots ", status.bots);
  if (!status.asked_to_wait.empty()) realms("Waiting for  ", status.asked_to_wait);

  std::map<std::string, std::vector<const archive::MailOut*>> by_cause;
  for (const archive::MailOut& mail : status.mail) by_cause[mail.why].push_back(&mail);
  if (by_cause.empty()) page.line("Mail waiting ", "none");
  for (const auto& [why, mails] : by_cause)
    page.line("Mail waiting ", fmt::format("{} (to {}{}): {}", mails.size(), mails[0]->recipient,
                                           mails.size() > 1 ? " first" : "", why));
  for (const std::string& trouble : status.troubles) page.line("TROUBLE      ", trouble);
  return std::move(page.text);
}

}  // namespace

Exit show_status(const Call& call) {
  Sitting sitting(call);
  sitting.mention_drift();
  const Status status = status_of(*sitting);
  print(call.has("json") ? status_json(*sitting, status) : status_text(*sitting, status));
  return Exit::done;
}

}  // namespace sw::cli
