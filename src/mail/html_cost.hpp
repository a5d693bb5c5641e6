#pragma once

#include <string_view>

namespace sw::mail {

/// Whether Gumbo can be trusted with this. Its time and memory grow with the tags times those still open, and with the
/// square of a tag's attributes, so a cap on size alone would still let one message take minutes.
bool is_quick_html(std::string_view html);

}  // namespace sw::mail
