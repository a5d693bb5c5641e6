#include "archive/archive.hpp"
#include "clock/time.hpp"
#include "commands/game.hpp"

namespace sw::test {
namespace {

auto is_due(const std::string& time) { return has(R"("deadline":")" + time + ":00Z\""); }

void all_send_orders(Game& game) {
  for (const std::string realm : {"red", "blue", "green"}) game.receive({realm, game.orders(realm)});
}

}  // namespace

TEST_CASE("a tick is silent and writes nothing when there is nothing to do") {
  Game game(by_outbox + monthly());
  const auto before = game.files();
  CHECK(game.tick("2027-01-02T12:05Z").empty());
  CHECK((game.files() == before));
}

TEST_CASE("with no schedule a tick never runs the month") {
  Game game;
  all_send_orders(game);
  game.tick("2030-01-01");
  CHECK(game.month() == 0);
}

TEST_CASE("the month runs at its deadline, once, and everyone gets a report and a form") {
  Game game(by_outbox + monthly());
  all_send_orders(game);
  game.tick("2027-02-01T17:59Z");
  CHECK(game.month() == 0);
  const Mails mails = game.tick("2027-02-01T18:00Z");
  for (const std::string realm : {"red", "blue", "green"}) {
    CHECK_THAT(mails.one(realm, "Report for month 1").body, has(game.report(realm)) && has("1 March 2027"));
    CHECK_THAT(mails.one(realm, "Order form for month 2").body, has(game.key(realm)));
  }
  CHECK(mails.one("referee").files.at("referee-0001.txt") == game.report("referee"));
  CHECK(game.tick("2027-02-01T18:05Z").empty());
  CHECK(game.month() == 1);
}

TEST_CASE("deadlines are right across short months and daylight saving") {
  Game game(by_outbox + replaced(monthly(), "18 1 ", "18 31 "));
  game.tick("2027-01-31T18:00Z");
  CHECK_THAT(game.status(), is_due("2027-02-28T18:00"));
  CHECK_THAT(game.tick("2027-02-28T18:00Z").one("red", "Report").words(), has("31 March 2027, 18:00 BST"));
  game.tick("2027-03-31T16:59Z");
  CHECK(game.month() == 2);
  game.tick("2027-03-31T17:00Z");
  CHECK(game.month() == 3);
}

TEST_CASE("each reminder goes once, to those with no orders in") {
  Game game(by_outbox + monthly(", reminders: [5 days, 6h]"));
  game.answers_to({"red", game.orders("red")});
  CHECK(game.tick("2027-01-27T17:55Z").empty());
  CHECK(
      game.tick("2027-01-27T18:00Z").list() ==
      "blue: [strait] blue: Reminder: no orders for month 1\ngreen: [strait] green: Reminder: no orders for month 1\n");
  CHECK(game.tick("2027-01-31T18:00Z").empty());
  game.answers_to({"blue", game.orders("blue")});
  CHECK(game.tick("2027-02-01T12:00Z").list() == "green: [strait] green: Reminder: no orders for month 1\n");
}

TEST_CASE("the grace period lasts while orders are missing") {
  Game game(by_outbox + monthly(", grace: 12h"));
  CHECK_THAT(game.tick("2027-02-01T18:00Z").one("red", "Last call").words(),
             has("until Tuesday 2 February 2027, 06:00"));
  CHECK(game.tick("2027-02-02T05:00Z").empty());
  CHECK(game.month() == 0);
  SECTION("and ends when they come") { all_send_orders(game); }
  SECTION("and no longer than it is set to") { game.now = "2027-02-02T06:00Z"; }
  game.tick();
  CHECK(game.month() == 1);
  CHECK_THAT(game.status(), is_due("2027-03-01T18:00"));
}

TEST_CASE("a month can run early, unless a player asks to wait") {
  Game game(by_outbox + monthly(", early: true"));
  game.receive({"blue", "wait"});
  all_send_orders(game);
  game.tick("2027-01-25");
  CHECK(game.month() == 0);
  SECTION("until they are ready") { game.receive({"blue", "ready"}); }
  SECTION("until the deadline") { game.now = "2027-02-01T18:00Z"; }
  game.tick();
  CHECK(game.month() == 1);
  CHECK_THAT(game.status(), is_due("2027-03-01T18:00") && has(R"("asked_to_wait":[])"));
}

TEST_CASE("a paused game takes orders and runs nothing, and resumes with a fair deadline") {
  Game game(by_outbox + monthly());
  game.must({"pause", "--reason", "I am at sea."});
  CHECK_THAT(game.tick().one("red", "paused").words(), has("I am at sea."));
  game.now = "2027-02-20";
  CHECK(game.answers_to({"red", game.orders("red")}).list() == "red: [strait] red: Orders for month 1 accepted\n");
  game.must({"resume"});
  CHECK_THAT(game.tick().one("blue", "goes on").words(), has("1 April 2027"));
  CHECK(game.month() == 0);
}

TEST_CASE("a short pause leaves the deadline where it was") {
  Game game(by_outbox + monthly());
  game.now = "2027-01-25T10:00Z";
  game.must({"pause"});
  game.now = "2027-01-25T11:00Z";
  game.must({"resume"});
  CHECK_THAT(game.status(), is_due("2027-02-01T18:00"));
}

