#include <fmt/core.h>

#include <array>
#include <cstdio>

#include "campaign/papers.hpp"
#include "cli/sitting.hpp"
#include "mail/address.hpp"
#include "mail/draft.hpp"
#include "mail/letter.hpp"
#include "mail/transport.hpp"
#include "post/receive.hpp"
#include "post/tick.hpp"
#include "read/sources.hpp"

namespace sw::cli {
namespace {

/// Keeps just enough to tell that a message is too large, but reads it all, or the mail server would see a broken pipe.
std::string message_on_input() {
  std::string bytes;
  std::array<char, 65536> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), stdin))
    if (bytes.size() <= mail::message_limit) bytes.append(block.data(), size);
  if (std::ferror(stdin) != 0) throw TryLater("cannot read the message");
  return bytes;
}

void tend_after_mail(campaign::Campaign& campaign) {
  try {
    campaign::finish_pending_files(campaign);
  } catch (const std::exception& error) {
    campaign.notices.push_back(fmt::format("the mail is stored, but files are still to be written: {}", error.what()));
  }
}

Exit receive(const Call& call) {
  const std::string bytes = message_on_input();
  // Any status but 75 makes a mail server bounce the message, and so lose it.
  try {
    Sitting sitting(call, campaign::usual_patience);
    try {
      sitting->settings();
    } catch (const Fault&) {
      sitting->fall_back_on_noted_settings();
    }
    tend_after_mail(*sitting);
    post::receive(*sitting, {{}, bytes, sitting->now});
    tend_after_mail(*sitting);
    return Exit::done;
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    throw TryLater(fmt::format("the message is not stored: {}", error.what()));
  }
}

Exit tick(const Call& call) {
  try {
    Sitting sitting(call, std::chrono::seconds(0));
    const post::Health health = post::tick(*sitting, call.has("now") ? std::nullopt : post::machine_uptime());
    return health == post::Health::well          ? Exit::done
           : health == post::Health::server_down ? Exit::try_later
                                                 : Exit::fault;
  } catch (const campaign::Busy&) {
    return Exit::try_later;  // Nothing is wrong, so cron has nothing to mail.
  }
}

Exit test_mail(const Call& call) {
  const auto to = call.text("to");
  if (to && !mail::is_address(*to)) throw UsageError("--to takes just an address, as in referee@example.org");
  const campaign::Settings settings = campaign::read_settings(read::load(call.folder / "campaign.yaml"), call.folder);
  Exit status = Exit::done;
  const auto try_out = [&](std::string_view lead, const auto& test) {
    try {
      print(fmt::format("{}{}\n", lead, test()));
    } catch (const TryLater& error) {
      print(fmt::format("{}FAILED: {}\n", lead, error.what()));
      status = Exit::try_later;
    }
  };
  const auto mailbox = mail::open_mailbox(settings.mail);
  const auto transport = mail::open_transport(settings.mail);
  try_out("Mail in:  ", [&] {
    return mailbox ? mailbox->test() : "no mailbox is set up; pipe each message to `serpentwake receive`";
  });
  try_out("Mail out: ", [&] { return transport->test(); });
  if (!to) return status;
  try_out("Test:     ", [&] {
    const std::string name = "test-" + to_hex(random_secret()).substr(0, 16);
    const std::string& from = settings.mail.address;
    const mail::Delivery delivery =
        transport->send({name, *to,
                         mail::compose({"Serpentwake",
                                        from,
                                        *to,
                                        "A test of the mail settings",
                                        name + from.substr(from.rfind('@')),
                                        call.now(),
                                        {},
                                        "If you can read this, the campaign can send mail.\n"})});
    if (delivery.result != mail::Delivery::Result::sent) throw TryLater(delivery.cause);
    return "sent to " + *to;
  });
  return status;
}

}  // namespace

std::vector<Command> post_commands() {
  return {
      {"tick",
       "",
       "Fetch mail, answer it, remind, run the month if it is due, and send. This is the one line for cron, and it is "
       "silent when all is well",
       "-C /srv/narrow-sea tick",
       {now_option},
       tick},
      {"receive",
       "",
       "Take one mail message on standard input, and queue its answer. It exits with 0 once the message is stored, and "
       "otherwise with 75",
       "-C /srv/narrow-sea receive < message.eml",
       {now_option},
       receive},
      {"mailtest",
       "",
       "Try the mail settings in campaign.yaml. It works before the campaign is started",
       "-C narrow-sea mailtest --to referee@example.org",
       {{"to", "ADDRESS", "Also send a test message there."}},
       test_mail},
  };
}

}  // namespace sw::cli
