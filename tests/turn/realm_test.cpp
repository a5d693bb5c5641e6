#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("a country gives so many recruits a month, as far as the gold goes, and too late to sail") {
  Game game("levy: {recruits: 400}, troops: {levies: {gold: 2}, guards: {gold: 8}}");
  game.give("red", "countries: [2]");
  game.add("red", "Ferry", "1", "fishing-boat: 1", "pikemen: 0");
  game.realm("red").treasury.gold = 880;
  game.orders("red",
              "recruit: [{troops: levies, count: 300, at: 1}, {troops: levies, count: 300, at: 1-S}, "
              "{troops: guards, count: 50, at: 2}, {troops: levies, count: 1, at: 8}]");
  game.order("Ferry", "do: [load: all]");
  game.play();
  CHECK(game.spent("red", event::Account::recruits).gold == 880);
  CHECK(game.seen<event::Recruited>("red").at(1).troops.total() == 100);
  CHECK(game.refusals("red") ==
        Causes{Cause::too_few_ashore, Cause::too_few_recruits, Cause::cannot_pay_recruits, Cause::not_your_country});
}

TEST_CASE("troops are paid ashore and afloat, and a quarter of the unpaid desert") {
  Game game("troops: {pikemen: {pay: 20}}, levy: {desertion: 25%}, ships: {liburne: {upkeep: 0}}");
  game.station("red", "1", "pikemen: 1000");
  game.add("red", "Host", "1", "liburne: 1", "pikemen: 2000");
  game.realm("red").treasury.gold = 900;
  game.play();
  CHECK(game.spent("red", event::Account::troop_pay).gold == 600);
  CHECK_THAT(unwrapped(game.check("red", "{}").text), has("some will desert"));
  game.play();
  CHECK(game.army("red", "1") == "875 pikemen");
  CHECK(game.aboard("Host") == "1,750 pikemen");
}

TEST_CASE("a castle takes its months, one building at a time, and a citadel needs it") {
  Game game("buildings: {castle: {months: 2}, citadel: {months: 1}}");
  game.orders("red", "build: [{building: citadel, at: 1}, {building: castle, at: 1}, {building: castle, at: 1}]");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::no_castle, Cause::builders_busy});
  CHECK(game.spent("red", event::Account::buildings) == game.rules().land.buildings[0].cost);
  CHECK(game.world.castles[game.country("1")] == Castle::none);
  game.play();
  game.orders("red", "build: [{building: castle, at: 1}, {building: citadel, at: 1}]");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::has_building});
  CHECK(game.world.castles[game.country("1")] == Castle::citadel);
}

TEST_CASE("two slots climb two rungs, and plans got out of order leave the gaps to be learned") {
  Game game("research: {slots: 2}");
  game.realm("red").plans = {ShipClassId{0}, ShipClassId{2}};
  game.orders("red", "research: [quadrireme, bireme, ships, trireme, ships]");
  game.play();
  CHECK(game.realm("red").plans == std::set{ShipClassId{0}, ShipClassId{1}, ShipClassId{2}, ShipClassId{3}});
  CHECK(game.refusals("red") == Causes{Cause::not_next, Cause::known_already, Cause::over_the_limit});
  CHECK(game.spent("red", event::Account::research).gold == 2 * game.rules().land.research.gold);
}

TEST_CASE("a station needs meteorology and a coast") {
  Game game("research: {slots: 2, meteorology: 2}, buildings: {station: {months: 1}}");
  game.give("red", "countries: [10]");
  game.orders("red", "research: [meteorology, meteorology]\nbuild: {building: station, at: 1}");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::no_meteorology});
  game.orders("red", "build: [{building: station, at: 10}, {building: station, at: 1}]");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::no_coast});
  CHECK(game.seen<event::Forecast>("red").size() == 1);
  CHECK(game.seen<event::Forecast>("blue").empty());
}

