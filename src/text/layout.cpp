#include "text/layout.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/utf8.hpp"

namespace sw::text {
namespace {

int columns_of(char32_t code) { return code < 0x80 ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

/// How many bytes of `text` fit in `room` columns. At least one character does, so that a caller always advances.
std::size_t bytes_that_fit(std::string_view text, int room) {
  std::size_t at = 0;
  while (at < text.size()) {
    const auto [code, size] = character_at(text, at);
    const int columns = columns_of(code);
    room -= columns;
    if (room < 0 && at > 0 && columns > 0) break;
    at += size;
  }
  return at;
}

/// Printable ASCII with single spaces between words: nearly all text, and a column a byte.
bool is_plain_prose(std::string_view text) {
  char before = ' ';
  for (const char c : text) {
    if (c < ' ' || c > '~' || (c == ' ' && before == ' ')) return false;
    before = c;
  }
  return before != ' ';
}

/// Where to end the first line of `words`, which are parted by single spaces.
std::size_t end_of_line(std::string_view words, int room, bool ascii) {
  const auto fit = ascii ? static_cast<std::size_t>(room) : bytes_that_fit(words, room);
  if (fit >= words.size()) return words.size();
  const auto space = words.substr(0, fit + 1).rfind(' ');
  return space == std::string_view::npos ? fit : space;
}

}  // namespace

std::string one_line(std::string_view typed) {
  if (is_plain_prose(typed)) return std::string(typed);
  std::string result;
  result.reserve(typed.size());
  bool gap = false;
  for (std::size_t at = 0; at < typed.size();) {
    const auto [code, size] = character_at(typed, at);
    at += size;
    if (is_space(code)) {
      gap = !result.empty();
    } else if (!is_invisible(code)) {
      if (gap) result += ' ';
      gap = false;
      if (code < 0x80)
        result += static_cast<char>(code);
      else
        append_character(result, code);
    }
  }
  return result;
}

std::string quoted(std::string_view typed) {
  constexpr int most_columns = 40;
  // Accents take no columns, so they need a bound of their own.
  constexpr std::size_t most_bytes = 400;
  const auto line = one_line(typed);
  auto end = std::min(bytes_that_fit(line, most_columns), most_bytes);
  while (end < line.size() && (line[end] & 0xC0) == 0x80) --end;
  return '"' + line.substr(0, end) + (end < line.size() ? "...\"" : "\"");
}

int width(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int columns = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = character_at(text, at);
    columns += columns_of(code);
    at += size;
  }
  return columns;
}

void wrap(std::string& out, std::string_view lead, std::string_view words, int columns) {
  const bool ascii = is_plain_prose(words);
  std::string cleaned;
  if (!ascii) {
    cleaned = one_line(words);
    words = cleaned;
  }
  if (words.empty()) {
    out.append(lead.substr(0, lead.find_last_not_of(' ') + 1)) += '\n';
    return;
  }
  const int indent = width(lead);
  const int room = std::max(columns - indent, 1);
  out += lead;
  while (true) {
    const auto end = end_of_line(words, room, ascii);
    out.append(words.substr(0, end)) += '\n';
    if (end == words.size()) return;
    words.remove_prefix(words[end] == ' ' ? end + 1 : end);
    out.append(static_cast<std::size_t>(indent), ' ');
  }
}

std::string with_commas(std::int64_t number) {
  auto digits = std::to_string(number);
  const std::size_t first_group = number < 0 ? 4 : 3;
  for (auto at = digits.size(); at > first_group; at -= 3) digits.insert(at - 3, 1, ',');
  return digits;
}

std::string listed(std::span<const std::string> items, std::string_view last_link) {
  std::string result;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && i + 1 == items.size())
      result.append(" ").append(last_link).append(" ");
    else if (i > 0)
      result += ", ";
    result += items[i];
  }
  return result;
}

}  // namespace sw::text
