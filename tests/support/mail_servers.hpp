#pragma once
// Real Postfix and Dovecot on loopback. Link the CMake target mail_servers, and start a test with:
//   if (!sw::test::mail_servers_can_run()) return;
//   const sw::test::MailServers servers;

#include <fcntl.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>
#include <thread>

#include "mail/child.hpp"
#include "mail/mailbox.hpp"
#include "mail/transport.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "text/files.hpp"

namespace sw::test {

inline mail::Finished run_mail_servers_script(std::vector<std::string> words) {
  words.insert(words.begin(), MAIL_SERVERS_SCRIPT);
  return mail::run_command({.words = words, .time_limit = std::chrono::seconds(60), .keep_errors = true}, words[0]);
}

/// If not, the test is marked as skipped, or under CI=true it fails.
inline bool mail_servers_can_run() {
  const auto [status, reason] = run_mail_servers_script({"check"});
  if (status == 0) return true;
  const char* ci = std::getenv("CI");
  if (ci && std::string_view(ci) == "true") FAIL("the mail servers cannot run: " << reason);
  std::cout << "SKIPPED: " << reason << std::flush;
  return false;
}

/// A loopback port of our own. It takes connections and never says a word, and is free once this is gone.
class SilentPort {
 public:
  SilentPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_, general, size) != 0 || listen(socket_, 4) != 0 || getsockname(socket_, general, &size) != 0)
      throw std::runtime_error("cannot find a free port");
    number_ = std::to_string(ntohs(address.sin_port));
  }
  SilentPort(const SilentPort&) = delete;
  SilentPort& operator=(const SilentPort&) = delete;
  ~SilentPort() { close(socket_); }

  const std::string& number() const { return number_; }

 private:
  int socket_;
  std::string number_;
};

/// The users are turns, referee, red, blue and green, at example.org, each with the password or token NAME-secret.
/// Mail for busy@ is deferred, for gone@ is taken and bounces, and for any other address is refused.
/// The servers run from the start, and stop when this goes or the test program dies.
class MailServers {
 public:
  MailServers() {
    {
      const std::array<SilentPort, 4> free;
      std::ranges::transform(free, ports_.begin(), &SilentPort::number);
    }
    script({"create", folder(), ports_[0], ports_[1], ports_[2], ports_[3]});
    for (const std::string user : {"turns", "referee", "red", "blue", "green"})
      text::write_file(password_file(user), user + "-secret\n");
    guard_.emplace(folder());
    start();
  }

  /// `which` is "smtp", "imap" or "both". Mail and ports are kept.
  void start(const std::string& which = "both") const { script({"start", folder(), which}); }
  void stop(const std::string& which = "both") const {
    settle();
    script({"stop", folder(), which});
  }

  /// Waits until Postfix has delivered all the mail that it has taken.
  void settle() const {
    // Twice over, since a message may move between queues, or become a bounce, behind our back.
    for (int tries = 0, calm = 0; calm < 2; ++tries) {
      if (tries == 4000) throw std::runtime_error("Postfix does not empty its queue:\n" + log("smtp"));
      calm = is_empty(folder() / "queue/incoming") && is_empty(folder() / "queue/active") ? calm + 1 : 0;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  const std::filesystem::path& folder() const { return scratch_.path(); }
  std::filesystem::path ca_file() const { return folder() / "ca.pem"; }
  std::filesystem::path password_file(const std::string& user) const { return folder() / (user + ".password"); }
  std::filesystem::path maildir(const std::string& user) const { return folder() / "mail" / user; }
  std::string log(const std::string& which) const { return text::read_file(folder() / (which + ".log")); }

  /// `scheme` is smtp or imap, for STARTTLS, or smtps or imaps.
  std::string url(const std::string& scheme) const {
    return scheme + "://127.0.0.1:" + ports_.at((scheme.starts_with("imap") ? 2 : 0) + scheme.ends_with('s'));
  }
  mail::Server server(const std::string& scheme, const std::string& user) const {
    return {url(scheme), user + "@example.org", mail::Secret{.file = password_file(user)}, ca_file()};
  }

  /// The value of `mail:` in a campaign.yaml, on one line.
  std::string settings(const std::string& user = "turns") const {
    const auto section = [&](const std::string& scheme) {
      return scheme + ": {url: '" + url(scheme) + "', password_file: '" + password_file(user).string() +
             "', ca_file: '" + ca_file().string() + "'}";
    };
    return "{address: " + user + "@example.org, " + section("imap") + ", " + section("smtp") + "}";
  }

  /// Sends a message between two users by SMTP, and waits until it has arrived.
  void send(const std::string& from, const std::string& to, std::string_view bytes) const {
    const auto delivery = mail::open_transport(mail::Smtp{server("smtp", from)}, from + "@example.org")
                              ->send({.to = to + "@example.org", .bytes = bytes});
    if (delivery.result != mail::Delivery::Result::sent) throw std::runtime_error(delivery.cause);
    settle();
  }

  /// All of a user's mail, oldest first, read from the disk: the servers need not be up.
  std::vector<std::string> received(const std::string& user) const {
    settle();
    std::vector<std::string> messages;
    mail::open_mailbox(mail::Maildir{maildir(user)})
        ->fetch(
            "", [](const std::string&) { return false; },
            [&](const mail::Arrival& arrival) { messages.push_back(arrival.bytes); });
    return messages;
  }

 private:
  /// A process that stops the servers when our end of a pipe closes, as it does even if we crash.
  class Guard {
   public:
    explicit Guard(std::string folder) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
      pipe_ = ends[1];
      posix_spawn_file_actions_t files;
      posix_spawn_file_actions_init(&files);
      posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
      std::string script = MAIL_SERVERS_SCRIPT;
      std::string verb = "guard";
      const std::array<char*, 4> words{script.data(), verb.data(), folder.data(), nullptr};
      const int error = posix_spawn(&process_, words[0], &files, nullptr, words.data(), environ);
      posix_spawn_file_actions_destroy(&files);
      close(ends[0]);
      if (error != 0) throw std::runtime_error("cannot run " + script);
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() {
      close(pipe_);
      waitpid(process_, nullptr, 0);
    }

   private:
    int pipe_ = -1;
    pid_t process_ = 0;
  };

  static void script(const std::vector<std::string>& words) {
    const auto [status, output] = run_mail_servers_script(words);
    if (status != 0) throw std::runtime_error("mail-servers " + words[0] + " failed:\n" + output);
  }

  Scratch scratch_;
  std::array<std::string, 4> ports_;
  std::optional<Guard> guard_;
};

}  // namespace sw::test
