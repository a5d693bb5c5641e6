#pragma once

#include <string>
#include <string_view>

#include "world/map.hpp"

namespace sw::mapgen {

/// Commented YAML that reads back as the same map. `heading` is the comment at its top.
std::string map_file(const Map& map, std::string_view heading);

/// The heading of a generated map, which says how to make it again.
std::string heading_for(int realms, std::string_view seed);

/// Text as a YAML value, in quotes if it needs them.
std::string yaml_text(std::string_view words);

/// The same for a word of a command that somebody may paste.
std::string shell_word(std::string_view words);

}  // namespace sw::mapgen
