#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sw::mail {

/// One leaf of a MIME tree.
struct Part {
  /// Where a message offers its body in two forms, the one to which this part belongs.
  enum class Form { both, plain, rich };

  std::string type;     ///< Such as "text/plain", in lower case.
  std::string charset;  ///< As declared, or empty.
  std::string name;     ///< One line.
  std::string bytes;    ///< With the transfer encoding undone.
  Form form = Form::both;
  bool attached = false;  ///< A file, and not a piece of the body.
  bool flowed = false;
  bool delete_space = false;

  /// The bytes as UTF-8, which they are taken to be if no charset is declared. Throws a Fault if they do not fit.
  std::string decoded() const;
};

/// A message's parts in order. An enclosed message is one part. Throws a Fault if it is too intricate to read quickly.
std::vector<Part> parts_of(std::string_view message);

}  // namespace sw::mail
