#include <sstream>

#include "melee.hpp"
#include "report/reports.hpp"
#include "rules/manning.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"
#include "view/reach.hpp"
#include "view/rehearsal.hpp"

using namespace sw;
using namespace sw::test;

namespace {

constexpr std::array realm_ids{"red", "blue", "green", "white", "hermit"};

Game after(Game game, const AllOrders& orders) {
  game.play(orders);
  return game;
}

/// All that the world holds.
struct Stock {
  std::vector<Goods> treasuries;
  Hulls ships;
  Troops troops;
  Troops prisoners;

  explicit Stock(const Game& game) {
    for (const Realm& realm : game.world.realms) {
      treasuries.push_back(realm.treasury);
      for (const Fleet& fleet : realm.fleets) ships += hulls_of(fleet.ships);
      for (const Fleet& fleet : realm.fleets) troops += fleet.troops;
      for (const auto& entry : realm.armies) troops += entry.second.troops;
      for (const auto& entry : realm.prisoners) prisoners += entry.second;
    }
    for (const auto& [area, coast] : game.world.coasts) {
      ships += hulls_of(coast.harbour);
      for (const Hull& hull : coast.slips) ships.add(hull.kind);
      troops.add(game.setting.rules.coasts.catapult_troops, coast.defences.catapults);
    }
  }

  void account_for(const Event& event) {
    std::visit(Match{[&](const event::Booked& booked) {
                       treasuries[static_cast<std::size_t>(event.witnesses.at(0).realm)] += booked.goods;
                     },
                     [&](const event::LaidDown& hulls) { ships.add(hulls.kind, hulls.count); },
                     [&](const event::PrisonersTaken& taken) { prisoners += taken.troops; },
                     [&](const event::CaptivesTaken& taken) { prisoners += taken.troops; },
                     [&](const event::HandedOver& handed) {
                       if (event.witnesses.at(0).realm == handed.from) prisoners -= handed.prisoners;
                     },
                     [&](const event::Recruited& recruited) { troops += recruited.troops; },
                     [&](const event::LostAshore& lost) { troops -= lost.troops; },
                     [&](const event::Lost& lost) {
                       ships -= lost.ships;
                       troops -= lost.troops;
                     },
                     [](const auto&) {}},
               event.what);
  }
};

/// What is wrong with a realm, or "none".
std::string flaw_in(const Rules& rules, const Realm& realm) {
  const auto sound = [](const Troops& troops) {
    return std::ranges::all_of(troops, [](const auto& entry) { return entry.second > 0; });
  };
  if (std::min({realm.treasury.gold, realm.treasury.wood, realm.treasury.stone}) < 0) return "a debt";
  std::set<std::string> names;
  for (const Fleet& fleet : realm.fleets) {
    if (fleet.ships.empty() || !names.insert(text::fold(fleet.name)).second) return "the fleet " + fleet.name;
    if (!sound(fleet.troops) || what_fits(rules, fleet.ships, {}, fleet.troops) != fleet.troops)
      return "the load of " + fleet.name;
    for (const Ship& ship : fleet.ships)
      if (ship.strength <= 0 || ship.strength > rules.ships[ship.kind].strength) return "a ship of " + fleet.name;
  }
  for (const auto& [country, army] : realm.armies)
    if (army.troops.empty() || !sound(army.troops) || army.dismantled.within(army.troops) != army.dismantled)
      return "an army";
  for (const Commander& commander : realm.commanders)
    if (commander.dead || (commander.army && (commander.held_by || !realm.armies.contains(*commander.army))))
      return "the commander " + commander.name;
  return "none";
}

/// The same game and orders, with the realms in the reverse order in every table.
Game reversed(Game game, AllOrders& orders) {
  World& world = game.world;
  const auto flip = [&](RealmId id) {
    return static_cast<RealmId>(world.realms.size() - 1 - static_cast<std::size_t>(id));
  };
  const auto flip_keys = [&](auto& by_realm) {
    for (auto& [id, value] : std::exchange(by_realm, {})) by_realm[flip(id)] = value;
  };
  std::ranges::reverse(world.banners.rows);
  std::ranges::reverse(world.realms.rows);
  std::ranges::reverse(orders.rows);
  const auto flip_any = [&](std::optional<RealmId>& id) { id = id ? std::optional(flip(*id)) : std::nullopt; };
  for (auto& owner : world.owners) flip_any(owner);
  for (Realm& realm : world.realms) {
    flip_keys(realm.prisoners);
    flip_keys(realm.declared);
    flip_keys(realm.offered);
    for (Commander& commander : realm.commanders) flip_any(commander.held_by);
    for (Captive& captive : realm.captives) captive.realm = flip(captive.realm);
    for (auto& entry : realm.scouted)
      for (Camp& camp : entry.second.camps) flip_any(camp.realm);
    for (auto& [key, seen] : std::exchange(realm.sightings, {})) {
      seen.force.realm = flip(key.second);
      realm.sightings[{key.first, seen.force.realm}] = seen;
    }
  }
  for (Orders& given : orders) {
    for (Declaration& declaration : given.treaties) declaration.towards = flip(declaration.towards);
    for (Exchange& exchange : given.exchanges) exchange.with = flip(exchange.with);
    for (PressOrder& letter : given.press) flip_any(letter.to);
    for (Proclamation& proclamation : given.proclamations) proclamation.with = flip(proclamation.with);
    if (given.agreement) given.agreement->winners = {flip(*given.agreement->winners.begin())};
  }
  return game;
}

std::string all_sent_to(const Game& game, const std::string& realm) {
  return game.text(realm) + game.json(realm) + game.form(realm);
}

/// The first line wider than `columns`, or "none".
std::string line_over(int columns, const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    if (text::width(line) > columns) return line;
  return "none";
}

/// The log books and the state of the realm, without the lines of any order file.
std::string outcome_for(Game game, const std::string& realm) {
  std::erase_if(game.events, [](const Event& event) { return std::holds_alternative<event::FormPlayed>(event.what); });
  for (Event& event : game.events) event.order = {};
  return all_sent_to(game, realm);
}

bool names_uncharted_place(const View& view, const std::string& file) {
  const Reach reach = reach_of(view);
  const auto names = [&](const std::string& name) { return file.find(name) != std::string::npos; };
  for (const AreaId id : view.map.areas.ids()) {
    const Area& area = view.map.areas[id];
    if (std::ranges::count(reach.areas, id) > 0) continue;
    if (names(area.id)) return true;
    if (const Country* land = area.country ? &view.map.countries[*area.country] : nullptr)
      if (names(land->name) || names("at: " + land->id)) return true;
  }
  for (const CountryId id : view.map.countries.ids())
    if (std::ranges::count(reach.countries, id) == 0 && names("at: " + view.map.countries[id].id)) return true;
  return names("Nowhere");
}

/// The words that end at the first difference: whole reports are too long to print.
std::string difference(const std::string& one, const std::string& other) {
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const std::size_t from = at - std::min<std::size_t>(at, 300);
  return one == other ? "none" : one.substr(from, 500) + "\nAGAINST\n" + other.substr(from, 500);
}

}  // namespace

