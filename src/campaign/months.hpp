#pragma once
// Founding a campaign, and moving it on by a month.

#include "campaign/campaign.hpp"

namespace sw::campaign {

/// Freezes the set-up in a new archive as month 0, with its welcomes queued and its files pending.
void found_campaign(const std::filesystem::path& folder, const Lock& lock, clocks::Time now,
                    const std::optional<std::string>& seed);

struct Played {
  std::shared_ptr<const Board> board;
  std::vector<archive::Entry> inputs;
};

/// Imports the month's order files and plays it, storing nothing of the result. Call it inside a transaction.
Played play_month(Campaign& campaign, int month);

/// Adds a played month to the archive, with its files pending. Call it inside a transaction.
void store_month(Campaign& campaign, const Played& played);

/// Resolves the next month in one commit, which also sets the next deadline and queues the reports.
void run_month(Campaign& campaign);

/// Brings the player's record into line with whether the realm has fallen by this month.
void note_fall(const Campaign& campaign, archive::Player& player, const Board& board);

/// The referee's mail for the last month.
void mail_referee_report(Campaign& campaign);

}  // namespace sw::campaign
