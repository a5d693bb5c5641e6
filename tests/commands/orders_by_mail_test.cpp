#include "commands/game.hpp"

namespace sw::test {
namespace {

std::string filled_in(const std::string& form) {
  return replaced(replaced(form, "\nfleets:", "\n" + build_one + "fleets:"), "    do:\n",
                  "    do:\n      - sail: 2-S\n");
}

std::string read_back_of(const Game& game, const std::string& orders) {
  game.write("clean.yaml", orders);
  return game.must({"check", "clean.yaml"});
}

}  // namespace

TEST_CASE("the welcome explains the game, and the form comes in a mail of its own") {
  Game game(by_outbox + monthly(), false);
  const Mails mails = game.tick();
  const Mail welcome = mails.one("red", "Welcome");
  CHECK_THAT(welcome.words(), has("HOW TO PLAY") && has("turns@example.org"));
  CHECK_THAT(welcome.body, has(game.report("red")));
  CHECK(welcome.files.at("red-0000.json") == game.report("red", "json"));
  const Mail form = mails.one("red", "Order form for month 1");
  CHECK_THAT(form.body, has(game.form("red")));
  CHECK(form.files.at("red.orders.yaml") == game.form("red"));
  CHECK(mails.size() == 7);
  for (const Mail& mail : mails) CHECK_THAT(mail.words(), has("Monday 1 February 2027, 18:00 GMT"));
}

TEST_CASE("the real form gives the same orders however it is sent") {
  Game game(by_outbox, false);
  const Mail sent = game.tick().one("red", "Order form");
  const std::string blank = game.form("red");
  const std::string orders = filled_in(blank);
  REQUIRE(orders != blank);
  const std::string long_lines =
      replaced(orders, "{ship: trireme, count: 1, at: 1-S}",
               "{ship: trireme, count: 1, at: 1-S}  # the first of many that we shall need before the year is out");
  const std::string outlook =
      "\nFrom: strait <turns@example.org>\nSent: 02 January 2027 12:00\nTo: red@example.org\nSubject: Order form\n\n";
  const std::map<std::string, Letter> letters{
      {"pasted", {"red", "Here they are.\n\n" + orders + "\nYours, Red"}},
      {"the whole mail pasted", {"red", filled_in(sent.body)}},
      {"above the quoted form", {"red", orders + "\n" + as_quotation(sent.body)}},
      {"below the quoted form", {"red", as_quotation(sent.body) + "\n" + orders}},
      {"above Outlook's quotation", {"red", orders + outlook + sent.body}},
      {"hard-wrapped", {"red", hard_wrapped(long_lines, 75)}},
      {"HTML only", {.from = "red", .body = as_html(orders), .type = "text/html; charset=utf-8"}},
      {"from a phone",
       {"red", replaced(orders, "\n...\n", "\n…\n") + "Sent from my iPhone\n" + as_quotation(sent.body)}},
      {"attached", {.from = "red", .body = as_quotation(sent.body), .files = {{"red.txt", orders}}}},
      {"attached, with others in the body",
       {.from = "red", .body = game.orders("red", build_two), .files = {{"red.yaml", orders}}}},
      {"with the untouched form",
       {.from = "red", .body = orders, .files = {{"red.orders.yaml", replaced(blank, "\n", "\r\n")}}}},
      {"attached, with the untouched form", {.from = "red", .files = {{"a.yaml", orders}, {"b.yaml", blank}}}},
      {"with the reports",
       {.from = "red",
        .body = orders,
        .files = {{"red.json", game.report("red", "json")},
                  {"red.txt", game.report("red")},
                  {"red.html", game.report("red", "html")}}}}};
  const std::string read_back = read_back_of(game, orders);
  int day = 10;
  for (const auto& [way, letter] : letters) {
    CAPTURE(way);
    game.now = "2027-01-" + std::to_string(day++);
    const Mails answers = game.answers_to(letter);
    CHECK_THAT(answers.one("red", "accepted").body, has("Watch") && !has("DROP"));
    CHECK(answers.size() == 1);
    CHECK(game.must({"check", "orders/0001/red.yaml"}) == read_back);
  }
}

TEST_CASE("the untouched form is accepted, with a warning") {
  Game game;
  CHECK_THAT(
      game.answers_to({.from = "red", .files = {{"red.orders.yaml", game.form("red")}}}).one("red", "accepted").words(),
      has("just as it was sent"));
}

TEST_CASE("quoted orders are never taken, and the player is told how to send them") {
  Game game;
  const Mails answers = game.answers_to({"red", as_quotation(filled_in(game.form("red")))});
  CHECK_THAT(answers.one("red", "NO ORDERS").words(), has("quoted text") && has("attach") && !has("referee."));
  CHECK(answers.size() == 1);
  CHECK(game.standing().empty());
}

TEST_CASE("two different order files are refused") {
  Game game;
  const Letter letter{.from = "red",
                      .files = {{"a.yaml", game.orders("red", build_one)}, {"b.yaml", game.orders("red", build_two)}}};
  CHECK_THAT(game.answers_to(letter).one("red", "REFUSED").words(), has("two different"));
  CHECK(game.standing().empty());
}

TEST_CASE("a receipt is the read-back, and opens with what is dropped") {
  Game game;
  const std::string first = game.orders("red", build_one + attack_blue);
  const Mail receipt = game.answers_to({"red", first}).one("red", "month 1 accepted");
  CHECK_THAT(receipt.body, has(read_back_of(game, first)));
  CHECK_THAT(receipt.head, has("In-Reply-To: <letter-") && has("Auto-Submitted: auto-replied"));

  const std::string words = game.answers_to({"red", game.orders("red", attack_blue + "treaties: {bleu: peace}\n")})
                                .one("red", "with 1 FAULT")
                                .words();
  CHECK(words.starts_with("These orders replace"));
  CHECK_THAT(words.substr(0, words.find("are accepted")), has("trireme") && !has("Watch"));
}

TEST_CASE("what a receipt accepted is what runs") {
  Game game;
  game.receive({"red", game.orders("red", build_one)});
  SECTION("though its file is renamed") { std::filesystem::rename(game.path("orders"), game.path("old")); }
  SECTION("though the player's address changes") { game.must({"player", "red", "--email", "rose@example.org"}); }
  game.must({"run"});
  CHECK_THAT(game.report("red", "json"), has(R"("what":"ships")"));
}

TEST_CASE("a broken file, a wrong key or a wrong month is explained, and the earlier orders stand") {
  Game game;
  const std::string old_key = game.key("red");
  game.must({"run"});
  game.answers_to({"red", game.orders("red", build_one)});
  const std::string good = game.orders("red", build_two);
  for (const auto& [orders, cause] :
       std::map<std::string, std::string>{{replaced(good, "build:", "build: 'a"), "line "},
                                          {replaced(good, "strait", "narrows"), "narrows"},
                                          {replaced(good, game.key("red"), ""), "key is missing"},
                                          {replaced(good, game.key("red"), old_key), "last month's key"},
                                          {replaced(good, game.key("red"), game.key("blue")), "not the key of red"},
                                          {replaced(good, "month: 2", "month: 1"), "too late"},
                                          {replaced(good, "month: 2", "month: 15"), "only 12 more"}}) {
    CHECK_THAT(game.answers_to({"red", orders}).one("red", "REFUSED").words(), has(cause) && has("stand for month 2"));
    CHECK_THAT(game.standing(2), has(build_one));
  }
  CHECK(game.sql("SELECT count(*) FROM journal WHERE kind = 'refused'") == "7");
}

TEST_CASE("orders count only from the realm's own addresses, and a forgery is seen by its victim") {
  Game game;
  const Mails to_stranger = game.answers_to(
      {.from = "stranger", .body = game.orders("red", build_one), .headers = "Reply-To: thief@example.org\n"});
  CHECK_THAT(to_stranger.one("red", "in your name").words(), has("stranger@example.org") && has("They had your key"));
  CHECK(to_stranger.size() == 1);

  const Mails to_blue = game.answers_to({"blue", replaced(game.orders("blue"), "realm: blue", "realm: red")});
  CHECK_THAT(to_blue.one("red").words(), has("did not have your key") && !has("blue"));
  CHECK_THAT(to_blue.one("blue", "REFUSED").words(), has("you play blue"));
  CHECK(game.standing().empty());
  CHECK(game.answers_to({"stranger", "help"}).empty());
  CHECK(game.answers_to({"stranger", "campaign: strait\nrealm: {\n"}).empty());
}

TEST_CASE("any of a realm's addresses will do, in any case, and each gets the receipt") {
  Game game(by_outbox, true,
            {replaced(three_realms[0], "red@example.org", "[Red@Example.org, rose@example.org]"), three_realms[1]});
  const Mails answers =
      game.answers_to({.from = "RED", .body = game.orders("red"), .headers = "Reply-To: thief@example.org\n"});
  CHECK(answers.list() ==
        "red: [strait] red: Orders for month 1 accepted\nrose: [strait] red: Orders for month 1 accepted\n");
}

TEST_CASE("the later-written orders stand, and a second delivery changes nothing") {
  Game game;
  game.now = "2027-01-20";
  const std::string later = bytes_of({.from = "red", .body = game.orders("red", build_two), .written = "2027-01-12"});
  const std::string earlier = bytes_of({.from = "red", .body = game.orders("red", build_one), .written = "2027-01-11"});
  game.must({"receive"}, later);
  game.must({"receive"}, earlier);
  CHECK_THAT(game.tick().one("red", "NOT USED").words(), has("12 January"));
  game.must({"receive"}, "Received: by another.example.org\n" + earlier);
  game.must({"receive"}, replaced(earlier, "11 Jan", "13 Jan"));
  game.must({"receive"}, replaced(later, "\n", "\r\n"));
  CHECK(game.tick().empty());
  CHECK_THAT(game.standing(), has(build_two));
  CHECK(game.sql("SELECT count(*) FROM journal") == "2");
}

TEST_CASE("a date in the future counts as the time of arrival") {
  Game game;
  game.receive({.from = "red", .body = game.orders("red", build_one), .written = "2031-01-01"});
  game.now = "2027-01-03";
  game.receive({"red", game.orders("red", build_two)});
  CHECK_THAT(game.standing(), has(build_two));
}

TEST_CASE("between the referee's file and a mail, the later stands") {
  Game game;
  game.put_orders("red", build_one);
  game.now = "2027-01-05";
  const Mails answers =
      game.answers_to({.from = "red", .body = game.orders("red", build_two), .written = "2027-01-04"});
  CHECK_THAT(answers.one("red", "accepted").words(), has("DROP"));
  CHECK_THAT(game.standing(), has(build_two));
  game.put_orders("red", attack_blue);
  game.must({"run"});
  CHECK_THAT(game.sql("SELECT text FROM order_history WHERE played"), has(attack_blue));
}

TEST_CASE("late orders are played neither in the next month nor in a rerun") {
  Game game;
  const std::string orders = game.orders("red", build_one);
  game.must({"run"});
  CHECK_THAT(game.answers_to({"red", orders}).one("red", "too late").words(), has("no orders in for month 2"));
  CHECK_THAT(game.must({"rerun"}), has("just as it did"));
  game.must({"run"});
  CHECK(game.sql("SELECT count(*) FROM order_history WHERE played") == "0");
}

TEST_CASE("orders for a later month are kept for it, and checked when it opens") {
  Game game;
  CHECK_THAT(game.answers_to({"red", game.orders("red", build_one, 2)}).one("red", "month 2 accepted").words(),
             has("kept for month 2") && has("trireme") && has("no orders in for month 1"));
  game.must({"run"});
  CHECK_THAT(game.report("red", "json"), !has(R"("what":"ships")"));
  CHECK_THAT(game.tick().one("red", "checked again").body, has("trireme"));
  game.must({"run"});
  CHECK_THAT(game.report("red", "json"), has(R"("what":"ships")"));
}

}  // namespace sw::test
