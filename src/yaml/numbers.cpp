#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "text/layout.hpp"
#include "text/utf8.hpp"
#include "yaml/values.hpp"

namespace sw::yaml {
namespace {

/// Decimal digits with an optional minus sign, and nothing else. Nothing if too large to hold.
std::optional<std::int64_t> decimal(std::string_view typed) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
  if (error != std::errc() || end != typed.data() + typed.size()) return std::nullopt;
  return number;
}

/// The digits of a number written in threes with `separator` between, or nothing if it is not written so.
std::string ungrouped(std::string_view typed, char separator) {
  if (typed.size() < 5 || typed.size() % 4 == 0 || typed[0] == '0') return {};
  std::string digits;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const bool between = (typed.size() - i) % 4 == 0;
    if (between ? typed[i] != separator : !text::is_digit(typed[i])) return {};
    if (!between) digits += typed[i];
  }
  return digits;
}

std::optional<std::int64_t> whole_number(std::string_view typed) {
  std::string sign;
  if (typed.starts_with('+')) {
    typed.remove_prefix(1);
  } else if (typed.starts_with('-') || typed.starts_with("−")) {
    typed.remove_prefix(text::character_at(typed, 0).size);
    sign = "-";
  }
  if (std::ranges::all_of(typed, text::is_digit)) return decimal(sign.append(typed));
  return decimal(sign + ungrouped(typed, ',') + ungrouped(typed, ' '));
}

/// 12.5 as 1250. A third decimal place is refused, since 1.000 may mean a thousand.
std::optional<std::int64_t> hundredths(std::string_view typed) {
  const auto point = std::min(typed.find('.'), typed.size());
  const auto places = typed.substr(std::min(point + 1, typed.size()));
  auto digits = std::string(typed.substr(0, point)).append(places);
  if (places.size() > 2 || digits.empty() || !std::ranges::all_of(digits, text::is_digit)) return std::nullopt;
  return decimal(digits.append(2 - places.size(), '0'));
}

/// Removes `ending` and a space before it, if the text ends so.
bool remove_ending(std::string& typed, std::string_view ending) {
  if (!typed.ends_with(ending)) return false;
  typed.resize(typed.size() - ending.size());
  if (typed.ends_with(' ')) typed.pop_back();
  return true;
}

}  // namespace

std::int64_t integer(const Node& node, std::int64_t least, std::int64_t most) {
  auto number = decimal(scalar(node));
  if (!number) number = whole_number(text::one_line(node.text));
  if (number && *number >= least && *number <= most) return *number;

  const auto wanted = fmt::format("a whole number from {} to {}", text::with_commas(least), text::with_commas(most));
  if (!ungrouped(node.text, '.').empty())
    fail(node, fmt::format("the point in {} could mark thousands or a fraction; write {}, without it",
                           text::quoted(node.text), wanted));
  const bool numeric = number || std::ranges::all_of(node.text, text::is_digit);
  fail(node, fmt::format("{} is {}; write {}", text::quoted(node.text), numeric ? "out of range" : "not a plain number",
                         wanted));
}

int hundredths_of_percent(const Node& node, int most) {
  auto typed = text::one_line(scalar(node));
  const bool has_sign = remove_ending(typed, "%");
  const auto number = hundredths(typed);
  if (!number || *number > std::int64_t{most} * 100)
    fail(node, fmt::format("{} is not a percentage from 0% to {}%; write it like 12.5%, with at most two decimals",
                           text::quoted(node.text), text::with_commas(most)));
  if (!has_sign && *number != 0)
    fail(node, fmt::format("{} needs a percent sign; write 50% for a half", text::quoted(node.text)));
  return static_cast<int>(*number);
}

int halves(const Node& node, int most) {
  auto typed = text::one_line(scalar(node));
  if (typed == "1/2") typed = "½";
  if (remove_ending(typed, "½") || remove_ending(typed, " 1/2")) typed += ".5";
  const auto number = hundredths(typed);
  if (!number || *number % 50 != 0 || *number > std::int64_t{most} * 100)
    fail(node, fmt::format("{} is not a number from 0 to {} in steps of a half; write it like 2 or 1.5",
                           text::quoted(node.text), text::with_commas(most)));
  return static_cast<int>(*number / 50);
}

}  // namespace sw::yaml
