#include "post/letters.hpp"

#include <fmt/core.h>

#include "campaign/deadline.hpp"
#include "campaign/papers.hpp"
#include "post/visit.hpp"
#include "report/reports.hpp"
#include "text/layout.hpp"

namespace sw::post {
namespace {

using campaign::Format;

void add_part(std::string& body, const std::string& part) {
  if (!body.empty() && !part.empty()) body += '\n';
  body += part;
}

/// A short gazette goes in the body, and a long one is attached.
std::string gazette_for_mail(const campaign::Board& board, mail::Draft& draft) {
  constexpr std::size_t longest_in_body = 20'000;
  const std::string& gazette = board.gazette();
  if (gazette.size() <= longest_in_body) return gazette;
  draft.attachments.push_back(
      {fmt::format("gazette-{:04}.txt", board.world().month), "text/plain; charset=utf-8", gazette});
  return {};
}

void add_report(Campaign& campaign, const campaign::MailOut& queued, mail::Draft& draft) {
  constexpr std::array<std::string_view, 3> types{"text/plain; charset=utf-8", "text/html; charset=utf-8",
                                                  "application/json"};
  // A realm that a ruling has added, or a player who takes one over, starts from the world as it now is.
  auto board = campaign.past(queued.month);
  if (board->view_of(queued.realm) == nullptr && queued.month == campaign.month()) board = campaign.present();
  const View* view = board->view_of(queued.realm);
  if (view == nullptr) {
    add_part(draft.body,
             paragraphs({fmt::format("Your realm had not joined the campaign by month {}.", queued.month)}));
    return;
  }
  const report::Story story = report::story_of(*view);
  add_part(draft.body, report::text_report(*view, story));
  add_part(draft.body, gazette_for_mail(*board, draft));
  for (const Format format : campaign.settings().reports) {
    const auto place = static_cast<std::size_t>(format);
    if (format != Format::text)
      draft.attachments.push_back(
          {fmt::format("{}-{:04}{}", queued.realm, queued.month, campaign::format_endings[place]),
           std::string(types[place]), campaign::report_as(format, *view, story)});
  }
}

void add_referee_report(Campaign& campaign, int month, mail::Draft& draft) {
  // Past this the whole report is no mail for anyone, and the summary must do.
  constexpr std::size_t most_realms_attached = 100;
  const auto board = campaign.past(month);
  if (campaign.settings().blind) {
    add_part(draft.body, paragraphs({"You are playing blind, so there is no report."}));
    return;
  }
  add_part(draft.body, report::referee_summary(board->views(), board->world()));
  if (board->views().size() <= most_realms_attached)
    draft.attachments.push_back(
        {fmt::format("referee-{:04}.txt", month), "text/plain; charset=utf-8", campaign::referee_report(*board)});
}

void add_form(Campaign& campaign, const std::string& realm, mail::Draft& draft) {
  const auto board = campaign.present();
  const std::string form = campaign::form_for(campaign, *board->view_of(realm));
  add_part(
      draft.body,
      paragraphs({"Paste this form into a new mail and fill it in there, or fill in the attached copy and attach that. "
                  "It holds your key, so do not pass it on."}));
  add_part(draft.body, form);
  draft.attachments.push_back({realm + ".orders.yaml", "text/plain; charset=utf-8", form});
}

}  // namespace

std::optional<mail::Draft> draft_of(Campaign& campaign, const campaign::MailOut& queued) {
  const bool about_coming_month =
      queued.kind == MailKind::form || (queued.kind == MailKind::notice && queued.month > 0);
  if (about_coming_month && queued.month != campaign.month() + 1) return std::nullopt;
  const bool to_player = !queued.realm.empty() && queued.kind != MailKind::forward;
  if (to_player && queued.kind <= MailKind::form && campaign.present()->view_of(queued.realm) == nullptr)
    return std::nullopt;

  const std::string& name = campaign.masthead.campaign;
  mail::Draft draft{name,
                    campaign.settings().mail.address,
                    queued.recipient,
                    fmt::format("[{}] {}{}", name, to_player ? queued.realm + ": " : "", queued.subject),
                    queued.message_id,
                    campaign.now,
                    queued.in_reply_to,
                    queued.body};
  if (queued.kind == MailKind::receipt || queued.kind == MailKind::answer) draft.origin = mail::Draft::Origin::reply;
  if (queued.kind == MailKind::welcome) {
    add_part(
        draft.body,
        paragraphs({fmt::format("Welcome to {}, a campaign of Serpentwake. You play {}. Your realm is set out below.",
                                name, campaign.present()->view_of(queued.realm)->banner().name)}));
    add_part(draft.body, help_text(campaign));
  }
  if (queued.kind == MailKind::form) add_form(campaign, queued.realm, draft);
  if (queued.kind <= MailKind::report)
    to_player ? add_report(campaign, queued, draft) : add_referee_report(campaign, queued.month, draft);
  add_part(draft.body, paragraphs({campaign::deadline_words(campaign)}));
  return draft;
}

}  // namespace sw::post
