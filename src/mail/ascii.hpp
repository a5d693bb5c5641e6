#pragma once
// Helpers for the ASCII words of mail protocols. Other bytes pass through unchanged, whatever the locale.

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace sw::mail::ascii {

constexpr auto npos = std::string_view::npos;

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

inline std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(" \t\r\n") + 1); }

inline std::string_view trim(std::string_view text) {
  text = trim_end(text);
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

inline std::size_t indent(std::string_view line) { return std::min(line.find_first_not_of(" \t"), line.size()); }

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

/// In any letter case. `start` is given in lower case, as are the `choices` below.
inline bool begins(std::string_view text, std::string_view start) {
  return std::ranges::equal(text.substr(0, start.size()), start, {}, [](char c) { return lower(c); });
}

inline bool begins_any(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [&](auto choice) { return begins(text, choice); });
}

inline bool is_any(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices,
                             [&](auto choice) { return text.size() == choice.size() && begins(text, choice); });
}

/// Takes the first line off `text` and gives it without its LF or CRLF.
inline std::string_view take_line(std::string_view& text) {
  auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace sw::mail::ascii
