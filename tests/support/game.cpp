#include "support/game.hpp"

#include <algorithm>

#include "read/holdings.hpp"
#include "read/known_world.hpp"
#include "report/gazette.hpp"
#include "report/reports.hpp"
#include "report/words.hpp"
#include "support/scratch.hpp"
#include "text/layout.hpp"

namespace sw::test {
namespace {

constexpr std::string_view usual_map = R"(
name: Trial Coast
countries:
  - {id: 1, name: Highmark, coasts: [S], borders: [10]}
  - {id: 2, name: Fenland, coasts: [S], borders: [3, 10]}
  - {id: 3, name: "King's Rest", coasts: [S]}
  - {id: 4, name: Oxmoor, coasts: [S]}
  - {id: 5, name: Saltby, coasts: [S]}
  - {id: 6, name: Thorn, coasts: [S]}
  - {id: 7, name: Goldacre, coasts: [S], income: {gold: 100, wood: 10}}
  - {id: 8, name: Westcape, coasts: [S]}
  - {id: 9, name: Gull Isle, coasts: [N, S]}
  - {id: 10, name: Upland}
seas: [{id: D1, name: The Deep}, {id: D2, name: The Whale Road}]
lanes: [[1-S, 2-S, 3-S, 4-S, 5-S, 6-S, 7-S, 8-S, D1, D2, 9-N, 9-S, D2]]
)";

std::string usual_campaign(std::string_view house_rules) {
  const std::string riches =
      ", gold: 100000, wood: 100000, stone: 100000, plans: [fishing-boat, pentaconter, bireme, trireme, quadrireme, "
      "quinquereme, liburne, horse-barge]}\n";
  yaml::Node rules = yaml::parse("{weather: {storm_chance: 0%}, serpents: {count: 0}}");
  if (!house_rules.empty()) yaml::overlay(rules, yaml::parse("{" + std::string(house_rules) + "}"));
  return "name: trial\nmap: map.yaml\nrules: " + yaml::to_json(rules) + "\nrealms:\n" +
         "  - {id: red, name: The Red League, countries: [1]" + riches +
         "  - {id: blue, name: The Blue Crown, countries: [8]" + riches + "  - {id: green, countries: [9]" + riches;
}

template <class Id, class Row>
Id row_with_id(const Table<Id, Row>& table, const std::string& id) {
  for (const Id place : table.ids())
    if (table[place].id == id) return place;
  throw std::logic_error("the test names nothing with the id " + id);
}

}  // namespace

read::Founding found(const std::string& campaign, const std::string& map) {
  const Scratch folder;
  text::write_file(folder / "map.yaml", map.empty() ? usual_map : map);
  read::Sources sources;
  return read::founding(yaml::parse(campaign, "campaign.yaml"), folder.path(), sources, secret_from("trial"));
}

std::string unwrapped(const std::string& text) { return text::one_line(text); }

Game::Game(std::string_view house_rules) : Game(found(usual_campaign(house_rules))) {}

Game::Game(read::Founding founding) : setting(std::move(founding.setting)), world(std::move(founding.world)) {}

void Game::give(const std::string& realm, const std::string& holdings) {
  const yaml::Node node = yaml::parse("{" + holdings + "}");
  const yaml::Fields fields(node, read::holding_keys);
  for (const yaml::Node& item : read::each(fields.find("countries"))) world.owners[country(item.text)] = id(realm);
  read::give_holdings(setting, read::Lexicon(setting, world.banners), world, id(realm), fields);
}

Fleet& Game::add(const std::string& realm, const std::string& name, const std::string& at, const std::string& ships,
                 const std::string& troops) {
  const yaml::Node listed = yaml::parse("{" + ships + "}");
  Count crew = 0;
  for (const auto& [kind, count] : read::Terms(rules()).ships(&listed)) crew += rules().ships[kind].full_crew * count;
  give(realm, "fleets: [{name: " + name + ", at: " + at + ", ships: {" + ships + "}, troops: {" +
                  (troops.empty() ? "pikemen: " + std::to_string(crew) : troops) + "}}]");
  return world.realms[id(realm)].fleets.back();
}

void Game::station(const std::string& realm, const std::string& country, const std::string& troops) {
  give(realm, "armies: [{at: " + country + ", troops: {" + troops + "}}]");
}

void Game::agree(const std::string& one, const std::string& other, Treaty treaty) {
  realm(one).declared[id(other)] = realm(one).offered[id(other)] = treaty;
  realm(other).declared[id(one)] = realm(other).offered[id(one)] = treaty;
}

void Game::orders(const std::string& realm, const std::string& sections) { sections_[realm] += sections + "\n"; }

void Game::order(const std::string& fleet, const std::string& entry) {
  std::string owner = "red";
  for (const RealmId realm : world.realms.ids())
    if (std::ranges::count(world.realms[realm].fleets, fleet, &Fleet::name) > 0) owner = world.banners[realm].id;
  std::string& entries = fleet_entries_[owner];
  entries += (entries.empty() ? "fleets:\n" : "") + ("  - {name: " + fleet + ", " + entry + "}\n");
}

