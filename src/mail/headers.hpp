#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clock/time.hpp"

namespace sw::mail {

/// The block of `Name: value` fields at the start of a text. Each value is cut to a few thousand bytes before GMime
/// decodes it, since GMime's address parser is recursive and it parses all of a message's addresses unasked.
class Headers {
 public:
  explicit Headers(std::string_view text);

  /// Unfolded and trimmed, but not decoded. `name` is given in lower case.
  std::vector<std::string_view> all(std::string_view name) const;
  std::optional<std::string_view> find(std::string_view name) const;
  std::string_view operator[](std::string_view name) const { return find(name).value_or(""); }

  /// Every mailbox in every field of that name, in lower case, valid or not.
  std::vector<std::string> addresses(std::string_view name) const;
  std::optional<clocks::Time> date() const;
  std::string message_id() const;
  std::string subject() const;

 private:
  std::vector<std::pair<std::string, std::string>> fields_;
};

/// A message up to the end of its headers, and never more than 256 kB.
std::string_view head_of(std::string_view message);

/// Bytes of unknown origin as one line of valid UTF-8.
std::string printable(std::string_view bytes);

}  // namespace sw::mail
