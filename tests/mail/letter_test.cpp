#include "mail/samples.hpp"

using namespace samples;

namespace {

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += replaced(text, "$", std::to_string(i));
  return result;
}

std::string delivery_report(const std::string& action) {
  return multipart("report", {plain("This is the mail system.\n"),
                              part("message/delivery-status",
                                   "Reporting-MTA: dns; mail.example.org\n\nFinal-Recipient: rfc822; Blue@example.org\n"
                                   "Action: " +
                                       action +
                                       "\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 no\n such user\n\n"
                                       "Final-Recipient: rfc822; green@example.org\nAction: delayed\n"),
                              part("message/rfc822", "Message-ID: <form-1@example.org>\n" + plain(closed))});
}

}  // namespace

TEST_CASE("headers are decoded after an mbox line") {
  const Letter letter = read_letter(
      "From red@example.org Mon Feb  1 18:00:00 2027\nFrom: \"League, Red\" <Red@Example.ORG>\n"
      "Date: Mon, 1 Feb 2027 19:00:00 +0100\nMessage-ID:\n <a.b@example.org>\n"
      "Subject: =?utf-8?q?=C3=86gir=0ABcc:?=\n sails\n\nstatus\n\n" +
      attribution + "> Your report\n");
  CHECK(letter.from == "red@example.org");
  CHECK(letter.date == clocks::parse_time("2027-02-01T18:00Z"));
  CHECK(letter.message_id == "a.b@example.org");
  CHECK(letter.subject == "Ægir Bcc: sails");
  CHECK(letter.kind == Letter::Kind::person);
  CHECK(letter.body.text == "status\n");
}

TEST_CASE("a letter has a sender only if it names just one") {
  for (const std::string from :
       {"", "From: a@example.org, b@example.org\n", "From: a@example.org\nFrom: b@example.org\n",
        "From: friends: a@example.org;\n", "From: nobody\n"}) {
    const Letter letter = read_letter(from + "Date: soon\n\nhello\n");
    CHECK_FALSE(letter.from);
    CHECK_FALSE(letter.date);
  }
  CHECK(read_letter("From: \"red@example.org\" <blue@example.org>\n\n").from == "blue@example.org");
}

TEST_CASE("quoted orders are never taken for new ones") {
  const auto content =
      GENERATE(plain("Here.\n" + attribution + each_line(closed, "> ")), plain(each_line(closed, "> > ")),
               plain("---------- Forwarded message ---------\n\n" + closed),
               html("<blockquote><pre>" + closed + "</pre></blockquote>"),
               html("<div class=gmail_quote><pre>" + closed + "</pre></div>"),
               multipart("mixed", {plain("Look.\n"), part("message/rfc822", "Subject: x\n" + plain(closed))}));
  const Letter letter = letter_of(content);
  CHECK_FALSE(letter.body.orders);
  CHECK(letter.order_files.empty());
  CHECK(letter.body.only_quoted_orders);
  CHECK_THAT(letter.body.text, !has("7F3K"));
}

TEST_CASE("talk of the campaign is not orders") {
  const Letter letter = letter_of(plain("Campaign: going well, thanks.\nWhen is the next one?\n"));
  CHECK_FALSE(letter.body.orders);
  CHECK_FALSE(letter.body.only_quoted_orders);
  CHECK(letter.body.fault.empty());
}

TEST_CASE("orders that could be read two ways are a fault") {
  const std::string more = "build:\n  - {ship: bireme}\n";
  check_fault(letter_of(plain(closed + old_form)), "two different sets of orders");
  check_fault(letter_of(plain(orders + old_form)), "two different sets of orders");
  check_fault(letter_of(plain(old_form + "\n" + more)), "after the \"...\"");
  check_fault(letter_of(plain(more + old_form)), "before their start");
  check_fault(letter_of(plain(heading + "> # Treaties\ntreaties: none\n")), "after a quotation");
  check_fault(letter_of(plain(heading + "Sent from my phone\n" + more)), "after a quotation or a signature");
  check_fault(letter_of(plain(heading + "press: |\n  " + attribution + more + "...\n")), "seems to be a quotation");
  check_orders(letter_of(plain(closed + "\nAnd again:\n" + closed)));
}

TEST_CASE("orders may be indented as a whole or split between parts") {
  check_orders(letter_of(plain(each_line(closed, "    "))));
  check_orders(letter_of(plain(heading + "treaties:\n  blue: war\n  ...\n")), old_form);
  check_orders(
      letter_of(multipart("mixed", {plain(heading), part("image/png", "PNG"), plain(closed.substr(heading.size()))})));
}

TEST_CASE("without its closing mark nothing is cut from the orders") {
  const Letter letter = letter_of(plain(heading + "\nThanks\n---\ntreaties: {blue: war}\n"));
  CHECK(letter.body.orders == heading + "\nThanks\n---\ntreaties: {blue: war}\n");
  CHECK(letter.body.unclosed);
}

TEST_CASE("bytes that the declared charset lacks are a fault") {
  check_fault(letter_of(part("text/plain; charset=us-ascii", closed)), "is not in the");
  check_fault(letter_of(plain(heading + "name: \xC6gir\n")), "line 5");
  check_fault(letter_of(part("text/plain; charset=runic", closed)), "unknown encoding");
  check_fault(letter_of(part("text/plain; charset=\"ascii//IGNORE\"", closed)), "unknown encoding");
  const Letter letter = letter_of(part("text/plain; charset=utf-8; name=a.txt", heading + "name: \xC6gir\n"));
  REQUIRE(letter.order_files.size() == 1);
  CHECK_THAT(letter.order_files[0].fault, has("byte 0xC6"));
}

