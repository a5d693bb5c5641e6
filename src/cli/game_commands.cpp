#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "archive/files.hpp"
#include "builtin/builtin.hpp"
#include "campaign/backups.hpp"
#include "campaign/deadline.hpp"
#include "campaign/months.hpp"
#include "campaign/papers.hpp"
#include "campaign/verify.hpp"
#include "cli/sitting.hpp"
#include "cli/status.hpp"
#include "read/founding.hpp"
#include "report/land_words.hpp"
#include "report/reports.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::cli {
namespace {

namespace fs = std::filesystem;

std::string where_reports_are(const campaign::Campaign& campaign, int month) {
  return campaign.month_folder("turns", month).lexically_normal().string();
}

Exit start(const Call& call) {
  if (!fs::exists(call.folder / "campaign.yaml"))
    throw Fault("there is no campaign.yaml here; write one, or name its folder with -C", 0, call.folder);
  const campaign::Lock lock(call.folder, campaign::usual_patience);
  campaign::found_campaign(call.folder, lock, call.now(), call.text("seed"));
  campaign::Campaign campaign(call.folder, call.now(), &lock);
  campaign::finish_pending_files(campaign);
  print(fmt::format("{} has begun. Reports and order forms are in {}.\n", campaign.masthead.campaign,
                    where_reports_are(campaign, 0)));
  say(campaign::deadline_words(campaign) + " `serpentwake tick` sends the welcomes.");
  return Exit::done;
}

void tell_who_sent_orders(const campaign::Board& board) {
  std::vector<std::string> silent;
  for (const View& view : board.views())
    if (std::ranges::any_of(view.events,
                            [](const Seen& seen) { return std::holds_alternative<event::FormPlayed>(*seen.what); }))
      silent.push_back(view.banner().id);
  if (!silent.empty()) say(fmt::format("With no orders, these play their forms as sent: {}.", text::listed(silent)));
}

Exit dry_run(Sitting& sitting, int month) {
  campaign::Campaign& campaign = *sitting;
  if (month <= campaign.month()) throw Fault(fmt::format("month {} has been run already", month));
  campaign.require_running();
  const archive::Transaction never_committed(campaign.archive);
  sitting.mention_drift();
  const campaign::Played played = campaign::play_month(campaign, month);
  if (!campaign.settings().blind) print(campaign::referee_report(*played.board) + '\n');
  tell_who_sent_orders(*played.board);
  say(fmt::format("Month {} would run. Nothing has been changed.", month));
  return Exit::done;
}

Exit run_month(const Call& call) {
  const auto asked = call.number("month", 0, 100'000);
  // Waiting for another `run` would resolve the month after the one that was meant.
  Sitting sitting(call, asked ? campaign::usual_patience : std::chrono::seconds(0));
  campaign::Campaign& campaign = *sitting;
  const int last = campaign.month();
  const int month = static_cast<int>(asked.value_or(last + 1));
  if (month > last + 1) throw Fault(fmt::format("month {} cannot be run yet; the next is {}", month, last + 1));
  if (call.has("dry-run")) return dry_run(sitting, month);

  sitting.mention_drift();
  if (month <= last) archive::mark_pending(campaign.archive, {month});
  const bool was_cut_short = campaign::finish_pending_files(campaign) && !asked && last > 0;
  if (month <= last || was_cut_short) {
    print(fmt::format("Month {} was resolved already. Its reports are in {}.\n", std::min(month, last),
                      where_reports_are(campaign, std::min(month, last))));
    return Exit::done;
  }
  campaign::run_month(campaign);
  // The backup comes first, so that the files are the last thing left to do if this is cut short.
  try {
    campaign::keep_monthly_backup(campaign);
  } catch (const std::exception& error) {
    campaign.notices.push_back(fmt::format("no backup could be made: {}", error.what()));
  }
  campaign::finish_pending_files(campaign);
  print(fmt::format("Month {} is resolved. Its reports are in {}.\n", month, where_reports_are(campaign, month)));
  tell_who_sent_orders(*campaign.past(month));
  if (const World& world = campaign.past(month)->world(); world.ending)
    say(report::ending_words(world.banners, *world.ending));
  return Exit::done;
}

Exit show_report(const Call& call) {
  const auto format = static_cast<campaign::Format>(call.choice("format", campaign::format_ids));
  Sitting sitting(call);
  const auto board = sitting->past(static_cast<int>(call.number("month", 0, 100'000).value_or(sitting->month())));
  if (text::fold(call.words[0]) == "gazette") {
    print(board->gazette());
    return Exit::done;
  }
  if (text::fold(call.words[0]) == read::referee_id) {
    if (sitting->settings().blind) throw Fault("the referee is playing blind, and so has no report");
    if (format != campaign::Format::text) throw UsageError("the referee's report is text only");
    print(campaign::referee_report(*board));
    return Exit::done;
  }
  const View* view = board->view_of(call.words[0]);
  if (view == nullptr) throw Fault(board->lexicon().no_such_realm(call.words[0]));
  print(campaign::report_as(format, *view, report::story_of(*view)));
  return Exit::done;
}

Exit verify(const Call& call) {
  Sitting sitting(call);
  const campaign::Verdict verdict = campaign::verify(sitting->archive);
  say(fmt::format(
      "The archive is sound up to month {}. Months replayed: {}{}.", verdict.months, verdict.replayed,
      verdict.superseded > 0 ? fmt::format(", counting {} that reruns superseded", verdict.superseded) : ""));
  std::vector<std::string> months;
  months.reserve(verdict.by_hash_alone.size());
  for (const int month : verdict.by_hash_alone) months.push_back(std::to_string(month));
  if (!months.empty())
    say(fmt::format("Resolved under another revision of the engine's rules, and so checked by hash alone: month {}.",
                    text::listed(months)));
  print(fmt::format("The chain ends in {}\n", to_hex(verdict.last_hash)));
  return Exit::done;
}

fs::path demo_folder(const Call& call) {
  if (call.words.empty()) {
    std::string pattern = fs::temp_directory_path() / "serpentwake-demo-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
      throw std::system_error(errno, std::generic_category(), "cannot make a folder for the demo");
    return pattern;
  }
  const fs::path folder = call.folder / call.words[0];
  if (fs::exists(folder) && !fs::is_empty(folder))
    throw Fault("that is not empty; name a new folder for the demo", 0, folder.lexically_normal());
  return folder.lexically_normal();
}

Exit demo(const Call& call) {
  constexpr std::string_view seed = "wake210";
  const fs::path folder = demo_folder(call);
  for (const builtin::File& file : builtin::files())
    if (file.path.starts_with("orders/"))
      text::write_file(folder / (file.path == "orders/campaign.yaml" ? "campaign.yaml" : file.path), file.bytes);

  const campaign::Lock lock(folder, campaign::usual_patience);
  campaign::found_campaign(folder, lock, call.now(), std::string(seed));
  campaign::Campaign campaign(folder, call.now(), &lock);
  for (campaign::finish_pending_files(campaign); fs::exists(campaign.month_folder("orders", campaign.month() + 1));
       campaign::finish_pending_files(campaign))
    campaign::run_month(campaign);

  const auto first = campaign.past(1);
  print(report::log_book_text(report::story_of(*first->view_of("red")).logs.at(0)) + '\n');
  say(fmt::format("That is one log book from the first of {} months. The reports and order forms of every realm are in",
                  campaign.month()));
  print(fmt::format("  {0}/turns\nand the orders that led to them are in\n  {0}/orders\n", folder.string()));
  return Exit::done;
}

}  // namespace

std::vector<Command> game_commands() {
  return {
      {"demo",
       "[DIR]",
       "Play the sample campaign and show a log book. It is played in DIR, or in a temporary folder",
       "demo narrow-sea",
       {},
       demo},
      {"start",
       "",
       "Found the campaign in campaign.yaml and write month 0. This freezes its map, rules and realms, and queues the "
       "welcomes",
       "-C narrow-sea start",
       {{"seed", "TEXT", "Make the dice secret from this. It can be guessed, so it is for tests and samples."},
        now_option},
       start},
      {"run",
       "",
       "Resolve the next month from the orders that are in. A month that was cut short is finished instead",
       "-C narrow-sea run --month 3",
       {{"month", "N", "The month that is meant. If it is resolved already, only its files are written."},
        {"dry-run", "", "Show the referee's report that the month would give, and change nothing."},
        now_option},
       run_month},
      {"status",
       "",
       "Show the month, the deadline, whose orders are in and what mail is waiting",
       "-C narrow-sea status",
       {{"json", "", "Give it as JSON."}, now_option},
       show_status},
      {"report",
       "REALM",
       R"(Print a report from the archive. REALM can also be "referee" or "gazette")",
       "report red --month 2",
       {{"month", "N", "The month; otherwise the last."}, {"format", "FORMAT", "text, html or json."}},
       show_report},
      {"verify", "", "Check the archive's chain of hashes and replay every month", "-C narrow-sea verify", {}, verify},
  };
}

}  // namespace sw::cli
