#pragma once
// Finding the files that a campaign names.

#include <filesystem>
#include <vector>

#include "yaml/node.hpp"

namespace sw::read {

/// Opens rulesets and maps, and remembers which files on disk it has read.
class Sources {
 public:
  /// A map that `name` gives: built in, or a path from `folder`.
  yaml::Node map(const yaml::Node& name, const std::filesystem::path& folder);

  /// The same for a ruleset, laid over all that it extends and under `house_rules`. With no name it is classic.
  yaml::Node ruleset(const yaml::Node* name, const yaml::Node* house_rules, const std::filesystem::path& folder);

  const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

 private:
  /// Leaves `folder` as that of the file.
  yaml::Node open(std::string_view sort, const yaml::Node& name, std::filesystem::path& folder);

  std::vector<std::filesystem::path> files_read_;
};

/// Reads and parses a map, ruleset, campaign or other file of the referee's.
yaml::Node load(const std::filesystem::path& path);

}  // namespace sw::read
