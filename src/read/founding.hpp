#pragma once
// The part of campaign.yaml that `start` freezes.

#include <filesystem>

#include "dice/digest.hpp"
#include "read/sources.hpp"
#include "rules/rules.hpp"
#include "yaml/values.hpp"

namespace sw::read {

/// The id that the referee's own report goes by, and so no realm's.
constexpr std::string_view referee_id = "referee";

/// All the keys of campaign.yaml.
yaml::Fields campaign_fields(const yaml::Node& root);

/// The keys of one of its realms.
yaml::Fields realm_fields(const yaml::Node& node);

/// A realm's id and name, from those keys.
Banner banner(const yaml::Fields& realm);

/// Realms, each with its entry in the file.
using Newcomers = std::vector<std::pair<RealmId, const yaml::Node*>>;

/// Gives each a free starting position of the map, by dice, with the ruleset's outfit.
void deal_out_starts(const Setting& setting, World& world, const Newcomers& newcomers, const Digest& secret);

/// Mans the countries that nobody owns.
void raise_garrisons(const Setting& setting, World& world);

struct Founding {
  std::string name;
  Setting setting;
  World world;  ///< Month 0. Realms are in the order of their ids, so the order of the file cannot matter.
};

/// `secret` deals out the map's starting positions.
Founding founding(const yaml::Node& root, const std::filesystem::path& folder, Sources& sources, const Digest& secret);

}  // namespace sw::read
