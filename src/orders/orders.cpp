#include "orders/orders.hpp"

namespace sw {

Orders form_orders(const Realm& realm) {
  Orders orders;
  orders.from_form = true;
  int number = 0;
  for (const Fleet& fleet : realm.fleets) {
    FleetOrder order{{0, ++number}, fleet.name, {}, fleet.unfinished, fleet.stances};
    for (Step& step : order.steps) step.source = {0, ++number};
    // The form never proposes surrender by itself: a missed month must not sink a fleet.
    if (!order.stances.weather) order.stances.weather = WeatherStance::ride_out;
    orders.fleets.push_back(std::move(order));
  }
  for (const auto& [country, army] : realm.armies) {
    // A siege goes on, but an assault or a sally is a choice to be made anew.
    std::optional<SiegePlan> siege = army.siege ? std::optional(army.siege_plan.value_or(SiegePlan{})) : std::nullopt;
    if (siege) siege->assault = false;
    BattlePlan plan = army.plan.value_or(BattlePlan{});
    plan.sally = false;
    orders.armies.push_back({{0, ++number}, country, {}, {}, plan, siege});
  }
  return orders;
}

}  // namespace sw
