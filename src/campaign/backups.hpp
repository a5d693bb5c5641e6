#pragma once

#include "campaign/campaign.hpp"

namespace sw::campaign {

/// The files in backups/, oldest first.
std::vector<std::filesystem::path> backups_in(const std::filesystem::path& folder);

/// Copies the archive to `file`, or to a dated one in backups/. It never replaces a file.
std::filesystem::path back_up(const Campaign& campaign, const std::optional<std::filesystem::path>& file);

/// Makes this month's automatic backup if there is none, and removes those beyond the number to be kept.
void keep_monthly_backup(Campaign& campaign);

/// Verifies the backup and makes a copy of it the archive, paused, with its files pending. Gives where the archive
/// that it replaces has been put, if there was one.
std::optional<std::filesystem::path> restore(const std::filesystem::path& folder, const Lock& lock, clocks::Time now,
                                             const std::filesystem::path& backup);

}  // namespace sw::campaign
