#include "turn/resolve.hpp"

#include <array>
#include <limits>

#include "sea/movement.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

constexpr std::array phases{
    declare_treaties,  // First, so that a peace made this month holds at sea.
    start_works,       // Before movement: hulls lie on the slips to be crewed or bombarded, and repairs count now.
    sea::move_fleets,
    conquer,       // After all landings, so that fleets can combine their men.
    finish_works,  // After conquest: what is on the slips is launched for whoever holds the yard.
    study_wrecks,
    collect_income,  // Before upkeep, which it helps to pay.
    pay_upkeep,
    turn_the_page,
    trim_unfinished_steps,  // Last: conquest and rot change what a fleet can do.
};

void open_month(Month& month) {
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
  Month month{rules, map, orders, world, Fate(secret, world.month)};
  open_month(month);
  for (const auto phase : phases) phase(month);
  return std::move(month.events);
}

}  // namespace sw::turn
