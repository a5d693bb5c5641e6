#pragma once
// Private to the reader: flaws that show in a map or list as it is built.

#include <string>
#include <string_view>

#include "yaml/node.hpp"

namespace sw::yaml {

/// The first flaw stands: later ones tend to follow from it.
void spoil(Node& node, std::string flaw, int line);

/// What to say of two entries of a map whose keys mean the same.
std::string repeated_key_flaw(const Node& first, const Node& again);

/// Spoils a finished map if it has a key twice.
void spoil_repeated_key(Node& map);

/// Spoils a map whose next key has no colon.
void spoil_lone_key(Node& map, std::string_view key, int line);

/// Spoils a list whose next item, which stands hard against a comma, is the rest of the number before it.
void spoil_split_number(Node& list, std::string_view item, int line);

}  // namespace sw::yaml
