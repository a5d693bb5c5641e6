#pragma once

#include "read/orders.hpp"

namespace sw::read {

/// `{left: 40%, centre: 30%, charge: left}`. Flanks that are left out share what remains.
BattlePlan battle_plan(const yaml::Node& node);

/// Each of these leaves the order's source for its caller to set.
ArmyOrder army_order(const Lexicon& lexicon, const yaml::Node& node);
Recruitment recruit_order(const Lexicon& lexicon, const yaml::Node& node);
Appointment commander_order(const Lexicon& lexicon, const yaml::Node& node);
CountryOrder scout_order(const Lexicon& lexicon, const yaml::Node& node);

std::vector<SiegeEngine> siege_engines(const yaml::Node& list);

}  // namespace sw::read
