#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sw::mail {

/// Rejoins lines of YAML that a mail program broke near 75 columns and continued at column 0.
/// A line is joined only if its first word would not have fitted above and it cannot stand where it is. Throws a Fault
/// for one that makes sense both as an order and as the rest of a comment or text.
std::vector<std::string> unwrapped(std::span<const std::string_view> lines);

}  // namespace sw::mail
