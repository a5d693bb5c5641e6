#pragma once
// Private to the reader: values in straight or curly quotes.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sw::yaml {

/// Where a value stands, which decides what may follow its closing quote.
struct Setting {
  int line;
  int parent_column;  ///< Of the key or dash that it belongs to.
  bool in_brackets;
  bool may_be_key;
};

/// If a quoted value starts at `at`, appends it to `out` as yaml-cpp needs it, and gives its end.
/// Throws a Fault if the quote is not closed where the value ends.
std::optional<std::size_t> copy_quoted(std::string_view text, std::size_t at, const Setting& setting, std::string& out);

/// Appends `value` in single quotes.
void append_quoted(std::string& out, std::string_view value);

}  // namespace sw::yaml
