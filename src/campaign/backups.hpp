#pragma once

#include "campaign/campaign.hpp"

namespace sw::campaign {

/// The files in backups/, oldest first.
std::vector<std::filesystem::path> backups_in(const std::filesystem::path& folder);

/// Copies the archive to `file`, or to a dated one in backups/. It never replaces a file.
std::filesystem::path back_up(const Campaign& campaign, const std::optional<std::filesystem::path>& file);

/// The archive of a finished game less its addresses, keys and mail, with which anyone can verify it.
void copy_for_publishing(const Campaign& campaign, const std::filesystem::path& file);

/// Makes this month's automatic backup if there is none, and removes those beyond the number to be kept.
void keep_monthly_backup(Campaign& campaign);

struct Restored {
  std::optional<std::filesystem::path> aside;  ///< Where the archive that it replaces has been put.
  bool players_kept = false;                   ///< Whether addresses and keys could be read from that one.
};

/// Verifies the backup and makes a copy of it the archive, paused, with its files pending.
Restored restore(const std::filesystem::path& folder, const Lock& lock, clocks::Time now,
                 const std::filesystem::path& backup);

}  // namespace sw::campaign
