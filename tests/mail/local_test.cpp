// The Maildir, the outbox and sendmail.

#include "mail/samples.hpp"
#include "mail/transport.hpp"
#include "support/scratch.hpp"
#include "text/fault.hpp"

using namespace samples;
namespace fs = std::filesystem;

namespace {

std::unique_ptr<Transport> sendmail_that(const test::Scratch& scratch, const std::string& script,
                                         std::chrono::milliseconds time_limit = usual_time_limit) {
  text::write_file(scratch / "sendmail", "#!/bin/sh\n" + script + "\n");
  fs::permissions(scratch / "sendmail", fs::perms::owner_all);
  return open_transport(Sendmail{scratch / "sendmail", time_limit}, "turns@example.org");
}

}  // namespace

TEST_CASE("a Maildir gives each message once in order of arrival") {
  const test::Scratch scratch;
  put(scratch / "new/a", note("third"), "2021-02-03");
  put(scratch / "cur/b:2,S", note("first"), "2021-02-01");
  put(scratch / ".Junk/new/c", note("second", 110'000), "2021-02-02");
  put(scratch / ".Sent/cur/d", note("sent"));
  put(scratch / "tmp/e", note("unfinished"));
  const auto mailbox = open_mailbox(Maildir{scratch.path()});
  CHECK_THAT(mailbox->test(), has("reading the Maildir"));
  Reader reader;
  REQUIRE(reader.poll(*mailbox) == Subjects{"first", "second", "third"});
  CHECK(reader.arrivals[0].time == clocks::parse_time("2021-02-01"));
  CHECK(reader.arrivals[1].too_large);
  CHECK(reader.arrivals[1].bytes == note("second", 0));

  fs::rename(scratch / "new/a", scratch / "cur/a:2,S");
  CHECK(reader.poll(*mailbox).empty());
}

TEST_CASE("an unchanged Maildir is not listed again") {
  const test::Scratch scratch;
  put(scratch / "new/a", note("old"));
  set_time(scratch / "new", "2021-02-01");
  const auto mailbox = open_mailbox(Maildir{scratch.path()});
  Reader reader;
  reader.poll(*mailbox);
  CHECK(reader.poll(*mailbox).empty());
  CHECK(reader.questions == 0);
  put(scratch / "new/b", note("new"));
  CHECK(reader.poll(*mailbox) == Subjects{"new"});
}

TEST_CASE("an unreadable file is reported until it can be read and blocks nothing") {
  const test::Scratch scratch;
  put(scratch / "new/b", note("good"));
  fs::create_symlink(scratch / "away", scratch / "new/a");
  set_time(scratch / "new", "2021-02-01");
  const auto mailbox = open_mailbox(Maildir{scratch.path()});
  Reader reader;
  CHECK(reader.poll(*mailbox) == Subjects{"good"});
  CHECK_THAT(reader.unreadable.at(0).cause, has("cannot be read"));
  put(scratch / "away", note("back"));
  CHECK(reader.poll(*mailbox) == Subjects{"back"});
  CHECK(reader.unreadable.empty());
}

TEST_CASE("a missing Maildir is not an empty one") {
  const test::Scratch scratch;
  CHECK_THROWS_AS(Reader().poll(*open_mailbox(Maildir{scratch / "gone"})), TryLater);
  CHECK_THROWS_WITH(open_mailbox(Maildir{scratch.path()})->test(), has("cannot read the Maildir"));
}

TEST_CASE("the outbox holds a file for each name") {
  const test::Scratch scratch;
  const auto outbox = open_transport(Outbox{scratch / "outbox"});
  CHECK(outbox->send({"0001-red", "red@example.org", "a\r\n"}).result == Delivery::Result::sent);
  CHECK(text::read_file(scratch / "outbox/0001-red.eml") == "a\r\n");
  CHECK(outbox->send({"../red", "red@example.org", "a"}).result == Delivery::Result::refused);
  CHECK_THAT(outbox->test(), has("sending none"));

  const auto blocked = open_transport(Outbox{scratch / "outbox/0001-red.eml/x"});
  CHECK(blocked->send({"a", "red@example.org", "a"}).result == Delivery::Result::unavailable);
  CHECK_THROWS_AS(blocked->test(), TryLater);
}

TEST_CASE("sendmail gets the recipient after two dashes and the message on its input") {
  const test::Scratch scratch;
  const auto sendmail = sendmail_that(scratch, R"({ echo "$@"; cat; } >"$0.got")");
  CHECK_THAT(sendmail->test(), has("sending through"));
  CHECK(sendmail->send({.to = "o'neil@example.org", .bytes = "a\r\n.\r\nb\r\n"}).result == Delivery::Result::sent);
  CHECK(text::read_file(scratch / "sendmail.got") == "-i -f turns@example.org -- o'neil@example.org\na\n.\nb\n");
  CHECK(sendmail->send({.to = "-bi", .bytes = "a"}).result == Delivery::Result::refused);
}

TEST_CASE("sendmail's failures are told apart") {
  const test::Scratch scratch;
  const Outgoing message{.to = "red@example.org", .bytes = "a\n"};
  const Delivery refusal = sendmail_that(scratch, "echo no such user >&2; exit 67")->send(message);
  CHECK(refusal.result == Delivery::Result::refused);
  CHECK_THAT(refusal.cause, has("no such user"));
  CHECK(sendmail_that(scratch, "exit 75")->send(message).result == Delivery::Result::deferred);
  CHECK(sendmail_that(scratch, "exit 78")->send(message).result == Delivery::Result::unavailable);
  CHECK_THAT(sendmail_that(scratch, "sleep 60", std::chrono::milliseconds(50))->send(message).cause, has("in time"));

  const auto missing = open_transport(Sendmail{scratch / "missing"}, "turns@example.org");
  CHECK(missing->send(message).result == Delivery::Result::unavailable);
  CHECK_THROWS_AS(missing->test(), TryLater);
}
