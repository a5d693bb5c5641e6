#pragma once

#include <string>

namespace sw::mail {

/// The lines that a reader of the HTML sees, with "> " before each quoted one. No-break spaces are kept.
/// Throws a Fault if the HTML is too intricate to read quickly.
std::string text_of_html(const std::string& html);

}  // namespace sw::mail
