#include "support/catch.hpp"
#include "yaml/node.hpp"
#include "yaml/values.hpp"

using namespace std::string_view_literals;
using sw::yaml::parse;
using sw::yaml::to_json;

namespace {

std::string repeated(std::string_view piece, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += piece;
  return all;
}

}  // namespace

TEST_CASE("ordinary ways of saving and typing give the same tree") {
  const std::string typed = GENERATE(
      "a:\n  - x y\n  - b: 1\n", "a:\n- x y\n- b: 1", "\uFEFFa:\r\n  - x y\r\n  - b: 1\r\n", "a:\r  - x y\r  - b: 1\r",
      "a:\n\u00A0 -\u00A0x\u00A0y\u00A0\n\u2003\u202F- b:\u00A01\n", "a\u200B:\u200B\n\u200B  - x y\n  - b: \uFEFF1\n",
      "a:\n  – x y\n  • b: 1\n", "# hello\n---\na: [x y, {b: 1}]\n...\n\n# bye\n", "a: [x y, {b: 1}]\n…\n",
      "```yaml\na: [x y, {b: 1}]\n```\n", "```\na: [x y, {b: 1}]\n...\n```",
      "%YAML 1.2\n--- # c\na: [x y, {b: 1}]\n---\n", "—\na: [x y, {b: 1}]", "  a: [x y, {b: 1}]\n  ...\n",
      "a:\n  - “x y”  # it's\n  - ‘b’: „1“\n", "a:\n- \"x y”\n- {b: “1\"}", "a:\t[x\ny,\n\t{b: 1},]\t\n\t\n",
      "a:\n  - \"x\n\u00A0\u00A0  y\"\n  - b: 1", "a:\n  - x\n    y\n  - b:\n      1", "a:\n  - “x\ny”\n  - b: 1",
      "\t{\"a\"\n:[\"x y\",{\"b\":1}]}", "a:\n  - >-\n    x\n\u00A0   y\n  - b: 1\n", "a: [x\x04 y, {b: 1}]\n\x1A");
  CAPTURE(typed);
  CHECK(to_json(parse(typed)) == R"({"a":["x y",{"b":"1"}]})");
}

TEST_CASE("UTF-16 is read") { CHECK(to_json(parse("\xFF\xFEz\0:\0 \0\xE9\0"sv)) == R"({"z":"é"})"); }

TEST_CASE("punctuation inside a value stays") {
  const auto [typed, value] = GENERATE(table<std::string, std::string>({
      {"a: King’s Rest", "King’s Rest"},
      {"a: ‘King’s Rest’", "King’s Rest"},
      {"{a: “King's, Rest”}", "King's, Rest"},
      {"a: \"the “Gull”\"", "the “Gull”"},
      {"a: '“Gull”'", "“Gull”"},
      {"a: “the “Gull””", "the “Gull”"},
      {"a: “Aye” and “Nay”", "“Aye” and “Nay”"},
      {"a: ’Tis", "’Tis"},
      {"a: 'It''s'", "It's"},
      {"a: Fleet #3", "Fleet"},
      {"a: R&D *1!", "R&D *1!"},
      {"{a: Why?}", "Why?"},
      {"a: 1–3–4", "1–3–4"},
      {"a: wait…", "wait…"},
      {"a: \"Null\"", "Null"},
      {"a: 1,000", "1,000"},
      {"a: \"\\_\"", "\u00A0"},
      {"a: one\n  'two", "one 'two"},
      {"a: 'one\n  two: three'", "one two: three"},
      {"a: |\n  'Tis [so\n  – “b”: *c # d\n\n  …\nb: 1", "'Tis [so\n– “b”: *c # d\n\n…\n"},
  }));
  CAPTURE(typed);
  CHECK(sw::yaml::scalar(parse(typed).items.at(0)) == value);
}

