#include "orders/phrases.hpp"
#include "report/json.hpp"
#include "report/land_pages.hpp"
#include "report/reports.hpp"
#include "rules/manning.hpp"
#include "view/reach.hpp"

namespace sw::report {
namespace {

class JsonReport {
 public:
  JsonReport(const View& view, const Story& story)
      : view_(view), rules_(view.rules), map_(view.map), realm_(view.realm), story_(story), reach_(reach_of(view)) {}

  std::string write() {
    json_.object([&] {
      json_.field("campaign", view_.masthead.campaign);
      json_.field("realm", view_.banner().id);
      json_.field("month", view_.month);
      json_.field("commitment", view_.masthead.commitment);
      if (view_.ending) {
        json_.field("secret", view_.masthead.secret);
        if (const auto victory = view_.ending->victory)
          json_.field("victory", victory_ids[static_cast<std::size_t>(*victory)]);
        json_.key("winners").list(view_.ending->winners,
                                  [&](RealmId winner) { json_.value(view_.banners[winner].id); });
      }
      treasury();
      coasts();
      forces();
      write_land(json_, view_);
      the_month();
      knowledge();
      politics();
      json_.key("map").object([&] { chart(); });
      json_.key("rules").raw(rules_.source);
    });
    return json_.finish();
  }

 private:
  void at(AreaId area) { json_.field("at", map_.areas[area].id); }
  void realm(RealmId id) { json_.field("realm", view_.banners[id].id); }

  void goods(const Goods& amounts) {
    json_.field("gold", amounts.gold);
    json_.field("wood", amounts.wood);
    json_.field("stone", amounts.stone);
  }

  void ships(const std::vector<Ship>& all) {
    json_.key("ships").objects(all, [&](const Ship& ship) {
      json_.field("class", rules_.ships[ship.kind].id);
      json_.field("strength", ship.strength);
      if (ship.weary > 0) json_.field("weary", true);
    });
  }

  void treasury() {
    json_.key("treasury").object([&] { goods(realm_.treasury); });
    json_.key("ledger").objects(story_.ledger, [&](const LedgerLine& line) {
      json_.field("what", id_of(line.account));
      goods(line.goods);
    });
    json_.key("countries").list(view_.countries, [&](CountryId country) { json_.value(map_.countries[country].id); });
    json_.key("plans").list(realm_.plans, [&](ShipClassId kind) { json_.value(rules_.ships[kind].id); });
  }

  void coasts_with(std::string_view key, const auto& wanted, const auto& write_fields) {
    json_.key(key).list(view_.coasts, [&](const auto& entry) {
      if (!wanted(*entry.second)) return;
      json_.object([&] {
        at(entry.first);
        write_fields(*entry.second);
      });
    });
  }

  void coasts() {
    coasts_with(
        "yards", [](const Coast& coast) { return coast.yard.has_value(); },
        [&](const Coast& coast) {
          json_.field("kind", rules_.yards[coast.yard->kind].id);
          json_.field("strength", coast.yard->strength);
          json_.field("months_left", coast.yard->months_left);
          if (coast.yard->upgrade) json_.field("upgrade", rules_.yards[*coast.yard->upgrade].id);
          json_.key("slips").list(coast.slips, [&](const Hull& hull) { json_.value(rules_.ships[hull.kind].id); });
        });
    coasts_with(
        "harbours", [](const Coast& coast) { return !coast.harbour.empty(); },
        [&](const Coast& coast) { ships(coast.harbour); });
    coasts_with("defences", has_defences, [&](const Coast& coast) {
      json_.field("catapults", coast.defences.catapults);
      json_.field("trebuchets", coast.defences.trebuchets);
      json_.field("spikes", coast.defences.spikes);
      json_.key("building").object([&] {
        for (const auto& [kind, months] : coast.building) json_.field(id_of(kind), months);
      });
    });
  }

  void forces() {
    json_.key("fleets").objects(realm_.fleets, [&](const Fleet& fleet) {
      const Manning manning = man(rules_, fleet.ships, fleet.troops);
      json_.field("name", fleet.name);
      at(fleet.at);
      json_.field("attack", attack_of(rules_, fleet.ships, manning));
      json_.key("move").raw(to_text(manning.speed));
      ships(fleet.ships);
      json_.key("troops").tally(rules_.troops, fleet.troops);
    });
    json_.key("armies").objects(realm_.armies, [&](const auto& entry) {
      json_.field("at", map_.countries[entry.first].id);
      json_.key("troops").tally(rules_.troops, entry.second.troops);
      if (!entry.second.dismantled.empty()) json_.key("dismantled").tally(rules_.troops, entry.second.dismantled);
    });
    json_.key("prisoners").objects(by_id(view_, realm_.prisoners), [&](RealmId from) {
      realm(from);
      json_.key("troops").tally(rules_.troops, realm_.prisoners.at(from));
    });
  }

