#include "bots/bots.hpp"

#include "bots/council.hpp"
#include "bots/duties.hpp"

namespace sw::bots {

Temper temper_of(Bot bot) {
  switch (bot) {
    case Bot::raider: return {.raids = true, .odds = 150, .wariness = 20, .navy = 25, .payroll = 90};
    case Bot::invader: return {.odds = 150, .wariness = 20, .navy = 12, .payroll = 90};
    case Bot::caretaker: break;
  }
  return {
      .makes_war = false, .fortifies = true, .odds = 170, .wariness = 100, .garrison = 100, .navy = 8, .payroll = 85};
}

std::string orders_for(const Temper& temper, const View& view) {
  Council council(temper, view);
  if (!view.ending && !view.banner().fallen)
    // Each takes its men and money from what those before it have left.
    for (const auto duty : {post_catapults, repair, lead_attacks, command_fleets, move_reserves, send_scouts,
                            learn_ships, build_ships, recruit, fortify})
      duty(council);
  return council.sheet.file(view);
}

std::string orders_for(Bot bot, const View& view) { return orders_for(temper_of(bot), view); }

}  // namespace sw::bots