Orders Game::read(const std::string& realm, const std::string& file) const {
  return read::orders(yaml::parse(file), read::Lexicon(setting, world.banners), id(realm));
}

void Game::play() {
  AllOrders all;
  for (const RealmId realm : world.realms.ids()) {
    const std::string& name = world.banners[realm].id;
    const std::string file = sections_[name] + fleet_entries_[name];
    const Orders& given = all[all.add(file.empty() ? form_orders(world.realms[realm]) : read(name, file))];
    if (!given.faults.empty()) throw std::logic_error("the test's orders are misread: " + given.faults[0].text);
  }
  sections_.clear();
  fleet_entries_.clear();
  play(all);
}

void Game::play(const AllOrders& all) { events = turn::resolve(setting.rules, setting.map, world, all, secret); }

RealmId Game::id(const std::string& realm) const { return row_with_id(world.banners, realm); }
AreaId Game::area(const std::string& id) const { return row_with_id(setting.map.areas, id); }
CountryId Game::country(const std::string& id) const { return row_with_id(setting.map.countries, id); }

const Fleet* Game::find(const std::string& name) const {
  for (const Realm& realm : world.realms)
    for (const Fleet& fleet : realm.fleets)
      if (fleet.name == name) return &fleet;
  return nullptr;
}

Fleet& Game::fleet(const std::string& name) {
  if (find(name) == nullptr) throw std::logic_error("there is no fleet " + name);
  return const_cast<Fleet&>(*find(name));
}

std::string Game::at(const std::string& fleet) const {
  return find(fleet) == nullptr ? "gone" : setting.map.areas[find(fleet)->at].id;
}

std::string Game::ships(const std::string& fleet) const {
  return find(fleet) == nullptr ? "gone" : report::words_for(setting.rules, find(fleet)->ships);
}

std::string Game::aboard(const std::string& fleet) const {
  return find(fleet) == nullptr ? "gone" : report::words_for(setting.rules, find(fleet)->troops);
}

std::string Game::harbour(const std::string& at) { return report::words_for(rules(), coast(at).harbour); }

std::string Game::army(const std::string& realm, const std::string& country) {
  const auto& armies = world.realms[id(realm)].armies;
  const auto found = armies.find(this->country(country));
  return report::words_for(rules(), found == armies.end() ? Troops{} : found->second.troops);
}

std::string Game::owner(const std::string& country) const {
  const auto realm = world.owners[this->country(country)];
  return realm ? world.banners[*realm].id : "nobody";
}

std::vector<const Event*> Game::witnessed_by(const std::string& witness) const {
  const auto is_it = [&](const Witness& one) { return one.fleet == witness || world.banners[one.realm].id == witness; };
  std::vector<const Event*> witnessed;
  for (const Event& event : events)
    if (std::ranges::any_of(event.witnesses, is_it)) witnessed.push_back(&event);
  return witnessed;
}

Causes Game::refusals(const std::string& witness) const {
  Causes causes;
  for (const Refused& why : seen<Refused>(witness)) causes.push_back(why.cause);
  return causes;
}

std::vector<std::size_t> Game::rounds(const std::string& witness) const {
  std::vector<std::size_t> counts;
  for (const event::Battle& battle : seen<event::Battle>(witness)) counts.push_back(battle.rounds.size());
  return counts;
}

Goods Game::spent(const std::string& realm, event::Account account) const {
  Goods sum;
  for (const event::Booked& booked : seen<event::Booked>(realm))
    if (booked.account == account) sum += -booked.goods;
  return sum;
}

View Game::view(const std::string& realm) const {
  return views_of(masthead_, setting.rules, setting.map, world, events)[id(realm)];
}

std::string Game::text(const std::string& realm) const {
  const View own = view(realm);
  return report::text_report(own, report::story_of(own));
}

std::string Game::json(const std::string& realm) const {
  const View own = view(realm);
  return report::json_report(own, report::story_of(own));
}

std::string Game::form(const std::string& realm) const { return report::order_form(view(realm), "7F3K-9QXM"); }

std::string Game::gazette() const {
  return report::gazette(public_view(masthead_, setting.rules, setting.map, world, events));
}

report::ReadBack Game::check(const std::string& realm, const std::string& file) const {
  return report::read_back(view(realm), read(realm, file));
}

report::ReadBack Game::check_from_report(const std::string& realm, const std::string& file) const {
  const read::KnownWorld known = read::known_world(yaml::parse(json(realm)));
  const read::Lexicon lexicon(known.setting, known.world.banners, known.every_realm);
  return report::read_back(views_of(masthead_, known.setting.rules, known.setting.map, known.world, {})[known.realm],
                           read::orders(yaml::parse(file), lexicon, known.realm));
}

}  // namespace sw::test
