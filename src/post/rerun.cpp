#include <fmt/core.h>

#include <algorithm>

#include "campaign/deadline.hpp"
#include "campaign/months.hpp"
#include "campaign/papers.hpp"
#include "campaign/play.hpp"
#include "campaign/recheck.hpp"
#include "post/desk.hpp"
#include "post/visit.hpp"
#include "text/layout.hpp"

namespace sw::post {
namespace {

bool runs_early(Campaign& campaign) { return campaign.settings().timetable && campaign.settings().timetable->early; }

std::string whole_report(const View& view) {
  return campaign::report_as(campaign::Format::json, view, report::story_of(view));
}

/// Players get back the time that they spent on the wrong reports, and at least a day.
void give_more_time(Campaign& campaign) {
  const auto deadline = campaign::deadline_of(campaign);
  if (!deadline) return;
  const clocks::Time opened = campaign::noted_time(campaign, "month opened").value_or(campaign.now);
  campaign::set_deadline(campaign, *deadline + std::max(std::chrono::ceil<std::chrono::days>(campaign.now - opened),
                                                        std::chrono::days(1)));
  campaign::note_time(campaign, "month opened", campaign.now);
}

}  // namespace

std::string rerun(Campaign& campaign, const std::string& reason) {
  campaign.require_running();
  const int month = campaign.month();
  if (month == 0) throw Fault("no month has been run yet");
  const auto superseded = campaign.past(month);
  archive::Transaction transaction(campaign.archive);
  const campaign::Played played = campaign::play_month(campaign, month);
  if (campaign::is_same_month(played.board->chapter(), superseded->chapter())) {
    transaction.commit();
    return fmt::format(
        "Month {0} comes out just as it did, so it stands. To correct it, edit a file in orders/{0:04}, or `amend` "
        "with \"month: {0}\".",
        month);
  }
  campaign::store_month(campaign, played);

  const std::string news = paragraphs(
      {fmt::format("The referee has corrected month {} and run it again, with the same dice.", month), reason});
  std::vector<std::string> changed;
  for (archive::Player& listed : archive::players(campaign.archive)) {
    campaign::note_fall(campaign, listed, *played.board);
    const View* then = superseded->view_of(listed.realm);
    const View* now = played.board->view_of(listed.realm);
    const std::string subject = fmt::format("Month {} has been run again", month);
    if (then == nullptr || now == nullptr || whole_report(*then) == whole_report(*now)) {
      campaign::mail_player(campaign, {MailKind::notice, listed.realm, 0, subject,
                                       news + '\n' + paragraphs({"Your report and your form are unchanged."})});
      continue;
    }
    changed.push_back(listed.realm);
    // Orders written for the wrong report must not set the month off early.
    if (listed.owes_orders()) listed.waits_in = month + 1;
    archive::save(campaign.archive, listed);
    campaign::mail_player(
        campaign,
        {MailKind::report, listed.realm, month, subject + ": corrected report",
         news + '\n' +
             paragraphs(
                 {"This report replaces the one you had. Your key is the same.",
                  runs_early(campaign) ? "The next month will not be run early unless you mail \"ready\"." : ""})});
    campaign::mail_form(campaign, listed.realm);
    campaign::recheck_orders(campaign, listed.realm);
  }
  if (!changed.empty()) give_more_time(campaign);
  campaign::mail_referee_report(campaign);
  transaction.commit();
  return fmt::format("Month {} has been run again. Reports changed: {}. {}", month,
                     changed.empty() ? "none" : text::listed(changed), campaign::deadline_words(campaign));
}

}  // namespace sw::post
