#include "commands/game.hpp"

namespace sw::test {
namespace {

std::string bot_entries(const Game& game) {
  return game.sql("SELECT month, realm, kind FROM journal WHERE kind IN ('bot', 'stand-in') AND realm = 'blue'");
}

}  // namespace

TEST_CASE("a new campaign of eight bots plays to its end, and verifies") {
  const Scratch scratch;
  const std::string folder = scratch / "game";
  REQUIRE(run_program({"new", folder, "--realms", "8", "--bots", "--seed", "1"}).status == 0);
  CHECK(run_program({"new", folder}).status == 1);
  CHECK(run_program({"map", folder + "/map.yaml"}).status == 0);
  REQUIRE(run_program({"-C", folder, "start", "--seed", "1"}).status == 0);
  int months = 0;
  while (months <= 60 && run_program({"-C", folder, "run"}).status == 0) ++months;

  CHECK_THAT(run_program({"-C", folder, "status", "--json"}).out, has(R"("finished":true)"));
  CHECK_THAT(run_program({"-C", folder, "run"}).errors, has("ended with month " + std::to_string(months)));
  CHECK_THAT(run_program({"-C", folder, "report", "gazette"}).out, has("The campaign has ended."));
  CHECK_THAT(run_program({"-C", folder, "verify"}).out, has("Months replayed: " + std::to_string(months)));
}

TEST_CASE("study sums up campaigns of bots") {
  CHECK_THAT(run_program({"study", "--campaigns", "2", "--realms", "3", "--seed", "1"}).out,
             has("Campaigns: 2, of 3 bots each"));
}

TEST_CASE("the orders that a bot prints are sound") {
  const Game game;
  for (const std::string kind : {"raider", "invader", "caretaker"}) {
    game.write("bot.yaml", game.must({"bot", "red", "--as", kind}));
    CHECK_THAT(game.must({"check", game.path("bot.yaml")}), has("no faults"));
  }
}

TEST_CASE("the caretaker stands in after two missed months, until orders come") {
  const Game game;
  for (int month = 1; month <= 3; ++month) game.must({"run"});
  CHECK(bot_entries(game) == "3|blue|stand-in");
  CHECK_THAT(game.report("blue"), has("a bot stood in"));
  game.put_orders("blue", "");
  game.must({"run"});
  game.must({"run"});
  CHECK(bot_entries(game) == "3|blue|stand-in");
  game.must({"verify"});
}

TEST_CASE("a player who is away is stood in for, and holds up no early month") {
  Game game(by_outbox + monthly(", early: true"));
  game.answers_to({"blue", "away"}).one("blue", "caretaker");
  game.put_orders("red", "");
  game.put_orders("green", "");
  game.tick();
  CHECK(bot_entries(game) == "1|blue|stand-in");
  game.answers_to({"blue", "back"}).one("blue", "Welcome back");
  CHECK_THAT(game.status(), has(R"("bots":[])"));
}

TEST_CASE("the dice secret is published at the end and not before") {
  Game game(by_outbox + monthly());
  const std::string secret = game.sql("SELECT lower(hex(secret)) FROM secrets WHERE name = 'dice'").substr(0, 64);
  game.must({"run"});
  CHECK_THAT(game.report("red") + game.report("red", "json"), !has(secret));
  CHECK_THAT(game.refuses({"backup", "--public", game.path("early.db")}), has("until the campaign has ended"));
  game.tick();

  game.must({"end", "The players have had enough."});
  const Mails last = game.tick();
  CHECK_THAT(last.one("red").body, has(secret) && has("The campaign has ended."));
  CHECK_THAT(game.report("red", "json"), has(secret));
  CHECK_THAT(game.must({"report", "red", "--month", "1"}), !has(secret));
  CHECK_THAT(game.status(), has(R"("finished":true,"victory":null,"deadline":null)"));
  CHECK_THAT(game.refuses({"rerun"}), has("ended"));
  CHECK(game.tick("2027-04-01T18:00Z").empty());
}

TEST_CASE("a public copy verifies, and holds no address or mail secret") {
  Game game;
  game.receive({"red", game.orders("red", build_one)});
  game.must({"run"});
  game.must({"end", "Done."});
  game.must({"backup", "--public", game.path("public/campaign.db")});
  CHECK_THAT(game.read("public/campaign.db"), !has("example.org"));
  CHECK_THAT(run_program({"-C", game.path("public"), "verify"}).out, has("Months replayed: 2"));
  game.write("campaign.db", game.read("public/campaign.db"));
  CHECK(game.sql("SELECT name FROM secrets") == "dice");
  CHECK(game.sql("SELECT count(*) FROM mail_in") == "0");
}

TEST_CASE("a realm that resigns gets one last report, and no form") {
  Game game;
  game.put_orders("green", "resign: true\n");
  game.must({"run"});
  const Mails mails = game.tick();
  CHECK_THAT(mails.one("green").words(), has("resigned"));
  CHECK_THAT(mails.one("red", "Report").words(), has("THE GAZETTE") && has("resigned"));
  game.must({"run"});
  CHECK(game.tick().to("green").empty());
}

TEST_CASE("the gazette has public rulings and not private ones") {
  const Game game;
  REQUIRE(
      game.amend(
              "reason: A secret bargain.\nannounce: No deadline in August.\nmodifiers: [{realm: red, at: 2, add: 3}]\n")
          .status == 0);
  game.must({"run"});
  CHECK_THAT(game.read("turns/0001/gazette.txt"), has("No deadline in August.") && !has("bargain") && !has("+3"));
  CHECK_THAT(game.report("red"), has("+3"));
  game.must({"verify"});
}

TEST_CASE("going back to a backup does not give a realm back to a player who was replaced") {
  const Game game;
  game.must({"backup", game.path("before.db")});
  game.must({"player", "red", "--email", "heir@example.org"});
  const std::string key = game.key("red");
  game.must({"restore", game.path("before.db")});
  CHECK(game.sql("SELECT address FROM addresses WHERE realm = 'red'") == "heir@example.org");
  CHECK(game.key("red") == key);
}

TEST_CASE("battle resolves a fight ashore from given dice") {
  const Game game;
  game.write("field.yaml", "attacker: {troops: {pikemen: 200}}\ndefender: {troops: {pikemen: 200}}\n");
  const std::string fought = game.must({"battle", game.path("field.yaml"), "--json", "--dice", "15,4,12,9,10,10,11,1"});
  CHECK_THAT(fought, has(R"({"winner":"attacker")") && has(R"("rout_percent":10)"));
  CHECK(game.run({"battle", game.path("field.yaml"), "--dice", "15,4"}).status == 2);
  CHECK(game.run({"battle", game.path("field.yaml"), "--dice", "35,25,1,1"}).status == 2);
}

}  // namespace sw::test
