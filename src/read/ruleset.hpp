#pragma once

#include "rules/rules.hpp"
#include "yaml/node.hpp"

namespace sw::read {

/// Reads a whole ruleset: one with nothing left to extend.
Rules ruleset(const yaml::Node& root);

}  // namespace sw::read
