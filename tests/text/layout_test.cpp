#include "text/layout.hpp"

#include <limits>
#include <vector>

#include "support/catch.hpp"

namespace {

std::string wrapped(std::string_view lead, std::string_view words, int columns) {
  std::string out;
  sw::text::wrap(out, lead, words, columns);
  return out;
}

}  // namespace

TEST_CASE("players' text cannot forge a line") {
  CHECK(sw::text::one_line(" a\r\n\tb\u2028c\u0085d ") == "a b c d");
  CHECK(sw::text::one_line("a\x1B[0m\x7F\u009B") == "a[0m");
  CHECK(sw::text::one_line(std::string("a\xE2\x80") + "\xAEz") == "az");
  CHECK(sw::text::one_line("می\u200Cرود") == "می\u200Cرود");
}

TEST_CASE("a quoted value is cut short") {
  CHECK(sw::text::quoted("a\nb") == "\"a b\"");
  CHECK(sw::text::quoted(std::string(40, 'x')) == '"' + std::string(40, 'x') + '"');
  CHECK(sw::text::quoted(std::string(41, 'x')) == '"' + std::string(40, 'x') + "...\"");
  std::string accents = "a";
  for (int i = 0; i < 1000; ++i) accents += "\u0301";
  CHECK(sw::text::quoted(accents).ends_with("\u0301...\""));
}

TEST_CASE("width counts columns") {
  CHECK(sw::text::width("fleet") == 5);
  CHECK(sw::text::width("艦隊") == 4);
  CHECK(sw::text::width("e\u0301") == 1);
}

TEST_CASE("wrap fills lines under a lead") {
  CHECK(wrapped("- ", "one two three four", 9) == "- one two\n  three\n  four\n");
  CHECK(wrapped("", " one\n two ", 9) == "one two\n");
  CHECK(wrapped("", "a abcdefghij", 4) == "a\nabcd\nefgh\nij\n");
  CHECK(wrapped("é ", "艦隊艦 隊", 7) == "é 艦隊\n  艦 隊\n");
  CHECK(wrapped("long ", "艦隊", 2) == "long 艦\n     隊\n");
  CHECK(wrapped("Day 1: ", "", 20) == "Day 1:\n");
}

TEST_CASE("numbers and lists read as prose") {
  CHECK(sw::text::with_commas(999) == "999");
  CHECK(sw::text::with_commas(-999) == "-999");
  CHECK(sw::text::with_commas(12'345) == "12,345");
  CHECK(sw::text::with_commas(std::numeric_limits<std::int64_t>::min()) == "-9,223,372,036,854,775,808");
  using Words = std::vector<std::string>;
  CHECK(sw::text::listed(Words{}).empty());
  CHECK(sw::text::listed(Words{"a"}) == "a");
  CHECK(sw::text::listed(Words{"a", "b"}) == "a and b");
  CHECK(sw::text::listed(Words{"a", "b", "c"}, "or") == "a, b or c");
}