TEST_CASE("money, men and ships are conserved, and every fleet is whole") {
  std::set<std::size_t> sorts;
  Melee::each_month([&](Melee& melee, const AllOrders& orders) {
    Stock expected(melee.game);
    const Game next = after(melee.game, orders);
    for (const Event& event : next.events) {
      expected.account_for(event);
      sorts.insert(event.what.index());
    }
    const Stock found(next);
    REQUIRE(found.treasuries == expected.treasuries);
    REQUIRE(found.ships.counts == expected.ships.counts);
    REQUIRE(found.troops.counts == expected.troops.counts);
    REQUIRE(found.prisoners.counts == expected.prisoners.counts);
    for (const Realm& realm : next.world.realms) REQUIRE(flaw_in(next.setting.rules, realm) == "none");
  });
  // The melee proves little unless nearly everything happens in it.
  CHECK(sorts.size() >= std::variant_size_v<Happening> - 4);
}

TEST_CASE("reordering the realms changes no report") {
  Melee::each_month([](Melee& melee, AllOrders orders) {
    const Game one = after(melee.game, orders);
    Game other = reversed(melee.game, orders);
    other.play(orders);
    for (const char* realm : realm_ids)
      REQUIRE(difference(all_sent_to(one, realm), all_sent_to(other, realm)) == "none");
    REQUIRE(difference(one.gazette(), other.gazette()) == "none");
  });
}

