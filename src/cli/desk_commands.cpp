#include <fmt/core.h>

#include <sstream>

#include "bots/bots.hpp"
#include "campaign/backups.hpp"
#include "campaign/deadline.hpp"
#include "campaign/papers.hpp"
#include "cli/history.hpp"
#include "cli/sitting.hpp"
#include "mail/address.hpp"
#include "post/desk.hpp"
#include "read/sources.hpp"
#include "text/layout.hpp"

namespace sw::cli {
namespace {

/// Makes one change under the lock, with the files finished before and after, and says what it did.
Exit at_the_desk(const Call& call, const auto& change) {
  Sitting sitting(call, campaign::usual_patience);
  sitting.mention_drift();
  campaign::finish_pending_files(*sitting);
  const std::string done = change(sitting);
  campaign::finish_pending_files(*sitting);
  say(done);
  return Exit::done;
}

Exit amend(const Call& call) {
  return at_the_desk(call, [&](Sitting& sitting) { return post::amend(*sitting, read::load(call.words[0])); });
}

Exit rerun(const Call& call) {
  return at_the_desk(call, [&](Sitting& sitting) { return post::rerun(*sitting, call.text("reason").value_or("")); });
}

Exit change_player(const Call& call) {
  std::vector<std::string> addresses;
  std::istringstream typed(call.text("email").value_or(""));
  for (std::string address; std::getline(typed, address, ',');) {
    addresses.push_back(text::one_line(address));
    if (!mail::is_address(addresses.back()))
      throw UsageError(fmt::format("{} is not a mail address", text::quoted(address)));
  }
  const bool new_key = !addresses.empty() || call.has("new-key");
  if (!new_key && !call.has("bot")) throw UsageError("give --email, --new-key or --bot");
  std::vector<std::string_view> choices{"none"};
  choices.insert(choices.end(), bots::bot_ids.begin(), bots::bot_ids.end());
  const std::size_t bot = call.choice("bot", choices);
  return at_the_desk(call, [&](Sitting& sitting) {
    const std::string realm = sitting.realm(call.words[0]);
    const std::string seat =
        call.has("bot") ? post::change_bot(*sitting, realm, bot == 0 ? "" : std::string(choices[bot])) : "";
    return new_key ? seat + " " + post::change_player(*sitting, realm, addresses) : seat;
  });
}

Exit end_game(const Call& call) {
  using Kind = yaml::Node::Kind;
  const yaml::Node ruling{.kind = Kind::map,
                          .items = {{Kind::scalar, 0, "reason", call.words[0]}, {Kind::scalar, 0, "end", "true"}}};
  return at_the_desk(call, [&](Sitting& sitting) { return post::amend(*sitting, ruling); });
}

Exit pause_game(const Call& call) {
  return at_the_desk(call, [&](Sitting& sitting) { return post::pause(*sitting, call.text("reason").value_or("")); });
}

Exit resume_game(const Call& call) {
  return at_the_desk(call, [&](Sitting& sitting) {
    return post::resume(*sitting, call.has("now") ? std::nullopt : post::machine_uptime());
  });
}

Exit extend(const Call& call) {
  if (call.words.empty() != call.has("to")) throw UsageError("give either a length of time or --to");
  std::string length;
  for (const std::string& word : call.words) length += word + " ";
  return at_the_desk(call, [&](Sitting& sitting) {
    if (const auto to = call.text("to"))
      return post::extend(*sitting, clocks::parse_time(*to, sitting->settings().zone()));
    const clocks::Time from = std::max(campaign::deadline_of(*sitting).value_or(sitting->now), sitting->now);
    return post::extend(*sitting, from + clocks::parse_duration(length));
  });
}

Exit back_up(const Call& call) {
  Sitting sitting(call);
  if (call.has("public")) {
    if (call.words.empty()) throw UsageError("--public needs FILE");
    campaign::copy_for_publishing(*sitting, call.words[0]);
    say("The copy is made. Anyone who puts it in a folder as campaign.db can run `serpentwake verify` there.");
    return Exit::done;
  }
  const auto file = campaign::back_up(
      *sitting, call.words.empty() ? std::nullopt : std::optional<std::filesystem::path>(call.words[0]));
  print(fmt::format("The archive is copied to {}\n", file.lexically_normal().string()));
  return Exit::done;
}

Exit restore(const Call& call) {
  if (call.words.empty()) {
    std::string list;
    for (const auto& file : campaign::backups_in(call.folder)) list += "\n  " + file.lexically_normal().string();
    throw UsageError(list.empty() ? "name a backup; there are none in backups/"
                                  : "name one of these backups, of which the last is the newest:" + list);
  }
  const campaign::Lock lock(call.folder, campaign::usual_patience);
  const auto [aside, players_kept] = campaign::restore(call.folder, lock, call.now(), call.words[0]);
  campaign::Campaign campaign(call.folder, call.now(), &lock);
  campaign::finish_pending_files(campaign);
  if (aside) print(fmt::format("The archive that was here is now {}\n", aside->lexically_normal().string()));
  if (!players_kept)
    say("Addresses and keys are as they were in the backup. Make any later change again with `serpentwake player`.");
  say(
      fmt::format("The campaign is back at month {}, and paused. `serpentwake run` plays any later months again from "
                  "the files in orders/, and `serpentwake resume` goes on.",
                  campaign.month()));
  return Exit::done;
}

}  // namespace

std::vector<Command> desk_commands() {
  const Option reason{"reason", "TEXT", "Tell the players why."};
  return {
      {"amend",
       "FILE",
       "Make a ruling: give, take, move, add or replace a player, change a rule, announce",
       "amend ruling.yaml",
       {now_option},
       amend},
      {"rerun",
       "",
       "Resolve the last month again after a correction, with the same dice",
       R"(rerun --reason "Blue's orders were mislaid")",
       {reason, now_option},
       rerun},
      {"player",
       "REALM",
       "Change a realm's addresses, key or bot",
       "player red --email red@example.org",
       {{"email", "A[,B...]", "Its addresses from now on. This brings a new key too."},
        {"new-key", "", "Just a new key."},
        {"bot", "KIND", "raider, invader, caretaker or none: who plays it when it has no orders."},
        now_option},
       change_player},
      {"pause",
       "",
       "Run no month until further notice. Mail is still answered",
       "pause --reason \"Back on the 20th\"",
       {reason, now_option},
       pause_game},
      {"resume", "", "Go on after a pause or a stop, with a fair deadline", "resume", {now_option}, resume_game},
      {"extend",
       "[LENGTH...]",
       "Put the deadline back",
       "extend 3 days",
       {{"to", "TIME", "The new deadline, in the campaign's time zone."}, now_option},
       extend},
      {"end",
       "REASON",
       "End the campaign for good, with no victor, and publish the dice secret",
       "end \"Too few players are left\"",
       {now_option},
       end_game},
      {"history",
       "WHAT [REALM] [FLEET]",
       R"(Show the past: "battles", "realm REALM" or "fleet REALM FLEET")",
       "history fleet red \"Serpent Spawn\" --format csv",
       {{"format", "FORMAT", "table, json or csv."}},
       show_history},
      {"backup",
       "[FILE]",
       "Copy the archive, even while the game runs. It goes to FILE, or into backups/",
       "backup /mnt/usb/narrow-sea.db",
       {{"public", "", "Leave out addresses, keys and mail. Only once the campaign has ended."}},
       back_up},
      {"restore",
       "[FILE]",
       "Go back to a backup. The archive that it replaces is kept, and with no FILE the backups are listed",
       "restore backups/month-0012-5be1c0de.db",
       {now_option},
       restore},
  };
}

}  // namespace sw::cli
