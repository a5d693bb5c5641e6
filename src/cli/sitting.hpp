#pragma once

#include "campaign/campaign.hpp"
#include "cli/command.hpp"

namespace sw::cli {

/// A campaign that is open for a command. When the command ends, however it does, its notices are shown.
class Sitting {
 public:
  /// With `patience` it takes the lock, and may change the campaign.
  explicit Sitting(const Call& call, std::optional<std::chrono::seconds> patience = std::nullopt);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting();

  campaign::Campaign& operator*() { return campaign_; }
  campaign::Campaign* operator->() { return &campaign_; }

  /// Points out an edit to what `start` froze.
  void mention_drift();

  /// The id of a realm that has been typed by its id or name.
  std::string realm(const std::string& typed);

 private:
  std::unique_ptr<campaign::Lock> lock_;
  campaign::Campaign campaign_;
};

inline const Option now_option{"now", "TIME",
                               "Take this as the time, as in 2027-02-01T18:00Z, in place of the clock's."};

}  // namespace sw::cli
