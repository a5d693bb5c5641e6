#include "turn/resolve.hpp"

#include <array>
#include <limits>

#include "land/phases.hpp"
#include "sea/movement.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

constexpr std::array phases{
    declare_treaties,  // First, so that a peace made this month holds at sea.
    make_exchanges,    // Before anything is paid for, so that a gift can be spent at once.
    send_press,
    start_works,  // Before movement: hulls lie on the slips to be crewed or bombarded, and repairs count now.
    land::appoint_commanders,
    land::set_out,  // Men who march cannot also be loaded.
    sea::move_fleets,
    land::count_the_captains,
    land::fight_storm_landings,  // While columns are on the road, and before there are recruits.
    land::end_marches,
    recruit,         // Before the other landings fight, so that those face the recruits.
    land::make_war,  // After all landings and marches, so that they can combine.
    finish_works,    // After conquest: what is on the slips is launched for whoever holds the yard.
    finish_buildings,
    research,
    study_wrecks,
    send_spies,  // After the war: they report how things stand for next month's orders.
    land::send_scouts,
    share_sight,
    collect_income,  // Before upkeep and pay, which it helps to meet.
    pay_upkeep,
    pay_troops,
    judge_victory,
    land::tend_commanders,
    forecast_weather,
    turn_the_page,
    trim_unfinished_steps,  // Last: conquest and rot change what a fleet can do.
};

/// A copy without the orders of realms that have fallen, if any sent some.
std::optional<AllOrders> without_the_fallen(const World& world, const AllOrders& orders) {
  std::optional<AllOrders> heeded;
  for (const RealmId realm : world.realms.ids()) {
    if (!world.banners[realm].fallen || orders[realm].from_form) continue;
    if (!heeded) heeded = orders;
    (*heeded)[realm] = {};
  }
  return heeded;
}

void open_month(Month& month) {
  month.stations = stations_of(month.rules, month.map, month.world);
  month.lots = Table<RealmId, int>(month.world.realms.size());
  for (const RealmId realm : month.world.realms.ids()) {
    month.lots[realm] = month.fate.dice("lot", month.id_of(realm)).roll(std::numeric_limits<int>::max());
    if (month.orders[realm].from_form) month.tell(realm, {}, event::FormPlayed{});
    for (const Misread& fault : month.orders[realm].faults) month.tell(realm, {}, fault, {fault.line});
  }
}

}  // namespace

std::vector<Event> resolve(const Rules& rules, const Map& map, World& world, const AllOrders& orders,
                           const Digest& secret) {
  ++world.month;
  // When the referee has ended the game, its last month only closes the books.
  if (world.ending) return {};
  const auto heeded = without_the_fallen(world, orders);
  Month month{rules, map, heeded ? *heeded : orders, world, Fate(secret, world.month), Fate(secret, world.month + 1)};
  open_month(month);
  for (const auto phase : phases) phase(month);
  return std::move(month.events);
}

}  // namespace sw::turn
