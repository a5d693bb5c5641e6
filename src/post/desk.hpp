#pragma once
// What the referee can do to a running game. Each is one commit, with its mail, and gives a line that says what it did.

#include "campaign/campaign.hpp"
#include "post/clock_watch.hpp"

namespace sw::post {

/// Archives a ruling for the coming month, or for the last one if it says so, ahead of a rerun.
std::string amend(campaign::Campaign& campaign, const yaml::Node& ruling);

/// Resolves the last month again, with the same dice and its orders and rulings as they now stand.
std::string rerun(campaign::Campaign& campaign, const std::string& reason);

/// New addresses, if any are given, and a new key. A change of address always brings one.
std::string change_player(campaign::Campaign& campaign, const std::string& realm,
                          const std::vector<std::string>& addresses);

/// Gives the seat to a bot, or with none takes it back.
std::string change_bot(campaign::Campaign& campaign, const std::string& realm, const std::string& bot);

std::string pause(campaign::Campaign& campaign, const std::string& reason);
std::string resume(campaign::Campaign& campaign, const std::optional<Uptime>& uptime);
std::string extend(campaign::Campaign& campaign, clocks::Time deadline);

}  // namespace sw::post
