#include "read/holdings.hpp"

#include <fmt/core.h>

#include "read/stances.hpp"
#include "rules/manning.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

Fleet fleet_from(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"name", "at", "ships", "troops", "weather", "serpents", "passing", "occupy"});
  Fleet fleet{form_name(fields["name"]), lexicon.places.area(fields["at"]),
              new_ships(lexicon.rules, lexicon.terms.ships(&fields["ships"])),
              lexicon.terms.troops(fields.find("troops"))};
  if (fleet.ships.empty()) yaml::fail(fields["ships"], "a fleet needs at least one ship");
  const Troops fitting = what_fits(lexicon.rules, fleet.ships, {}, fleet.troops);
  for (const auto& [kind, count] : fleet.troops)
    if (fitting[kind] < count)
      yaml::fail(fields["troops"], fmt::format("these ships have room for only {} of the {} {}", fitting[kind], count,
                                               lexicon.rules.troops[kind].id));
  if (const auto* stance = fields.find("weather")) fleet.stances.weather = weather_stance(*stance);
  if (const auto* stance = fields.find("serpents")) fleet.stances.serpents = serpent_stance(*stance);
  if (const auto* stance = fields.find("passing")) fleet.stances.passing = battle_stance(*stance);
  if (const auto* stance = fields.find("occupy")) fleet.stances.occupy = battle_stance(*stance);
  return fleet;
}

void check_ship_limit(const Rules& rules, const yaml::Node& node, Count ships) {
  if (ships > rules.most_ships)
    yaml::fail(node, fmt::format("a realm may have at most {} ships", text::with_commas(rules.most_ships)));
}

}  // namespace

AreaId coast_of_realm(const Setting& setting, const Lexicon& lexicon, const World& world, RealmId realm,
                      const yaml::Node& at) {
  const AreaId area = lexicon.places.area(at);
  if (owner_of(setting.map, world.owners, area) != realm)
    yaml::fail(at, fmt::format("{} is not a coast of {}; list its country under \"countries\"",
                               setting.map.areas[area].id, world.banners[realm].id));
  return area;
}

void give_holdings(const Setting& setting, const Lexicon& lexicon, World& world, RealmId realm,
                   const yaml::Fields& fields) {
  const Rules& rules = setting.rules;
  const Terms& terms = lexicon.terms;
  const auto coast_at = [&](const yaml::Fields& item) -> Coast& {
    return world.coasts[coast_of_realm(setting, lexicon, world, realm, item["at"])];
  };
  Realm& holder = world.realms[realm];
  holder.plans.merge(terms.ship_classes(fields.find("plans")));
  for (const yaml::Node& node : each(fields.find("yards"))) {
    const yaml::Fields item(node, {"at", "kind"});
    const YardKindId kind = terms.yard_kind(item["kind"]);
    if (coast_at(item).yard) yaml::fail(node, "that coast has a yard already");
    coast_at(item).yard = Yard{kind, rules.yards[kind].strength};
  }
  for (const yaml::Node& node : each(fields.find("defences"))) {
    const yaml::Fields item(node, {"at", "catapults", "trebuchets", "spikes"});
    const Defences more = defences(rules, item);
    Defences& standing = coast_at(item).defences;
    standing = {standing.catapults + more.catapults, std::max(standing.trebuchets, more.trebuchets),
                standing.spikes || more.spikes};
  }
  for (const yaml::Node& node : each(fields.find("armies"))) {
    const yaml::Fields item(node, {"at", "troops"});
    const CountryId country = lexicon.places.country(item["at"]);
    if (const Troops troops = terms.troops(&item["troops"]); !troops.empty()) holder.armies[country].troops += troops;
  }

  Count ships = 0;
  for (const yaml::Node& node : each(fields.find("harbours"))) {
    const yaml::Fields item(node, {"at", "ships"});
    const std::vector<Ship> more = new_ships(rules, terms.ships(&item["ships"]));
    check_ship_limit(rules, node, ships += std::ssize(more));
    auto& harbour = coast_at(item).harbour;
    harbour.insert(harbour.end(), more.begin(), more.end());
  }
  std::set<std::string> names;
  for (const Fleet& fleet : holder.fleets) names.insert(text::fold(fleet.name));
  for (const yaml::Node& node : each(fields.find("fleets"))) {
    const Fleet& fleet = holder.fleets.emplace_back(fleet_from(lexicon, node));
    check_ship_limit(rules, node, ships += std::ssize(fleet.ships));
    if (!names.insert(text::fold(fleet.name)).second)
      yaml::fail(node, fmt::format("this realm has a fleet named {} already", text::quoted(fleet.name)));
  }
}

}  // namespace sw::read
