#include "campaign/campaign.hpp"
#include "campaign/months.hpp"
#include "commands/game.hpp"
#include "turn/resolve.hpp"

namespace sw::test {
namespace {

struct GameAtMonthThree : Game {
  GameAtMonthThree() : Game(by_outbox + monthly()) {
    for (const std::string& sections : {build_one, attack_blue, build_two}) {
      put_orders("red", sections);
      must({"run"});
    }
  }
};

/// Stores the next month with a sound hash, but with more gold than its orders give.
void forge_month(const Game& game, int engine) {
  const campaign::Lock lock(game.path(), {});
  campaign::Campaign campaign(game.path(), clocks::parse_time(game.now), &lock);
  archive::Transaction transaction(campaign.archive);
  archive::Chapter chapter = campaign::play_month(campaign, campaign.month() + 1).board->chapter();
  chapter.world.realms.begin()->treasury.gold += 1;
  campaign.shelf.add(chapter, {}, engine);
  transaction.commit();
}

const std::vector<Words> commands_on_an_archive{{"run"},           {"tick"},  {"status"}, {"verify"},
                                                {"report", "red"}, {"start"}, {"pause"},  {"backup"}};

}  // namespace

TEST_CASE("verify names the month that has been tampered with") {
  const GameAtMonthThree game;
  CHECK_THAT(game.must({"verify"}), has("sound up to month 3. Months replayed: 3"));
  const std::string sound = game.read("campaign.db");
  for (const std::string change :
       {"UPDATE journal SET text = replace(text, '2-S', '3-S') WHERE month = 2", "DELETE FROM journal WHERE month = 2",
        "UPDATE months SET world = (SELECT world FROM months WHERE month = 1) WHERE month = 2",
        "UPDATE months SET events = (SELECT events FROM months WHERE month = 1) WHERE month = 2",
        "UPDATE months SET world = substr(world, 1, 40) WHERE month = 2",
        "UPDATE months SET engine = 0 WHERE month = 2", "UPDATE fortunes SET gold = gold + 1 WHERE month_id = 3",
        "DELETE FROM battles WHERE month_id = 3", "DELETE FROM months WHERE month = 2",
        "DELETE FROM months WHERE month >= 2"}) {
    CAPTURE(change);
    game.write("campaign.db", sound);
    game.sql(change);
    CHECK_THAT(game.refuses({"verify"}), has("serpentwake: month 2"));
  }
  game.write("campaign.db", sound);
  game.sql("UPDATE secrets SET secret = zeroblob(32) WHERE name = 'dice'");
  CHECK_THAT(game.refuses({"verify"}), has("dice secret"));
}

TEST_CASE("verify replays a month, so a sound hash does not hide a forgery") {
  const Game game;
  forge_month(game, turn::engine_revision);
  CHECK_THAT(game.refuses({"verify"}), has("month 1: replaying"));
}

TEST_CASE("verify says which months are checked by hash alone") {
  const Game game;
  forge_month(game, turn::engine_revision - 1);
  game.must({"run"});
  CHECK_THAT(replaced(game.must({"verify"}), "\n", " "), has("Months replayed: 1") && has("hash alone: month 1."));
}

TEST_CASE("an archive that is newer, damaged or empty is refused and left as it is") {
  const Game game;
  std::string cause = "damaged";
  SECTION("newer") {
    game.sql("PRAGMA user_version = 999");
    cause = "newer";
  }
  SECTION("empty") { game.write("campaign.db", ""); }
  SECTION("not a database") { game.write("campaign.db", std::string(9000, 'x')); }
  SECTION("cut short") { game.write("campaign.db", game.read("campaign.db").substr(0, 9000)); }
  const std::string before = game.read("campaign.db");
  for (const Words& words : commands_on_an_archive)
    CHECK_THAT(game.refuses(words), has(words[0] == "start" ? "already" : cause));
  CHECK(game.run({"receive"}, bytes_of({"red", "help"})).status == 75);
  CHECK((game.read("campaign.db") == before));
}

TEST_CASE("a tick that meets damage says so, and does not blame the mailbox") {
  const Game game("mail: {address: turns@example.org, maildir: inbox}\n", false);
  for (const std::string part : {"cur", "new", "tmp"}) std::filesystem::create_directories(game.path("inbox") / part);
  game.write("inbox/new/1", bytes_of({"red", game.orders("red")}));
  game.sql("UPDATE months SET world = x'00'");
  const std::string before = game.read("campaign.db");
  CHECK_THAT(game.refuses({"tick"}), has("damaged") && !has("mailbox"));
  CHECK((game.read("campaign.db") == before));
}

TEST_CASE("a backup is kept each month, up to the number set") {
  Game game(by_outbox + monthly() + "backups: 2\n");
  game.must({"backup"});
  for (const std::string time : {"2027-02-01T18:00Z", "2027-03-01T18:00Z", "2027-04-01T18:00Z"}) game.tick(time);
  Words kept;
  for (const auto& file : game.files("backups"))
    kept.push_back(file.first.substr(0, file.first.starts_with("copy") ? 4 : 10));
  CHECK(kept == Words{"copy", "month-0002", "month-0003"});
}

TEST_CASE("backup works while the game is busy, and replaces no file") {
  const Game game;
  const campaign::Lock lock(game.path(), {});
  game.must({"backup", "copy/campaign.db"});
  CHECK(run_program({"verify"}, {}, game.path("copy")).out == game.must({"verify"}));
  CHECK_THAT(game.refuses({"backup", "campaign.db"}), has("exists already"));
}

TEST_CASE("restore is the way back from damage, and the lost months play the same again") {
  GameAtMonthThree game;
  const std::string verdict = game.must({"verify"});
  const std::string key = game.key("red");
  const std::string backup = "backups/" + game.files("backups").begin()->first;
  game.write("campaign.db", "wrecked");
  CHECK_THAT(game.run({"restore"}).errors, has(backup));

  CHECK_THAT(game.must({"restore", backup}), has("back at month 1"));
  CHECK(game.read("replaced-2027-01-02T120000Z.db") == "wrecked");
  game.tick("2027-06-01T18:00Z");
  CHECK(game.month() == 1);
  game.must({"run"});
  game.must({"run"});
  CHECK(game.must({"verify"}) == verdict);
  CHECK(game.key("red") == key);
  CHECK_THAT(game.must({"resume"}), has("1 July"));
}

TEST_CASE("a bad backup is not restored, and a lost archive is not started afresh") {
  const GameAtMonthThree game;
  game.sql("UPDATE journal SET text = ''");
  game.must({"backup", "changed.db"});
  game.write("junk.db", std::string(9000, 'x'));
  const std::string before = game.read("campaign.db");
  CHECK_THAT(game.refuses({"restore", "changed.db"}), has("changed.db") && has("month 1"));
  CHECK_THAT(game.refuses({"restore", "junk.db"}), has("junk.db: this backup is damaged"));
  CHECK((game.read("campaign.db") == before));
  std::filesystem::remove(game.path("campaign.db"));
  CHECK_THAT(game.refuses({"start"}), has("restore"));
}

TEST_CASE("history gives a fleet's log, a realm's fortunes and the battles") {
  const GameAtMonthThree game;
  CHECK_THAT(
      game.must({"history", "realm", "red", "--format", "csv"}),
      has("month,realm,countries,fleets,ships,men,gold,wood,stone\r\n0,\"red\",1,1,2,1540,50000,20000,0\r\n1,") &&
          has("\r\n3,"));
  CHECK_THAT(game.must({"history", "battles", "--format", "json"}), has(R"([{"month":2,)") && has(R"("area":"2-S")"));
  CHECK_THAT(game.must({"history", "battles"}), has("winner") && has("2-S"));
  CHECK_THAT(game.must({"history", "fleet", "Red", "watch"}), has("battle"));
  CHECK_THAT(game.refuses({"history", "fleet", "red", "Wach"}), has("Watch"));
}

TEST_CASE("no text in CSV can be a formula in a spreadsheet") {
  const GameAtMonthThree game;
  for (const std::string words : {"=1+1", "+1", "@SUM(A1)", "-2,\"x\""}) {
    game.sql("UPDATE battles SET side_a = '" + words + "'");
    CHECK_THAT(game.must({"history", "battles", "--format", "csv"}),
               has(",\"'" + replaced(words, "\"", "\"\"") + "\","));
  }
}

TEST_CASE("the SQL views show the months that stand") {
  Game game;
  game.receive({"red", game.orders("red", attack_blue), "Mine"});
  game.must({"run"});
  CHECK(game.sql("SELECT DISTINCT month, area FROM battle_history") == "1|2-S");
  game.put_orders("red", build_one, 1);
  game.must({"rerun"});
  CHECK(game.sql("SELECT month, revision FROM standing_months ORDER BY month") == "0|1\n1|2");
  CHECK(game.sql("SELECT count(*) FROM battle_history") == "0");
  CHECK(game.sql("SELECT month FROM realm_history WHERE realm = 'red' ORDER BY month") == "0\n1");
  CHECK(game.sql("SELECT by_mail, played FROM order_history ORDER BY by_mail") == "0|1\n1|0");
  CHECK(game.sql("SELECT address, subject, outcome FROM mail_history WHERE way = 'in'") ==
        "red@example.org|Mine|orders accepted for month 1");

  game.amend(
      "reason: For the test.\ngive: {realm: green, fleets: [{name: Host, at: 5-S, ships: {trireme: 9}, troops: "
      "{pikemen: 1530}}]}\n");
  game.put_orders("green", "fleets:\n  - {name: Host, do: [{land: all}]}\n");
  game.must({"run"});
  CHECK(game.sql("SELECT * FROM conquest_history") == "2|5|Farness|green|");
}

}  // namespace sw::test
