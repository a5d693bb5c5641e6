#pragma once

#include <string>
#include <string_view>

#include "text/layout.hpp"

namespace sw::report {

/// Plain text in 72 columns. Whatever it is given is set as text, so no name can forge a line.
struct Page {
  static constexpr int columns = 72;
  std::string text;

  void line(std::string_view lead, std::string_view words) { text::wrap(text, lead, words, columns); }
  void paragraph(std::string_view words) { line("", words); }
  void blank() { text += '\n'; }
  void rule(char mark) { text.append(columns, mark) += '\n'; }

  void heading(std::string_view title) {
    blank();
    paragraph(title);
    rule('-');
  }
};

}  // namespace sw::report
