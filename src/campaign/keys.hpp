#pragma once
// A realm's key for a month proves that orders are its own. Keys owe nothing to the dice secret, which is published.

#include <span>
#include <string>
#include <string_view>

#include "archive/players.hpp"

namespace sw::campaign {

/// "7F3K-9QXM-2HTD-V8WA"
std::string key_for(const Digest& secret, const archive::Player& player, int month);

/// In any case and spacing, with O for 0 and I or L for 1.
bool is_same_key(std::string_view typed, std::string_view key);

/// Anywhere in the text, however it is typed.
bool has_key(std::string_view text, std::string_view key);

/// The text less each of `keys`, however it is typed, and less anything shaped like one after the word "key".
std::string without_keys(std::string_view text, std::span<const std::string> keys);

/// Less anything that looks like anyone's key. Not for orders, where a route such as 1001-1002-1003-1004 does.
std::string without_key_shapes(std::string_view words);

}  // namespace sw::campaign
