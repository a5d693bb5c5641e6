#include "melee.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "support/catch.hpp"

namespace sw::test {
namespace {

constexpr const char* crowded_map = R"(
name: Crowded Sound
countries:
  - {id: 1, name: Highmark, coasts: [S], income: {gold: 6000, wood: 4000}, borders: [2, 5, 9], castle: castle}
  - {id: 2, name: Fenland, coasts: [S, E], income: 3000, borders: [3, 9]}
  - {id: 3, name: Oxmoor, coasts: [W], income: 5000, borders: [4, 9], castle: citadel}
  - {id: 4, name: Saltby, coasts: [N], income: 500, borders: [5, 10], terrain: hills}
  - {id: 5, name: Thorn, coasts: [N], income: 900, garrison: 900, borders: [10]}
  - {id: 6, name: Far Point, coasts: [E, W]}
  - {id: 9, name: Midvale, income: 700, garrison: 250, borders: [10]}
  - {id: 10, name: Crag, terrain: mountains, castle: castle, garrison: 400}
  - {id: 7, name: Hermitage, coasts: [S], income: 5000, borders: [8]}
  - {id: 8, name: Skerry, coasts: [N]}
seas: [{id: D1, name: The Deep}, {id: D2}, {id: D3}, {id: D4}, {id: D5}, {id: H1}]
lanes: [[1-S, 2-S, 2-E, 3-W, 4-N, 5-N, 1-S, D1, 3-W], [5-N, D1, D2, D3, D4, D5, 6-E, 6-W], [7-S, H1, 8-N, 7-S]]
)";

std::string crowded_campaign() {
  std::string file =
      "name: trial\nmap: map.yaml\nrules: {weather: {storm_chance: 12%}, serpents: {surfaces: 40%}, "
      "victory: {countries: 100%}, siege: {holds: {castle: 2}}, research: {gold: 500, meteorology: 1}, "
      "commanders: {fates: {captured: 70}}, buildings: {castle: {months: 2}, station: {months: 1}}}\nrealms:\n";
  for (const auto& [id, coast] :
       {std::pair{"red", "1-S"}, {"blue", "2-S"}, {"green", "3-W"}, {"white", "4-N"}, {"hermit", "7-S"}})
    file += fmt::format(R"(- id: {0}
  countries: [{1}]
  gold: 60000
  wood: 60000
  stone: 3000
  plans: [fishing-boat, pentaconter, bireme, trireme, quadrireme, horse-barge]
  yards: [{{at: {1}, kind: shipyard}}]
  harbours: [{{at: {1}, ships: {{fishing-boat: 3, bireme: 6, trireme: 6, quinquereme: 2, liburne: 2, horse-barge: 3}}}}]
)",
                        id, coast);
  return file;
}

std::string in_yaml_quotes(const std::string& name) {
  std::string quoted = "\"";
  for (const char letter : name) (letter == '"' || letter == '\\' ? quoted += '\\' : quoted) += letter;
  return quoted + '"';
}

}  // namespace

Melee::Melee(int seed)
    : game([] {
        static const read::Founding founding = found(crowded_campaign(), crowded_map);
        return founding;
      }()),
      dice_(secret_from("melee " + std::to_string(seed))) {
  game.seed(seed);
  for (const CountryId country : game.world.owners.ids()) {
    if (!game.world.owners[country]) continue;
    const std::string realm = game.world.banners[*game.world.owners[country]].id;
    const std::string coast = game.setting.map.areas[game.setting.map.countries[country].coasts[0]].id;
    game.give(realm,
              fmt::format("armies: [{{at: {0}, troops: {{pikemen: {1}, levies: 700, cavalry: 901, catapults: 400}}}}], "
                          "defences: [{{at: {0}, catapults: {2}, trebuchets: {3}}}]",
                          coast, any({"0", "9000", "9000"}), any({"0", "90", "200"}), any({"yes", "no", "no"})));
    game.add(realm, "Van", coast, "trireme: 2, bireme: 1, quinquereme: 1");
    game.add(realm, "Rear", coast, "liburne: 1, quadrireme: 1, horse-barge: 2",
             "pikemen: 4000, cavalry: 333, chariots: 77");
  }
}

