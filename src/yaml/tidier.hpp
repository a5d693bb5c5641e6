#pragma once
// Private to the reader: the state of `tidy`, shared by its work on lines and on the tokens within them.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/tidy.hpp"
#include "yaml/typed.hpp"

namespace sw::yaml {

class Tidier {
 public:
  explicit Tidier(std::string_view typed) : in_(typed) {}
  Tidied run() &&;

 private:
  /// How far the current value has got. A plain one may go on in the next line.
  enum class Value { awaited, anchored, plain, closed };

  struct Bracket {
    char opener;
    int line;
    std::size_t start;
    bool has_colon = false;  ///< In the current entry.
  };

  // tidy_lines.cpp
  void read_line();
  bool read_document_marker(int indent);
  bool read_line_under_value(int indent);
  void read_tokens();
  void finish_keyless_line();
  void read_block_text();
  void next_line();

  // tidy_tokens.cpp
  void read_token();
  void read_colon();
  void read_value();
  bool read_symbol();
  void read_plain();
  bool ends_plain(std::size_t at) const;
  void open_bracket();
  void end_entry();
  [[noreturn]] void fail_unclosed() const;
  [[noreturn]] void fail_in_line(const std::string& cause) const;

  bool has_value() const { return value_ == Value::plain || value_ == Value::closed; }
  int column(std::size_t offset) const { return static_cast<int>(offset - out_line_start_); }

  std::string_view in_;
  std::size_t at_ = 0;
  std::size_t in_line_start_ = 0;
  int line_ = 1;

  std::string out_;
  std::size_t out_line_start_ = 0;
  std::unordered_map<std::size_t, Note> notes_;

  int root_column_ = -1;    ///< Negative until the document starts.
  int closing_line_ = 0;    ///< Of the marker that ended the document.
  int parent_column_ = -1;  ///< Of the last key or dash outside brackets.
  bool parent_is_key_ = false;
  int stray_column_ = -1;  ///< Of a stray item, while the lines under it are being left out.
  bool line_has_key_ = false;
  bool line_needs_key_ = false;
  std::vector<Bracket> brackets_;

  Value value_ = Value::awaited;
  std::size_t value_start_ = 0;  ///< In `out_`, as is the end.
  std::size_t value_end_ = 0;
  int value_line_ = 0;
};

}  // namespace sw::yaml
