#include "mail/settings.hpp"

#include "mail/samples.hpp"

using namespace samples;

namespace {

Settings settings_of(const std::string& more) {
  return read_settings(yaml::parse("address: turns@example.org\n" + more), "/game");
}

}  // namespace

TEST_CASE("with only an address mail goes to the outbox") {
  const Settings settings = settings_of("");
  CHECK(std::get<Outbox>(settings.out).folder == "/game/outbox");
  CHECK_FALSE(open_mailbox(settings));
}

TEST_CASE("servers are read with TLS on and paths from the campaign's folder") {
  const Settings settings = settings_of(
      "imap: {url: 'imaps://mail.example.org/', password_file: secret, folders: [INBOX, Spam], ca_file: /ca.pem}\n"
      "smtp: {url: 'smtp://[::1]:25', user: turns, token_command: cat token, tls: none}\n");
  const auto& [imap, folders] = std::get<Imap>(settings.in);
  CHECK(imap.url == "imaps://mail.example.org");
  CHECK(imap.user == "turns@example.org");
  CHECK(imap.secret->file == "/game/secret");
  CHECK(imap.ca_file == "/ca.pem");
  CHECK(imap.tls);
  CHECK(folders == std::vector<std::string>{"INBOX", "Spam"});
  const Server& smtp = std::get<Smtp>(settings.out).server;
  CHECK(smtp.secret->is_token);
  CHECK(smtp.secret->command == "cat token");
  CHECK_FALSE(smtp.tls);

  CHECK(std::get<Maildir>(settings_of("maildir: Mail").in).path == "/game/Mail");
  CHECK(std::get<Sendmail>(settings_of("sendmail: true").out).program == "/usr/sbin/sendmail");
  CHECK(std::get<Sendmail>(settings_of("sendmail: /bin/msmtp").out).program == "/bin/msmtp");
}

TEST_CASE("bad mail settings say what to write and never repeat a password") {
  const auto [typed, cause] = GENERATE(table<std::string, std::string>({
      {"imap: {url: 'imaps://a.example', password: hunter2}", "password_file"},
      {"smtp: {url: 'smtps://a.example', token: hunter2}", "token_file"},
      {"password: hunter2", "password_file"},
      {"imap: {url: 'imaps://me:hunter2@a.example'}", "password_file"},
      {"imap: imaps://me:hunter2@a.example", "needs url"},
      {"imap: {url: 'imaps://me:hunter2'}", "must be like imaps://"},
      {"imap: {url: 'https://a.example', password_file: p}", "must be like imaps://"},
      {"smtp: {url: 'imaps://a.example'}", "must be like smtps://"},
      {"imap: {url: 'imaps://a.example'}", "logging in needs"},
      {"imap: {url: 'imaps://a.example', password_file: p, token_file: t}", "just one of"},
      {"smtp: {url: 'smtps://a.example', tls: none}", "always uses TLS"},
      {"smtp: {url: 'smtps://a.example', folders: [a]}", "folders"},
      {"smtp: {url: 'smtps://a.example'}\nsendmail: true", "not both"},
      {"imap: {url: 'imaps://a.example'}\nmaildir: m", "not both"},
  }));
  CHECK_THROWS_WITH(settings_of(typed), has(cause) && has("line ") && !has("hunter2"));
  CHECK_THROWS_WITH(read_settings(yaml::parse("address: turns"), "."), has("is not a mail address"));
}
