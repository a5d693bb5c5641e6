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
    // Nor does it repeat "avoid", which without a station is refused.
    if (order.stances.weather.value_or(WeatherStance::avoid) == WeatherStance::avoid)
      order.stances.weather = WeatherStance::ride_out;
    orders.fleets.push_back(std::move(order));
  }
  return orders;
}

}  // namespace sw