TEST_CASE("changing what a realm cannot see leaves its reports and read-backs the same") {
  Melee::each_month([](Melee& melee, const AllOrders& orders) {
    // Serpents are shared: one that is wounded far away does fight differently here.
    Game game = melee.game;
    game.rules().weather.outcomes[static_cast<std::size_t>(StormOutcome::serpent)] = 0;
    Game changed = game;
    changed.realm("hermit").treasury = {};
    changed.realm("hermit").fleets.clear();
    changed.station("hermit", "7", "guards: 777");
    changed.coast("7-S").defences.spikes = true;
    AllOrders other_orders = orders;
    other_orders[game.id("hermit")] = {};
    game.play(orders);
    changed.play(other_orders);
    // Who holds each country and castle is public.
    changed.world.owners.rows.back() = game.world.owners.rows.back();
    changed.world.castles = game.world.castles;
    for (const char* realm : {"red", "blue"})
      REQUIRE(difference(all_sent_to(game, realm), all_sent_to(changed, realm)) == "none");

    const std::string file = melee.file_for("red").value_or("{}");
    for (const char* realm : {"blue", "green", "white"}) changed.realm(realm) = {};
    changed.world.garrisons.clear();
    std::erase_if(changed.world.lands,
                  [&](const auto& entry) { return game.world.owners[entry.first] != game.id("red"); });
    for (auto& [area, coast] : changed.world.coasts)
      if (owner_of(game.setting.map, game.world.owners, area) != game.id("red")) coast = {.defences = {99, 9, true}};
    REQUIRE(difference(game.check("red", file).text, changed.check("red", file).text) == "none");
  });
}

TEST_CASE("reports keep within 72 columns, and forms under 70") {
  Melee::each_month([](Melee& melee, const AllOrders& orders) {
    REQUIRE(line_over(72, melee.game.gazette()) == "none");
    for (const char* realm : realm_ids) {
      REQUIRE(line_over(72, melee.game.text(realm)) == "none");
      REQUIRE(line_over(72, report::read_back(melee.game.view(realm), orders[melee.game.id(realm)]).text) == "none");
      REQUIRE(line_over(69, melee.game.form(realm)) == "none");
    }
  });
}

TEST_CASE("the order form has no faults, and plays just as sending nothing does") {
  Melee::each_month([](Melee& melee, const AllOrders& /*orders*/) {
    const Game& game = melee.game;
    AllOrders sent;
    AllOrders unsent;
    for (const RealmId realm : game.world.realms.ids()) {
      const std::string& id = game.world.banners[realm].id;
      const std::string form = game.form(id);
      const report::ReadBack checked = game.check(id, form);
      CAPTURE(form, checked.text);
      REQUIRE(checked.faults == 0);
      sent.add(game.read(id, form));
      unsent.add(form_orders(game.world.realms[realm]));
    }
    const Game one = after(game, sent);
    const Game other = after(game, unsent);
    for (const char* realm : realm_ids)
      REQUIRE(difference(outcome_for(one, realm), outcome_for(other, realm)) == "none");
  });
}

TEST_CASE("a read-back from the JSON report agrees with one from the campaign") {
  int compared = 0;
  Melee::each_month([&](Melee& melee, const AllOrders& /*orders*/) {
    for (const char* realm : {"red", "hermit"}) {
      const std::string file = melee.file_for(realm).value_or("{}");
      const report::ReadBack whole = melee.game.check(realm, file);
      const report::ReadBack partial = melee.game.check_from_report(realm, file);
      CAPTURE(file);
      if (partial.text.find("unchecked") != std::string::npos || melee.game.view(realm).banner().fallen) continue;
      REQUIRE((partial.faults > 0) == (whole.faults > 0));
      // A place that is not on the report's map is a fault either way, but in other words.
      if (names_uncharted_place(melee.game.view(realm), file)) continue;
      REQUIRE(difference(whole.text, partial.text) == "none");
      ++compared;
    }
  });
  CHECK(compared > 10);
}

TEST_CASE("in calm and empty seas, the month does what the read-back said") {
  Melee::each_month([](Melee& melee, const AllOrders& orders) {
    Game game = melee.game;
    game.rules().weather.storm_chance = game.rules().wreck_found = {};
    game.rules().serpents.count = 0;
    game.rules().land.spies.succeeds = {};
    game.rules().land.commanders.fates = {};
    game.secret = {};
    const View before = game.view("hermit");
    const Rehearsal rehearsal(before, orders[game.id("hermit")]);
    Game next = after(game, orders);
    // Which other realms will fall is not for the hermit to know.
    next.world.banners = rehearsal.after().banners;
    const std::string foretold = report::text_report(rehearsal.after(), report::story_of(rehearsal.after()));
    REQUIRE(difference(foretold, next.text("hermit")) == "none");
  });
}
