#pragma once
// Setting text in columns. All text is UTF-8.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sw::text {

/// Players' text made safe to print: line breaks and runs of white space become one space, none at the ends, and
/// control and direction-changing characters are dropped.
std::string one_line(std::string_view typed);

/// `one_line` in double quotes, cut short with "..." past 40 columns: for naming a bad value in a message.
std::string quoted(std::string_view typed);

/// Columns on a terminal.
int width(std::string_view text);

/// Appends `words` to `out` as lines of at most `columns`, each ending in a newline. The first line starts with `lead`
/// and the others with as many spaces. A word too long for a line is broken. `words` is read as by `one_line`.
void wrap(std::string& out, std::string_view lead, std::string_view words, int columns = 72);

/// 12,345
std::string with_commas(std::int64_t number);

/// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last_link = "and");

}  // namespace sw::text
