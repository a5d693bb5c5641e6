#include <future>
#include <random>

#include "campaign/lock.hpp"
#include "commands/game.hpp"

namespace sw::test {
namespace {

/// What the seed and orders decide. Order forms are left out, since keys are random.
std::map<std::string, std::string> reports_of(const Game& game) {
  auto files = game.files("turns");
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".orders.yaml"); });
  return files;
}

struct GameOnTheEve : Game {
  explicit GameOnTheEve(const Words& realms = three_realms) : Game(by_outbox, false, realms) {
    put_orders("red", build_one + attack_blue);
  }

  void check_same_as(const Game& clean) const {
    CHECK(must({"verify"}) == clean.must({"verify"}));
    CHECK(reports_of(*this) == reports_of(clean));
    for (const std::string table : {"months", "journal", "mail_out", "pending_files"})
      CHECK(sql("SELECT count(*) FROM " + table) == clean.sql("SELECT count(*) FROM " + table));
    CHECK_THAT(form("red"), has("month: 2"));
  }
};

}  // namespace

TEST_CASE("a run that is killed at any moment gives the one clean month") {
  using namespace std::chrono;
  const GameOnTheEve clean;
  const auto began = steady_clock::now();
  clean.must({"run"});
  const auto span = duration_cast<milliseconds>(steady_clock::now() - began).count();

  std::mt19937 moments(7);
  int kills = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const GameOnTheEve game;
    // Twice, so that the clearing up after a kill is cut short too.
    for (int again = 0; again < 2; ++again) {
      try {
        const milliseconds moment(static_cast<std::int64_t>(moments() % 100) * span / 100);
        const int status = mail::run_command({{PROGRAM, "run", "--month", "1"}, moment, {}, game.path()}, "run").status;
        CHECK(status == 0);
      } catch (const TryLater&) {
        ++kills;
      }
    }
    game.must({"run", "--month", "1"});
    game.check_same_as(clean);
  }
  CHECK(kills > 0);
}

TEST_CASE("a month that is run twice, or twice at once, is run once") {
  const GameOnTheEve clean;
  clean.must({"run"});
  const GameOnTheEve game;
  const auto run = [&] { return game.run({"run", "--month", "1"}).status; };
  auto other = std::async(GENERATE(std::launch::async, std::launch::deferred), run);
  CHECK(run() == 0);
  CHECK(other.get() == 0);
  game.check_same_as(clean);
}

TEST_CASE("run and tick give way to a command that holds the lock") {
  const Game game(by_outbox + monthly());
  const campaign::Lock lock(game.path(), {});
  CHECK(game.run({"run"}).status == 75);
  const Ran tick = run_program({"tick", "--now", "2027-02-02"}, {}, game.path());
  CHECK(tick.status == 75);
  CHECK(tick.errors.empty());
  CHECK_THAT(game.status(), has(R"("month":0)"));
}

TEST_CASE("a month whose files could not be written is finished, and not run again") {
  const GameOnTheEve clean;
  clean.must({"run"});
  const GameOnTheEve game;
  game.write("turns/0001", "in the way");
  CHECK(game.run({"run"}).status == 75);
  std::filesystem::remove(game.path("turns/0001"));
  CHECK_THAT(game.must({"run"}), has("resolved already"));
  game.check_same_as(clean);
}

TEST_CASE("a dry run shows the month and changes nothing") {
  const GameOnTheEve game;
  game.edit("campaign.yaml", by_outbox, by_outbox + monthly());
  const auto before = game.files();
  const std::string shown = game.must({"run", "--dry-run"});
  CHECK((game.files() == before));
  game.must({"run"});
  CHECK_THAT(shown, has(game.read("turns/0001/referee.txt")));
}

TEST_CASE("report prints any past month as its file has it") {
  const GameOnTheEve game;
  game.must({"run"});
  game.amend("reason: A change.\nrules: {ships: {trireme: {upkeep: 1}}}\nadd: {id: grey, countries: [5]}\n");
  game.must({"run"});
  for (const std::string month : {"0", "1", "2"}) {
    const auto files = game.files("turns/000" + month);
    CHECK(game.must({"report", "red", "--month", month}) == files.at("red.txt"));
    CHECK(game.must({"report", "red", "--month", month, "--format", "html"}) == files.at("red.html"));
    CHECK(game.must({"report", "blue", "--month", month, "--format", "json"}) == files.at("blue.json"));
    CHECK(game.must({"report", "referee", "--month", month}) == files.at("referee.txt"));
    CHECK_THAT(files.at("red.txt"), has(game.sql("SELECT commitment FROM campaign")));
  }
}

TEST_CASE("the same set-up, seed and orders give the same reports, in any order of realms") {
  const GameOnTheEve one;
  GameOnTheEve other({three_realms[2], three_realms[1], three_realms[0]});
  other.now = "2027-03-04T05:06Z";
  one.must({"run"});
  other.must({"run"});
  CHECK_THAT(one.report("red", "json"), has(R"("event":"battle")"));
  CHECK(reports_of(one) == reports_of(other));
  CHECK(one.key("red") != other.key("red"));
}

TEST_CASE("a refused file leaves the earlier orders standing, and is told in the report") {
  Game game;
  game.put_orders("red", build_one);
  game.tick();
  const std::string good = game.orders("red", build_two);
  const Words spoilt{replaced(good, "build:", "build: {"),
                     replaced(good, "strait", "narrows"),
                     replaced(good, "realm: red", "realm: blue"),
                     replaced(good, "month: 1", "month: 2"),
                     replaced(good, game.key("red"), game.key("blue")),
                     replaced(good, "build:", "\xFF:"),
                     good + std::string(text::megabyte, '#'),
                     replaced(good, "bireme", std::string(40, '[') + std::string(40, ']'))};
  game.write("orders/0001/red.yaml", spoilt.at(GENERATE(range<std::size_t>(0, 8))));
  CHECK_THAT(game.refuses({"check", "orders/0001/red.yaml"}), has("whole file"));
  const Ran ran = game.run({"run"});
  CHECK(ran.status == 0);
  CHECK_THAT(ran.errors, has("orders/0001/red.yaml") && has("refused"));
  CHECK_THAT(game.report("red", "json"), has("whole file was refused, and your earlier orders stood"));
  CHECK_THAT(game.sql("SELECT text FROM order_history WHERE played AND kind = 'orders'"), has(build_one));
  game.must({"verify"});
}

TEST_CASE("the referee's file may have a key, or another ending, and is kept without the key") {
  const Game game;
  game.write("orders/0001/Red.yml", game.orders("red", build_one));
  game.write("orders/0001/red.yaml~", game.orders("red", build_two));
  game.write("orders/0001/rde.yaml", "");
  const std::string key = game.key("red");
  CHECK_THAT(game.run({"run"}).errors, has("rde.yaml is not used"));
  CHECK_THAT(game.standing(), has(build_one) && !has(key));
  CHECK_THAT(game.report("red", "json"), has(R"("what":"ships")"));
}

}  // namespace sw::test
