// IMAP and SMTP against real servers.

#include <sys/stat.h>

#include "mail/samples.hpp"
#include "support/mail_servers.hpp"
#include "text/fault.hpp"

using namespace samples;
using test::MailServers;
namespace fs = std::filesystem;

namespace {

/// Dovecot can use only what belongs to the owner of the Maildir.
void hand_over(const fs::path& maildir) {
  struct stat owner{};
  REQUIRE(stat(maildir.c_str(), &owner) == 0);
  int failures = 0;
  for (const auto& entry : fs::recursive_directory_iterator(maildir))
    failures += chown(entry.path().c_str(), owner.st_uid, owner.st_gid) != 0;
  REQUIRE(failures == 0);
}

void put_in_folder(const fs::path& folder, const std::string& subject, const std::string& time) {
  for (const auto* tray : {"cur", "tmp"}) fs::create_directories(folder / tray);
  put(folder / "new" / subject, note(subject), time);
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  return (text.size() - replaced(text, part, "").size()) / part.size();
}

/// Both ways of using a server fail for this cause, and keep the secret.
void check_unusable(Server server, const std::string& cause) {
  if (server.url.starts_with("imap")) {
    CHECK_THROWS_AS(Reader().poll(*open_mailbox(Imap{server})), TryLater);
    CHECK_THROWS_WITH(open_mailbox(Imap{server})->test(), has(cause) && !has("-secret"));
    return;
  }
  const auto smtp = open_transport(Smtp{std::move(server)}, "turns@example.org");
  const Delivery delivery = smtp->send({.to = "red@example.org", .bytes = "Subject: a\n\n"});
  CHECK(delivery.result == Delivery::Result::unavailable);
  CHECK_THAT(delivery.cause, has(cause) && !has("-secret"));
  CHECK_THROWS_WITH(smtp->test(), has(cause) && !has("-secret"));
}

}  // namespace

TEST_CASE("mail goes out by SMTP and comes in by IMAP") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const std::string secure = GENERATE("", "s");
  const auto smtp = open_transport(Smtp{servers.server("smtp" + secure, "red")}, "red@example.org");
  for (const auto* message : {"Subject: one\n\nbefore\n.\n..\nafter", "Subject: two\r\n\r\ns1 OK {5}\r\n"}) {
    CHECK(smtp->send({.to = "turns@example.org", .bytes = message}).cause.empty());
    servers.settle();
  }
  CHECK(occurrences(servers.log("smtp"), " connect from") == 1);

  const auto imap = open_mailbox(Imap{servers.server("imap" + secure, "turns")});
  Reader reader;
  REQUIRE(reader.poll(*imap) == Subjects{"one", "two"});
  CHECK(read_letter(reader.arrivals[0].bytes).body.text == "before\n.\n..\nafter\n");
  CHECK(occurrences(servers.log("imap"), "Login:") == 1);
  CHECK(reader.poll(*imap).empty());
  CHECK(reader.questions == 0);
  reader.cursor.clear();
  CHECK(reader.poll(*imap).empty());
  for (const auto& entry : fs::directory_iterator(servers.maildir("turns") / "cur"))
    CHECK_FALSE(entry.path().string().ends_with('S'));
}

TEST_CASE("settings are tested without sending and with no proxy") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const test::SilentPort proxy;
  setenv("all_proxy", ("http://127.0.0.1:" + proxy.number()).c_str(), 1);
  Settings settings = read_settings(yaml::parse(servers.settings()), servers.folder());
  if (GENERATE(false, true))
    for (Server* server : {&std::get<Imap>(settings.in).server, &std::get<Smtp>(settings.out).server})
      server->secret = Secret{.is_token = true, .command = "cat turns.password", .folder = servers.folder()};
  CHECK_THAT(open_mailbox(settings)->test(), has("reading INBOX at imap://"));
  CHECK_THAT(open_transport(settings)->test(), has("as turns@example.org"));
  CHECK(servers.received("turns").empty());
  unsetenv("all_proxy");
}

TEST_CASE("junk folders are read too in order of arrival") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const fs::path maildir = servers.maildir("turns");
  put_in_folder(maildir / ".Spam", "first", "2021-02-01 10:00");
  put_in_folder(maildir, "second", "2021-02-02");
  put_in_folder(maildir / ".Unwanted", "marked", "2021-02-03");
  put_in_folder(maildir / ".Old.Junk", "nested", "2021-02-14");
  put_in_folder(maildir / ".Entw&APw-rfe &- mehr", "named", "2021-02-05");
  hand_over(maildir);
  const Server server = servers.server("imaps", "turns");
  Reader reader;
  REQUIRE(reader.poll(*open_mailbox(Imap{server})) == Subjects{"first", "second", "marked", "nested"});
  CHECK(reader.arrivals[0].time == clocks::parse_time("2021-02-01 10:00"));
  CHECK(reader.poll(*open_mailbox(Imap{server, {"inbox", "Entwürfe & mehr"}})) == Subjects{"named"});
  CHECK_THROWS_WITH(open_mailbox(Imap{server, {"Orders"}})->test(), has("no folder \"Orders\"") && has("Spam"));
}

