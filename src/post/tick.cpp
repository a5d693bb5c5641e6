#include "post/tick.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "campaign/backups.hpp"
#include "campaign/deadline.hpp"
#include "campaign/months.hpp"
#include "campaign/papers.hpp"
#include "campaign/submissions.hpp"
#include "post/dispatch.hpp"
#include "post/receive.hpp"
#include "post/visit.hpp"

namespace sw::post {
namespace {

/// A month that kills the process this often is not just unlucky with reboots.
constexpr std::size_t most_attempts = 3;

class Tick {
 public:
  explicit Tick(Campaign& campaign) : campaign_(campaign) {}

  Health run(const std::optional<Uptime>& uptime) {
    const bool settings_sound = check_settings();
    watch_clock(uptime);
    const bool files_sound = tend_files();
    const bool mail_is_in = fetch_mail();
    if (settings_sound && campaign::why_halted(campaign_).empty() && campaign_.ended().empty()) {
      follow_schedule();
      // Reports that have been stuck get their chance to go, and to win the players more time, before a month runs.
      if (reports_are_stuck(campaign_)) send_mail(campaign_);
      if (mail_is_in && campaign::deadline_of(campaign_)) {
        if (files_sound && is_due())
          run_month();
        else
          remind();
      }
    }
    tend_files();
    if (!send_mail(campaign_)) worsen(Health::server_down);
    guard(campaign::Trouble::backups, "No backup could be made", [&] { campaign::keep_monthly_backup(campaign_); });
    return health_;
  }

 private:
  using Trouble = campaign::Trouble;

  void worsen(Health health) { health_ = std::max(health_, health); }

  /// Does a chore whose failure must not keep the mail from moving.
  bool guard(Trouble trouble, const std::string& subject, const auto& chore) {
    try {
      chore();
      campaign::settle(campaign_, trouble);
      return true;
    } catch (const std::exception& error) {
      archive::rethrow_if_damaged();
      if (trouble == Trouble::settings) campaign_.fall_back_on_noted_settings();
      campaign::alert_once(campaign_, trouble, subject, fmt::format("{}: {}", subject, error.what()));
      worsen(trouble == Trouble::fetching ? Health::server_down : Health::needs_referee);
      return false;
    }
  }

  bool check_settings() {
    if (!guard(Trouble::settings, "No month will be run until campaign.yaml is mended", [&] { campaign_.settings(); }))
      return false;
    const std::string& drift = campaign_.settings().drift;
    if (drift == campaign_.archive.note("drift told")) return true;
    archive::Transaction transaction(campaign_.archive);
    campaign_.archive.set_note("drift told", drift);
    if (!drift.empty()) campaign::alert(campaign_, "An edit has no effect", drift);
    transaction.commit();
    return true;
  }

  void stop(const std::string& why, std::string_view advice) {
    archive::Transaction transaction(campaign_.archive);
    campaign::set_halted(campaign_, why);
    campaign::alert(campaign_, "The game has stopped",
                    fmt::format("The game has stopped: {}. {}, then run `serpentwake resume`.", why, advice));
    transaction.commit();
    worsen(Health::needs_referee);
  }

  void watch_clock(const std::optional<Uptime>& uptime) {
    const auto jump = campaign_.ended().empty() ? clock_jump(campaign_, uptime) : std::nullopt;
    if (!jump)
      follow_clock(campaign_, uptime);
    else if (campaign::why_halted(campaign_).empty())
      stop(*jump, "Check the machine's time");
  }

  bool tend_files() {
    return guard(Trouble::files, "No month will be run until its files can be read and written", [&] {
      campaign::finish_pending_files(campaign_);
      archive::Transaction transaction(campaign_.archive);
      campaign::import_order_files(campaign_, campaign_.month() + 1);
      transaction.commit();
      campaign::finish_pending_files(campaign_);
    });
  }

  void set_aside(const mail::Unreadable& message) {
    archive::Transaction transaction(campaign_.archive);
    const std::string note = "unreadable " + message.id;
    if (campaign_.archive.note(note).empty())
      campaign::alert(campaign_, "A message cannot be read",
                      fmt::format("The message {} in the mailbox cannot be read: {}", message.id, message.cause));
    campaign_.archive.set_note(note, "told");
    transaction.commit();
  }

