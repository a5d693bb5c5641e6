#include "read/known_world.hpp"

#include <fmt/core.h>

#include "read/map.hpp"
#include "read/orders.hpp"
#include "read/ruleset.hpp"

namespace sw::read {
namespace {

constexpr int most_in_report = 100'000;

/// A report has many fields that checking does not need, and later versions may add more.
const yaml::Node* optional_field(const yaml::Node& object, std::string_view key) {
  for (const yaml::Node& entry : yaml::entries(object))
    if (entry.key == key) return entry.kind == yaml::Node::Kind::nothing ? nullptr : &entry;
  return nullptr;
}

const yaml::Node& field(const yaml::Node& object, std::string_view key) {
  const yaml::Node* found = optional_field(object, key);
  if (found == nullptr) yaml::fail(object, fmt::format("this is not a realm's JSON report: it has no \"{}\"", key));
  return *found;
}

int number_in(const yaml::Node& object, std::string_view key) {
  return static_cast<int>(amount(optional_field(object, key), most_in_report));
}

class ReportReader {
 public:
  ReportReader(KnownWorld& known, const yaml::Node& report)
      : report_(report),
        lexicon_(known.setting, known.world.banners),
        world_(known.world),
        id_(known.realm = lexicon_.realm(field(report, "realm"))),
        realm_(world_.realms[id_]) {}

  void read() {
    const yaml::Node& treasury = field(report_, "treasury");
    realm_.treasury = goods(yaml::Fields(treasury, {"gold", "wood", "stone"}), most_goods * 1000);
    realm_.plans = lexicon_.terms.ship_classes(&field(report_, "plans"));
    for (const yaml::Node& item : list("owners"))
      world_.owners[lexicon_.places.country(field(item, "country"))] = lexicon_.realm(field(item, "realm"));
    read_coasts();
    read_forces();
    read_land();
    read_knowledge();
  }

 private:
  std::span<const yaml::Node> list(std::string_view key) const { return yaml::items(field(report_, key)); }
  AreaId at(const yaml::Node& item) const { return lexicon_.places.area(field(item, "at")); }

  std::vector<Ship> ships_in(const yaml::Node& holder) const {
    std::vector<Ship> ships;
    for (const yaml::Node& ship : yaml::items(field(holder, "ships")))
      ships.push_back({lexicon_.terms.ship_class(field(ship, "class")), number_in(ship, "strength"),
                       flag(optional_field(ship, "weary")) ? 1 : 0});
    return ships;
  }

  std::optional<YardKindId> yard_kind_in(const yaml::Node& item, std::string_view key) const {
    const yaml::Node* kind = optional_field(item, key);
    return kind == nullptr ? std::nullopt : std::optional(lexicon_.terms.yard_kind(*kind));
  }

  void read_coasts() {
    for (const yaml::Node& item : list("yards")) {
      Coast& coast = world_.coasts[at(item)];
      coast.yard = Yard{lexicon_.terms.yard_kind(field(item, "kind")), number_in(item, "strength"),
                        number_in(item, "months_left"), yard_kind_in(item, "upgrade")};
      for (const yaml::Node& hull : yaml::items(field(item, "slips")))
        coast.slips.push_back({lexicon_.terms.ship_class(hull)});
    }
    for (const yaml::Node& item : list("harbours")) world_.coasts[at(item)].harbour = ships_in(item);
    for (const yaml::Node& item : list("defences")) {
      Coast& coast = world_.coasts[at(item)];
      coast.defences = {amount(&field(item, "catapults"), most_goods), number_in(item, "trebuchets"),
                        flag(&field(item, "spikes"))};
      for (const yaml::Node& entry : yaml::entries(field(item, "building")))
        coast.building[static_cast<Defence>(yaml::key_choice(entry, "defence", defence_ids))] =
            small_number(entry, 1, most_in_report);
    }
  }

