#include "campaign/confiscation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/holdings.hpp"
#include "report/words.hpp"
#include "text/words.hpp"

namespace sw::campaign {
namespace {

void take_ships(const Rules& rules, const yaml::Node& item, std::vector<Ship>& harbour, Hulls wanted) {
  if (wanted.within(hulls_of(harbour)) != wanted)
    yaml::fail(item, fmt::format("that harbour has {}", report::words_for(rules, hulls_of(harbour))));
  std::erase_if(harbour, [&](const Ship& ship) {
    const bool taken = wanted[ship.kind] > 0;
    if (taken) wanted.add(ship.kind, -1);
    return taken;
  });
}

}  // namespace

std::vector<Fleet>::iterator fleet_named(Realm& realm, const yaml::Node& name) {
  const std::string wanted = text::fold(yaml::scalar(name));
  const auto found = std::ranges::find(realm.fleets, wanted, [](const Fleet& fleet) { return text::fold(fleet.name); });
  if (found != realm.fleets.end()) return found;
  std::vector<std::string_view> names;
  names.reserve(realm.fleets.size());
  for (const Fleet& fleet : realm.fleets) names.push_back(fleet.name);
  yaml::fail(name, text::no_such("fleet", name.text, names));
}

void confiscate(const Setting& setting, const read::Lexicon& lexicon, World& world, RealmId realm,
                const yaml::Fields& fields) {
  Realm& holder = world.realms[realm];
  const auto coast_at = [&](const yaml::Node& at) -> Coast& {
    return world.coasts[read::coast_of_realm(setting, lexicon, world, realm, at)];
  };
  for (const yaml::Node& node : read::each(fields.find("plans")))
    if (holder.plans.erase(lexicon.terms.ship_class(node)) == 0)
      yaml::fail(node, "that realm does not have those plans");
  for (const yaml::Node& node : read::each(fields.find("fleets"))) holder.fleets.erase(fleet_named(holder, node));
  for (const yaml::Node& node : read::each(fields.find("yards"))) {
    Coast& coast = coast_at(node);
    if (!coast.yard) yaml::fail(node, "there is no yard there");
    coast.yard.reset();
    coast.slips.clear();
  }
  for (const yaml::Node& node : read::each(fields.find("defences"))) {
    Coast& coast = coast_at(node);
    if (!has_defences(coast)) yaml::fail(node, "there are no defences there");
    coast.defences = {};
    coast.building.clear();
  }
  for (const yaml::Node& node : read::each(fields.find("harbours"))) {
    const yaml::Fields item(node, {"at", "ships"});
    take_ships(setting.rules, node, coast_at(item["at"]).harbour, lexicon.terms.ships(&item["ships"]));
  }
  for (const yaml::Node& node : read::each(fields.find("armies"))) {
    const yaml::Fields item(node, {"at", "troops"});
    const CountryId country = lexicon.places.country(item["at"]);
    const Troops wanted = lexicon.terms.troops(&item["troops"]);
    const Troops& there = holder.armies[country].troops;
    if (wanted.within(there) != wanted)
      yaml::fail(node, fmt::format("that realm has {} there", report::words_for(setting.rules, there)));
    withdraw(holder, country, wanted);
  }
  for (const yaml::Node& node : read::each(fields.find("buildings"))) {
    const CountryId country = lexicon.places.country(node);
    if (world.owners[country] != realm) yaml::fail(node, "that country is not the realm's");
    world.castles[country] = Castle::none;
    world.lands.erase(country);
  }
  for (const yaml::Node& node : read::each(fields.find("countries"))) {
    auto& owner = world.owners[lexicon.places.country(node)];
    if (owner != realm) yaml::fail(node, "that country is not the realm's");
    owner.reset();
  }
}

}  // namespace sw::campaign
