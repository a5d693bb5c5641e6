#pragma once
// What a line of YAML looks like, for finding orders in prose. Reading them is the YAML layer's work.

#include <optional>
#include <string_view>

#include "mail/ascii.hpp"

namespace sw::mail {

struct KeyLine {
  std::string_view key;
  std::string_view value;  ///< Empty if there is only a comment.
};

/// For `key: value` with a key of one or two words, at any indentation.
inline std::optional<KeyLine> key_line(std::string_view line) {
  line = ascii::trim(line);
  const auto colon = line.substr(0, 40).find(':');
  if (colon == ascii::npos || !ascii::is_letter(line[0])) return std::nullopt;
  const auto key = ascii::trim(line.substr(0, colon));
  const auto value = line.substr(colon + 1);
  if (std::ranges::count(key, ' ') > 1 || (!value.empty() && ascii::indent(value) == 0)) return std::nullopt;
  return KeyLine{key, ascii::trim(value).starts_with('#') ? "" : ascii::trim(value)};
}

inline bool is_item_line(std::string_view line) { return ascii::trim(line).starts_with("- "); }

inline bool is_blank_or_comment(std::string_view line) {
  line = ascii::trim(line);
  return line.empty() || line.starts_with('#');
}

/// One of the lines that follow `campaign:` at the top of all orders.
inline bool is_heading_line(std::string_view line) {
  const auto entry = key_line(line);
  return entry && ascii::is_any(entry->key, {"realm", "month", "key"});
}

}  // namespace sw::mail
