#pragma once
// Each of these leaves the order's source for its caller to set. `realm` is whose orders they are.

#include "read/orders.hpp"

namespace sw::read {

/// Thrown for a realm that a player's report does not list, though the campaign may have it.
struct UnlistedRealm {
  int line;
  std::string typed;
};

Research research_order(const Lexicon& lexicon, const yaml::Node& node);
Spy spy_order(const Lexicon& lexicon, const yaml::Node& node);
Exchange gift_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm);
Exchange trade_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm);
PressOrder press_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm);
Proclamation proclaim_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm);
Agreement agree_order(const Lexicon& lexicon, const yaml::Node& list);

}  // namespace sw::read
