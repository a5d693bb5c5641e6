// Whole campaigns of bots, on generated maps.

#include <set>

#include "bots/ships.hpp"
#include "dice/dice.hpp"
#include "mapgen/generate.hpp"
#include "read/ruleset.hpp"
#include "read/sources.hpp"
#include "study/summary.hpp"
#include "support/catch.hpp"
#include "yaml/values.hpp"

namespace sw::test {
namespace {

Rules classic_with(const std::string& house_rules = "{}") {
  const yaml::Node house = yaml::parse(house_rules);
  return read::ruleset(read::Sources().ruleset(nullptr, &house, "."));
}

struct BotCampaign {
  explicit BotCampaign(int number, const Rules& rules = classic_with())
      : setting{rules, mapgen::generate(8, "gannet " + std::to_string(number))},
        match(setting, tempers(number), secret_from("gannet")) {}

  static std::vector<bots::Temper> tempers(int number) {
    std::vector<bots::Temper> all(8);
    int seat = 0;
    for (bots::Temper& temper : all) temper = bots::temper_of(study::bot_in_seat(number, seat++));
    return all;
  }

  Setting setting;
  study::Match match;
};

/// What there is in the world, or should be by the events.
struct Stock {
  explicit Stock(const Rules& rules, const World& world) {
    for (const Realm& realm : world.realms) {
      treasuries.push_back(realm.treasury);
      for (const auto& entry : realm.armies) troops += entry.second.troops;
      for (const Fleet& fleet : realm.fleets) {
        troops += fleet.troops;
        ships += hulls_of(fleet.ships);
      }
    }
    for (const auto& [area, coast] : world.coasts) {
      troops.add(rules.coasts.catapult_troops, coast.defences.catapults);
      ships += hulls_of(coast.harbour);
      for (const Hull& hull : coast.slips) ships.add(hull.kind);
    }
  }

  void enter(const Event& event) {
    std::visit(Match{[&](const event::Booked& booked) {
                       treasuries[static_cast<std::size_t>(event.witnesses[0].realm)] += booked.goods;
                     },
                     [&](const event::Recruited& recruited) { troops += recruited.troops; },
                     [&](const event::LaidDown& laid) { ships.add(laid.kind, laid.count); },
                     [&](const event::LostAshore& lost) { troops -= lost.troops; },
                     [&](const event::Lost& lost) {
                       troops -= lost.troops;
                       ships -= lost.ships;
                     },
                     [](const auto&) {}},
               event.what);
  }