  void entries(std::string_view key, const std::vector<Entry>& all) {
    json_.key(key).objects(all, [&](const Entry& entry) {
      json_.field("day", entry.day);
      json_.field("event", entry.event);
      json_.field("text", entry.text);
      if (!entry.sums.empty()) json_.key("sums").list(entry.sums, [&](const std::string& sum) { json_.value(sum); });
    });
  }

  void the_month() {
    json_.key("refused").objects(story_.refused, [&](const RefusedOrder& order) {
      json_.field("line", order.order.line);
      json_.field("text", order.text);
    });
    entries("news", story_.news);
    json_.key("logs").objects(story_.logs, [&](const LogBook& log) {
      json_.field("fleet", log.fleet);
      entries("entries", log.entries);
    });
  }

  void knowledge() {
    json_.key("sightings").objects(sightings_of(view_), [&](const auto& entry) {
      const auto& [month, day, force] = *entry.second;
      at(entry.first);
      json_.field("month", month);
      json_.field("day", day);
      realm(force.realm);
      json_.key("ships").tally(rules_.ships, force.ships);
      if (force.carrying) json_.field("carrying", rules_.troops[*force.carrying].id);
    });
    json_.key("coasts_seen").objects(realm_.surveys, [&](const auto& entry) {
      const Survey& survey = entry.second;
      at(entry.first);
      json_.field("month", survey.month);
      if (survey.yard) json_.field("yard", rules_.yards[*survey.yard].id);
      json_.field("catapults", survey.catapults);
      json_.field("trebuchets", survey.trebuchets);
      json_.field("spikes", survey.spikes);
    });
  }

  void politics() {
    std::map<RealmId, std::pair<Treaty, Treaty>> treaties;
    for (const auto& [other, treaty] : realm_.declared) treaties[other].first = treaty;
    for (const auto& [other, treaty] : realm_.offered) treaties[other].second = treaty;
    json_.key("treaties").objects(by_id(view_, treaties), [&](RealmId other) {
      realm(other);
      json_.field("declared", id_of(treaties[other].first));
      json_.field("offered", id_of(treaties[other].second));
      json_.field("in_force", id_of(treaty_with(realm_, other)));
    });
    std::vector<RealmId> neighbours;
    json_.key("owners").list(reach_.countries, [&](CountryId country) {
      if (!view_.owners[country]) return;
      neighbours.push_back(*view_.owners[country]);
      json_.object([&] {
        json_.field("country", map_.countries[country].id);
        realm(neighbours.back());
      });
    });
    json_.field("realm_count", view_.banners.size());
    json_.key("realms").objects(realms_of_note(view_, neighbours), [&](RealmId id) {
      json_.field("id", view_.banners[id].id);
      json_.field("name", view_.banners[id].name);
      if (view_.banners[id].fallen) json_.field("fallen", true);
    });
  }

  /// In the form of a map file, so that the same reader takes it.
  void chart() {
    const auto area_id = [&](AreaId area) { json_.value(map_.areas[area].id); };
    json_.field("name", map_.name);
    json_.key("countries").objects(reach_.countries, [&](CountryId id) {
      const Country& country = map_.countries[id];
      json_.field("id", country.id);
      json_.field("name", country.name);
      json_.key("coasts").list(country.coasts, [&](AreaId coast) {
        json_.value(compass_ids[static_cast<std::size_t>(map_.areas[coast].facing)]);
      });
      if (!country.borders.empty() && std::ranges::binary_search(reach_.bordered, id))
        json_.key("borders").list(country.borders, [&](CountryId next) { json_.value(map_.countries[next].id); });
      if (country.terrain != Terrain::plains)
        json_.field("terrain", terrain_ids[static_cast<std::size_t>(country.terrain)]);
      if (view_.castles[id] != Castle::none)
        json_.field("castle", castle_ids[static_cast<std::size_t>(view_.castles[id])]);
      if (country.garrison > 0 && !view_.owners[id]) json_.field("garrison", country.garrison);
      if (country.income != Goods{}) json_.key("income").object([&] { goods(country.income); });
    });
    json_.key("seas").list(reach_.areas, [&](AreaId area) {
      if (map_.areas[area].country) return;
      json_.object([&] {
        json_.field("id", map_.areas[area].id);
        json_.field("name", map_.areas[area].name);
      });
    });
    json_.key("lanes").list(reach_.areas, [&](AreaId from) {
      if (!reach_.is_inner(from)) return;
      for (const AreaId to : map_.areas[from].lanes)
        if (from < to || !reach_.is_inner(to)) json_.list(std::array{from, to}, area_id);
    });
    if (!reach_.edges.empty() || reach_.areas.size() < map_.areas.size() ||
        reach_.countries.size() < map_.countries.size())
      json_.key("edges").list(reach_.edges, area_id);
  }

  const View& view_;
  const Rules& rules_;
  const Map& map_;
  const Realm& realm_;
  const Story& story_;
  const Reach reach_;
  Json json_;
};

}  // namespace

std::string json_report(const View& view, const Story& story) { return JsonReport(view, story).write(); }

}  // namespace sw::report
