#include "yaml/advice.hpp"

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <initializer_list>

#include "text/layout.hpp"
#include "text/utf8.hpp"

namespace sw::yaml {

std::string spacing_advice(std::string_view typed) {
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  if (typed.size() > 1 && typed[0] == '-' && typed[1] != ' ' && typed[1] != '-' && !text::is_digit(typed[1]))
    return fmt::format("put a space after the dash in {}", text::quoted(typed));
  for (std::size_t at = 1; at + 1 < typed.size(); ++at) {
    const bool clock_time = text::is_digit(typed[at - 1]) && text::is_digit(typed[at + 1]);
    if (typed[at] == ':' && typed[at + 1] != ' ' && typed[at + 1] != '/' && !clock_time)
      return fmt::format("put a space after the colon in {}", text::quoted(typed));
  }
  return {};
}

std::string plain_words(std::string_view complaint, std::string_view line) {
  namespace said = YAML::ErrorMsg;
  const auto is_one_of = [&](std::initializer_list<std::string_view> known) {
    return std::ranges::any_of(known, [&](std::string_view start) { return complaint.starts_with(start); });
  };
  if (is_one_of({said::INVALID_ESCAPE, said::INVALID_HEX, said::INVALID_UNICODE}))
    return "a backslash inside double quotes starts a code, and this one is not valid; use single quotes, or write "
           "\\\\";
  if (auto advice = spacing_advice(line); !advice.empty()) return advice;
  if (is_one_of({said::END_OF_MAP_FLOW, said::END_OF_SEQ_FLOW, said::FLOW_END}))
    return "the text in brackets cannot be read; put commas between the items, and quotes around a name with "
           "punctuation";
  if (is_one_of({said::END_OF_MAP, said::END_OF_SEQ, said::BLOCK_ENTRY}))
    return fmt::format("{} does not line up with the lines above it; check its indentation and its dash",
                       text::quoted(line));
  return fmt::format("{} cannot be read; check its indentation, and put quotes around a name with punctuation",
                     text::quoted(line));
}

}  // namespace sw::yaml