TEST_CASE("what spoils the whole file is a fault with its line and cause") {
  const auto [typed, line, cause] = GENERATE(table<std::string, int, std::string>({
      {"a: 1\nb: 'Tis good\nc: 2\n", 2, "not closed"},
      {"a: 'Tis good\nb: King's Rest\n", 1, "not closed"},
      {"a: 'Tis good\nb: the Vikings'\n", 1, "not closed"},
      {"- 'Tis\n- Vikings'\n", 1, "not closed"},
      {"a: 'Tis\n  # Vikings'\n", 1, "not closed"},
      {"a: “Gull\nb: “Tern”\n", 1, "not closed"},
      {"{a: 'Tis, b: King's Rest}", 1, "not closed"},
      {"a: \"x\\", 1, "not closed"},
      {"a:\n\tb: 1\n", 2, "tab"},
      {"a: 1\n---\nb: 2\n", 3, "second document"},
      {"a: 1\n…\n\nBye\n", 4, "marker on line 2"},
      {"a: 1\n... b\n", 2, "end marker"},
      {",", 1, "comma"},
      {"--- ---\n- a\n", 1, "two document markers"},
      {"a: 1\n*Sent*\n", 2, "*Sent*"},
      {"a: {b: 1},\n", 1, "comma"},
      {std::string("a: 1\nb\0"sv), 2, "UTF-8"},
      {"a: 1\nb: \xE9z", 2, "UTF-8"},
      {"a: {b: 1\nc: 2\n", 1, "{ is not closed"},
      {"- [1, 2\n- 3\n", 1, "[ is not closed"},
      {"a: [1}\n", 1, "add the ]"},
      {"a: {b: 1 c: 2}", 1, "comma"},
      {"a: 1\nb: Fleet: Two\n", 2, "quotes"},
      {"a: [Old] Guard", 1, "quotes"},
      {"a:1\nb: 2\n", 1, "space after the colon"},
      {"- a:1\n  b: 2\n", 1, "space after the colon"},
      {"a: {b:{c: 1}}", 1, "space after the colon"},
      {"a:\n  -{b: 1, c: 2}", 2, "space after the dash"},
      {"a: 1\n  b: 2\n", 2, "indentation"},
      {"a:\n    b: 1\n  c: 2\n", 3, "indentation"},
      {"  a: 1\nb: 2\n", 2, "indentation"},
      {"a:\n  - b: 1\n   - c: 2\n", 3, "indentation"},
      {"a:\n  - b\n - c\n", 3, "indentation"},
      {"a:\n  - b\n  c: 1\n", 3, "indentation"},
      {"a:\n  b: retreat at\n66%\n", 3, "wrapped"},
      {"Hello\na: 1\n", 1, "no colon"},
      {"key: x\n#build:\n  - {a: 1}\n", 3, "no heading"},
      {"> a: 1\n", 1, "quoted mail"},
      {"a: 1\nb: \"C:\\games\"\n", 2, "backslash"},
      {R"(["\ud83d"])", 1, "backslash"},
  }));
  CAPTURE(typed);
  CHECK_THROWS_WITH(parse(typed, "red.yaml"), has("red.yaml, line " + std::to_string(line) + ":") && has(cause));
}

TEST_CASE("what spoils one order leaves its neighbours") {
  const auto [order, line, cause] = GENERATE(table<std::string, int, std::string>({
      {"ship: a\n  Ship: b", 3, "twice"},
      {"{pikemen: 1,000}", 2, "write 1000"},
      {"{a: 1, 500, b: 2}", 2, "write 1500"},
      {"[1,000]", 2, "write 1000"},
      {"[pikemen: 1,200]", 2, "write 1200"},
      {"{a: 1,5}", 2, "needs quotes"},
      {"{passing: engage and chase, retreat at 66%}", 2, "a value with a comma needs quotes"},
      {"{a: 1, count:9}", 2, "space after the colon"},
      {"a: 1\n  count:9\n  b: 2", 3, "space after the colon"},
      {"do:\n   -load: 1\n   -sail: 2", 3, "space after the dash"},
      {"{a: 1,, b: 2}", 2, "key is missing"},
      {"name: !Bang Fleet", 2, "quote the name"},
      {"name: &Co Ltd", 2, "quote the name"},
      {"name: *Star", 2, "quote the name"},
      {"{name: ! * @, b: 1}", 2, "quote the name"},
      {"&a [*a]", 2, "quote the name"},
      {"&a b: 1\n  c: 2", 2, "quote the name"},
      {"name: Null", 2, "quotes"},
      {"a\n  - b", 3, "indented too far"},
      {"sail: 1\n    - land: all\n      x: 'y", 3, "indented too far"},
      {"sail: 1\n  - land: all", 3, "indented too far"},
      {"{a: 1}\n  - {b: 2}\n  - c", 3, "indented too far"},
  }));
  CAPTURE(order);
  const auto list = parse("- first\n- " + order + "\n- last\n");
  REQUIRE(sw::yaml::items(list).size() == 3);
  CHECK(sw::yaml::scalar(list.items[0]) == "first");
  CHECK(sw::yaml::scalar(list.items[2]) == "last");
  CHECK_THROWS_WITH(to_json(list.items[1]), has("line " + std::to_string(line) + ":") && has(cause));
}

