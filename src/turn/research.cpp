#include <algorithm>

#include "month/countries.hpp"
#include "sea/weather.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// The lowest rung that the realm lacks: plans got out of order leave the gaps to be learned.
std::optional<ShipClassId> next_on_ladder(const Rules& rules, const Realm& realm) {
  for (const ShipClassId kind : rules.ships.ids())
    if (!realm.plans.contains(kind)) return kind;
  return std::nullopt;
}

bool use_slot(Month& month, RealmId id, const Research& order) {
  const ResearchRules& rules = month.rules.land.research;
  const Asker asker{id, order.source};
  Realm& realm = month.world.realms[id];
  const auto next = order.meteorology ? std::nullopt : next_on_ladder(month.rules, realm);
  if (order.meteorology ? realm.meteorology >= rules.meteorology
                        : !next || (order.kind && realm.plans.contains(*order.kind))) {
    month.refuse(asker, {}, {Cause::known_already});
    return false;
  }
  if (order.kind && order.kind != next) {
    month.refuse(asker, {}, {Cause::not_next, month.rules.ships[*next].id});
    return false;
  }
  if (!pay_for(month, asker, event::Account::research, "research", {rules.gold})) return false;
  if (next) realm.plans.insert(*next);
  month.tell(id, {}, event::Researched{next, next ? 0 : rules.meteorology - ++realm.meteorology}, order.source);
  return true;
}

std::set<AreaId> areas_within(const Map& map, std::vector<AreaId> front, int lanes) {
  std::set<AreaId> found(front.begin(), front.end());
  for (; lanes > 0; --lanes)
    for (const AreaId area : std::exchange(front, {}))
      for (const AreaId next : map.areas[area].lanes)
        if (found.insert(next).second) front.push_back(next);
  return found;
}

}  // namespace

void research(Month& month) {
  for (const RealmId realm : month.world.realms.ids()) {
    int slots = month.rules.land.research.slots;
    for (const Research& order : month.orders[realm].research) {
      if (slots == 0)
        month.refuse({realm, order.source}, {},
                     {Cause::over_the_limit, "research slots a month", month.rules.land.research.slots});
      else if (use_slot(month, realm, order))
        --slots;
    }
  }
}

void forecast_weather(Month& month) {
  const auto stations = stations_of(month.rules, month.map, month.world);
  if (stations.empty()) return;
  const sea::Weather coming = sea::weather_for(month.rules, month.map, month.world.month + 1, month.next_fate);
  for (const auto& [realm, coasts] : stations) {
    event::Forecast forecast;
    for (const AreaId area : areas_within(month.map, coasts, month.rules.land.research.forecast_lanes))
      for (std::size_t week = 0; week < coming.size(); ++week)
        if (coming[week].storm[area] > 0) forecast.storms[week].push_back(area);
    month.tell(realm, {}, std::move(forecast));
  }
}

}  // namespace sw::turn
