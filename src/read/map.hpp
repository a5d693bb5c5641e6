#pragma once

#include "world/map.hpp"
#include "yaml/node.hpp"

namespace sw::read {

Map map(const yaml::Node& root);

}  // namespace sw::read