TEST_CASE("forecasts come true, and a fleet that avoids a storm loses only time") {
  Game game("weather: {storm_chance: 30%}, research: {forecast_lanes: 20}");
  game.give("red", "buildings: [{at: 1, kind: station}]");
  game.play();
  game.add("red", "Gull", "D1", "trireme: 1");
  std::size_t storms = 0;
  for (int month = 0; month < 8; ++month) {
    std::set<int> foretold;
    const event::Forecast forecast = game.seen<event::Forecast>("red").at(0);
    for (int week = 0; week < weeks_in_month; ++week)
      if (std::ranges::count(forecast.storms[static_cast<std::size_t>(week)], game.area("D1")) > 0)
        foretold.insert(week);
    game.order("Gull", "weather: avoid");
    game.play();
    std::set<int> met;
    for (const Event* event : game.witnessed_by("Gull"))
      if (std::holds_alternative<event::Storm>(event->what)) met.insert(week_of(event->when));
    CHECK(met == foretold);
    for (const event::Storm& storm : game.seen<event::Storm>("Gull")) CHECK(storm.refuge == event::Refuge::avoided);
    storms += met.size();
  }
  CHECK(storms > 0);
  CHECK(game.ships("Gull") == "a trireme");
}

TEST_CASE("a spy steals only plans that are laid down there that month") {
  Game game("spies: {succeeds: 100%, most: 3}");
  game.realm("red").plans.clear();
  game.give("blue", "countries: [2], yards: [{at: 2, kind: shipyard}], harbours: [{at: 2, ships: {trireme: 1}}]");
  game.give("red", "countries: [10]");
  game.orders("blue", "build: [{ship: quadrireme, at: 2}, {ship: pentaconter, at: 8}]");
  game.orders("red",
              "spies: [{plans: pentaconter, at: 8}, {plans: trireme, at: 2}, {plans: quadrireme, at: 2}, "
              "{plans: pentaconter, at: 2}, {army: 2}]");
  game.play();
  CHECK(game.realm("red").plans == std::set{ShipClassId{4}});
  CHECK(game.refusals("red") == Causes{Cause::out_of_reach, Cause::over_the_limit});
}

TEST_CASE("spies put ashore from a boat count an army exactly, which scouts do not blur, and find spikes") {
  Game game("spies: {succeeds: 100%}");
  game.give("blue", "armies: [{at: 8, troops: {guards: 123}}], defences: [{at: 8, spikes: true}]");
  game.add("red", "Nets", "8", "fishing-boat: 1");
  game.orders("red", "spies: [{army: 8}, {defenses: 8}]\nscouts: [8]");
  game.play();
  CHECK(game.realm("red").scouted.at(game.country("8")).camps.at(0).exactly.total() == 123);
  CHECK(game.realm("red").surveys.at(game.area("8-S")).spikes);
}

TEST_CASE("a spy who is caught gives the sender away") {
  Game game("spies: {succeeds: 0%, caught: 100%}");
  game.give("blue", "countries: [10]");
  game.orders("red", "spies: {army: 10}");
  game.play();
  CHECK_THAT(unwrapped(game.text("blue")), has("A spy of the Red League was caught in Upland (10)."));
}

TEST_CASE("a gift goes whole or not at all, and can be spent at once but not passed on") {
  Game game;
  game.realm("blue").treasury = {};
  game.realm("blue").plans.clear();
  game.orders("red",
              "gifts: [{to: blue, gold: 300, wood: 100, plans: pentaconter}, {to: green, gold: 1, prisoners: all}]");
  game.orders("blue", "gifts: {to: green, gold: 1}\nbuild: {ship: pentaconter, at: 8}");
  game.play();
  CHECK(game.refusals("red") == Causes{Cause::cannot_give});
  CHECK(game.refusals("blue") == Causes{Cause::cannot_give});
  CHECK(game.seen<event::LaidDown>("blue").size() == 1);
}

