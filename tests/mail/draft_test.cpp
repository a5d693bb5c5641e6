#include "mail/draft.hpp"

#include "mail/address.hpp"
#include "mail/headers.hpp"
#include "mail/parts.hpp"
#include "mail/samples.hpp"

using namespace samples;

namespace {

Draft form_draft() {
  return {.from_name = "The Narrow Sea",
          .from = "turns@example.org",
          .to = "red@example.org",
          .subject = "Ægir’s orders",
          .message_id = "form-1@example.org",
          .date = clocks::parse_time("2027-02-01T18:00Z"),
          .body = closed,
          .attachments = {{"red.orders.yaml", "application/yaml", closed}}};
}

}  // namespace

TEST_CASE("a composed message reads back") {
  Draft draft = form_draft();
  draft.in_reply_to = "orders-1@example.org";
  draft.origin = Draft::Origin::reply;
  const std::string bytes = compose(draft);
  CHECK(bytes == compose(draft));
  CHECK(std::ranges::count(bytes, '\n') == std::ranges::count(bytes, '\r'));
  CHECK(std::ranges::all_of(bytes, [](unsigned char c) { return c < 128; }));
  CHECK(Headers(bytes)["in-reply-to"] == "<orders-1@example.org>");
  CHECK(Headers(bytes)["auto-submitted"] == "auto-replied");

  const Letter letter = read_letter(bytes);
  CHECK(letter.from == draft.from);
  CHECK(letter.subject == draft.subject);
  CHECK(letter.date == draft.date);
  CHECK(letter.message_id == draft.message_id);
  CHECK(letter.kind == Letter::Kind::automatic);
  CHECK(letter.body.orders == orders);
  CHECK(letter.order_files.at(0).bytes == closed);

  draft.origin = Draft::Origin::person;
  CHECK(read_letter(compose(draft)).kind == Letter::Kind::person);
}

TEST_CASE("a body survives byte for byte") {
  Draft draft = form_draft();
  if (GENERATE(false, true)) draft.attachments.clear();
  draft.body = GENERATE(as<std::string>(), "", "plain\n.\n\n", "no end", "space \n\ttab\t\n", "From here\n=20\n",
                        "a\rb\r\n", "--=_next_part\n--=_next_part--\n", std::string(2000, 'x') + "\n", "Ægir\u00A0\n");
  const std::string bytes = compose(draft);
  const std::string arrived = parts_of(bytes).at(0).bytes;
  CHECK((ascii::contains(draft.body, "\r") ? arrived : replaced(arrived, "\r\n", "\n")) == draft.body);
}

TEST_CASE("players' text stays text in headers and file names") {
  Draft draft = form_draft();
  draft.subject = "Hi\r\nBcc: spy@example.org\n\n=?utf-8?q?=0A?=";
  draft.from_name = "Red\" <spy@example.org>,\nBcc: \xFF";
  draft.in_reply_to = "a@b>\nBcc: spy@example.org";
  draft.attachments[0].name = "../../a\"\r\nBcc: b.yaml";
  const std::string bytes = compose(draft);
  CHECK_THAT(bytes, !has("\nBcc") && !has("In-Reply-To"));
  const Letter letter = read_letter(bytes);
  CHECK(letter.from == "turns@example.org");
  CHECK(letter.subject == "Hi Bcc: spy@example.org = ?utf-8?q?=0A?=");
  CHECK(letter.order_files.at(0).name == "_.._a_ Bcc_ b.yaml");

  draft.to = "red@example.org\nBcc: spy@example.org";
  CHECK_THROWS_WITH(compose(draft), has("is not a mail address"));
}

TEST_CASE("an address is bare and cannot be mistaken for anything else") {
  for (const auto* good : {"red@example.org", "o'neil+sea@mail.example.org", "turns@localhost"})
    CHECK(is_address(good));
  for (const auto* bad : {"", "red", "@example.org", "red@", "-oQ@example.org", "red@example.org\n", "a b@example.org",
                          "Red <red@example.org>", "a@b@example.org", "a,b@example.org", "|a@example.org", "a..b@c"})
    CHECK_FALSE(is_address(bad));
}

TEST_CASE("a thousand messages are composed and read in little time") {
  const auto started = std::clock();
  int read = 0;
  for (int i = 0; i < 1000; ++i) read += read_letter(compose(form_draft())).body.orders.has_value();
  CHECK(read == 1000);
  CHECK(std::clock() - started < 3 * CLOCKS_PER_SEC);
}
