#pragma once
// The words for stances, which are the same in orders, order forms and reports.

#include <array>
#include <string>
#include <string_view>

#include "world/steps.hpp"

namespace sw {

/// Each in the order of its enum.
constexpr std::array<std::string_view, 4> weather_phrases{"put to shore and surrender", "put to shore and fight",
                                                          "ride out", "avoid"};
constexpr std::array<std::string_view, 4> serpent_phrases{"run", "fight", "run aground", "run a harbour"};
constexpr std::array<std::string_view, 4> tactic_phrases{"engage", "engage and chase", "run", "flee"};
constexpr std::array<std::string_view, compass_points> compass_ids{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
constexpr std::array<std::string_view, compass_points> compass_words{"north", "north-east", "east", "south-east",
                                                                     "south", "south-west", "west", "north-west"};

/// A fleet's stances as it would type them, with the default for any that it has not given.
struct StancePhrases {
  std::string_view weather;
  std::string_view serpents;
  std::string passing;
  std::string occupy;
  std::string_view landing;
};
StancePhrases phrases_for(const Stances& stances);

/// "66%", "0.25%"
std::string to_text(Percent percent);

/// "2", "2.5"
std::string to_text(Points points);

}  // namespace sw
