#include <fmt/core.h>

#include "report/land_words.hpp"
#include "report/order_words.hpp"
#include "report/words.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::report {
namespace {

/// Orders hold a commander's name folded.
std::string commander_called(const Realm& realm, const std::string& key) {
  for (const Captive& captive : realm.captives)
    if (text::fold(captive.name) == key) return captive.name;
  for (const Commander& commander : realm.commanders)
    if (text::fold(commander.name) == key) return commander.name;
  return spoken(key);
}

std::string bundle_words(const View& view, const Bundle& bundle) {
  const Rules& rules = view.rules;
  std::vector<std::string> things;
  if (bundle.goods != Goods{}) things.push_back(words_for(bundle.goods));
  for (const ShipClassId kind : bundle.plans) things.push_back("the plans for " + plural(spoken(rules.ships[kind].id)));
  if (bundle.prisoners) things.emplace_back("all prisoners");
  for (const std::string& name : bundle.commanders)
    things.push_back("the commander " + commander_called(view.realm, name));
  return text::listed(things);
}

void add_army_words(std::vector<OrderInWords>& words, const View& view, const ArmyOrder& order) {
  std::string text = order.march ? fmt::format("March {} from {} into {}",
                                               order.troops ? words_for(view.rules, *order.troops) : "the whole army",
                                               words_for(view.map, order.at), words_for(view.map, *order.march))
                                 : "Stand in " + words_for(view.map, order.at);
  if (order.plan) text += ". In battle: " + words_for(*order.plan);
  if (order.siege_plan) text += ". At a castle: " + words_for(*order.siege_plan);
  words.push_back({"Armies", order.source, text});
}

void add_war_words(std::vector<OrderInWords>& words, const View& view, const Orders& orders) {
  const auto at = [&](const Place& place) { return words_for(view.map, place); };
  for (const Recruitment& order : orders.recruits) {
    Troops troops;
    troops.add(order.kind, order.count);
    words.push_back(
        {"Armies", order.source, fmt::format("Recruit {} in {}", words_for(view.rules, troops), at(order.at))});
  }
  for (const Appointment& order : orders.commanders)
    words.push_back({"Armies", order.source,
                     order.army || !order.fleet.empty()
                         ? fmt::format("{} leads {} from the {}", order.name,
                                       order.army ? "the army in " + at(*order.army) : order.fleet,
                                       post_ids[static_cast<std::size_t>(order.post)])
                         : order.name + " stays at court"});
  for (const ArmyOrder& order : orders.armies) add_army_words(words, view, order);
  const std::string heading = "Research, scouts and spies";
  for (const Research& order : orders.research)
    words.push_back({heading, order.source,
                     "Research " + (order.meteorology ? "meteorology"
                                    : order.kind      ? plural(spoken(view.rules.ships[*order.kind].id))
                                                      : "the next class of ship")});
  for (const CountryOrder& order : orders.scouts) words.push_back({heading, order.source, "Scout " + at(order.at)});
  for (const CountryOrder& order : orders.counter_scouts)
    words.push_back({heading, order.source, "Keep scouts away from " + at(order.at)});
  for (const Spy& order : orders.spies)
    words.push_back(
        {heading, order.source,
         fmt::format("Spy out {} in {}",
                     order.errand == Errand::plans  ? "the plans for " + plural(spoken(view.rules.ships[order.kind].id))
                     : order.errand == Errand::army ? "the armies"
                                                    : "the coast defences",
                     at(order.at))});
}

}  // namespace

void add_realm_words(std::vector<OrderInWords>& words, const View& view, const Orders& orders) {
  add_war_words(words, view, orders);
  const std::string heading = "Dealings with other realms";
  for (const Exchange& order : orders.exchanges)
    words.push_back({heading, order.source,
                     fmt::format("Give {} {}{}", realm_name(view, order.with), bundle_words(view, order.give),
                                 order.get ? ", if it gives you " + bundle_words(view, *order.get) : "")});
  for (const PressOrder& order : orders.press)
    words.push_back({heading, order.source,
                     fmt::format("Write to {}, {}: \"{}\"", order.to ? realm_name(view, *order.to) : "the gazette",
                                 order.anonymous ? "anonymously" : "signed", order.text)});
  for (const Proclamation& order : orders.proclamations)
    words.push_back({heading, order.source, "Tell the gazette how you stand with " + realm_name(view, order.with)});
  if (orders.agreement) {
    std::vector<std::string> winners;
    for (const RealmId realm : orders.agreement->winners) winners.push_back(view.banners[realm].id);
    std::ranges::sort(winners);
    words.push_back(
        {heading, orders.agreement->source, "Agree to end the campaign, with victory to " + text::listed(winners)});
  }
  if (orders.resignation) words.push_back({heading, *orders.resignation, "RESIGN at the end of the month, for good"});
}

}  // namespace sw::report
