#pragma once
// Stepping through UTF-8.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace sw::text {

struct Character {
  char32_t code;
  std::size_t size;  ///< In bytes.
};

/// The first character of some text. A stray byte reads as U+FFFD, one byte long.
Character decode_character(std::string_view text);

/// The character that starts at byte `at`, which must be inside the text.
inline Character character_at(std::string_view text, std::size_t at) {
  const auto byte = static_cast<unsigned char>(text[at]);
  return byte < 0x80 ? Character{byte, 1} : decode_character(text.substr(at));
}

void append_character(std::string& out, char32_t code);

inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Any of Unicode's white space, line breaks included.
constexpr bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000;
}

/// Control, direction-changing and zero-width characters, but not the two joiners, which some scripts spell with.
constexpr bool is_invisible(char32_t c) {
  if (c < 0xA0) return (c < ' ' || c >= 0x7F) && !is_space(c);
  return c == 0xAD || c == 0x61C || c == 0x200B || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF;
}

}  // namespace sw::text
