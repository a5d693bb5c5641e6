#include <algorithm>

#include "land/phases.hpp"
#include "month/countries.hpp"

namespace sw::land {
namespace {

bool may_march(Month& month, const Asker& asker, CountryId from, CountryId to) {
  const auto owner = month.world.owners[to];

  if (std::ranges::count(month.map.countries[from].borders, to) == 0)
    month.refuse(asker, {}, {Cause::no_border, month.map.countries[from].id + " and " + month.map.countries[to].id});
  else if (owner && month.treaty(asker.realm, *owner) == Treaty::peace)
    month.refuse(asker, {}, {Cause::border_closed, month.id_of(*owner)});
  else if (month.world.owners[from] == asker.realm && is_besieged(month.world, from))
    month.refuse(asker, {}, {Cause::besieged, month.map.countries[from].id});
  else
    return true;
  return false;
}

/// Takes the column out of the army, and gives whether there is one.
bool form_column(Month& month, const Asker& asker, const ArmyOrder& order, CountryId from, CountryId to) {
  Realm& realm = month.world.realms[asker.realm];
  const auto army = realm.armies.find(from);
  const Troops there = army == realm.armies.end() ? Troops{} : army->second.troops;
  Army column{order.troops ? order.troops->within(there) : there};
  if (men_among(month.rules, column.troops).empty()) {
    month.refuse(asker, {}, {Cause::no_army, month.map.countries[from].id});
    return false;
  }
  for (const auto& [kind, count] : order.troops.value_or(Troops{}))
    if (column.troops[kind] < count)
      month.refuse(asker, {}, {Cause::too_few_to_march, month.rules.troops[kind].id, count, column.troops[kind]});
  column.dismantled = column.troops.within(army->second.dismantled);
  column.leaderless = army->second.leaderless;
  const bool most_of_it = column.troops.total() * 2 > there.total();
  withdraw(realm, from, column.troops);
  month.columns.push_back({asker, from, to, std::move(column), most_of_it});
  return true;
}

void take_army_order(Month& month, RealmId realm, const ArmyOrder& order) {
  const Asker asker{realm, order.source};
  const auto from = country_of(month, asker, order.at);
  const auto to = from && order.march ? country_of(month, asker, *order.march) : from;
  if (!to || (order.march && !(may_march(month, asker, *from, *to) && form_column(month, asker, order, *from, *to))))
    return;
  // Orders for the place itself come before those that a column brings.
  Month::Plans& plans = month.plans[{realm, *to}];
  if (order.plan && (!order.march || !plans.battle)) plans.battle = order.plan;
  if (order.siege_plan && (!order.march || !plans.siege)) plans.siege = order.siege_plan;
}

/// Enemies who cross one border in opposite directions meet on it, and the weaker is thrown back.
std::vector<bool> turned_back(const Month& month) {
  std::map<std::pair<CountryId, CountryId>, std::map<RealmId, Count>> crossing;
  for (const Column& column : month.columns)
    crossing[{column.from, column.to}][column.asker.realm] += battle::worth_of(month.rules, column.army.troops);
  std::vector<bool> stopped;
  for (const Column& column : month.columns) {
    const RealmId realm = column.asker.realm;
    const Count ours = crossing[{column.from, column.to}][realm];
    stopped.push_back(std::ranges::any_of(crossing[{column.to, column.from}], [&](const auto& other) {
      return month.at_war(realm, other.first) &&
             (other.second != ours ? other.second > ours : month.goes_before(other.first, realm));
    }));
  }
  return stopped;
}

}  // namespace

void set_out(Month& month) {
  for (const RealmId realm : month.world.realms.ids())
    for (const ArmyOrder& order : month.orders[realm].armies) take_army_order(month, realm, order);
}

void end_marches(Month& month) {
  const std::vector<bool> stopped = turned_back(month);
  std::vector<std::pair<Commander*, CountryId>> moving;
  for (std::size_t i = 0; i < month.columns.size(); ++i) {
    const Column& column = month.columns[i];
    const RealmId id = column.asker.realm;
    const CountryId end = stopped[i] ? column.from : column.to;
    Realm& realm = month.world.realms[id];
    join(realm.armies[end], column.army);
    month.tell(id, {}, event::Marched{column.from, column.to, column.army.troops, stopped[i]}, column.asker.source);
    if (stopped[i]) {
      month.plans.try_emplace({id, end}, month.plans[{id, column.to}]);
      continue;
    }
    month.came_from.try_emplace({id, end}, column.from);
    for (Commander& commander : realm.commanders)
      if (column.takes_commander && commander.army == column.from) moving.emplace_back(&commander, end);
  }
  for (const auto& [commander, country] : moving) commander->army = country;
  month.columns.clear();
}

}  // namespace sw::land
