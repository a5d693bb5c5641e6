#pragma once
// Bounds for a ruleset's numbers, which keep every sum that the engine makes far inside its integers.

#include "read/terms.hpp"

namespace sw::read {

constexpr int most_figure = 10'000;
constexpr Count most_price = 100'000'000;
constexpr int most_months = 1200;

inline int figure(const yaml::Node& node, int least = 0) { return small_number(node, least, most_figure); }
inline int months(const yaml::Node& node) { return small_number(node, 1, most_months); }
inline Count price(const yaml::Node& node) { return yaml::integer(node, 0, most_price); }

/// The sections of a ruleset that are about realms and war ashore.
LandRules land_rules(const yaml::Fields& ruleset, const Terms& terms);

}  // namespace sw::read