TEST_CASE("a trade needs the same from both sides, and does not tell why it failed") {
  std::set<std::string> reports;
  for (const auto& [theirs, goes] : {std::pair{"wood: 50}, get: {gold: 100", true},
                                     {"wood: 49}, get: {gold: 100", false},
                                     {"wood: 50}, get: {gold: 101", false}}) {
    for (const bool has_wood : {true, false}) {
      Game game;
      if (!has_wood) game.realm("blue").treasury.wood = 0;
      game.orders("red", "trades: {with: blue, give: {gold: 100}, get: {wood: 50}}");
      game.orders("blue", std::string("trades: {with: red, give: {") + theirs + "}}");
      game.play();
      CHECK(game.spent("red", event::Account::gifts) == (goes && has_wood ? Goods{100, -50} : Goods{}));
      if (!goes || !has_wood) reports.insert(game.text("red"));
    }
  }
  CHECK(reports.size() == 1);
}

TEST_CASE("freed prisoners go home, to a country that is not under siege") {
  Game game;
  game.give("blue", "countries: [2]");
  game.world.lands[game.country("2")].besieged = true;
  game.realm("red").prisoners[game.id("blue")].add(TroopId{0}, 40);
  game.orders("red", "gifts: {to: blue, prisoners: all}");
  game.play();
  CHECK(game.army("blue", "8") == "40 levies");
  CHECK(game.realm("red").prisoners.empty());
}

TEST_CASE("allies share harbours and sight, but pass nothing on to a further ally") {
  Game game("scouts: {found_from: 1}");
  game.agree("red", "blue", Treaty::alliance);
  game.agree("blue", "green", Treaty::alliance);
  game.give("blue", "yards: [{at: 8, kind: boatyard}]");
  game.add("red", "Guest", "8", "trireme: 1").ships[0].strength = 5;
  game.station("green", "10", "levies: 500");
  game.station("blue", "10", "levies: 500");
  game.orders("red", "repair: {fleet: Guest}\nscouts: [10]");
  game.play();
  CHECK(game.ships("Guest") == "a trireme");
  const auto& camps = game.realm("blue").scouted.at(game.country("10")).camps;
  REQUIRE(camps.size() == 1);
  CHECK(camps[0].realm == game.id("green"));
  game.play();
  CHECK(game.realm("green").scouted.empty());
}

TEST_CASE("a letter reaches only its reader, and nothing tells who wrote an anonymous one") {
  std::set<std::string> seen;
  for (const auto& [first, second] : {std::pair{"blue", "green"}, {"green", "blue"}}) {
    Game game;
    game.orders(first, "press: [{to: red, text: Beware, anonymous: yes}, {to: all, text: Ahoy, anonymous: yes}]");
    game.orders(second, "press:\n- {to: all, text: Zounds, anonymous: yes}\n- {to: red, text: Yield, anonymous: yes}");
    game.play();
    CHECK_THAT(unwrapped(game.text("red")), has("From an unknown hand: \"Beware\""));
    CHECK_THAT(game.gazette() + game.text(second), !has("Beware"));
    seen.insert(game.text("red") + game.json("red") + game.gazette());
  }
  CHECK(seen.size() == 1);
}

TEST_CASE("the gazette has owners, proclaimed treaties and press, but no forces or battles") {
  std::set<std::string> gazettes;
  for (const bool fighting : {false, true}) {
    Game game;
    game.agree("red", "green", Treaty::alliance);
    game.station("red", "8", "pikemen: 5000");
    game.give("blue", "countries: [7]");
    if (fighting) {
      game.agree("blue", "green", Treaty::peace);
      game.station("blue", "8", "levies: 10");
      game.add("red", "Dart", "4", "trireme: 1");
      game.add("blue", "Pair", "4", "bireme: 2");
    }
    game.orders("red", "proclaim: [green, green]\npress: {to: all, text: Hail}");
    game.play();
    const std::string gazette = unwrapped(game.gazette());
    CHECK_THAT(gazette, has("LETTERS"));
    CHECK_THAT(gazette, has("The Red League has taken Westcape (8) from the Blue Crown."));
    CHECK_THAT(gazette, has("From the Red League: \"Hail\""));
    CHECK_THAT(gazette, has("proclaims that it is allied with"));
    CHECK(gazette.find("proclaims") == gazette.rfind("proclaims"));
    gazettes.insert(gazette);
  }
  CHECK(gazettes.size() == 1);
}
