#include "land/scouting.hpp"

#include <algorithm>

#include "land/phases.hpp"
#include "month/countries.hpp"

namespace sw::land {
namespace {

using Screens = std::set<std::pair<RealmId, CountryId>>;

Screens post_counter_scouts(Month& month) {
  Screens screens;
  for (const RealmId realm : month.world.realms.ids()) {
    for (const CountryOrder& order : month.orders[realm].counter_scouts) {
      const Asker asker{realm, order.source};
      const auto country = country_of(month, asker, order.at);
      if (!country || screens.contains({realm, *country})) continue;
      if (!month.world.realms[realm].armies.contains(*country))
        month.refuse(asker, {}, {Cause::no_army, month.map.countries[*country].id});
      else if (pay_for(month, asker, event::Account::spies, "patrol", {month.rules.land.scouts.gold}))
        screens.emplace(realm, *country);
    }
  }
  return screens;
}

std::optional<Camp> scout(const Month& month, RealmId realm, CountryId country, const Encamped& army, bool screened) {
  const ScoutRules& rules = month.rules.land.scouts;
  const Troops men = men_among(month.rules, army.troops);
  Dice dice = month.fate.dice("scouts", month.id_of(realm), month.map.countries[country].id,
                              army.realm ? month.id_of(*army.realm) : "");
  const bool found = dice.roll(20) - (screened ? rules.counter_scouted : 0) >= rules.found_from;
  if (!found && !army.besieging && men.total() < rules.always_seen) return std::nullopt;

  const std::size_t grade = dice.place(rules.errors.size());
  const int most = rules.errors[grade].hundredths;
  Camp camp{army.realm, share(men.total(), Percent::all - most + dice.roll(2 * most + 1) - 1, Percent::all),
            rules.errors[grade]};
  camp.men = std::max<Count>(camp.men, 1);
  if (grade + 1 == rules.errors.size())
    camp.commonest = std::ranges::max(men.counts, {}, &std::pair<TroopId, Count>::second).first;
  return camp;
}

}  // namespace

std::map<CountryId, std::vector<Encamped>> armies_by_country(const Month& month) {
  std::map<CountryId, std::vector<Encamped>> armies;
  for (const auto& [country, troops] : month.world.garrisons)
    if (!men_among(month.rules, troops).empty()) armies[country].push_back({std::nullopt, troops});
  for (const RealmId realm : month.world.realms.ids())
    for (const auto& [country, army] : month.world.realms[realm].armies)
      if (!men_among(month.rules, army.troops).empty())
        armies[country].push_back({realm, army.troops, army.siege.has_value()});
  for (auto& entry : armies)
    std::ranges::sort(entry.second, {},
                      [&](const Encamped& army) { return army.realm ? month.id_of(*army.realm) : ""; });
  return armies;
}

void send_scouts(Month& month) {
  const Screens screens = post_counter_scouts(month);
  if (std::ranges::all_of(month.orders, [](const Orders& orders) { return orders.scouts.empty(); })) return;
  const auto reach = countries_in_reach(month);
  auto armies = armies_by_country(month);
  for (const RealmId realm : month.world.realms.ids()) {
    std::set<CountryId> sent;
    for (const CountryOrder& order : month.orders[realm].scouts) {
      const Asker asker{realm, order.source};
      const auto country = country_of(month, asker, order.at);
      if (!country || !sent.insert(*country).second) continue;
      if (!reach[realm].contains(*country)) {
        month.refuse(asker, {}, {Cause::out_of_reach, month.map.countries[*country].id});
        continue;
      }
      if (!pay_for(month, asker, event::Account::spies, "patrol", {month.rules.land.scouts.gold})) continue;
      event::Scouted report{*country};
      for (const Encamped& army : armies[*country])
        if (const auto camp = army.realm == realm ? std::nullopt
                                                  : scout(month, realm, *country, army,
                                                          army.realm && screens.contains({*army.realm, *country})))
          report.camps.push_back(*camp);
      // What is there from this month is a spy's count, which is the better one.
      if (Scouting& known = month.world.realms[realm].scouted[*country]; known.month < month.world.month)
        known = {month.world.month, report.camps};
      month.tell(realm, {}, std::move(report), order.source);
    }
  }
}

}  // namespace sw::land