  bool fetch_mail() {
    const auto mailbox = mail::open_mailbox(campaign_.settings().mail);
    return guard(Trouble::fetching, "No month will be run while the mailbox cannot be read", [&] {
      if (!mailbox) return;
      const mail::Poll poll = mailbox->fetch(
          campaign_.archive.note("mailbox cursor"),
          [&](const std::string& id) { return archive::was_fetched(campaign_.archive, id); },
          [&](const mail::Arrival& arrival) { receive(campaign_, arrival); });
      campaign_.archive.set_note("mailbox cursor", poll.cursor);
      for (const mail::Unreadable& message : poll.unreadable) set_aside(message);
    });
  }

  void follow_schedule() {
    if (!campaign::schedule_has_changed(campaign_)) return;
    archive::Transaction transaction(campaign_.archive);
    if (const auto deadline = campaign::deadline_of(campaign_))
      campaign::set_deadline(campaign_, *deadline);
    else
      campaign_.archive.set_note("deadline schedule", {});
    campaign::mail_everyone(campaign_, "The deadline has changed",
                            paragraphs({"The referee has changed the schedule."}));
    transaction.commit();
  }

  std::vector<std::string> realms_without_orders() const {
    const auto in = archive::orders_in(campaign_.archive, campaign_.month() + 1);
    std::vector<std::string> missing;
    for (const archive::Player& player : archive::players(campaign_.archive))
      if (player.owes_orders() && !in.contains(player.realm)) missing.push_back(player.realm);
    return missing;
  }

  bool is_due() const {
    const campaign::Timetable& timetable = *campaign_.settings().timetable;
    const clocks::Time deadline = *campaign::deadline_of(campaign_);
    const int coming = campaign_.month() + 1;
    if (campaign_.now < deadline && !timetable.early) return false;
    const bool all_ready =
        realms_without_orders().empty() &&
        std::ranges::count(archive::players(campaign_.archive), coming, &archive::Player::waits_in) == 0;
    // One month may pass before anyone has seen the game, since nothing is yet afoot. No other may.
    if (coming > 1 && reports_are_stuck(campaign_)) return false;
    return all_ready || campaign_.now >= deadline + timetable.grace;
  }

  void remind() {
    const campaign::Timetable& timetable = *campaign_.settings().timetable;
    const clocks::Time deadline = *campaign::deadline_of(campaign_);
    const clocks::Time last = campaign::noted_time(campaign_, "reminded").value_or(campaign_.now);
    const auto has_come = [&](std::chrono::seconds before) {
      return last < deadline - before && deadline - before <= campaign_.now;
    };
    const bool in_grace = campaign_.now >= deadline;
    if (campaign_.now >= deadline + timetable.grace ||
        !(in_grace ? has_come({}) : std::ranges::any_of(timetable.reminders, has_come)))
      return;

    archive::Transaction transaction(campaign_.archive);
    const int coming = campaign_.month() + 1;
    const std::string last_call =
        in_grace ? fmt::format("The deadline has passed, but orders will be taken until {}.",
                               clocks::for_players(deadline + timetable.grace, campaign_.settings().zone()))
                 : "";
    for (const std::string& realm : realms_without_orders())
      campaign::mail_player(campaign_,
                            {MailKind::notice, realm, coming,
                             fmt::format("{}: no orders for month {}", in_grace ? "Last call" : "Reminder", coming),
                             paragraphs({standing_words(campaign_, realm, coming), last_call,
                                         "For the form again, mail the one word \"form\"."})});
    campaign::note_time(campaign_, "reminded", campaign_.now);
    transaction.commit();
  }

  void run_month() {
    const int coming = campaign_.month() + 1;
    const std::string attempts = campaign_.archive.note("attempts");
    if (attempts.size() >= most_attempts) {
      stop(fmt::format("the program died {} times while running month {}", most_attempts, coming),
           "Try `serpentwake run --dry-run`");
      return;
    }
    campaign_.archive.set_note("attempts", attempts + '|');
    try {
      campaign::run_month(campaign_);
    } catch (const std::exception& error) {
      stop(fmt::format("month {} failed, and nothing of it was kept: {}", coming, error.what()), "Mend the cause");
    }
  }

  Campaign& campaign_;
  Health health_ = Health::well;
};

}  // namespace

Health tick(Campaign& campaign, const std::optional<Uptime>& uptime) { return Tick(campaign).run(uptime); }

}  // namespace sw::post
