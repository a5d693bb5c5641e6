#include "commands/game.hpp"

namespace sw::test {

TEST_CASE("every command has help with an example, and refuses an unknown option") {
  const Ran overview = run_program({"--help"});
  CHECK(overview.status == 0);
  for (const std::string name :
       {"demo",     "start", "run",   "status", "report", "verify", "check",  "battle",  "tick",   "receive",
        "mailtest", "amend", "rerun", "player", "pause",  "resume", "extend", "history", "backup", "restore"}) {
    CAPTURE(name);
    CHECK_THAT(overview.out, has("\n  " + name + " "));
    const Ran help = run_program({name, "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.out.substr(help.out.find("Example: serpentwake ")), has(" " + name));
    const Ran wrong = run_program({name, "--nonsense"});
    CHECK(wrong.status == 2);
    CHECK_THAT(wrong.errors, has("serpentwake " + name + " --help"));
  }
}

TEST_CASE("wrong usage exits with 2, and faulty input with 1") {
  const Game game;
  for (const Words& words : std::vector<Words>{{},
                                               {"stauts"},
                                               {"report"},
                                               {"report", "red", "blue"},
                                               {"report", "red", "--format", "pdf"},
                                               {"run", "--month", "-1"},
                                               {"run", "--month", "two"},
                                               {"tick", "--now", "soon"},
                                               {"history", "realm"},
                                               {"extend"},
                                               {"player", "red"},
                                               {"player", "red", "--email", "a b"},
                                               {"restore"}}) {
    CAPTURE(words);
    CHECK(run_program(words, {}, game.path()).status == 2);
  }
  CHECK_THAT(game.refuses({"report", "rde"}), has("red"));
  CHECK_THAT(game.refuses({"report", "red", "--month", "1"}), has("no month 1"));
  CHECK_THAT(game.refuses({"run", "--month", "2"}), has("the next is 1"));
  CHECK_THAT(game.refuses({"start"}), has("started already"));
  CHECK_THAT(game.refuses({"check", "nothing.yaml"}), has("nothing.yaml"));
  CHECK_THAT(game.refuses({"rerun"}), has("no month has been run"));
  CHECK_THAT(game.refuses({"extend", "3", "days"}), has("no schedule"));
}

TEST_CASE("the folder can be named before or after the command") {
  const Game game;
  CHECK_THAT(run_program({"-C", game.path(), "status"}).out, has("strait"));
  CHECK_THAT(run_program({"status", "-C", game.path()}).out, has("strait"));
}

TEST_CASE("a folder with no campaign is left as it is") {
  const Scratch folder;
  for (const std::string name : {"start", "run", "status", "tick", "verify", "backup"})
    CHECK(run_program({name}, {}, folder.path()).status == 1);
  CHECK(run_program({"receive"}, "Subject: keep me\n\n", folder.path()).status == 75);
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a faulty set-up is told by line, and founds nothing") {
  const Scratch folder;
  Game::set_up(folder.path(), "schedule: {deadline: \"0 25 1 * *\"}\n", three_realms);
  const Ran ran = run_program({"start"}, {}, folder.path());
  CHECK(ran.status == 1);
  CHECK_THAT(ran.errors, has("campaign.yaml, line 6"));
  CHECK_THAT(run_program({"status"}, {}, folder.path()).errors, has("has not been started"));
}

TEST_CASE("demo plays a campaign that verifies, and never in a folder that is in use") {
  const Scratch folder;
  REQUIRE(run_program({"demo", "sample"}, {}, folder.path()).status == 0);
  CHECK_THAT(run_program({"verify"}, {}, folder / "sample").out, has("sound up to month 3"));
  CHECK(run_program({"demo", "sample"}, {}, folder.path()).status == 1);
}

TEST_CASE("check reads the same from the campaign and from a report") {
  const Game game;
  const Scratch elsewhere;
  const bool faulty = GENERATE(false, true);
  game.write("mine.yaml",
             game.orders("red", attack_blue + (faulty ? replaced(build_one, "trireme", "trirem") : build_one)));
  const Ran here = game.run({"check", "mine.yaml"});
  const Ran there = run_program({"check", game.path("mine.yaml"), "--report", game.path("turns/0000/red.json")}, {},
                                elsewhere.path());
  CHECK(here.status == (faulty ? 1 : 0));
  CHECK(there.status == here.status);
  CHECK_THAT(here.out, has("Watch") && has("trireme") && !has(game.key("red")));
  CHECK(there.out == here.out);
}

TEST_CASE("check refuses a file for another month, realm or key") {
  const Game game;
  game.write("later.yaml", game.orders("red", {}, 2));
  CHECK_THAT(game.refuses({"check", "later.yaml"}), has("line 3") && has("month 2"));
  game.write("blue.yaml", game.orders("blue"));
  CHECK_THAT(game.refuses({"check", "blue.yaml", "--report", "turns/0000/red.json"}), has("not for red"));
  game.edit("blue.yaml", game.key("blue"), game.key("red"));
  CHECK_THAT(game.refuses({"check", "blue.yaml"}),
             has("not the key") && !has(game.key("red")) && !has(game.key("blue")));
}

TEST_CASE("battle takes given dice, a seed or trials") {
  const Scratch folder;
  text::write_file(folder / "b.yaml",
                   "ruleset: classic\nattacker: {ships: {trireme: 9}}\ndefender: {ships: {fishing-boat: 1}}\n");
  const auto battle = [&](Words words) {
    words.insert(words.begin(), {"battle", "b.yaml"});
    return run_program(words, {}, folder.path());
  };
  CHECK_THAT(battle({"--dice", "35,25", "--json"}).out, has(R"("winner":"attacker")"));
  CHECK_THAT(battle({"--dice", "35,25,1,1"}).errors, has("2 of the dice unused"));
  CHECK(battle({"--seed", "a"}).out == battle({"--seed", "a"}).out);
  CHECK_THAT(battle({"--trials", "100", "--json"}).out, has(R"("trials":100)") && has(R"("odds")"));
  CHECK(battle({"--dice", "35"}).status == 2);
  CHECK(battle({"--dice", "0,1"}).status == 2);
  CHECK(battle({"--dice", "1,1", "--trials", "5"}).status == 2);
}

TEST_CASE("status shows the month, the deadline, the orders and the mail") {
  const Game game(by_outbox + monthly(), false);
  game.put_orders("red", build_one);
  game.write("orders/0001/blue.yaml", "{");
  CHECK_THAT(game.status(), has(R"("month":0,"finished":false,"victory":null,"deadline":"2027-02-01T18:00:00Z")") &&
                                has(R"("orders_in":["red"],"orders_missing":["blue","green"])") &&
                                has(R"("to":"red@example.org","subject":"Welcome")") &&
                                has("file of blue will be refused"));
  CHECK_THAT(game.must({"status"}), has("Monday 1 February 2027, 18:00 GMT") && has("Mail waiting 7"));
}

TEST_CASE("a blind referee is shown no report") {
  Game game(by_outbox + "blind: true\n");
  game.put_orders("red", attack_blue);
  CHECK_THAT(game.must({"run", "--dry-run"}), !has("Watch"));
  game.must({"run"});
  CHECK_FALSE(game.files("turns").contains("0001/referee.txt"));
  CHECK_THAT(game.refuses({"report", "referee"}), has("blind"));
  const Mail mail = game.tick().one("referee");
  CHECK_THAT(mail.words(), has("playing blind") && !has("green"));
  CHECK(mail.files.empty());
}

TEST_CASE("an edit to what start froze is pointed out once, and has no effect") {
  Game game;
  const bool map = GENERATE(false, true);
  map ? game.edit("map.yaml", "Highmark", "Lowmark") : game.edit("campaign.yaml", "gold: 50000", "gold: 77777");
  const std::string thing = map ? "map.yaml" : "\"realms\" in campaign.yaml";
  CHECK_THAT(game.run({"status"}).errors, has(thing) && has("amend"));
  game.receive({"red", "status"});
  CHECK_THAT(game.run({"tick"}).errors, has(thing));
  CHECK_THAT(game.new_mail().one("referee").words(), has(thing));
  CHECK(game.tick().empty());
  CHECK_THAT(game.run({"run"}).errors, has(thing));
  CHECK_THAT(game.report("red", "json"), has("Highmark") && !has("77777"));
}

TEST_CASE("mail, schedule and report settings stay live") {
  Game game;
  game.edit("campaign.yaml", by_outbox, "mail: {address: post@example.org}\nreports: [json]\n" + monthly());
  const Mail notice = game.tick().one("red", "deadline has changed");
  CHECK_THAT(notice.head, has("post@example.org"));
  CHECK_THAT(notice.words(), has("1 February 2027"));
  game.tick("2027-02-01T18:00Z");
  CHECK(game.files("turns/0001").contains("red.json"));
  CHECK_FALSE(game.files("turns/0001").contains("red.txt"));
}

}  // namespace sw::test
