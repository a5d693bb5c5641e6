#pragma once
// Private to the reader: what typed characters stand for. Positions are byte offsets into text that ends in a newline.

#include <cstddef>
#include <string>
#include <string_view>

namespace sw::yaml {

/// A file's bytes as UTF-8 in which every line ends in a line feed.
std::string typed_text(std::string_view bytes);

/// A run of spaces of any sort and of invisible characters, within a line.
struct Gap {
  std::size_t end;
  int columns = 0;
  bool has_tab = false;
};
Gap gap_at(std::string_view text, std::size_t at);

/// Whether a space or the end of the line comes next.
bool is_break(std::string_view text, std::size_t at);

/// Whether only spaces and a comment are left on the line.
bool is_line_end(std::string_view text, std::size_t at);

/// The line from `at`, without its newline.
std::string_view rest_of_line(std::string_view text, std::size_t at);

/// The size of the list marker here, or 0: a dash, or what a word processor makes of one, and then a break.
std::size_t list_marker_at(std::string_view text, std::size_t at);

/// The same for the `---` that opens a document, or the fence that comes with text copied from a chat or a web page.
std::size_t opening_marker_at(std::string_view text, std::size_t at);

/// The same for the `...` that closes one.
std::size_t closing_marker_at(std::string_view text, std::size_t at);

}  // namespace sw::yaml
