#pragma once

#include "rules/rules.hpp"
#include "yaml/node.hpp"

namespace sw::read {

/// All that a realm's JSON report says of the game, which is enough to check its next orders.
struct KnownWorld {
  std::string campaign;
  Setting setting;
  World world;
  RealmId realm{};
  bool every_realm = true;
};

KnownWorld known_world(const yaml::Node& report);

}  // namespace sw::read
