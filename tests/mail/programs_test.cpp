// Whatever the mail program, the orders are those of the clean file.

#include "mail/samples.hpp"

using namespace samples;

namespace {

std::string gmail_html(const std::string& text) {
  return "<div dir=\"ltr\">" + replaced(replaced(replaced(text, "  ", "\u00A0 "), "'", "&#39;"), "\n", "<br>") +
         "</div>";
}

const std::string outlook_heading =
    "From: Turns <turns@example.org>\nSent: 01 February 2027 18:00\nTo: Red <red@example.org>\nSubject: Your form\n\n";

}  // namespace

TEST_CASE("clean orders in a body are given as typed") {
  const Letter letter = letter_of(plain("Hello,\n\n---\n" + closed + "\nRegards: Red\n"));
  CHECK(letter.body.orders == orders);
  CHECK_FALSE(letter.body.unclosed);
}

TEST_CASE("Gmail wraps the plain part and keeps the HTML whole") {
  const std::string quote =
      "<div class=\"gmail_quote\"><div class=\"gmail_attr\">On Monday Turns wrote:<br></div>"
      "<blockquote class=\"gmail_quote\">" +
      gmail_html(old_form) + "</blockquote>";
  const std::string text = wrapped(closed + "\n" + attribution, 75) + each_line(old_form, "> ");
  check_orders(letter_of(multipart("alternative", {plain(text), html(gmail_html(closed) + quote + "</div>")})));
  SECTION("a reply typed under the quotation") { check_orders(letter_of(html(quote + gmail_html(closed) + "</div>"))); }
  SECTION("the HTML settles what the plain part leaves in doubt") {
    const std::string typed = heading + "# " + std::string(70, 'x') + " treaties: {blue: war}\n";
    check_orders(letter_of(multipart("alternative", {plain(wrapped(typed, 75)), html(gmail_html(typed))})), heading);
  }
}

TEST_CASE("hard-wrapped plain mail is rejoined") {
  const auto columns = GENERATE(range<std::size_t>(72, 79));
  INFO(columns);
  check_orders(letter_of(plain(wrapped(closed, columns))));
  check_orders(letter_of(plain(wrapped(closed, columns, " \n"))));
}

TEST_CASE("a wrapped comment never becomes an order") {
  const std::string comment = "# " + std::string(70, 'x');
  check_fault(letter_of(plain(heading + comment + "\ntreaties: {blue: war}\n...\n")),
              "line 6: \"treaties: {blue: war}\"");
  check_fault(letter_of(plain(heading + "build:\n" + comment + "\n- {ship: bireme}\n...\n")), "may be an order");

  const std::string build = "build:\n  - {ship: trireme}\n";
  check_orders(letter_of(plain(heading + build + comment + "\n- {ship: bireme}\n...\n")), heading + build);
  SECTION("but a section under a long comment is still a section") {
    check_orders(letter_of(plain(heading + comment + "\n" + build + "...\n")), heading + build);
    check_orders(letter_of(plain(heading + comment + "\n\ntreaties: {blue: war}\n...\n")), old_form);
  }
}

TEST_CASE("Outlook wraps and recodes and quotes without marks") {
  std::string typed = replaced(orders, "red@example.org", "red@example.org<mailto:red@example.org>");
  typed = replaced(replaced(typed, "Ægir's Spawn", "\x93\xC6gir's Spawn\x94"), "1-3-4-5",
                   "1-3-4-5 # 3\x96"
                   "5");
  const auto ending = GENERATE(as<std::string>(), "\x85\n\nThis message is confidential.\n\n", "\n",
                               "\n________________________________\n", "-----Original Message-----\n");
  const auto charset = GENERATE(as<std::string>(), "Windows-1252", "iso-8859-1");
  const Letter letter =
      letter_of(part("text/plain; charset=" + charset, wrapped(typed, 76) + ending + outlook_heading + old_form));
  check_orders(letter);
  CHECK_THAT(letter.body.text, !has("blue: war"));
}

TEST_CASE("Outlook's HTML has a paragraph for each line") {
  const auto paragraphs = [](const std::string& text) {
    return each_line(replaced(text, "  ", "&nbsp;&nbsp;"), "<p class=MsoNormal><span\nlang=EN-GB>",
                     "<o:p></o:p></span></p>\n");
  };
  const auto quote = GENERATE_COPY(
      "<div style='border:none;border-top:solid #E1E1E1 1.0pt'><p><b>From:</b> Turns<br>\n<b>Sent:</b> Monday<br>\n"
      "<b>To:</b> Red<br>\n<b>Subject:</b> Form</p></div>" +
          paragraphs(old_form),
      "<hr><div id=\"divRplyFwdMsg\"><b>Saatja:</b> Turns</div>" + paragraphs(old_form),
      paragraphs("Lähettäjä: Turns turns@example.org\nLähetetty: 1.2.2027 18:00\nAihe: Form\n" + old_form));
  const std::string linked =
      replaced(paragraphs(orders), "red@example.org", "<a href='mailto:red@example.org'>red@example.org</a>");
  check_orders(letter_of(html("<html><head><style>p {margin: 0}</style></head><body>" + linked + quote)));
  CHECK(letter_of(html(paragraphs("See below\n") + quote)).body.only_quoted_orders);
}

