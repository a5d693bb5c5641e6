#include <sysexits.h>

#include "commands/game.hpp"

namespace sw::test {
namespace {

/// Its sendmail keeps every message that it is offered, and fails on those that hold the words in the file "fail".
struct GameBySendmail : Game {
  GameBySendmail() : Game("mail: {address: turns@example.org, sendmail: sendmail}\n" + monthly(), false) {
    write("sendmail", R"sh(#!/bin/sh
cd "$(dirname "$0")" && mkdir -p tried outbox
name=$(printf %04d "$(ls tried | wc -l)")
cat > "tried/$name"
if [ -f fail ] && grep -qf fail "tried/$name"; then exit "$(cat code)"; fi
cp "tried/$name" outbox
)sh");
    std::filesystem::permissions(path("sendmail"), std::filesystem::perms::owner_all);
    tick();
  }

  void fail_on(const std::string& words, int code = EX_UNAVAILABLE) const {
    write("fail", words + "\n");
    write("code", std::to_string(code));
  }
  void mend() const { std::filesystem::remove(path("fail")); }
  Ran tick_at(const std::string& time) {
    now = time;
    return run({"tick"});
  }
};

}  // namespace

TEST_CASE("mail is retried with back-off under one Message-ID, and the outage is told once") {
  GameBySendmail game;
  const std::size_t before = game.files("tried").size();
  game.fail_on("Subject");
  game.receive({"red", "status"});
  const Ran first = game.tick_at("2027-01-02T12:00Z");
  CHECK(first.status == 75);
  CHECK_THAT(first.errors, has("cannot be sent"));
  CHECK_THAT(game.status(), has(R"("subject":"Status","attempts":1)") && has("sendmail"));

  for (int minute = 10; minute < 60; minute += 5) {
    const Ran later = game.tick_at("2027-01-02T12:" + std::to_string(minute) + "Z");
    CHECK(later.status == 75);
    CHECK(later.errors.empty());
  }
  const auto tried = game.files("tried");
  CHECK(tried.size() - before >= 3);
  CHECK(tried.size() - before <= 6);

  game.mend();
  const Mails mails = game.tick("2027-01-02T14:00Z");
  CHECK(mails.one("red", "Status").id == Mail(tried.rbegin()->second).id);
  CHECK(mails.to("referee", "could not be sent").size() == 1);
  CHECK_THAT(game.status(), has(R"("mail_waiting":[],"troubles":[])"));
}

TEST_CASE("a dead server repeats no month, and costs the players no time") {
  GameBySendmail game;
  game.fail_on(GENERATE("Subject", "red: Order form"));
  for (const std::string time : {"2027-02-01T18:00Z", "2027-02-01T18:05Z", "2027-03-01T18:00Z"})
    CHECK(game.tick_at(time).status == 75);
  CHECK(game.month() == 1);
  game.mend();
  const Mails mails = game.tick("2027-03-03");
  CHECK(game.month() == 1);
  for (const std::string realm : {"red", "blue", "green"}) CHECK(mails.to(realm, "Report for month 1").size() == 1);
  CHECK_THAT(mails.one("red", "Order form for month 2").words(), has("1 April 2027"));
}

TEST_CASE("a server that puts all mail off holds the month, and the referee is told once") {
  GameBySendmail game;
  game.fail_on("Subject", EX_TEMPFAIL);
  game.tick("2027-02-01T18:00Z");
  CHECK_THAT(game.tick_at("2027-02-02").errors, has("put off"));
  CHECK_THAT(game.tick_at("2027-03-01T18:00Z").errors, !has("put off"));
  CHECK(game.month() == 1);
  game.mend();
  CHECK_THAT(game.tick("2027-03-03").one("red", "Report for month 1").words(), has("1 April 2027"));
  CHECK_THAT(game.status(), has(R"("month":1)") && has(R"("troubles":[])"));
}

TEST_CASE("one full mailbox holds nobody up") {
  GameBySendmail game;
  game.fail_on("^To: blue@", EX_TEMPFAIL);
  game.tick("2027-02-01T18:00Z");
  CHECK_THAT(game.tick_at("2027-02-02").errors, has("blue@example.org"));
  game.tick_at("2027-03-01T18:00Z");
  CHECK(game.month() == 2);
}

TEST_CASE("an address that is refused is marked, and holds nobody up") {
  GameBySendmail game;
  game.fail_on("^To: blue@", EX_NOUSER);
  CHECK_THAT(game.tick_at("2027-02-01T18:00Z").errors, has("blue@example.org"));
  CHECK(game.new_mail().to("red").size() == 2);
  CHECK(game.tick("2027-02-01T18:05Z").to("referee", "blue has failed").size() == 1);
  game.tick("2027-03-01T18:00Z");
  CHECK(game.month() == 2);
}

TEST_CASE("a mail that cannot be written does not block those behind it") {
  Game game;
  game.receive({"red", "status"});
  game.receive({"blue", "status"});
  game.sql("UPDATE mail_out SET recipient = 'no address' WHERE state = 'waiting' AND realm = 'red'");
  CHECK_THAT(game.run({"tick"}).errors, has("cannot be written"));
  CHECK(game.new_mail().to("blue").size() == 1);
  CHECK_THAT(game.status(), has("cannot be written"));
}

TEST_CASE("no month runs while the mailbox is unreachable, and its mail is read first") {
  Game game("mail: {address: turns@example.org, maildir: inbox}\n" + monthly(), false);
  CHECK_THAT(game.run({"tick"}).errors, has("mailbox cannot be read"));
  game.now = "2027-02-01T18:00Z";
  const Ran again = game.run({"tick"});
  CHECK(again.status == 75);
  CHECK(again.errors.empty());
  CHECK(game.new_mail().to("referee", "mailbox").size() == 1);
  CHECK(game.month() == 0);

  for (const std::string part : {"cur", "new", "tmp"}) std::filesystem::create_directories(game.path("inbox") / part);
  game.write("inbox/new/1", bytes_of({"red", game.orders("red", build_one)}));
  game.tick();
  CHECK_THAT(game.report("red", "json"), has(R"("what":"ships")"));
}

TEST_CASE("a password typed into campaign.yaml is refused and never repeated") {
  Game game;
  game.edit("campaign.yaml", "turns@example.org", "turns@example.org, smtp: {password: hunter2}");
  std::string everything = game.refuses({"tick"}) + game.refuses({"mailtest"}) + game.refuses({"status"});
  everything += game.new_mail().one("referee").body + game.all_tables();
  CHECK_THAT(everything, has("password_file") && !has("hunter2"));
}

}  // namespace sw::test
