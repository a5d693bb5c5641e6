#include "yaml/values.hpp"

#include <array>

#include "support/catch.hpp"

namespace yaml = sw::yaml;

namespace {

yaml::Node value_of(const std::string& typed) { return yaml::parse("a: " + typed).items.at(0); }

}  // namespace

TEST_CASE("whole numbers are decimal") {
  CHECK(yaml::integer(value_of("010"), 0, 99) == 10);
  CHECK(yaml::integer(value_of("−1,200"), -2000, 0) == -1200);
  CHECK(yaml::integer(value_of("1,234,567"), 0, 9'999'999) == 1'234'567);
  const auto* typed = GENERATE("1000", "+1000", "1,000", "1 000", "1\u202F000", "\"1\u00A0000\"");
  CHECK(yaml::integer(value_of(typed), 0, 1000) == 1000);
}

TEST_CASE("other numbers are refused with the range") {
  const auto* typed = GENERATE("5001", "-1", "18446744073709551617", "0x10", "1e3", "1.5", "1.000", "1,00", "10,00",
                               "0,100", "1 2", "+-1", "+", "nine", "9 ships");
  CAPTURE(typed);
  CHECK_THROWS_WITH(yaml::integer(value_of(typed), 0, 5000), has("line 1") && has("from 0 to 5,000"));
}

TEST_CASE("percentages need their sign") {
  CHECK(yaml::hundredths_of_percent(value_of("12.5%")) == 1250);
  CHECK(yaml::hundredths_of_percent(value_of("100 %")) == 10'000);
  CHECK(yaml::hundredths_of_percent(value_of("0")) == 0);
  CHECK_THROWS_WITH(yaml::hundredths_of_percent(value_of("0.5")), has("percent sign"));
  const auto* typed = GENERATE("100.01%", "-1%", "1.000%", "12,5%", ".%", "99999999999999999999%");
  CHECK_THROWS_WITH(yaml::hundredths_of_percent(value_of(typed)), has("0% to 100%"));
}

TEST_CASE("halves are read in each form") {
  for (const auto* typed : {"1.5", "1 1/2", "1½", "1 ½"}) CHECK(yaml::halves(value_of(typed), 9) == 3);
  for (const auto* typed : {"0.5", "1/2", "½"}) CHECK(yaml::halves(value_of(typed), 9) == 1);
  CHECK(yaml::halves(value_of("9"), 9) == 18);
  for (const auto* typed : {"9.5", "11/2", "1.25", "-1", "1.5½"})
    CHECK_THROWS_WITH(yaml::halves(value_of(typed), 9), has("0 to 9"));
}

TEST_CASE("words and names are read as typed") {
  CHECK(yaml::boolean(value_of("YES")));
  CHECK_FALSE(yaml::boolean(value_of("off")));
  CHECK_THROWS_WITH(yaml::boolean(value_of("maybe")), has("true"));
  CHECK(yaml::name(value_of(R"("艦隊\nX")"), 4) == "艦隊 X");
  CHECK_THROWS_WITH(yaml::name(value_of("abcde"), 4), has("at most 4"));
  CHECK_THROWS_WITH(yaml::name(value_of("__")), has("not a name"));
  CHECK_THROWS_WITH(yaml::scalar(value_of("")), has("no value"));
  CHECK_THROWS_WITH(yaml::scalar(value_of("[b]")), has("not a list"));
  CHECK(yaml::choice(value_of("Triremes"), "ship", {"bireme", "trireme"}) == 1);
  CHECK_THROWS_WITH(yaml::choice(value_of("trirem"), "ship", {"trireme"}), has("did you mean trireme?"));
  const std::array<std::string_view, 2> troops{"archers", "pikemen"};
  CHECK(yaml::key_choice(value_of("{Pikeman: 1}").items.at(0), "troop", troops) == 1);
}

TEST_CASE("lists and maps may be empty, and a list may be one value") {
  CHECK(yaml::items(value_of("")).empty());
  CHECK(yaml::entries(value_of("~")).empty());
  const auto lone = value_of("{b: 1, c: 2}");
  CHECK(yaml::items(lone).data() == &lone);
  CHECK_THROWS_WITH(yaml::items(value_of("*all")), has("quote"));
  CHECK_THROWS_WITH(yaml::entries(value_of("[b]")), has("not a list"));
  CHECK_THROWS_WITH(yaml::entries(value_of("pikemen:3")), has("space after the colon"));
}

TEST_CASE("fields are found by stem") {
  const auto map = yaml::parse("Defenses: 1\nSHIPS: 2\nship: 3\nat:\nname: null\n");
  const yaml::Fields fields(map, {"defence", "ship", "ships", "at", "name", "count"});
  CHECK(fields["defence"].text == "1");
  CHECK(fields["ships"].text == "2");
  CHECK(fields["ship"].text == "3");
  CHECK(fields.find("at") == nullptr);
  CHECK(fields.find("count") == nullptr);
  CHECK_THROWS_WITH(fields["at"], has("line 4") && has("no value"));
  CHECK_THROWS_WITH(fields["name"], has("line 5") && has("quotes"));
  CHECK_THROWS_WITH(fields["count"], has("\"count\" is missing"));
}

TEST_CASE("fields refuse what they do not know") {
  const auto [typed, cause] = GENERATE(table<std::string, std::string>({
      {"ship: a\ncuont: 1", "line 2: no key \"cuont\"; did you mean count?"},
      {"ship: a\nships: b", "line 2: \"ships\" is given twice"},
      {"{ship: a, count:9}", "space after the colon"},
      {"ship:{a: 1}", "space after the colon"},
      {"{ship: a, count}", "needs quotes"},
  }));
  const auto map = yaml::parse(typed);
  CHECK_THROWS_WITH(yaml::Fields(map, {"ship", "count"}), has(cause));
}

TEST_CASE("a huge map of fields is matched") {
  std::vector<std::string> keys(20'000);
  std::string typed;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    keys[i] = std::to_string(i) + "-ship";
    typed += keys[i] + "s: x\n";
  }
  const std::vector<std::string_view> known(keys.begin(), keys.end());
  const auto map = yaml::parse(typed);
  CHECK(yaml::Fields(map, known)["19999-ship"].line == 20'000);
}
