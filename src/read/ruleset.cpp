#include "read/ruleset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "battle/battle.hpp"
#include "read/figures.hpp"
#include "read/terms.hpp"

namespace sw::read {
namespace {

using yaml::Fields;
using yaml::Node;

constexpr Count most_aboard = 1'000'000;
constexpr std::size_t most_kinds = 100;

std::string id_from_key(const Node& entry) {
  return plain_id({Node::Kind::scalar, entry.line, {}, entry.key, {}, {}, entry.file});
}

std::span<const Node> kinds_in(const Node& map) {
  const auto kinds = yaml::entries(map);
  if (kinds.empty() || kinds.size() > most_kinds)
    yaml::fail(map, fmt::format("give from 1 to {} kinds here", most_kinds));
  return kinds;
}

ShipClass ship_class_from(const Node& entry, Percent least_crew) {
  const Fields fields(entry, {"number", "men", "gold", "wood", "stone", "upkeep", "move", "loading", "catapults",
                              "strength", "attack", "needs_yard", "tows", "ignored_by_coasts", "rowers", "barge"});
  ShipClass kind{id_from_key(entry), figure(fields["number"], 1), yaml::integer(fields["men"], 1, most_aboard)};
  kind.least_crew = std::max<Count>(least_crew.of_up(kind.men), 1);
  kind.full_crew = kind.men;
  if (const Node* rowers = fields.find("rowers"))
    kind.least_crew = kind.full_crew = yaml::integer(*rowers, 1, kind.men);
  kind.cost = goods(fields, most_price);
  kind.upkeep = yaml::integer(fields["upkeep"], 0, most_price);
  kind.move = Points::whole(small_number(fields["move"], 1, most_move));
  kind.loading = points(fields["loading"]);
  kind.catapults = figure(fields["catapults"]);
  kind.strength = figure(fields["strength"], 1);
  kind.attack = figure(fields["attack"]);
  kind.needs_yard = flag(fields.find("needs_yard"), true);
  kind.ignored_by_coasts = flag(fields.find("ignored_by_coasts"));
  if (const Node* barge = fields.find("barge")) {
    const Fields hold(*barge, {"horses", "engines"});
    kind.barge = {amount(hold.find("horses"), most_aboard), amount(hold.find("engines"), most_aboard)};
    kind.least_crew = kind.full_crew = 0;
  }
  kind.tows = flag(fields.find("tows")) && !kind.barge;
  return kind;
}

TroopKind troop_kind_from(const Node& entry, const Node& morale) {
  const Fields fields(entry,
                      {"one", "carried_as", "morale", "gold", "wood", "stone", "pay", "worth", "hit_dice", "pikes"});
  TroopKind kind{id_from_key(entry)};
  kind.one = fields.find("one") != nullptr ? yaml::name(fields["one"]) : kind.id;
  kind.carriage =
      static_cast<Carriage>(yaml::choice(fields["carried_as"], "way to be carried", {"foot", "horse", "engine"}));
  kind.cost = goods(fields, most_price);
  kind.pay = figure(fields["pay"]);
  kind.worth = figure(fields["worth"], 1);
  if (kind.carriage == Carriage::engine) return kind;
  std::vector<std::string_view> grades;
  for (const Node& grade : yaml::entries(morale)) grades.push_back(grade.key);
  const Fields grade(morale.items[yaml::choice(fields["morale"], "grade of morale", grades)], {"panic", "nerve"});
  kind.panic = percent(grade["panic"]);
  kind.morale = small_number(grade["nerve"], 2, 12);
  kind.hit_dice = small_number(fields["hit_dice"], 1, 100);
  kind.pikes = flag(fields.find("pikes"));
  return kind;
}

void read_yard_kinds(Rules& rules, const Node& yards) {
  for (const Node& entry : kinds_in(yards)) rules.yards.add({id_from_key(entry)});
  const Terms terms(rules);
  for (const Node& entry : yards.items) {
    const Fields fields(entry, {"strength", "works_from", "months", "gold", "material", "builds", "upgrade_from"});
    YardKind& kind = rules.yards[terms.yard_kind_of_key(entry)];
    kind.strength = figure(fields["strength"], 1);
    kind.works_from = small_number(fields["works_from"], 1, kind.strength);
    kind.months = months(fields["months"]);
    kind.gold = yaml::integer(fields["gold"], 0, most_price);
    kind.material = yaml::integer(fields["material"], 0, most_price);
    kind.builds = terms.ship_classes(&fields["builds"]);
    if (const Node* upgrades = fields.find("upgrade_from"))
      for (const Node& from : yaml::entries(*upgrades))
        kind.upgrade_from[terms.yard_kind_of_key(from)] = yaml::integer(from, 0, most_price);
  }
}

Battery battery_from(const Fields& fields) {
  return {figure(fields["attack"]), figure(fields["strength"], 1), figure(fields["number"])};
}

CoastRules coast_rules(const Node& node, const Terms& terms) {
  const Fields fields(node, {"catapults", "trebuchets", "spikes", "bombard_damage"});
  const Fields catapults(fields["catapults"], {"troops", "attack", "strength", "number", "most", "least"});
  const Fields trebuchets(fields["trebuchets"], {"attack", "strength", "number", "gold", "wood", "stone", "months"});
  const Fields spikes(fields["spikes"], {"gold", "wood", "stone", "months", "removal", "deaths"});
  return {terms.troop_kind(catapults["troops"]),
          battery_from(catapults),
          figure(catapults["most"], 1),
          figure(catapults["least"], 1),
          battery_from(trebuchets),
          {goods(trebuchets, most_price), months(trebuchets["months"])},
          {goods(spikes, most_price), months(spikes["months"])},
          yaml::integer(spikes["removal"], 0, most_price),
          percent(spikes["deaths"]),
          figure(fields["bombard_damage"])};
}

std::vector<Percent> percents(const Node& list, int most) {
  std::vector<Percent> result;
  for (const Node& item : yaml::items(list)) result.push_back(percent(item, most));
  if (result.empty()) yaml::fail(list, "give at least one percentage here");
  return result;
}

WeatherRules weather_rules(const Node& node) {
  const Fields fields(node, {"storm_chance", "seasons", "blows_out", "wind_shifts", "strongest", "outcomes", "damage",
                             "overboard", "sinking", "wrecked", "wrong_coast"});
  WeatherRules rules{percent(fields["storm_chance"]),
                     percents(fields["seasons"], 1000),
                     percent(fields["blows_out"]),
                     percent(fields["wind_shifts"]),
                     small_number(fields["strongest"], 1, 12),
                     {},
                     percent(fields["damage"]),
                     percent(fields["overboard"]),
                     percent(fields["sinking"]),
                     percent(fields["wrecked"]),
                     percent(fields["wrong_coast"])};
  if (rules.seasons.size() != 12) yaml::fail(fields["seasons"], "give twelve percentages, from January to December");
  constexpr std::array<std::string_view, storm_outcomes> names{"unharmed", "damage",  "men_overboard", "astray",
                                                               "sinking",  "wrecked", "serpent"};
  const Fields outcomes(fields["outcomes"], names);
  for (std::size_t i = 0; i < names.size(); ++i) rules.outcomes[i] = figure(outcomes[names[i]]);
  if (std::accumulate(rules.outcomes.begin(), rules.outcomes.end(), 0) == 0)
    yaml::fail(fields["outcomes"], "a storm needs some outcome; make one more than 0");
  return rules;
}

SerpentRules serpent_rules(const Node& node) {
  const Fields fields(node, {"count", "move", "deep_liking", "surfaces", "attack", "strength", "bite", "appetite",
                             "gives_up", "escape", "replaced_after", "aground_deaths", "harbour"});
  const Fields harbour(fields["harbour"], {"rounds", "followed", "attacked", "deaths", "delay"});
  return {small_number(fields["count"], 0, 1000),
          small_number(fields["move"], 0, most_move),
          small_number(fields["deep_liking"], 1, 1000),
          percent(fields["surfaces"]),
          figure(fields["attack"]),
          figure(fields["strength"], 1),
          figure(fields["bite"], 1),
          figure(fields["appetite"], 1),
          percent(fields["gives_up"]),
          percents(fields["escape"], 100),
          months(fields["replaced_after"]),
          percent(fields["aground_deaths"]),
          small_number(harbour["rounds"], 0, 100),
          percent(harbour["followed"]),
          percent(harbour["attacked"]),
          percent(harbour["deaths"]),
          points(harbour["delay"])};
}

BattleRules battle_rules(const Node& node) {
  const Fields fields(node, {"model", "die", "most_rounds", "prisoners"});
  const auto models = battle::model_names();
  return {std::string(models[yaml::choice(fields["model"], "battle model", models)]), figure(fields["die"], 1),
          small_number(fields["most_rounds"], 1, 1000), percent(fields["prisoners"])};
}

Outfit outfit_from(const Node& node, const Terms& terms) {
  const Fields fields(node, {"gold", "wood", "stone", "plans", "yard", "ships", "troops"});
  const Node* yard = fields.find("yard");
  return {goods(fields, most_goods), terms.ship_classes(fields.find("plans")),
          yard != nullptr ? std::optional(terms.yard_kind(*yard)) : std::nullopt, terms.ships(fields.find("ships")),
          terms.troops(fields.find("troops"))};
}

}  // namespace

Rules ruleset(const Node& root) {
  const Fields fields(root,
                      {"calendar", "ships",  "crews",  "upkeep",     "troops",   "morale",   "yards",  "upgrade_months",
                       "repairs",  "coasts", "battle", "conquest",   "weather",  "serpents", "wrecks", "lookouts",
                       "limits",   "start",  "levy",   "buildings",  "research", "spies",    "scouts", "field",
                       "rout",     "charge", "siege",  "commanders", "victory"});
  const Fields crews(fields["crews"], {"least", "short_speed", "forced_march"});
  const Fields repairs(fields["repairs"], {"yard", "ship", "trebuchets"});
  const Fields wrecks(fields["wrecks"], {"found", "months"});
  const Fields lookouts(fields["lookouts"], {"forces", "memory"});

  Rules rules;
  for (const Node& entry : kinds_in(fields["ships"])) rules.ships.add(ship_class_from(entry, percent(crews["least"])));
  for (const Node& entry : kinds_in(fields["troops"])) rules.troops.add(troop_kind_from(entry, fields["morale"]));
  read_yard_kinds(rules, fields["yards"]);
  const Terms terms(rules);
  rules.upgrade_months = months(fields["upgrade_months"]);
  rules.repairs = {figure(repairs["yard"]), figure(repairs["ship"]), figure(repairs["trebuchets"])};
  rules.coasts = coast_rules(fields["coasts"], terms);
  rules.weather = weather_rules(fields["weather"]);
  rules.serpents = serpent_rules(fields["serpents"]);
  rules.battle = battle_rules(fields["battle"]);
  rules.outfit = outfit_from(fields["start"], terms);
  rules.first_month = small_number(Fields(fields["calendar"], {"first_month"})["first_month"], 1, 12);
  rules.short_crew_speed = percent(crews["short_speed"]);
  rules.forced_march = Points::whole(small_number(crews["forced_march"], 1, most_move));
  rules.rot = percent(Fields(fields["upkeep"], {"rot"})["rot"]);
  rules.conquest_men = yaml::integer(Fields(fields["conquest"], {"men"})["men"], 1, most_troops);
  rules.wreck_found = percent(wrecks["found"]);
  rules.wreck_months = months(wrecks["months"]);
  rules.memory_months = months(lookouts["memory"]);
  rules.most_forces_sighted = small_number(lookouts["forces"], 1, 100);
  rules.most_ships = yaml::integer(Fields(fields["limits"], {"ships", "press"})["ships"], 1, most_ships_named);
  rules.land = land_rules(fields, terms);
  rules.source = yaml::to_json(root);
  return rules;
}

}  // namespace sw::read