TEST_CASE("Thunderbird's flowed text is unflowed and may sit below the quotation") {
  const bool delete_space = GENERATE(false, true);
  std::string typed = wrapped(closed, 60, delete_space ? "  \n" : " \n");
  typed = replaced(typed, "\n ", "\n  ");
  // A no-break space at the start of a line is not stuffing.
  typed = replaced(typed, "\n   - {defence", "\n\u00A0 - {defence");
  const std::string type =
      std::string("text/plain; charset=UTF-8; format=flowed") + (delete_space ? "; DelSp=Yes" : "");
  check_orders(letter_of(part(type, "On 01/02/2027 18:00, Turns wrote:\n" + each_line(old_form, "> ") + "> Soft \n" +
                                        typed + "\n-- \nRed\nTel: 555 0100\n")));
}

TEST_CASE("Yahoo indents with no-break spaces and may join the plain lines") {
  const std::string indented = replaced(closed, "  ", "\u00A0\u00A0");
  const std::string joined = replaced(indented, "\n", "") + "\n";
  const std::string rich = each_line(indented, "<div dir=\"ltr\">", "</div>") + "<div class=\"ydp1yahoo_quoted\">" +
                           each_line(old_form, "<div>", "</div>") + "</div>";
  check_orders(letter_of(multipart("alternative", {plain(joined), html(rich)})));
  check_orders(letter_of(plain(indented + "    " + attribution + "\n " + old_form)));
  check_fault(letter_of(plain(joined)), "ran the lines of the orders together");
}

TEST_CASE("phones put their signature or the quotation right under the text") {
  const auto ending = GENERATE(as<std::string>(), "Sent from my iPhone\n", "Get Outlook for Android\n", "-- \nTel: 1\n",
                               attribution + each_line(old_form, "> "), attribution + old_form,
                               wrapped(attribution, 40) + "\n" + each_line(old_form, "> "),
                               "Am 01.02.2027 um 18:00 schrieb Turns:\n" + each_line(old_form, ">"), "");
  INFO(ending);
  const Letter letter = letter_of(plain("\uFEFF" + replaced(orders, "campaign:", "Campaign:") + ending));
  check_orders(letter, replaced(orders, "campaign:", "Campaign:"));
  CHECK(letter.body.unclosed);
}

TEST_CASE("phones attach orders under any name and type") {
  const auto type = GENERATE(as<std::string>(), "application/octet-stream; name=red.orders.yaml",
                             "text/plain; name=\"red.orders.yaml.txt\"", "application/octet-stream",
                             "text/plain; charset=utf-8\nContent-Disposition: attachment");
  const Letter letter =
      letter_of(multipart("mixed", {plain("Sent from my phone\n"), part(type, "# My orders\n" + closed),
                                    part("image/png; name=a.png", "PNG")}));
  REQUIRE(letter.order_files.size() == 1);
  CHECK(tree_of(letter.order_files[0].bytes) == tree_of(orders));
  CHECK(letter.other_files == std::vector<std::string>{"a.png"});
  CHECK_FALSE(letter.body.orders);
}

TEST_CASE("HTML-only mail is read as it looks") {
  const std::string kept = replaced(closed, "  ", " &nbsp;");
  const auto page =
      GENERATE_COPY("<pre>" + closed + "</pre>", "<div style=\"white-space: pre-wrap\">" + closed + "</div>",
                    each_line(kept, "<div>", "<br></div>\n"), each_line(kept, "<p>", ""), each_line(closed, "", "<br>"),
                    "<blockquote type=cite><pre>" + old_form + "</pre></blockquote>" +
                        each_line(replaced(closed, "  ", "&nbsp; "), "", "<br>\n    "));
  INFO(page);
  check_orders(letter_of(html(page)));
}

TEST_CASE("a list that an editor made of dashes is a list again") {
  check_orders(
      letter_of(html(each_line(heading, "", "<br>") + "build:<ul><li>{ship: bireme}<li><p>{ship: trireme}</ul>")),
      heading + "build: [{ship: bireme}, {ship: trireme}]");
}

TEST_CASE("the plain part is used where the HTML lost the indentation") {
  check_orders(letter_of(multipart("alternative", {plain(closed), html(each_line(closed, "", "<br>\n"))})));
}
