#pragma once

#include <vector>

#include "archive/archive.hpp"

namespace sw::campaign {

struct Verdict {
  int months = 0;
  int replayed = 0;
  int superseded = 0;
  std::vector<int> by_hash_alone;  ///< Resolved under another revision of the engine's rules.
  Digest last_hash{};
};

/// Checks the file, the chain of hashes and the dice commitment, and replays every month that this engine resolved.
/// Throws a Fault that names the month at the first difference.
Verdict verify(const archive::Archive& archive);

}  // namespace sw::campaign