TEST_CASE("nodes know their lines") {
  const auto root = parse("# c\na:\n  - 'x\n    y'\n  -\n\n  - z\nb:\n\nnull: ~\n");
  CHECK(root.items.at(0).line == 2);
  CHECK(root.items.at(0).items.at(1).line == 5);
  CHECK(root.items.at(0).items.at(2).line == 7);
  CHECK(root.items.at(1).line == 8);
  CHECK(to_json(root) == R"({"a":["x y",null,"z"],"b":null,"null":null})");
  CHECK(to_json(parse("# nothing\n")) == "null");
}

TEST_CASE("JSON is read exactly") {
  const auto root = parse(R"({"a":"\ud83d\udea2\u00e9\/\\u0041\n\"","b":[1,200,-3,null,true,{},[]],"":" “x” # y"})");
  CHECK(root.items.at(0).text == "🚢é/\\u0041\n\"");
  CHECK(to_json(root.items.at(1)) == R"(["1","200","-3",null,"true",{},[]])");
  CHECK(root.items.at(2).text == " “x” # y");
  CHECK(to_json(parse(to_json(root))) == to_json(root));
  CHECK(parse("[\"\u00A0\u200B\u2028\"]").items.at(0).text == "\u00A0\u200B\u2028");
}

TEST_CASE("size and depth have stated limits") {
  CHECK_THROWS_WITH(parse(std::string(sw::text::megabyte + 1, 'a'), "", sw::yaml::order_file_limit), has("1 MB"));
  CHECK(parse(repeated("[", 32) + repeated("]", 32)).items.size() == 1);
  CHECK_THROWS_WITH(parse(repeated("[", 1'000'000)), has("32 deep"));
  CHECK_THROWS_WITH(parse(repeated("- ", 500'000)), has("32 deep"));
}

TEST_CASE("a huge map is checked and overlaid") {
  std::string typed;
  for (int i = 0; i < 50'000; ++i) typed += "k" + std::to_string(i) + ": 1\n";
  auto base = parse(typed);
  sw::yaml::overlay(base, parse(typed + "last: 2"));
  CHECK(sw::yaml::entries(base).size() == 50'001);
  CHECK_THAT(parse(typed + "K7: 2").flaw, has("line 8"));
}

TEST_CASE("an overlay merges maps and replaces the rest") {
  auto base = parse("defences: {a: 1, b: 2}\nlist: [1, 2]\n", "classic");
  SECTION("in the order and spelling of the base") {
    sw::yaml::overlay(base, parse("new: 5\nlist: [3]\nDefenses: {B: 4}\n", "house"));
    CHECK(to_json(base) == R"({"defences":{"a":"1","b":"4"},"list":["3"],"new":"5"})");
    CHECK_THROWS_WITH(sw::yaml::fail(base.items[0].items[1], "bad"), "house, line 3: bad");
  }
  SECTION("keeping a flaw") {
    sw::yaml::overlay(base, parse("defences: {a: 1,000}\n", "house"));
    CHECK_THROWS_WITH(to_json(base), has("house, line 1") && has("1000"));
  }
  SECTION("refusing two spellings of one key") {
    sw::yaml::overlay(base, parse("list: 1\nlists: 2\n", "house"));
    CHECK_THROWS_WITH(to_json(base), has("house, line 2") && has("twice"));
  }
}