TEST_CASE("extend puts the deadline back and tells everyone") {
  Game game(by_outbox + monthly());
  game.must({"extend", "3", "days"});
  CHECK_THAT(game.tick().one("green", "extended").words(), has("4 February 2027, 18:00"));
  CHECK_THAT(game.refuses({"extend", "--to", "2027-02-03"}), has("no more time"));
  game.must({"extend", "--to", "2027-04-05 09:00"});
  game.tick("2027-04-05T07:59Z");
  CHECK(game.month() == 0);
  game.tick("2027-04-05T08:00Z");
  CHECK(game.month() == 1);
}

TEST_CASE("after downtime one month runs, and players get a fair time for the next") {
  Game game(by_outbox + monthly());
  game.tick("2027-04-29");
  game.tick("2027-05-02");
  CHECK(game.month() == 1);
  CHECK_THAT(game.status(), is_due("2027-06-01T17:00"));
}

TEST_CASE("no month runs before the last one's reports have been tried") {
  Game game(by_outbox + monthly());
  game.now = "2027-02-01T18:00Z";
  game.must({"run"});
  CHECK_THAT(game.tick("2027-03-02").one("red", "Report for month 1").words(), has("1 April 2027"));
  CHECK(game.month() == 1);
}

TEST_CASE("asking for a report at the last moment does not move the deadline") {
  Game game(by_outbox + monthly());
  game.tick("2027-02-01T18:00Z");
  game.now = "2027-03-01T17:58Z";
  game.must({"receive"}, "From: red@example.org\nSubject: report\n\n");
  game.tick("2027-03-01T18:00Z");
  CHECK(game.month() == 2);
}

TEST_CASE("a clock jump stops the game and alerts the referee once") {
  Game game(by_outbox + monthly());
  game.now = GENERATE("2028-01-02T12:00Z", "2026-01-02T12:00Z");
  CHECK_THAT(game.refuses({"tick"}), has("clock has jumped"));
  CHECK(game.new_mail().list() == "referee: [strait] The game has stopped\n");
  CHECK(game.tick().empty());
  CHECK(game.tick("2027-01-03").empty());
  CHECK_THAT(game.status(), has(R"("month":0)") && has("clock has jumped"));
  game.must({"resume"});
  game.tick("2027-02-01T18:00Z");
  CHECK(game.month() == 1);
}

TEST_CASE("a clock that is set by mere hours is caught by the machine's uptime") {
  const Scratch folder;
  Game::set_up(folder.path(), by_outbox + monthly(), three_realms);
  const auto by_real_clock = [&](const std::string& command) { return run_program({command}, {}, folder.path()); };
  for (const std::string command : {"start", "tick", "tick"}) REQUIRE(by_real_clock(command).status == 0);
  const archive::Archive archive = archive::Archive::open(folder / "campaign.db");
  archive.set_note("booted", clocks::iso(clocks::parse_time(archive.note("booted")) - std::chrono::hours(5)));
  CHECK_THAT(by_real_clock("tick").errors, has("clock has jumped"));
}

TEST_CASE("a failed month keeps the old state, alerts once, and runs when the game is resumed") {
  Game game(by_outbox + monthly());
  game.answers_to({"red", game.orders("red", build_one)});
  const std::string verdict = game.must({"verify"});
  game.sql("CREATE TRIGGER spanner BEFORE INSERT ON fortunes BEGIN SELECT RAISE(ABORT, 'a spanner'); END");
  game.now = "2027-02-01T18:00Z";
  CHECK_THAT(game.refuses({"tick"}), has("month 1 failed") && has("a spanner"));
  CHECK(game.new_mail().list() == "referee: [strait] The game has stopped\n");
  CHECK(game.tick("2027-02-02").empty());
  CHECK(game.must({"verify"}) == verdict);

  game.sql("DROP TRIGGER spanner");
  game.must({"resume"});
  game.tick();
  CHECK_THAT(game.report("red", "json"), has(R"("what":"ships")"));
  CHECK_THAT(game.status(), is_due("2027-03-01T18:00"));
}

TEST_CASE("a month that keeps killing the program stops the game") {
  Game game(by_outbox + monthly());
  game.sql("INSERT INTO notes VALUES ('attempts', '|||')");
  game.now = "2027-02-01T18:00Z";
  CHECK_THAT(game.refuses({"tick"}), has("died 3 times"));
  CHECK(game.month() == 0);
}

TEST_CASE("a broken campaign.yaml holds the month, but mail is still answered") {
  Game game(by_outbox + monthly());
  game.edit("campaign.yaml", "ruleset: classic", "ruleset: 'classic");
  game.now = "2027-02-01T18:00Z";
  game.receive({"red", game.orders("red")});
  CHECK_THAT(game.refuses({"tick"}), has("campaign.yaml"));
  CHECK(game.new_mail().to("red", "accepted").size() == 1);
  CHECK(game.refuses({"tick"}).empty());
  CHECK(game.month() == 0);
  game.edit("campaign.yaml", "'classic", "classic");
  game.tick();
  CHECK(game.month() == 1);
}

}  // namespace sw::test
