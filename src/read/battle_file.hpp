#pragma once

#include <filesystem>

#include "battle/battle.hpp"
#include "battle/field.hpp"
#include "yaml/node.hpp"

namespace sw::read {

struct BattleFile {
  Rules rules;
  battle::Sides sides;
  std::optional<battle::Field> field;  ///< In place of `sides`, for a battle ashore.
};

/// Ships are fully crewed, and a ruleset's path is from `folder`.
BattleFile battle_file(const yaml::Node& root, const std::filesystem::path& folder);

}  // namespace sw::read
