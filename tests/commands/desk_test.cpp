#include "commands/game.hpp"

namespace sw::test {
namespace {

void rule(const Game& game, const std::string& ruling) {
  const Ran ran = game.amend("reason: To put things right.\n" + ruling + "\n");
  INFO(ran.errors);
  REQUIRE(ran.status == 0);
}

void run_and_verify(const Game& game) {
  game.must({"run"});
  CHECK_THAT(game.must({"verify"}), has("sound"));
}

}  // namespace

TEST_CASE("a ruling gives things, and only those concerned hear of it") {
  Game game;
  rule(
      game,
      "give: {realm: red, gold: '1,000', countries: [3], plans: [liburne], harbours: [{at: 3-S, ships: {bireme: 1}}],\n"
      "  fleets: [{name: Gift, at: 3-S, ships: {bireme: 1}, troops: {pikemen: 100}}]}");
  const Mails mails = game.tick();
  CHECK_THAT(mails.one("red", "ruling").words(),
             has("Given to you: gold: 1,000; countries: 3;") && has("To put things right."));
  CHECK_THAT(mails.one("red", "Order form").body, has("Gift") && has(game.form("red")));
  CHECK(mails.size() == 2);
  run_and_verify(game);
  CHECK_THAT(game.report("red", "json"), has(R"("what":"rulings","gold":1000)") && has("put things right"));
  CHECK(game.sql("SELECT countries, fleets, ships FROM realm_history WHERE month = 1 AND realm = 'red'") == "2|2|4");
  CHECK_THAT(game.report("blue"), !has("things right"));
}

TEST_CASE("a ruling takes things, and orders that it spoils are checked again") {
  Game game;
  game.answers_to({"red", game.orders("red", build_one)});
  rule(game,
       "take: {realm: red, wood: 20000, plans: [trireme], fleets: [Watch], yards: [1-S], armies: [{at: 1, troops: "
       "{pikemen: 200}}]}");
  CHECK(game.tick().to("red", "checked again: they have FAULTS").size() == 1);
  run_and_verify(game);
  CHECK(game.sql("SELECT ships, men, wood FROM realm_history WHERE month = 1 AND realm = 'red'") == "0|1000|0");
  CHECK_THAT(game.report("red", "json"), has(R"("yards":[])"));
}

TEST_CASE("a ruling moves a fleet, changes a house rule or makes an announcement") {
  Game game;
  rule(game, "move: {realm: red, fleet: watch, to: 5-S}");
  rule(game, "rules: {ships: {trireme: {upkeep: 7}}}");
  rule(game, "announce: |\n  A fair is held\n  in \"Moor\".");
  const Mails mails = game.tick();
  CHECK(mails.to("red", "ruling").size() == 3);
  CHECK(mails.to("blue", "ruling").size() == 2);
  run_and_verify(game);
  CHECK_THAT(game.report("red", "json"), has(R"("name":"Watch","at":"5-S")"));
  CHECK_THAT(game.report("blue", "json"), has(R"("what":"ship-upkeep","gold":-14)") && has("A fair is held in"));
}

TEST_CASE("a ruling adds a player, who can play at once") {
  Game game;
  game.must({"run"});
  game.tick();
  rule(game, "add: {id: grey, email: grey@example.org, gold: 900, countries: [5]}");
  const Mails mails = game.tick();
  CHECK_THAT(mails.one("grey", "Welcome").body, has("Farness"));
  CHECK_THAT(mails.one("grey", "Order form").body, has(game.key("grey")));
  CHECK_THAT(mails.one("blue", "ruling").words(), has("has joined") && !has("grey@"));
  CHECK(game.answers_to({"grey", game.form("grey")}).to("grey", "accepted").size() == 1);
  run_and_verify(game);
  CHECK(game.tick().to("grey", "Report for month 2").size() == 1);
  CHECK_THAT(game.sql("SELECT text FROM journal"), !has("grey@"));
}

TEST_CASE("a replaced player loses the key, the mail and the orders sent ahead") {
  Game game;
  const std::string old_orders = game.orders("red", build_two);
  game.receive({"red", game.orders("red", build_one)});
  game.receive({"red", game.orders("red", build_two, 2)});
  rule(game, "replace: {realm: red, email: rose@example.org}");
  const Mails mails = game.tick();
  CHECK(mails.to("red").empty());
  CHECK_THAT(mails.one("rose", "Welcome").words(), has("last player's orders for month 1 stand"));
  CHECK_THAT(mails.one("rose", "ruling").words(), has("To put things right."));
  CHECK_THAT(mails.one("rose", "Order form").body, has(game.key("red")));
  CHECK(game.answers_to({"rose", old_orders}).to("rose", "REFUSED").size() == 1);
  CHECK(game.answers_to({"red", game.orders("red")}).to("red").empty());
  CHECK_THAT(game.standing(1), has(build_one));
  CHECK(game.standing(2).empty());
  run_and_verify(game);
  CHECK_THAT(game.status(), has(R"("orders_in":[])"));
}

TEST_CASE("a faulty ruling changes nothing") {
  Game game;
  game.must({"run"});
  game.must({"run"});
  const std::string before = game.all_tables();
  CHECK_THAT(game.amend("announce: Hello\n").errors, has("reason"));
  for (const std::string ruling :
       {"", "gvie: {realm: red}", "give: {realm: pink, gold: 1}", "give: {realm: red, gold: -5}",
        "give: {realm: red, gold: 99999999999999999999}",
        "give: {realm: red, gold: 1}\ntake: {realm: blue, gold: 900000}", "take: {realm: red, countries: [2]}",
        "move: {realm: red, fleet: Pike, to: 3-S}", "add: {id: red, countries: [5]}",
        "add: {id: referee, countries: [5]}", "add: {id: grey, email: nowhere, countries: [5]}",
        "replace: {realm: red}", "rules: {ships: {bireme: ~}}", "month: 1\nannounce: Too old",
        "month: 2\nadd: {id: grey, countries: [5]}"}) {
    CAPTURE(ruling);
    const Ran ran = game.amend("reason: None.\n" + ruling + "\n");
    CHECK(ran.status == 1);
    CHECK_THAT(ran.errors, has("ruling.yaml, line"));
    CHECK((game.all_tables() == before));
  }
}

TEST_CASE("the referee can issue a new key or change an address") {
  Game game;
  const std::string old_orders = game.orders("red");
  const std::string said = game.must({"player", "red", "--new-key"});
  CHECK_THAT(said, !has(game.key("red")));
  CHECK_THAT(game.tick().one("red", "Order form").words(), has("new key") && has(game.key("red")));
  CHECK(game.answers_to({"red", old_orders}).to("red", "REFUSED").size() == 1);
  CHECK(game.answers_to({"red", game.orders("red")}).to("red", "accepted").size() == 1);

  game.must({"player", "red", "--email", "rose@example.org, ruby@example.org"});
  const Mails mails = game.answers_to({"ruby", game.orders("red")});
  CHECK(mails.to("rose").size() == 3);
  CHECK(mails.to("ruby", "accepted").size() == 1);
  CHECK(mails.to("red").empty());
}

TEST_CASE("a rerun uses the same dice, and gives new reports and more time where they changed") {
  Game game(by_outbox + monthly(", early: true"));
  game.tick("2027-02-01T18:00Z");
  const std::string key = game.key("red");
  const std::string green = game.report("green");
  game.now = "2027-02-04T12:00Z";
  for (const std::string realm : {"red", "blue", "green"}) game.receive({realm, game.orders(realm)});
  game.put_orders("red", attack_blue, 1);
  CHECK_THAT(game.must({"rerun", "--reason", "Red's orders were mislaid."}), has("changed: blue and red"));

  const Mails mails = game.tick();
  CHECK_THAT(mails.one("red", "corrected report").body,
             has(game.read("turns/0001/red.txt")) && has("mislaid") && has("\"ready\""));
  CHECK_THAT(mails.one("green", "run again").words(), has("unchanged") && has("4 March 2027"));
  CHECK(mails.to("blue", "checked again").size() == 1);
  CHECK(game.month() == 1);
  CHECK(game.key("red") == key);
  CHECK(game.report("green") == green);
  CHECK(game.sql("SELECT revision FROM months WHERE month = 1 ORDER BY id") == "1\n2");
  CHECK_THAT(game.must({"verify"}), has("counting 1"));

  const Game right_first_time;
  right_first_time.put_orders("red", attack_blue);
  right_first_time.must({"run"});
  CHECK(game.report("red") == right_first_time.report("red"));
}

TEST_CASE("a rerun with nothing corrected changes nothing") {
  Game game;
  game.receive({"red", game.orders("red", attack_blue)});
  game.must({"run"});
  game.tick();
  CHECK_THAT(game.must({"rerun"}), has("just as it did"));
  CHECK(game.tick().empty());
  CHECK(game.sql("SELECT count(*) FROM months") == "2");
}

TEST_CASE("a ruling for the last month comes in with a rerun, and a later one that no longer fits lapses") {
  Game game;
  game.must({"run"});
  rule(game, "move: {realm: red, fleet: Watch, to: 5-S}");
  rule(game, "month: 1\ntake: {realm: red, fleets: [Watch]}");
  CHECK_THAT(game.report("red"), has("Watch"));
  CHECK_THAT(game.run({"rerun"}).errors, has("lapsed"));
  CHECK_THAT(game.report("red", "json"), has(R"("fleets":[])"));
  run_and_verify(game);
}

}  // namespace sw::test