TEST_CASE("an attachment is converted only if it declares a charset") {
  std::string wide = "\xFF\xFE";
  for (const char c : old_form) wide += {c, '\0'};
  CHECK(read_letter(part("application/octet-stream; name=a.txt", wide)).order_files.at(0).bytes == wide);
  CHECK(read_letter(part("text/plain; name=a.txt; charset=windows-1252", heading + "name: \xC6gir\n"))
            .order_files.at(0)
            .bytes == heading + "name: Ægir\n");
  CHECK(
      read_letter(part("application/json; name=red.json", R"({"campaign": "x", "realm": "red"})")).order_files.empty());
}

TEST_CASE("every sign of an auto-reply is known") {
  for (const std::string sign :
       {"Auto-Submitted: auto-replied", "Return-Path: <>", "X-Auto-Response-Suppress: All", "X-Apple-Action: VACATION",
        "Precedence: bulk", "X-Autoreply: yes", "List-Id: <games.example.org>", "Subject: Automatic reply: Your report",
        "From MAILER-DAEMON Mon Feb  1 18:00:00 2027"}) {
    INFO(sign);
    CHECK(read_letter(sign + "\nFrom: red@example.org\n\nI am away.\n").kind == Letter::Kind::automatic);
  }
  CHECK(letter_of("Auto-Submitted: no\nReturn-Path: <red@example.org>\n\nHello\n").kind == Letter::Kind::person);
}

TEST_CASE("a bounce names who failed and why") {
  const Letter letter = letter_of(delivery_report("failed"));
  CHECK(letter.kind == Letter::Kind::bounce);
  CHECK(letter.bounce.recipients == std::vector<std::string>{"blue@example.org"});
  CHECK(letter.bounce.reason == "550 no such user");
  CHECK(letter.bounce.message_id == "form-1@example.org");
  CHECK_FALSE(letter.body.orders);
  CHECK(letter_of(delivery_report("delayed")).kind == Letter::Kind::automatic);
}

TEST_CASE("a bounce in prose is understood too") {
  const std::string daemon = "From: MAILER-DAEMON@example.org\n";
  const std::string copy = "\n--- Below is a copy of the message.\n\nMessage-ID: <form-1@example.org>\n\n" + closed;
  for (const std::string start :
       {"X-Failed-Recipients: blue@example.org\n\nIt failed:\n\n  blue@example.org\n    full\n",
        "Subject: failure notice\n\nSorry.\n\n<blue@example.org>:\nfull\n"}) {
    const Letter letter = read_letter(std::string(daemon).append(start).append(copy));
    CHECK(letter.bounce.recipients == std::vector<std::string>{"blue@example.org"});
    CHECK(letter.bounce.reason == "full");
    CHECK(letter.bounce.message_id == "form-1@example.org");
  }
  CHECK(read_letter(daemon + "Subject: Warning: message delayed\n\nStill trying.\n").kind == Letter::Kind::automatic);
}

TEST_CASE("of an oversized message only the headers are read") {
  const Letter letter = letter_of(plain(closed + std::string(message_limit, 'x')));
  CHECK(letter.too_large);
  CHECK(letter.from == "red@example.org");
  CHECK_FALSE(letter.body.orders);
}

TEST_CASE("hostile mail is refused quickly") {
  const std::vector<std::string> contents{repeated("Content-Type: multipart/mixed; boundary=b$\n\n--b$\n", 20'000),
                                          repeated("Content-Type: multipart/mixed; boundary=b$\n\n--b$\n", 100),
                                          repeated("Content-Type: message/rfc822\n\n", 20'000),
                                          multipart("mixed", std::vector<std::string>(20'000, "\nx")),
                                          part("message/rfc822", "To: " + repeated("a:", 100'000) + "\n\n"),
                                          repeated("X-$: y\n", 200'000),
                                          html(repeated("<div>", 100'000)),
                                          html("<p>" + repeated("<b a=$>", 300) + repeated("<p>x", 100'000)),
                                          html("<b " + repeated("a$ ", 100'000) + ">"),
                                          html("<b x='>' " + repeated("a$/", 100'000) + ">"),
                                          html(repeated("<html a$></html>", 50'000)),
                                          html("<table><svg><select><title><select><td>"),
                                          plain(std::string(3 * text::megabyte, '\n'))};
  for (const auto& content : contents) {
    INFO(content.substr(0, 80));
    const auto started = std::clock();
    const Letter letter = letter_of(content);
    CHECK(std::clock() - started < CLOCKS_PER_SEC);
    CHECK(letter.from == "red@example.org");
    CHECK_THAT(letter.body.fault, has("to be read"));
  }
}

TEST_CASE("a message cut off anywhere is still read") {
  const std::string whole =
      "From: red@example.org\n" + multipart("alternative", {plain(old_form), html("<pre>" + old_form)});
  for (std::size_t size = 0; size < whole.size(); ++size) CHECK_NOTHROW(read_letter(whole.substr(0, size)));
}
