#include <algorithm>

#include "land/phases.hpp"
#include "month/countries.hpp"

namespace sw::land {
namespace {

bool may_march(Month& month, const Asker& asker, CountryId from, CountryId to) {
  const auto owner = month.world.owners[to];
  if (!month.world.realms[asker.realm].armies.contains(from))
    month.refuse(asker, {}, {Cause::no_army, month.map.countries[from].id});
  else if (std::ranges::count(month.map.countries[from].borders, to) == 0)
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
  const Army& army = realm.armies.at(from);
  const Troops there = army.troops;
  Army column{order.troops ? order.troops->within(there) : there};
  for (const auto& [kind, count] : order.troops.value_or(Troops{}))
    if (column.troops[kind] < count)
      month.refuse(asker, {}, {Cause::too_few_to_march, month.rules.troops[kind].id, count, column.troops[kind]});
  if (column.troops.empty()) return false;
  if (men_among(month.rules, column.troops).empty()) {
    month.refuse(asker, {}, {Cause::too_few_to_march, "men"});
    return false;
  }
  column.dismantled = column.troops.within(army.dismantled);
  column.leaderless = army.leaderless;
  const bool most_of_it = column.troops.total() * 2 > there.total();
  withdraw(realm, from, column.troops);
  month.columns.push_back({asker, from, to, std::move(column), most_of_it});
  return true;
}

/// Orders for the place itself come before those that a column brings.
void bring_plans(Month::Plans& there, const Month::Plans& brought) {
  if (!there.battle) there.battle = brought.battle;
  if (!there.siege) there.siege = brought.siege;
}

using PlansLeft = std::vector<std::pair<Month::Plans*, Month::Plans>>;

void take_army_order(Month& month, RealmId realm, const ArmyOrder& order, PlansLeft& left_behind) {
  const Asker asker{realm, order.source};
  const auto from = country_of(month, asker, order.at);
  if (!from) return;
  Month::Plans& plans = month.plans[{realm, *from}];
  if (!order.march) {
    if (order.plan) plans.battle = order.plan;
    if (order.siege_plan) plans.siege = order.siege_plan;
    return;
  }
  left_behind.emplace_back(&plans, Month::Plans{order.plan});
  const auto to = country_of(month, asker, *order.march);
  if (to && may_march(month, asker, *from, *to) && form_column(month, asker, order, *from, *to))
    bring_plans(month.plans[{realm, *to}], {order.plan, order.siege_plan});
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
  PlansLeft left_behind;
  for (const RealmId realm : month.world.realms.ids())
    for (const ArmyOrder& order : month.orders[realm].armies) take_army_order(month, realm, order, left_behind);
  // Failing any other, men who stay behind, are refused or are turned back keep their column's battle plan.
  for (const auto& [there, plans] : left_behind) bring_plans(*there, plans);
}

void end_marches(Month& month) {
  const std::vector<bool> stopped = turned_back(month);
  std::map<Commander*, CountryId> moving;
  for (std::size_t i = 0; i < month.columns.size(); ++i) {
    const Column& column = month.columns[i];
    const RealmId id = column.asker.realm;
    const CountryId end = stopped[i] ? column.from : column.to;
    Realm& realm = month.world.realms[id];
    join(realm.armies[end], column.army);
    month.tell(id, {}, event::Marched{column.from, column.to, column.army.troops, stopped[i]}, column.asker.source);
    if (stopped[i]) continue;
    month.came_from.try_emplace({id, end}, column.from);
    for (Commander& commander : realm.commanders)
      if (column.takes_commander && commander.army == column.from) moving.try_emplace(&commander, end);
  }
  for (const auto& [commander, country] : moving) commander->army = country;
  month.columns.clear();
}

}  // namespace sw::land
