#include "post/dispatch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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

constexpr std::chrono::hours tell_of_delay_after{6};
constexpr std::chrono::days give_up_after{14};
constexpr std::size_t sent_to_a_commit = 50;

/// From four minutes, so that the next tick tries again, doubling to about an hour.
void back_off(const Campaign& campaign, MailOut& mail, const std::string& why) {
  mail.not_before = campaign.now + std::chrono::minutes(4 << std::min(mail.attempts, 4));
  ++mail.attempts;
  mail.why = why;
}

/// A report or form from the opening of the month, as against a copy that was asked for since.
bool opens_month(const Campaign& campaign, const MailOut& mail) {
  return mail.kind <= archive::MailKind::form && !mail.realm.empty() &&
         mail.queued == campaign::noted_time(campaign, "month opened");
}

bool is_server_down(const Campaign& campaign) { return !campaign::trouble_with(campaign, Trouble::sending).empty(); }

/// Players whose reports were held up must not lose the time.
void make_up_lost_time(Campaign& campaign, const MailOut& mail) {
  const auto deadline = campaign::deadline_of(campaign);
  if (deadline && campaign.now - mail.queued > *deadline - campaign.now)
    campaign::set_deadline(campaign,
                           std::max(*deadline, campaign::fair_deadline(*campaign.settings().timetable, campaign.now)));
}

/// Nothing if time has overtaken the mail. One that cannot be written waits, and does not block those behind it.
std::optional<mail::Delivery> deliver(Campaign& campaign, mail::Transport& transport, const MailOut& mail) {
  std::string bytes;
  try {
    const auto draft = draft_of(campaign, mail);
    if (!draft) return std::nullopt;
    bytes = mail::compose(*draft);
  } catch (const std::exception& error) {
    archive::rethrow_if_damaged();
    const std::string cause = fmt::format("it cannot be written: {}", error.what());
    if (cause != mail.why)
      campaign.notices.push_back(fmt::format("mail to {} is waiting, since {}", mail.recipient, cause));
    return mail::Delivery{Result::deferred, cause};
  }
  return transport.send({fmt::format("{:06}-{}", mail.id, mail.message_id.substr(0, 6)), mail.recipient, bytes});
}

MailState state_after(Campaign& campaign, MailOut& mail, const mail::Delivery& delivery, bool month_waits_for_it) {
  if (delivery.result == Result::sent) {
    mail.why.clear();
    return MailState::sent;
  }
  const bool hopeless = mail.attempts > 0 && mail.why == delivery.cause && campaign.now - mail.queued > give_up_after;
  const bool for_good = delivery.result == Result::refused || (hopeless && !month_waits_for_it);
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

/// A server that is up but keeps putting mail off, as one does for a full mailbox or a sender over its quota.
void watch_delays(Campaign& campaign) {
  const std::vector<MailOut> waiting = archive::waiting_mail(campaign.archive);
  const auto delayed = std::ranges::find_if(waiting, [&](const MailOut& mail) {
    return mail.attempts > 0 && campaign.now - mail.queued >= tell_of_delay_after;
  });
  if (delayed == waiting.end())
    campaign::settle(campaign, Trouble::delays);
  else
    campaign::alert_once(campaign, Trouble::delays, "Mail is being put off",
                         fmt::format("Mail to {} has been put off for hours, and will be tried again: {}",
                                     delayed->recipient, delayed->why));
}

}  // namespace

bool reports_are_stuck(const Campaign& campaign) {
  const bool server_down = is_server_down(campaign);
  std::set<std::string> put_off;
  for (const MailOut& mail : archive::waiting_mail(campaign.archive)) {
    if (!opens_month(campaign, mail)) continue;
    if (server_down || (mail.attempts == 0 && campaign.month() > 0)) return true;
    if (mail.attempts > 0) put_off.insert(mail.realm);
  }
  if (put_off.empty()) return false;
  // One full mailbox must not hold everybody up.
  std::set<std::string> mailed;
  for (const archive::Address& address : archive::all_addresses(campaign.archive)) mailed.insert(address.realm);
  return put_off.size() * 2 > mailed.size();
}

bool send_mail(Campaign& campaign) {
  std::vector<MailOut> due = archive::waiting_mail(campaign.archive);
  if (due.empty())
    for (const Trouble trouble : {Trouble::sending, Trouble::delays}) campaign::settle(campaign, trouble);
  const bool was_down = is_server_down(campaign);
  const auto is_due = [&](const MailOut& mail) { return mail.not_before <= campaign.now; };
  if (std::ranges::none_of(due, is_due)) return !was_down;
  // What waits only for the server goes along with whatever tries it, so that mail keeps its order.
  std::erase_if(due, [&](const MailOut& mail) { return !is_due(mail) && (mail.held || !was_down); });

  const bool stuck = reports_are_stuck(campaign);
  const auto transport = mail::open_transport(campaign.settings().mail);
  // A crash between commits sends a few again, under the same Message-ID.
  for (std::size_t first = 0; first < due.size(); first += sent_to_a_commit) {
    archive::Transaction transaction(campaign.archive);
    for (std::size_t i = first; i < std::min(first + sent_to_a_commit, due.size()); ++i) {
      MailOut& mail = due[i];
      archive::Transaction if_it_goes(campaign.archive);
      const bool month_waits_for_it = stuck && opens_month(campaign, mail);
      if (month_waits_for_it) make_up_lost_time(campaign, mail);
      const auto delivery = deliver(campaign, *transport, mail);
      if (delivery && delivery->result == Result::unavailable) {
        if_it_goes.roll_back();
        note_outage(campaign, std::span(due).subspan(i), delivery->cause);
        transaction.commit();
        return false;
      }
      if (delivery) campaign::settle(campaign, Trouble::sending);
      archive::update(campaign.archive, mail,
                      delivery ? state_after(campaign, mail, *delivery, month_waits_for_it) : MailState::dropped);
      if_it_goes.commit();
    }
    transaction.commit();
  }
  watch_delays(campaign);
  return true;
}

}  // namespace sw::post
