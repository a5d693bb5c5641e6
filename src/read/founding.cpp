#include "read/founding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dice/dice.hpp"
#include "read/holdings.hpp"
#include "read/map.hpp"
#include "read/ruleset.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

using Entries = Table<RealmId, const yaml::Node*>;

Entries enrol(World& world, const yaml::Node& list) {
  std::map<std::string, std::pair<Banner, const yaml::Node*>> by_id;
  std::set<std::string> taken;
  for (const yaml::Node& node : yaml::items(list)) {
    const Banner entry = banner(realm_fields(node));
    const std::string name = text::fold(entry.name);
    if (!taken.insert(entry.id).second || (name != entry.id && !taken.insert(name).second))
      yaml::fail(node, "another realm has that id or name; give each its own");
    by_id[entry.id] = {entry, &node};
  }
  if (by_id.empty()) yaml::fail(list, "a campaign needs at least one realm");
  Entries entries;
  for (const auto& [id, entry] : by_id) {
    world.banners.add(entry.first);
    world.realms.add({});
    entries.add(entry.second);
  }
  return entries;
}

void fit_out(const Setting& setting, World& world, RealmId realm, const std::vector<CountryId>& start,
             const yaml::Fields& fields) {
  const Outfit& outfit = setting.rules.outfit;
  for (const CountryId country : start) {
    world.owners[country] = realm;
    world.garrisons.erase(country);
  }
  Realm& holder = world.realms[realm];
  if (fields.find("gold") == nullptr) holder.treasury.gold = outfit.treasury.gold;
  if (fields.find("wood") == nullptr) holder.treasury.wood = outfit.treasury.wood;
  if (fields.find("stone") == nullptr) holder.treasury.stone = outfit.treasury.stone;
  if (fields.find("plans") == nullptr) holder.plans = outfit.plans;
  if (!outfit.troops.empty()) holder.armies[start[0]].troops = outfit.troops;
  Coast& home = world.coasts[setting.map.countries[start[0]].coasts[0]];
  if (outfit.yard) home.yard = Yard{*outfit.yard, setting.rules.yards[*outfit.yard].strength};
  home.harbour = new_ships(setting.rules, outfit.ships);
}

}  // namespace

void raise_garrisons(const Setting& setting, World& world) {
  const Troops& make_up = setting.rules.land.neutrals;
  for (const CountryId country : world.owners.ids()) {
    const Count men = setting.map.countries[country].garrison;
    if (men == 0 || world.owners[country]) continue;
    Troops plenty;
    for (const auto& [kind, parts] : make_up) plenty.add(kind, parts * men);
    world.garrisons[country] = plenty.portion(men);
  }
}

void deal_out_starts(const Setting& setting, World& world, const Newcomers& newcomers, const Digest& secret) {
  auto starts = setting.map.starts;
  std::erase_if(starts, [&](const auto& start) {
    return std::ranges::any_of(start, [&](CountryId country) { return world.owners[country].has_value(); });
  });
  if (starts.size() < newcomers.size())
    yaml::fail(*newcomers[starts.size()].second,
               fmt::format("the map has {} free starting positions, which is too few; list this realm's "
                           "\"countries\", or add to the map's \"starts\"",
                           starts.size()));
  // A map lists first the positions that make a fair game for a few.
  starts.resize(newcomers.size());
  Fate(secret, 0).dice("starts").shuffle(starts);
  for (std::size_t i = 0; i < starts.size(); ++i)
    fit_out(setting, world, newcomers[i].first, starts[i], realm_fields(*newcomers[i].second));
}

yaml::Fields campaign_fields(const yaml::Node& root) {
  return {root,
          {"name", "ruleset", "map", "rules", "referee", "blind", "reports", "backups", "schedule", "mail", "realms"}};
}

yaml::Fields realm_fields(const yaml::Node& node) {
  std::vector<std::string_view> keys{"id", "name", "email", "bot"};
  keys.insert(keys.end(), holding_keys.begin(), holding_keys.end());
  return {node, keys};
}

Banner banner(const yaml::Fields& realm) {
  const std::string id = plain_id(realm["id"]);
  if (id == referee_id || id == "gazette")
    yaml::fail(realm["id"], "that id is kept for a report of that name; choose another");
  return {id, yaml::name(realm.find("name") != nullptr ? realm["name"] : realm["id"])};
}

Founding founding(const yaml::Node& root, const std::filesystem::path& folder, Sources& sources, const Digest& secret) {
  const yaml::Fields fields = campaign_fields(root);
  Founding founded{form_name(fields["name"]),
                   {ruleset(sources.ruleset(fields.find("ruleset"), fields.find("rules"), folder)),
                    map(sources.map(fields["map"], folder))}};
  if (founded.setting.map.excerpt)
    yaml::fail(fields["map"], "that map has \"edges\", so it is only an excerpt from a report");
  World& world = founded.world;
  world.owners = Owners(founded.setting.map.countries.size());
  for (const Country& country : founded.setting.map.countries) world.castles.add(country.castle);
  const Entries entries = enrol(world, fields["realms"]);
  const Lexicon lexicon(founded.setting, world.banners);

  for (const RealmId realm : entries.ids()) {
    const yaml::Fields own = realm_fields(*entries[realm]);
    world.realms[realm].treasury = goods(own, most_goods);
    for (const yaml::Node& node : each(own.find("countries"))) {
      auto& owner = world.owners[lexicon.places.country(node)];
      if (owner)
        yaml::fail(node, fmt::format("{} belongs to {} already", text::quoted(node.text), world.banners[*owner].id));
      owner = realm;
    }
  }
  Newcomers landless;
  for (const RealmId realm : entries.ids())
    if (realm_fields(*entries[realm]).find("countries") == nullptr) landless.emplace_back(realm, entries[realm]);
  deal_out_starts(founded.setting, world, landless, secret);
  raise_garrisons(founded.setting, world);
  for (const RealmId realm : entries.ids())
    give_holdings(founded.setting, lexicon, world, realm, realm_fields(*entries[realm]));
  return founded;
}

}  // namespace sw::read
