#include "post/dispatch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "campaign/deadline.hpp"
#include "mail/transport.hpp"
#include "post/letters.hpp"
#include "post/receive.hpp"

namespace sw::post {
namespace {

using archive::MailOut;
using archive::MailState;
using campaign::Campaign;
using campaign::Trouble;
using Result = mail::Delivery::Result;

constexpr std::chrono::days give_up_after{14};
constexpr std::size_t sent_to_a_commit = 50;

/// From four minutes, so that the next tick tries again, doubling to about an hour.
void back_off(const Campaign& campaign, MailOut& mail, const std::string& why) {
  mail.not_before = campaign.now + std::chrono::minutes(4 << std::min(mail.attempts, 4));
  ++mail.attempts;
  mail.why = why;
}

bool is_last_report(const Campaign& campaign, const MailOut& mail) {
  return mail.kind <= archive::MailKind::report && !mail.realm.empty() && mail.in_reply_to.empty() &&
         mail.month == campaign.month();
}

/// Players whose reports were held up by the server must not lose the time.
void make_up_lost_time(Campaign& campaign) {
  const auto deadline = campaign::deadline_of(campaign);
  if (!deadline) return;
  const clocks::Time opened = campaign::noted_time(campaign, "month opened").value_or(campaign.now);
  if (campaign.now - opened > *deadline - campaign.now)
    campaign::set_deadline(campaign,
                           std::max(*deadline, campaign::fair_deadline(*campaign.settings().timetable, campaign.now)));
}

MailState state_after(Campaign& campaign, MailOut& mail, const mail::Delivery& delivery) {
  if (delivery.result == Result::sent) {
    mail.why.clear();
    return MailState::sent;
  }
  const bool for_good = delivery.result == Result::refused ||
                        (mail.attempts > 0 && mail.why == delivery.cause && campaign.now - mail.queued > give_up_after);
  back_off(campaign, mail, delivery.cause);
  if (!for_good) return MailState::waiting;
  note_undeliverable(campaign, mail.recipient, delivery.cause);
  return MailState::failed;
}

void note_outage(Campaign& campaign, std::span<MailOut> unsent, const std::string& cause) {
  for (MailOut& mail : unsent) {
    back_off(campaign, mail, cause);
    archive::update(campaign.archive, mail, MailState::waiting);
  }
  campaign::alert_once(campaign, Trouble::sending, "Mail could not be sent",
                       fmt::format("Mail cannot be sent, and will be tried again: {}", cause));
}

}  // namespace

bool reports_are_stuck(const Campaign& campaign) {
  return !campaign::trouble_with(campaign, Trouble::sending).empty() &&
         std::ranges::any_of(archive::waiting_mail(campaign.archive),
                             [&](const MailOut& mail) { return is_last_report(campaign, mail); });
}

bool send_mail(Campaign& campaign) {
  std::vector<MailOut> due = archive::waiting_mail(campaign.archive);
  const bool was_down = !campaign::trouble_with(campaign, Trouble::sending).empty();
  const auto is_due = [&](const MailOut& mail) { return mail.not_before <= campaign.now; };
  if (std::ranges::none_of(due, is_due)) return !was_down;
  // What waits only for the server goes along with whatever tries it, so that mail keeps its order.
  std::erase_if(due, [&](const MailOut& mail) { return !is_due(mail) && (mail.held || !was_down); });

  const auto transport = mail::open_transport(campaign.settings().mail);
  // A crash between commits sends a few again, under the same Message-ID.
  for (std::size_t first = 0; first < due.size(); first += sent_to_a_commit) {
    archive::Transaction transaction(campaign.archive);
    for (std::size_t i = first; i < std::min(first + sent_to_a_commit, due.size()); ++i) {
      MailOut& mail = due[i];
      archive::Transaction if_it_goes(campaign.archive);
      if (was_down && is_last_report(campaign, mail)) make_up_lost_time(campaign);
      const auto draft = draft_of(campaign, mail);
      const mail::Delivery delivery =
          draft ? transport->send({fmt::format("{:06}-{}", mail.id, mail.message_id.substr(0, 6)), mail.recipient,
                                   mail::compose(*draft)})
                : mail::Delivery{};
      if (delivery.result == Result::unavailable) {
        if_it_goes.roll_back();
        note_outage(campaign, std::span(due).subspan(i), delivery.cause);
        transaction.commit();
        return false;
      }
      if (draft) campaign::settle(campaign, Trouble::sending);
      archive::update(campaign.archive, mail, draft ? state_after(campaign, mail, delivery) : MailState::dropped);
      if_it_goes.commit();
    }
    transaction.commit();
  }
  return true;
}

}  // namespace sw::post
