#pragma once

#include "world/steps.hpp"
#include "yaml/node.hpp"

namespace sw::read {

WeatherStance weather_stance(const yaml::Node& node);
SerpentStance serpent_stance(const yaml::Node& node);

/// "engage and chase, retreat at 66%", "flee", "fight to the death", "retreat at 50%"
BattleStance battle_stance(const yaml::Node& node);

/// "apart" rather than "join"
bool lands_apart(const yaml::Node& node);

}  // namespace sw::read