std::string Melee::new_name() {
  return any({"Gull", "Tern", "gull 2", "Van 2", "null", "yes", "007", "- x: [y], #z", R"('Tis "good" \)",
              "“Curly” – ’s…", "&Co *a !b", "{0} {} %s", "Флот", "艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦",
              "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "a - b", "1,000", "... ---"});
}

std::string Melee::ships() {
  return any({"{trireme: 1}", "{bireme: 2, trireme: 2}", "{fishing-boat: 2}", "{pentaconter: 3}",
              "{liburne: 1, horse-barge: 1}", "{horse-barge: 1}", "{quinquereme: 1, bireme: 1}", "{quadrireme: 1}"});
}

std::string Melee::troops() {
  return any({"{pikemen: 1}", "{pikemen: 170}", "{pikemen: 1200}", "{levies: 260, cavalry: 51}",
              "{catapults: 99, pikemen: 450}"});
}

std::string Melee::route(AreaId& at) {
  const Map& map = game.setting.map;
  std::string places;
  for (int lanes = dice_.roll(one_in(4) ? 7 : 3); lanes > 0; --lanes) {
    at = map.areas[at].lanes[dice_.place(map.areas[at].lanes.size())];
    const Area& area = map.areas[at];
    places += "-" + (one_in(60)                  ? any({"6-W", "Nowhere"})
                     : area.country && one_in(4) ? map.countries[*area.country].name
                                                 : area.id);
  }
  return places.substr(1);
}

std::string Melee::step(const Realm& realm, AreaId& at, std::string& split_off) {
  switch (dice_.roll(20)) {
    case 1: return "load: " + (one_in(2) ? "all" : troops());
    case 2: return "land: all";
    case 3: return "land: " + troops();
    case 4: return "bombard: " + any({"1", "2", "9"});
    case 5: return "wait: " + any({"0", "0.5", "1", "7"});
    case 6: return "assault";
    case 7: return one_in(3) ? "patrol" : "patrol: " + route(at);
    case 8:
    case 9:
      split_off = new_name();
      return fmt::format("split: {{name: {}, ships: {}{}}}", in_yaml_quotes(split_off), ships(),
                         one_in(3) ? ", troops: " + troops() : "");
    case 10:
      return "merge: " + in_yaml_quotes(realm.fleets.empty() || one_in(5)
                                            ? new_name()
                                            : realm.fleets[dice_.place(realm.fleets.size())].name);
    case 11: return one_in(4) ? "dance: 1" : "disband";
    default: return "sail: " + route(at);
  }
}

std::string Melee::fleet_entry(const Realm& realm, const std::string& name, AreaId at, const std::string& create,
                               int depth) {
  std::string entry = "- name: " + in_yaml_quotes(name) + "\n" + create + "  do:\n";
  if (!create.empty() && !one_in(8)) entry += "  - load: " + (one_in(3) ? troops() : "all") + "\n";
  std::string parts;
  for (int steps = dice_.roll(5) - 1; steps > 0; --steps) {
    std::string split_off;
    entry += "  - " + step(realm, at, split_off) + "\n";
    if (!split_off.empty() && depth < 2) parts += fleet_entry(realm, split_off, at, {}, depth + 1);
  }
  entry += "  weather: " + any({"", "ride out", "ride out", "ride out", "avoid", "put to shore and fight"});
  entry += "\n  serpents: " + any({"", "fight", "run aground", "run a harbour"});
  entry += "\n  passing: " +
           any({"", "run", "run", "flee", "engage and chase", "engage and chase, retreat at 30%", "retreat at 0%"});
  entry += "\n  occupy: " + any({"", "retreat at 20%", "flee", "flee", "engage and chase"});
  return entry + "\n  landing: " + any({"", "apart"}) + "\n" + parts;
}

std::string Melee::works(const Realm& realm, const std::string& coast) {
  std::string file = "build:\n";
  for (int orders = dice_.roll(4) - 1; orders > 0; --orders)
    file += fmt::format(
        "- {{{}, at: {}}}\n",
        any({"ship: pentaconter, count: 3", "ship: trireme, count: 4", "ship: quadrireme, count: 99",
             "ship: horse-barge", "ship: liburne", "yard: boatyard", "defence: spikes", "defence: trebuchets",
             "defence: catapults", "building: castle", "building: citadel", "building: station", "building: station"}),
        one_in(8) ? "2" : coast);
  if (one_in(5)) file += fmt::format("upgrade: {{at: {}, to: jugeyard}}\n", coast);
  if (one_in(3))
    file += fmt::format("remove: {{at: {}, defence: {}}}\n", coast, any({"spikes", "catapults", "trebuchets"}));
  if (one_in(2)) file += fmt::format("repair:\n- {}: {}\n", any({"yard", "harbour", "trebuchets"}), coast);
  if (file.find("repair") != std::string::npos && !realm.fleets.empty())
    file += "- fleet: " + in_yaml_quotes(realm.fleets[0].name) + "\n";
  return file;
}

std::string Melee::country_near(const View& view, CountryId country) {
  const auto& borders = view.map.countries[country].borders;
  if (one_in(40)) return any({"6", "D1", "Nowhere", "5-N"});
  return view.map.countries[borders.empty() || one_in(8) ? country : borders[dice_.place(borders.size())]].id;
}

std::string Melee::army_entry(const View& view, CountryId country) {
  std::string entry = "- at: " + view.map.countries[country].id + "\n";
  if (one_in(view.owners[country] == view.id ? 2 : 6)) {
    entry += "  march: " + country_near(view, country) + "\n";
    if (!one_in(3)) entry += "  troops: " + (one_in(2) ? troops() : "{pikemen: 2500, cavalry: 300}") + "\n";
  }
  entry += "  battle: " + any({"", "{reserve: 0%}", "{charge: left}", "{left: 100%}", "{behind walls: yes}",
                               "{behind walls: yes}", "{left: 10%, centre: 50%, right: 10%, charge: centre}"});
  return entry + "\n  siege: " +
         any({"", "starve", "assault", "{build: [tower, catapult], assault: true, screen: false}", "{build: []}"}) +
         "\n";
}

std::string Melee::land_war(const View& view, CountryId home) {
  const std::string& at = view.map.countries[home].id;
  std::string file = fmt::format("recruit:\n- {{troops: {}, count: {}, at: {}}}\narmies:\n",
                                 any({"levies", "guards", "cavalry", "chariots"}), any({"1", "300", "99999"}), at);
  std::string commanders = "commanders:\n";
  const auto appoint = [&](const std::string& post) {
    if (one_in(2))
      commanders += fmt::format("- {{name: {}, {}, post: {}}}\n", in_yaml_quotes(new_name()), post,
                                any({"centre", "vanguard", "rear"}));
  };
  for (const auto& entry : view.realm.armies) {
    for (int orders = one_in(4) ? dice_.roll(3) - 1 : 1; orders > 0; --orders) file += army_entry(view, entry.first);
    appoint("army: " + view.map.countries[entry.first].id);
  }
  if (!view.realm.fleets.empty()) appoint("fleet: " + in_yaml_quotes(view.realm.fleets[0].name));
  file += commanders + "research: " + any({"", "ships", "meteorology", "[liburne, meteorology, ships, ships]"}) + "\n";
  if (one_in(2)) file += fmt::format("scouts: [{}]\ncounter-scouts: [{}]\n", country_near(view, home), at);
  file += "spies:\n";
  for (int spies = dice_.roll(5) - 1; spies > 0; --spies)
    file +=
        fmt::format("- {{{} {}}}\n", any({"army:", "defences:", "plans: pentaconter, at:"}), country_near(view, home));
  return file;
}

std::string Melee::dealings(const View& view) {
  const auto other = [&] { return any({"red", "blue", "green", "white"}); };
  std::string file = "treaties:\n";
  for (const char* realm : {"red", "blue", "green", "white"})
    if (realm != view.banner().id && one_in(3))
      file += fmt::format("  {}: {}\n", realm, any({"war", "war", "peace", "alliance", "alliance"}));
  file +=
      fmt::format("gifts:\n- {{to: {}, {}}}\n", other(),
                  any({"gold: 500", "gold: 9999999", "wood: 7, plans: trireme", "plans: liburne", "prisoners: all"}));
  for (const RealmId home : by_id(view, view.realm.prisoners))
    if (one_in(2)) file += fmt::format("- {{to: {}, prisoners: all}}\n", view.banners[home].id);
  for (const Captive& captive : view.realm.captives)
    if (one_in(2))
      file +=
          fmt::format("- {{to: {}, commanders: {}}}\n", view.banners[captive.realm].id, in_yaml_quotes(captive.name));
  file += "trades:\n";
  for (int trades = dice_.roll(3) - 1; trades > 0; --trades)
    file += fmt::format("- {{with: {0}, give: {{stone: {1}}}, get: {{stone: {1}}}}}\n", other(), any({"900", "2500"}));
  file += "press:\n";
  for (int letters = one_in(9) ? 6 : dice_.roll(2) - 1; letters > 0; --letters)
    file += fmt::format("- {{to: {}, anonymous: {}, text: {}}}\n", one_in(2) ? "all" : other(), one_in(2),
                        in_yaml_quotes(one_in(4) ? std::string(300, 'W') : new_name() + " " + new_name()));
  if (one_in(3)) file += "proclaim: " + other() + "\n";
  if (one_in(5)) file += "agree: [" + other() + "]\n";
  return one_in(40) ? file + "resign: true\n" : file;
}

std::optional<std::string> Melee::file_for(const std::string& realm) {
  if (one_in(5)) return std::nullopt;
  const View view = game.view(realm);
  const CountryId country = view.countries.empty() ? CountryId{} : view.countries[dice_.place(view.countries.size())];
  const auto& coasts = view.map.countries[country].coasts;
  const AreaId home = coasts.empty() ? AreaId{} : coasts[0];
  const std::string& coast = game.setting.map.areas[home].id;
  std::string file = works(view.realm, coast);
  file += land_war(view, country);
  if (realm != "hermit") file += dealings(view);
  file += "fleets:\n";
  for (const Fleet& fleet : view.realm.fleets)
    if (!one_in(8)) file += fleet_entry(view.realm, fleet.name, fleet.at, {}, 0);
  for (int fleets = dice_.roll(4) - 1; fleets > 0; --fleets) {
    const std::string create = fmt::format("  create: {{at: {}, ships: {}}}\n", coast, one_in(12) ? "all" : ships());
    file += fleet_entry(view.realm, new_name(), home, create, 0);
  }
  return file;
}

AllOrders Melee::orders() {
  AllOrders all;
  for (const RealmId realm : game.world.realms.ids()) {
    const auto file = file_for(game.world.banners[realm].id);
    all.add(file ? game.read(game.world.banners[realm].id, *file) : form_orders(game.world.realms[realm]));
  }
  return all;
}

void Melee::each_month(const std::function<void(Melee&, const AllOrders&)>& test) {
  const char* asked = std::getenv("SERPENTWAKE_SEEDS");
  const int seeds = asked == nullptr ? 8 : std::stoi(asked);
  for (int seed = 0; seed < seeds; ++seed) {
    Melee melee(seed);
    for (int month = 1; month <= 6; ++month) {
      CAPTURE(seed, month);
      const AllOrders all = melee.orders();
      test(melee, all);
      melee.game.play(all);
    }
  }
}

}  // namespace sw::test
