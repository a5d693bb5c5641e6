#pragma once

#include <string_view>
#include <vector>

namespace sw::mail {

struct Line {
  std::string_view text;  ///< Without trailing spaces, or the marks of a quotation.
  bool quoted = false;    ///< Not the sender's own: quoted, forwarded, or the heading that says so.
};

/// The lines of a body, sorted into the sender's own and the quoted. They point into `text`.
/// Under a heading such as Outlook's `From:` block, where no `>` marks follow, all the rest is quoted.
std::vector<Line> sorted_lines(std::string_view text);

/// A `-- ` line, or a phone's "Sent from my ...".
bool starts_signature(std::string_view line);

}  // namespace sw::mail
