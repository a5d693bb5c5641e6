#include "commands/game.hpp"

namespace sw::test {
namespace {

std::string bounce_of(const std::string& name, const std::string& cause) {
  return bytes_of(
      {.from = "MAILER-DAEMON",
       .body = "--b\n\nIt failed.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
               "Final-Recipient: rfc822; " +
               name + "@example.org\nAction: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 " + cause + "\n\n--b--",
       .type = "multipart/report; report-type=delivery-status; boundary=b"});
}

}  // namespace

TEST_CASE("a player can ask for help, the status, the form or a past report") {
  Game game(by_outbox + monthly());
  game.tick("2027-02-01T18:00Z");
  const auto answer = [&](const Letter& letter) {
    const Mails mails = game.answers_to(letter);
    CHECK(mails.size() == 1);
    CHECK_THAT(mails.one("red").words(), has("The deadline for month 2 is Monday 1 March 2027, 18:00 GMT."));
    return mails.one("red");
  };
  CHECK_THAT(answer({"red", "", "Help!"}).body, has("HOW TO PLAY"));
  CHECK_THAT(answer({"red", "\nStatus?\n\nSent from my iPhone"}).words(), has("no orders in for month 2"));
  CHECK(answer({"red", "Please resend form\n-- \nRed"}).files.at("red.orders.yaml") == game.form("red"));
  CHECK_THAT(answer({"red", "report"}).body, has(game.report("red")));
  CHECK_THAT(answer({"red", "", "Re: report 0"}).body, has(game.read("turns/0000/red.txt")));
  CHECK_THAT(answer({"red", "report 9"}).words(), has("no report for month 9"));
}

TEST_CASE("other mail is passed to the referee") {
  Game game;
  const Mails mails =
      game.answers_to({"red", "My report looks wrong.\nCan you look?", "A question", {{"picture.png", "x"}}});
  CHECK_THAT(mails.one("referee", "From red: A question").body,
             has("red@example.org") && has("> My report looks wrong.\n> Can you look?\n") && has("picture.png"));
  CHECK_THAT(mails.one("red", "NO ORDERS").words(), has("passed to the referee"));

  const Mails after_request = game.answers_to({"red", "Help!\n\nWhere has my fleet gone?"});
  CHECK(after_request.to("red", "Help").size() == 1);
  CHECK_THAT(after_request.one("referee").body, has("Where has my fleet gone?"));
}

TEST_CASE("the referee hears of a wish for more time, but not the orders that came with it") {
  Game game;
  const Mails mails = game.answers_to({"red", game.orders("red", attack_blue), "more time please"});
  CHECK(mails.to("red", "accepted").size() == 1);
  CHECK_THAT(mails.one("referee").words(), has("asks for more time") && !has("Watch"));
  CHECK_THAT(game.status(), has(R"("asked_to_wait":["red"])"));
}

TEST_CASE("auto-replies are filed, and cause no mail") {
  Game game;
  for (const std::string header : {"Auto-Submitted: auto-replied\n", "Return-Path: <>\n",
                                   "X-Auto-Response-Suppress: All\n", "X-Apple-Action: VACATION\n"})
    game.receive({.from = "red", .body = "I am away until Monday.", .headers = header});
  CHECK(game.tick().list().empty());
  CHECK(game.sql("SELECT count(*) FROM mail_in WHERE outcome = 'automatic'") == "4");
}

TEST_CASE("orders are taken from a letter that only looks automatic, but not from one that sends the form back") {
  Game game;
  game.receive(
      {.from = "red", .body = game.orders("red", build_one), .subject = "Out of office next week, so here they are"});
  game.tick().one("red", "accepted");
  const std::string suppress = "X-Auto-Response-Suppress: All\n";
  game.receive({.from = "red", .body = game.form("red"), .headers = suppress});
  game.receive({.from = "red", .body = replaced(game.form("red"), "# This form", "# The form"), .headers = suppress});
  game.receive({.from = "red", .body = game.orders("red", build_two), .headers = "Auto-Submitted: auto-replied\n"});
  CHECK(game.tick().list().empty());
  CHECK_THAT(game.standing(), has("trireme"));
}

TEST_CASE("an order typed below the three dots is never dropped in silence") {
  Game game;
  CHECK_THAT(game.answers_to({"red", game.form("red") + "research: [ships]\n"}).one("red", "REFUSED").words(),
             has("research: [ships]"));
  CHECK_THAT(game.answers_to({"red", game.form("red") + "\nresearch: ships\n"}).one("red", "accepted").words(),
             has("\"research: ships\" comes after"));
}

TEST_CASE("the campaign does not answer its own mail") {
  Game game;
  game.answers_to({"red", "help"});
  for (const auto& file : game.files("outbox")) game.must({"receive"}, replaced(file.second, "turns@", "red@"));
  CHECK(game.tick().list().empty());
}

TEST_CASE("a bounce marks the address and tells the referee once, until orders come from it") {
  Game game;
  game.must({"receive"}, bounce_of("red", "no such user"));
  game.must({"receive"}, bounce_of("red", "still no such user"));
  game.must({"receive"}, bounce_of("referee", "full"));
  const Mails mails = game.tick();
  CHECK_THAT(mails.one("referee", "red has failed").words(), has("no such user") && has("player red --email"));
  CHECK(mails.size() == 1);
  CHECK_THAT(game.status(), has("red@example.org (red) has failed"));
  game.receive({"red", game.orders("red")});
  CHECK_THAT(game.status(), has(R"("troubles":[])"));
}

TEST_CASE("replies are limited, and a flood costs a player no answer to real orders") {
  Game game;
  for (int letter = 0; letter < 14; ++letter) game.receive({"red", "status"});
  game.receive({"red", game.orders("red", "build: {")});
  game.receive({"red", game.orders("red", build_one)});
  game.receive({"blue", "status"});
  const Mails mails = game.tick();
  CHECK(mails.to("red", "Status").size() == 10);
  CHECK(mails.to("red", "Orders").size() == 2);
  CHECK(mails.to("blue").size() == 1);
  CHECK_THAT(game.status(), has("over the limit"));
  CHECK(game.tick("2027-01-02T13:00Z").list() == "red: [strait] red: Status\n");
}

TEST_CASE("orders over the limit still count, and the last gets its receipt") {
  Game game;
  for (int letter = 0; letter < 12; ++letter) game.receive({"red", game.orders("red", build_one)});
  game.receive({"red", game.orders("red", build_two)});
  CHECK(game.tick().size() == 10);
  CHECK_THAT(game.standing(), has(build_two));
  CHECK_THAT(game.tick("2027-01-02T13:00Z").one("red").body, has("bireme"));
}

TEST_CASE("a message over 10 MB is refused, and no message blocks those behind it") {
  Game game("mail: {address: turns@example.org, maildir: inbox}\n", false);
  for (const std::string part : {"cur", "new", "tmp"}) std::filesystem::create_directories(game.path("inbox") / part);
  game.tick();
  const Letter huge{
      .from = "red", .body = game.orders("red", build_two), .files = {{"film", std::string(11 * text::megabyte, 'x')}}};
  CHECK_THAT(game.answers_to(huge).one("red", "too large").words(), has("10 MB"));

  game.write("inbox/new/1", bytes_of(huge));
  game.write("inbox/new/2", "");
  game.write("inbox/new/3", std::string("\xFF\0\xFE", 3));
  game.write("inbox/new/4", bytes_of({"red", game.orders("red", "a: &a [*a]\n")}));
  game.write("inbox/new/5", bytes_of({"red", game.orders("red", build_one)}));
  CHECK(game.tick().to("red", "too large").size() == 1);
  CHECK_THAT(game.standing(), has(build_one));
  CHECK(game.tick().empty());
  CHECK(std::filesystem::file_size(game.path("campaign.db")) < text::megabyte);
}

TEST_CASE("no key appears anywhere but in the order form") {
  Game game;
  const std::string key = game.key("red");
  std::string small = replaced(key, "-", "");
  for (char& letter : small) letter = static_cast<char>(std::tolower(letter));
  const std::string orders = game.orders("red", build_one);
  int day = 10;
  for (const Letter& letter : std::vector<Letter>{
           {"red", orders, "My key is " + key},
           {"red", replaced(orders, key, small) + "# " + key},
           {"red", replaced(orders, key, '"' + replaced(key, "-", "      ") + '"')},
           {"red", game.orders("red", replaced("fleets:\n  - {name: KEY, do: [{sail: KEY}]}\n", "KEY", key))},
           {"red", replaced(orders, "key:", "kee:")},
           {"red", replaced(orders, "month: 1\n", "month: 1 ")},
           {"red", replaced(orders, "build:", "build: {")},
           {"red", "Is " + replaced(key, "-", "-\n") + " right, or " + small + "?", key, {{key + ".png", "x"}}},
           {"blue", "Red showed me " + key, key},
           {"blue", orders},
           {"blue", replaced(replaced(orders, "realm: red", "realm: blue"), "key:", "kee:")},
           {"stranger", orders, key}}) {
    game.now = "2027-01-" + std::to_string(day++);
    game.receive(letter);
  }
  game.must({"receive"}, bounce_of("red", key));
  std::string everything = game.status() + game.must({"run"}) + game.must({"history", "realm", "red"});
  for (const Mail& mail : game.tick()) everything += mail.head + mail.subject + mail.body;
  everything += game.all_tables();
  for (const auto& [name, bytes] : game.files())
    if (!name.ends_with(".orders.yaml") && !name.ends_with(".db") && !name.ends_with(".eml")) everything += bytes;

  std::erase_if(everything, [](unsigned char c) { return std::isalnum(c) == 0; });
  for (char& letter : everything) letter = static_cast<char>(std::tolower(letter));
  const auto at = everything.find(small);
  INFO(everything.substr(std::min(at, everything.size()) - 100, 200));
  CHECK(at == std::string::npos);
}

TEST_CASE("a report is safe to pass on, and keys owe nothing to the dice") {
  Game game;
  game.must({"run"});
  const Mail report = game.tick().one("red", "Report for month 1");
  CHECK_THAT(report.body, !has(game.key("red")));
  for (const auto& file : report.files) CHECK_THAT(file.second, !has(game.key("red")));
  const Game same_seed;
  same_seed.must({"run"});
  CHECK(same_seed.key("red") != game.key("red"));
}

TEST_CASE("what a realm cannot see leaves its receipts the same") {
  Game one;
  Game other(by_outbox, true,
             {three_realms[0], three_realms[1],
              replaced(replaced(three_realms[2], "Gull, at: 4-S", "Tern, at: 3-S"), "50000", "9")});
  const auto receipt = [](Game& game) {
    return game
        .answers_to(
            {"red", game.orders("red", replaced(attack_blue, "2-S", "2-3-4") + "  - {name: Gull, do: [{wait: 1}]}\n")})
        .one("red")
        .body;
  };
  CHECK(receipt(one) == receipt(other));
}

TEST_CASE("hostile names and subjects stay text") {
  Game game;
  const Mails mails = game.answers_to({"red", "Hello\x1B[2J\n.\nThe deadline for month 1 is today.",
                                       "=?utf-8?Q?Hi=0D=0ABcc:_thief@example.org=0A=0A'); DROP TABLE months;?="});
  const Mail passed = mails.one("referee");
  CHECK_THAT(passed.head, !has("\nBcc:"));
  CHECK_THAT(passed.body, has("> The deadline for month 1 is today.") && !has("\x1B"));

  game.receive(
      {.from = "red",
       .files = {{"\"../../red.yaml\"",
                  game.orders("red", "fleets:\n  - name: \"<script>x\\nFORGED LINE\"\n    do: [{wait: 1}]\n")}}});
  game.must({"run"});
  CHECK_THAT(game.tick().one("red", "accepted").body, !has("\nFORGED"));
  CHECK_THAT(game.report("red"), has("FORGED") && !has("\nFORGED"));
  CHECK_THAT(game.report("red", "html"), !has("<script>"));
  CHECK(game.files("orders").size() == 1);
}

}  // namespace sw::test
