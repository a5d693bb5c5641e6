#include "campaign/seats.hpp"

#include <algorithm>
#include <set>

namespace sw::campaign {

std::string bot_in(const yaml::Node* node) {
  return node == nullptr ? "" : std::string(bots::bot_ids[yaml::choice(*node, "bot", bots::bot_ids)]);
}

bots::Bot bot_for(const archive::Player& player) {
  const auto* found = std::ranges::find(bots::bot_ids, player.bot);
  return found == bots::bot_ids.end() ? bots::Bot::caretaker : static_cast<bots::Bot>(found - bots::bot_ids.begin());
}

void seat_bots(Campaign& campaign, int month) {
  using Kind = archive::Entry::Kind;
  const auto eve = campaign.eve_of(month);
  if (eve->world().ending) return;
  std::set<std::string> provided;
  for (const archive::Entry& entry : archive::inputs_for(campaign.archive, month))
    if (entry.kind != Kind::refused) provided.insert(entry.realm);
  auto heard_from = archive::orders_in(campaign.archive, month - 1);
  heard_from.merge(archive::orders_in(campaign.archive, month - 2));

  for (const archive::Player& player : archive::players(campaign.archive)) {
    const bool absent = month - player.seated_in > 2 && !heard_from.contains(player.realm);
    if (provided.contains(player.realm) || (player.bot.empty() && !absent)) continue;
    const View* view = eve->view_of(player.realm);
    if (view == nullptr || view->banner().fallen) continue;
    const bool has_player = player.bot.empty() || !archive::addresses_of(campaign.archive, player.realm).empty();
    archive::append(campaign.archive, {.month = month,
                                       .realm = player.realm,
                                       .kind = has_player ? Kind::stand_in : Kind::bot,
                                       .text = bots::orders_for(bot_for(player), *view),
                                       .written = campaign.now});
  }
}

}  // namespace sw::campaign
