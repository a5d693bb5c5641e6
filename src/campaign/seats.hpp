#pragma once
// Who plays each realm this month: its player, a bot, or the caretaker standing in.

#include "bots/bots.hpp"
#include "campaign/campaign.hpp"

namespace sw::campaign {

/// A realm's `bot:` in campaign.yaml or a ruling, as its id. Empty if there is none.
std::string bot_in(const yaml::Node* node);

/// The bot that has the seat, or else the caretaker.
bots::Bot bot_for(const archive::Player& player);

/// Journals orders for each realm that has none and is a bot's, or whose player has missed the last two months.
void seat_bots(Campaign& campaign, int month);

}  // namespace sw::campaign