  std::vector<Goods> treasuries;
  Troops troops;
  Hulls ships;
};

/// What the event shows the realm to have done, if anything.
std::string deed_in(const Setting& setting, const World& world, const Event& event, RealmId realm) {
  using Deed = std::string;
  const auto when = [](bool done, const char* deed) { return Deed(done ? deed : ""); };
  const auto is_transport = [&](const auto& entry) { return bots::is_transport(setting.rules.ships[entry.first]); };
  return std::visit(
      Match{[&](const event::LaidDown& laid) {
              return Deed(bots::is_transport(setting.rules.ships[laid.kind]) ? "transports" : "warships");
            },
            [&](const event::Battle& battle) {
              for (const event::Party& party : battle.parties)
                for (const Force& force : party.forces)
                  if (force.realm == realm && force.ships.counts.size() > 1 &&
                      std::ranges::any_of(force.ships, is_transport))
                    return Deed("escort");
              return Deed("sea battle");
            },
            [&](const event::Besieged& siege) {
              const bool starves = siege.news == event::SiegeNews::starving;
              return when(siege.by == realm && starves && !setting.map.countries[siege.country].coasts.empty(),
                          "blockade");
            },
            [&](const event::LandBattle& battle) {
              return when(battle.assault && battle.armies[0].realms == std::vector{realm}, "assault");
            },
            [&](const event::Marched& march) {
              return Deed(world.owners[march.to] == realm && is_besieged(world, march.to) ? "relief" : "march");
            },
            [&](const event::Conquered& won) { return when(won.by == realm, won.from ? "conquest" : "neutral land"); },
            [&](const event::Bombarded& volley) { return when(volley.by == realm && volley.yard, "bombardment"); },
            [&](const event::Landed& landed) { return when(landed.foreign && event.order.number > 0, "landing"); },
            [](const event::DefenceWork& work) { return Deed(id_of(work.kind)); },
            [](const event::BuildingWork&) { return Deed("castle"); },
            [](const event::Researched&) { return Deed("research"); },
            [](const event::Recruited&) { return Deed("recruits"); },
            [](const event::Scouted&) { return Deed("scouts"); },
            [](const event::Repaired&) { return Deed("repairs"); },
            [](const event::OnPatrol&) { return Deed("patrol"); }, [](const auto&) { return Deed(); }},
      event.what);
}

void check_plays_cleanly(study::Match& match) {
  while (!match.world().ending) match.play_month();
  CHECK(match.orders().given > 100);
  CHECK(match.orders().refused * 100 < match.orders().given);
}

}  // namespace

TEST_CASE("eight bots play to the end with almost no refused orders") {
  BotCampaign campaign(GENERATE(0, 1, 2, 3));
  check_plays_cleanly(campaign.match);
  CHECK(campaign.match.world().ending->victory);
}

TEST_CASE("bots keep their heads under house rules") {
  const std::string rules =
      GENERATE("{research: {slots: 0}, levy: {recruits: 0}}", "{start: {gold: 0, wood: 0, stone: 0}}",
               "{weather: {storm_chance: 100%}}", "{conquest: {men: 1}, scouts: {gold: 0}}",
               "{ships: {trireme: {move: 1, upkeep: 0}, liburne: {move: 1}}}");
  INFO(rules);
  BotCampaign campaign(0, classic_with(rules));
  check_plays_cleanly(campaign.match);
}

TEST_CASE("bots make war on a map with no borders or castles") {
  Setting setting{classic_with(), mapgen::generate(8, "skua")};
  for (Country& country : setting.map.countries) {
    country.borders.clear();
    country.castle = Castle::none;
  }
  study::Match match(setting, BotCampaign::tempers(0), secret_from("skua"));
  const Owners at_first = match.world().owners;
  check_plays_cleanly(match);
  CHECK(match.world().owners.rows != at_first.rows);
}

TEST_CASE("the events account for all money, men and ships") {
  BotCampaign campaign(GENERATE(0, 1, 2, 3, 4, 5));
  const World& world = campaign.match.world();
  while (!world.ending) {
    Stock expected(campaign.setting.rules, world);
    campaign.match.play_month();
    for (const Event& event : campaign.match.events()) expected.enter(event);
    const Stock found(campaign.setting.rules, world);
    INFO("month " << world.month);
    REQUIRE(found.treasuries == expected.treasuries);
    REQUIRE(found.troops.counts == expected.troops.counts);
    REQUIRE(found.ships.counts == expected.ships.counts);
  }
}

TEST_CASE("each bot plays its whole part") {
  std::map<bots::Bot, std::set<std::string>> deeds;
  for (int number = 0; number < 12; ++number) {
    BotCampaign campaign(number);
    while (!campaign.match.world().ending) {
      const World before = campaign.match.world();
      campaign.match.play_month();
      for (const Event& event : campaign.match.events())
        for (const Witness& witness : event.witnesses)
          deeds[study::bot_in_seat(number, static_cast<int>(witness.realm))].insert(
              deed_in(campaign.setting, before, event, witness.realm));
    }
  }
  const auto has_done = [&](bots::Bot bot, const std::vector<std::string>& expected) {
    for (const std::string& deed : expected) {
      INFO(bots::bot_ids[static_cast<std::size_t>(bot)] << ": " << deed);
      CHECK(deeds[bot].contains(deed));
    }
  };
  for (const bots::Bot bot : {bots::Bot::raider, bots::Bot::invader, bots::Bot::caretaker})
    has_done(bot, {"warships", "recruits", "scouts", "repairs", "march", "neutral land", "sea battle"});
  has_done(bots::Bot::raider, {"research", "bombardment", "blockade", "landing", "conquest"});
  has_done(bots::Bot::invader, {"research", "transports", "escort", "landing", "assault", "blockade", "conquest"});
  has_done(bots::Bot::caretaker, {"catapults", "trebuchets", "spikes", "castle", "patrol", "relief"});
}

TEST_CASE("a bot that is denied a purchase never makes it") {
  const Setting setting{classic_with(), mapgen::generate(8, "skua")};
  const study::Purchase& purchase = study::purchases[GENERATE(0U, 1U, 2U)];
  std::vector<bots::Temper> tempers = BotCampaign::tempers(0);
  for (bots::Temper& temper : tempers) temper.*purchase.allowed = false;
  study::Match match(setting, tempers, secret_from("skua"));
  std::set<std::string> deeds;
  while (!match.world().ending) {
    match.play_month();
    for (const Event& event : match.events()) deeds.insert(deed_in(setting, match.world(), event, {}));
  }
  CHECK(deeds.contains("warships") == (purchase.id != "warships"));
  CHECK(deeds.contains("transports") == (purchase.id != "transports"));
  CHECK(deeds.contains("spikes") == (purchase.id != "coast defences"));
}

TEST_CASE("a study finds the same each time, however its threads fall") {
  const Rules rules = classic_with("{victory: {last_month: 12}}");
  const study::Findings alone = study::conduct(rules, {6, 4, "tern"});
  int done = 0;
  CHECK(study::json_summary(study::conduct(rules, {6, 4, "tern"}, [&](int count) { done = count; })) ==
        study::json_summary(alone));
  CHECK(done == 6);
  CHECK(alone.conquests + alone.on_score == 6);
  CHECK(alone.seats_by_bot == std::array{8, 8, 8});
  CHECK(alone.worth[0].pairs == 6);
  CHECK(study::text_summary(alone).find("Median length: 12 months") != std::string::npos);
}

}  // namespace sw::test