  void read_forces() {
    for (const yaml::Node& item : list("fleets"))
      realm_.fleets.push_back({yaml::name(field(item, "name"), 60), at(item), ships_in(item),
                               lexicon_.terms.troops(&field(item, "troops"))});
    for (const yaml::Node& item : list("armies"))
      realm_.armies[lexicon_.places.country(field(item, "at"))] = {
          lexicon_.terms.troops(&field(item, "troops")), lexicon_.terms.troops(optional_field(item, "dismantled"))};
  }

  void read_land() {
    realm_.meteorology = number_in(report_, "meteorology");
    realm_.landless_months = number_in(report_, "landless_months");
    for (const yaml::Node& item : list("lands")) {
      Land& land = world_.lands[lexicon_.places.country(field(item, "at"))];
      land = {{}, number_in(item, "months_left"), flag(&field(item, "station")), flag(&field(item, "besieged"))};
      if (const yaml::Node* kind = optional_field(item, "building"))
        land.building = static_cast<Building>(yaml::choice(*kind, "building", building_ids));
    }
    for (const yaml::Node& item : list("sieges")) {
      Siege& siege =
          realm_.armies[lexicon_.places.country(field(item, "at"))].siege.emplace(Siege{number_in(item, "hunger")});
      for (std::size_t engine = 0; engine < siege.hours.size(); ++engine)
        siege.hours[engine] = number_in(field(item, "hours"), siege_engine_ids[engine]);
    }
    for (const yaml::Node& item : list("commanders")) {
      Commander& commander = realm_.commanders.emplace_back(Commander{yaml::name(field(item, "name"))});
      commander.abed = flag(&field(item, "abed"));
      if (const yaml::Node* captor = optional_field(item, "held_by")) commander.held_by = lexicon_.realm(*captor);
    }
    for (const yaml::Node& item : list("captives"))
      realm_.captives.push_back({lexicon_.realm(field(item, "realm")), yaml::name(field(item, "name"))});
    for (const yaml::Node& item : list("prisoners"))
      realm_.prisoners[lexicon_.realm(field(item, "realm"))] = lexicon_.terms.troops(&field(item, "troops"));
  }

  void read_knowledge() {
    for (const yaml::Node& item : list("treaties")) {
      const RealmId other = lexicon_.realm(field(item, "realm"));
      for (const auto& [key, treaties] : {std::pair{"declared", &realm_.declared}, {"offered", &realm_.offered}})
        if (const auto treaty = static_cast<Treaty>(yaml::choice(field(item, key), "treaty", treaty_ids));
            treaty != Treaty::war)
          (*treaties)[other] = treaty;
    }
    for (const yaml::Node& item : list("coasts_seen"))
      realm_.surveys[at(item)] = {number_in(item, "month"), yard_kind_in(item, "yard"), flag(&field(item, "catapults")),
                                  flag(&field(item, "trebuchets")), flag(&field(item, "spikes"))};
  }

  const yaml::Node& report_;
  const Lexicon lexicon_;
  World& world_;
  RealmId id_;
  Realm& realm_;
};

}  // namespace

KnownWorld known_world(const yaml::Node& report) {
  KnownWorld known{yaml::name(field(report, "campaign")), {ruleset(field(report, "rules")), map(field(report, "map"))}};
  World& world = known.world;
  world.month = number_in(report, "month");
  world.owners = Owners(known.setting.map.countries.size());
  for (const Country& country : known.setting.map.countries) world.castles.add(country.castle);
  for (const yaml::Node& item : yaml::items(field(report, "realms"))) {
    world.banners.add(
        {plain_id(field(item, "id")), yaml::name(field(item, "name")), flag(optional_field(item, "fallen"))});
    world.realms.add({});
  }
  known.every_realm = number_in(report, "realm_count") == std::ssize(world.banners);
  ReportReader(known, report).read();
  return known;
}

}  // namespace sw::read
