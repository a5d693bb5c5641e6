#pragma once
// Private to the reader: guessing what was meant by text that is not YAML.

#include <string>
#include <string_view>

namespace sw::yaml {

/// The fix for a colon or a leading dash that lacks its space, or nothing if `typed` shows neither slip.
std::string spacing_advice(std::string_view typed);

/// One of yaml-cpp's complaints, in plain words and with the likely fix.
std::string plain_words(std::string_view complaint, std::string_view line);

}  // namespace sw::yaml
