#pragma once
// Matching words as people type them. All text is UTF-8.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sw::text {

/// The form in which names are compared: Unicode-normalised, in one letter case, without apostrophes, and with each
/// run of spaces, underscores and dashes as one hyphen, none at the ends. "King’s  Rest" gives "kings-rest".
std::string fold(std::string_view typed);

/// The form in which the game's own vocabulary is compared: folded, singular, and in one of the accepted spellings.
/// "Penteconters" and "pentaconter" agree; so do "defenses" and "defence", "pikeman" and "pikemen".
std::string stem(std::string_view typed);

/// The candidate that a slip of the hand would explain, if any.
std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> candidates);

/// `no ship class "trirem"; did you mean trireme?`, or with no near miss, the choices if they are few.
std::string no_such(std::string_view what, std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace sw::text
