#pragma once

#include <chrono>
#include <filesystem>

#include "text/fault.hpp"

namespace sw::campaign {

class Busy : public TryLater {
 public:
  using TryLater::TryLater;
};

/// The right to change a campaign. The system lets it go when the process ends, however that happens.
class Lock {
 public:
  /// Throws Busy if another command still holds it after `patience`.
  Lock(const std::filesystem::path& folder, std::chrono::seconds patience);
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock();

 private:
  int file_;
};

constexpr std::chrono::seconds usual_patience{60};

}  // namespace sw::campaign
