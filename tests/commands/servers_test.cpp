#include "commands/game.hpp"
#include "support/mail_servers.hpp"

namespace sw::test {
namespace {

Mails inbox_of(const MailServers& servers, const std::string& name) {
  Mails mails;
  for (const std::string& bytes : servers.received(name)) mails.emplace_back(bytes);
  return mails;
}

/// As a player would: from the form that came by mail, and from nothing in the campaign's folder.
void mail_orders(const MailServers& servers, const std::string& realm, int month, std::size_t way) {
  const std::map<std::string, std::string> yards{{"red", "1-S"}, {"blue", "2-S"}, {"green", "4-S"}};
  const Mail form = inbox_of(servers, realm).one(realm, "Order form for month " + std::to_string(month));
  const std::string orders = replaced(form.files.at(realm + ".orders.yaml"), "\nfleets:",
                                      "\nbuild:\n  - {ship: bireme, count: 1, at: " + yards.at(realm) +
                                          "}  # one a month, for as long as the wood and the gold hold out\nfleets:");
  const std::vector<Letter> letters{{realm, hard_wrapped(orders, 75) + "\n" + as_quotation(form.body)},
                                    {.from = realm, .body = "Sent from my phone", .files = {{"orders.txt", orders}}},
                                    {.from = realm, .body = as_html(orders), .type = "text/html; charset=utf-8"}};
  const std::string bytes = bytes_of(letters[way % letters.size()]);
  for (int copy = 0; copy < (way == 1 ? 2 : 1); ++copy) servers.send(realm, "turns", bytes);
}

}  // namespace

TEST_CASE("three players play three months through real servers that go down and come back") {
  if (!mail_servers_can_run()) return;
  const MailServers servers;
  const Words realms{"red", "blue", "green"};
  Game game("mail: " + servers.settings() + "\n" + monthly());
  CHECK_THAT(game.must({"mailtest", "--to", "referee@example.org"}), has("sent to referee@example.org"));
  const auto all_mail_orders = [&](int month) {
    for (std::size_t i = 0; i < realms.size(); ++i)
      mail_orders(servers, realms[i], month, i + static_cast<std::size_t>(month));
  };
  std::string complaints;
  const auto tick_in_outage = [&](const std::string& time) {
    game.now = time;
    const Ran ran = game.run({"tick"});
    CHECK(ran.status == 75);
    complaints += ran.errors;
  };

  all_mail_orders(1);
  game.tick("2027-01-10");
  game.tick("2027-02-01T18:00Z");

  all_mail_orders(2);
  servers.stop();
  CHECK(game.run({"mailtest"}).status == 75);
  tick_in_outage("2027-03-01T18:00Z");
  tick_in_outage("2027-03-01T18:05Z");
  CHECK(game.month() == 1);
  servers.start();
  game.tick("2027-03-01T20:00Z");

  all_mail_orders(3);
  servers.stop("smtp");
  tick_in_outage("2027-04-01T17:00Z");
  tick_in_outage("2027-04-01T17:05Z");
  CHECK(game.month() == 3);
  servers.start("smtp");
  game.tick("2027-04-01T19:00Z");
  game.tick("2027-04-01T19:05Z");

  for (const std::string& realm : realms) {
    const Mails inbox = inbox_of(servers, realm);
    for (const std::string month : {"1", "2", "3"}) {
      CHECK(inbox.one(realm, "Orders for month " + month).subject.ends_with("accepted"));
      const Mail report = inbox.one(realm, "Report for month " + month);
      CHECK_THAT(report.body, has(game.must({"report", realm, "--month", month})));
      CHECK_THAT(report.files.at(std::string(realm).append("-000").append(month).append(".json")),
                 has(R"("what":"ships","gold":-400,)"));
    }
  }
  CHECK(game.sql("SELECT count(*), sum(played) FROM order_history") == "9|9");
  CHECK(inbox_of(servers, "referee").to("referee", "has been run").size() == 3);
  CHECK_THAT(game.status(), has(R"("month":3)") && has(R"("mail_waiting":[],"troubles":[])"));
  CHECK_THAT(game.must({"verify"}), has("Months replayed: 3"));
  CHECK_THAT(servers.log("smtp"), has("sasl_username=turns"));
  CHECK_THAT(complaints, has("mailbox cannot be read") && has("cannot be sent") && !has("turns-secret"));
  for (const auto& file : game.files()) CHECK(file.second.find("turns-secret") == std::string::npos);
}

}  // namespace sw::test
