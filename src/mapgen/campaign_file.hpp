#pragma once

#include <string>

namespace sw::mapgen {

struct NewCampaign {
  std::string name;
  std::string ruleset;
  std::string map;
  int realms = 0;
  bool bots = false;  ///< Whether the program plays every realm.
  std::string seed;   ///< For the realms' names.
};

/// A commented campaign.yaml, ready to start or edit.
std::string campaign_file(const NewCampaign& campaign);

}  // namespace sw::mapgen