TEST_CASE("an oversized or unreadable message blocks nothing behind it") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const fs::path maildir = servers.maildir("turns");
  put(maildir / "cur/1:2,", note("locked"), "2021-02-01");
  put(maildir / "cur/2:2,", note("huge", 110'000), "2021-02-02");
  put(maildir / "cur/3:2,", note("large", 10'000), "2021-02-03");
  hand_over(maildir);
  fs::permissions(maildir / "cur/1:2,", fs::perms::none);
  const auto imap = open_mailbox(Imap{servers.server("imaps", "turns")});
  Reader reader;
  REQUIRE(reader.poll(*imap) == Subjects{"huge", "large"});
  CHECK(reader.unreadable.size() == 1);
  CHECK(reader.arrivals[0].too_large);
  CHECK(reader.arrivals[0].bytes.size() < 100);
  CHECK(replaced(reader.arrivals[1].bytes, "\r", "") == note("large", 10'000));

  fs::permissions(maildir / "cur/1:2,", fs::perms::owner_all);
  CHECK(reader.poll(*imap) == Subjects{"locked"});
}

TEST_CASE("a rebuilt folder hides no mail behind old UIDs") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const auto imap = open_mailbox(Imap{servers.server("imaps", "turns")});
  servers.send("red", "turns", note("before"));
  Reader reader;
  CHECK(reader.poll(*imap) == Subjects{"before"});
  servers.stop("imap");
  const fs::path maildir = servers.maildir("turns");
  for (const auto& entry : fs::directory_iterator(maildir)) fs::remove_all(entry);
  put_in_folder(maildir, "after", "2021-02-01");
  text::write_file(maildir / "dovecot-uidlist", "3 V77 N1\n");
  hand_over(maildir);
  servers.start("imap");
  CHECK(reader.poll(*imap) == Subjects{"after"});
}

TEST_CASE("SMTP refusals are told apart and do not stop the next message") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const auto smtp = open_transport(Smtp{servers.server("smtp", "turns")}, "turns@example.org");
  const std::string message = "Message-ID: <one@example.org>\n" + note("hello");
  const Delivery unknown = smtp->send({.to = "nobody@example.org", .bytes = message});
  CHECK(unknown.result == Delivery::Result::refused);
  CHECK_THAT(unknown.cause, has("550 5.1.1"));
  CHECK(smtp->send({.to = "busy@example.org", .bytes = message}).result == Delivery::Result::deferred);
  CHECK(smtp->send({.to = "red@example.org", .bytes = note("huge", 210'000)}).result == Delivery::Result::refused);
  CHECK(smtp->send({.to = "gone@example.org", .bytes = message}).result == Delivery::Result::sent);

  const Letter letter = read_letter(servers.received("turns").at(0));
  CHECK(letter.bounce.recipients == std::vector<std::string>{"gone@example.org", "gone@away.invalid"});
  CHECK(letter.bounce.message_id == "one@example.org");
  CHECK_THAT(letter.bounce.reason, has("no mail leaves"));

  Server plain_text = servers.server("smtp", "turns");
  plain_text.tls = false;
  check_unusable(plain_text, "STARTTLS");
}

TEST_CASE("a wrong password or an untrusted certificate is explained") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  for (const auto* scheme : {"imap", "imaps", "smtp", "smtps"}) {
    INFO(scheme);
    Server server = servers.server(scheme, "turns");
    server.secret->file = servers.password_file("red");
    check_unusable(server, "refused the login of turns@example.org");
    server.ca_file.clear();
    check_unusable(server, "is not trusted");
  }
}

TEST_CASE("servers that go down are used again when they come back") {
  if (!test::mail_servers_can_run()) return;
  const MailServers servers;
  const auto smtp = open_transport(Smtp{servers.server("smtp", "red")}, "red@example.org");
  const auto imap = open_mailbox(Imap{servers.server("imap", "turns")});
  const auto send = [&](const char* subject) {
    return smtp->send({.to = "turns@example.org", .bytes = note(subject)}).result;
  };
  Reader reader;
  CHECK(send("one") == Delivery::Result::sent);
  servers.stop();
  CHECK(send("two") == Delivery::Result::unavailable);
  CHECK_THROWS_WITH(reader.poll(*imap), has("nothing answers there"));
  servers.start();
  CHECK(send("two") == Delivery::Result::sent);
  servers.settle();
  CHECK(reader.poll(*imap) == Subjects{"one", "two"});
}

TEST_CASE("a silent server or a failing password command is given up on") {
  const test::SilentPort port;
  const test::Scratch scratch;
  Server server{.url = GENERATE(as<std::string>(), "imap", "smtp") + "://127.0.0.1:" + port.number(),
                .user = "turns",
                .secret = Secret{.file = scratch / "turns-secret"},
                .time_limit = std::chrono::milliseconds(200)};
  check_unusable(server, "cannot be read");
  text::write_file(server.secret->file, "turns-secret\n");
  check_unusable(server, "did not answer in time");
  server.secret = Secret{.command = "sleep 60"};
  check_unusable(server, "did not finish in time");
  server.time_limit = usual_time_limit;
  server.secret = Secret{.command = "echo turns-secret; echo turns-secret >&2; exit 3"};
  check_unusable(server, "failed with status 3");
}
