#pragma once

#include <string_view>

#include "read/map.hpp"
#include "yaml/node.hpp"

inline sw::Map map_from(std::string_view text) { return sw::read::map(sw::yaml::parse(text)); }
