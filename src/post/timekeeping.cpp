#include <fmt/core.h>

#include "campaign/deadline.hpp"
#include "post/desk.hpp"
#include "post/visit.hpp"
#include "text/layout.hpp"

namespace sw::post {
namespace {

clocks::Time deadline_on_resuming(Campaign& campaign, clocks::Time deadline) {
  using namespace std::chrono_literals;
  const clocks::Time fair = campaign::fair_deadline(*campaign.settings().timetable, campaign.now);
  // A deadline set under a wrong clock can be absurdly far off.
  if (campaign::noted_time(campaign, "month opened") > campaign.now + 24h) {
    campaign::note_time(campaign, "month opened", campaign.now);
    return fair;
  }
  // A month that failed was due, so its players have had all their time.
  if (!campaign.archive.note("attempts").empty()) return deadline;
  const auto lost = campaign.now - campaign::noted_time(campaign, "halted at").value_or(campaign.now);
  return deadline - campaign.now > std::max(lost, 0s) ? deadline : std::max(deadline, fair);
}

}  // namespace

std::string pause(Campaign& campaign, const std::string& reason) {
  if (const std::string why = campaign::why_halted(campaign); !why.empty())
    return fmt::format("The game is stopped already: {}.", why);
  archive::Transaction transaction(campaign.archive);
  campaign::set_halted(campaign, "the referee paused it");
  campaign::mail_everyone(campaign, "The game is paused",
                          paragraphs({"The referee has paused the game. Orders are still taken.", reason}));
  transaction.commit();
  return "The game is paused: mail is still answered, but no month will run until `serpentwake resume`.";
}

std::string resume(Campaign& campaign, const std::optional<Uptime>& uptime) {
  if (campaign::why_halted(campaign).empty()) return "The game is not paused. " + campaign::deadline_words(campaign);
  archive::Transaction transaction(campaign.archive);
  if (const auto deadline = campaign::deadline_of(campaign))
    campaign::set_deadline(campaign, deadline_on_resuming(campaign, *deadline));
  campaign::set_halted(campaign, {});
  campaign.archive.set_note("attempts", {});
  trust_clock(campaign, uptime);
  archive::hurry_mail(campaign.archive);
  campaign::mail_everyone(campaign, "The game goes on", paragraphs({"The referee has resumed the game."}));
  transaction.commit();
  return "The game goes on. " + campaign::deadline_words(campaign);
}

std::string extend(Campaign& campaign, clocks::Time deadline) {
  const auto standing = campaign::deadline_of(campaign);
  if (!standing) throw Fault("this campaign has no schedule, and so no deadline to extend");
  if (deadline <= std::max(*standing, campaign.now))
    throw Fault(fmt::format("{} would give no more time; the deadline is {}",
                            clocks::for_players(deadline, campaign.settings().zone()),
                            clocks::for_players(*standing, campaign.settings().zone())));
  archive::Transaction transaction(campaign.archive);
  campaign::set_deadline(campaign, deadline);
  campaign::mail_everyone(campaign, "The deadline is extended", paragraphs({"The referee has extended the deadline."}));
  transaction.commit();
  return campaign::deadline_words(campaign);
}

}  // namespace sw::post
