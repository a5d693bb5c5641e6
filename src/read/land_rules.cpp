#include "read/figures.hpp"

namespace sw::read {
namespace {

using yaml::Fields;
using yaml::Node;

/// Small enough that a die can always break a tie.
int modifier(const Node& node) { return small_number(node, -100, 100); }

template <std::size_t Size>
std::array<int, Size> by_name(const Node& node, const std::array<std::string_view, Size>& names, int least) {
  const Fields fields(node, names);
  std::array<int, Size> figures{};
  for (std::size_t i = 0; i < Size; ++i) figures[i] = small_number(fields[names[i]], least, 1000);
  return figures;
}

Band band(const Node& node) {
  const auto ends = yaml::items(node);
  if (ends.size() != 2 || percent(ends[0]) > percent(ends[1]))
    yaml::fail(node, "give the least and the most, as in [10%, 15%]");
  return {percent(ends[0]).hundredths / 100, percent(ends[1]).hundredths / 100};
}

FieldRules field_rules(const Node& node) {
  const Fields f(node, {"die", "phases_to_win", "three_flanks_from", "superiority_step", "most_superiority", "overrun",
                        "rough_terrain", "no_orders", "dead_commander", "loser_losses", "winner_losses"});
  if (percent(f["superiority_step"]) == Percent{}) yaml::fail(f["superiority_step"], "this must be more than 0%");
  return {figure(f["die"], 2),
          figure(f["phases_to_win"], 1),
          figure(f["three_flanks_from"]),
          percent(f["superiority_step"]),
          figure(f["most_superiority"]),
          figure(f["overrun"], 2),
          modifier(f["rough_terrain"]),
          modifier(f["no_orders"]),
          modifier(f["dead_commander"]),
          percent(f["loser_losses"]),
          percent(f["winner_losses"])};
}

RoutRules rout_rules(const Node& node) {
  const Fields f(
      node, {"least_reserve", "pursuit", "rearguard_won", "screened_from", "screened", "overtaken", "no_rearguard"});
  return {percent(f["least_reserve"]).hundredths / 100,
          modifier(f["pursuit"]),
          modifier(f["rearguard_won"]),
          figure(f["screened_from"]),
          band(f["screened"]),
          band(f["overtaken"]),
          band(f["no_rearguard"])};
}

ChargeRules charge_rules(const Node& node) {
  const Fields f(node, {"pikes", "retreat_from", "rout_from", "against_retreat", "against_rout", "against_prone"});
  return {modifier(f["pikes"]),           figure(f["retreat_from"], 1), figure(f["rout_from"], 1),
          modifier(f["against_retreat"]), modifier(f["against_rout"]),  modifier(f["against_prone"])};
}

SiegeRules siege_rules(const Node& node, const Terms& terms) {
  const Fields f(node, {"holds", "garrison", "hours", "hours_a_month", "hours_on_arrival", "defender", "catapult",
                        "tower", "relief", "screen"});
  return {by_name<2>(f["holds"], {"castle", "citadel"}, 1),
          terms.troops(&f["garrison"]),
          by_name(f["hours"], siege_engine_ids, 1),
          figure(f["hours_a_month"]),
          figure(f["hours_on_arrival"]),
          modifier(f["defender"]),
          modifier(f["catapult"]),
          modifier(f["tower"]),
          modifier(f["relief"]),
          percent(f["screen"], 90)};
}

CommanderRules commander_rules(const Node& node) {
  const Fields f(
      node, {"gold", "most", "bonus", "exposure", "surrounded", "fates", "escape_from", "abed_months", "wound_months",
             "serious_wound", "minor_wound", "crippled_arm", "old_wound", "old_wound_years"});
  return {price(f["gold"]),
          small_number(f["most"], 0, 100),
          by_name(f["bonus"], post_ids, -100),
          by_name(f["exposure"], post_ids, -100),
          modifier(f["surrounded"]),
          by_name<6>(f["fates"], {"dead", "disabled", "major_wound", "serious_wound", "minor_wound", "captured"}, 0),
          figure(f["escape_from"]),
          months(f["abed_months"]),
          months(f["wound_months"]),
          modifier(f["serious_wound"]),
          modifier(f["minor_wound"]),
          modifier(f["crippled_arm"]),
          figure(f["old_wound"]),
          figure(f["old_wound_years"], 1)};
}

ScoutRules scout_rules(const Node& node) {
  const Fields f(node, {"gold", "always_seen", "found_from", "counter_scouted", "errors"});
  const auto errors = yaml::items(f["errors"]);
  if (errors.size() != 3) yaml::fail(f["errors"], "give three percentages, from the worst grade to the best");
  return {price(f["gold"]),
          yaml::integer(f["always_seen"], 0, most_troops),
          figure(f["found_from"]),
          modifier(f["counter_scouted"]),
          {percent(errors[0]), percent(errors[1]), percent(errors[2])}};
}

}  // namespace

LandRules land_rules(const Fields& ruleset, const Terms& terms) {
  const Fields spies(ruleset["spies"], {"gold", "most", "succeeds", "caught"});
  const Fields research(ruleset["research"], {"slots", "gold", "meteorology", "forecast_lanes"});
  const Fields victory(ruleset["victory"], {"countries", "last_month", "landless_months"});
  const Fields levies(ruleset["levy"], {"recruits", "desertion", "neutrals"});
  LandRules rules{field_rules(ruleset["field"]),
                  rout_rules(ruleset["rout"]),
                  charge_rules(ruleset["charge"]),
                  siege_rules(ruleset["siege"], terms),
                  commander_rules(ruleset["commanders"]),
                  scout_rules(ruleset["scouts"]),
                  {price(spies["gold"]), figure(spies["most"]), percent(spies["succeeds"]), percent(spies["caught"])},
                  {figure(research["slots"]), price(research["gold"]), figure(research["meteorology"], 1),
                   small_number(research["forecast_lanes"], 0, 100)},
                  {percent(victory["countries"]), small_number(victory["last_month"], 1, 100'000),
                   figure(victory["landless_months"])},
                  {},
                  yaml::integer(levies["recruits"], 0, most_troops),
                  percent(levies["desertion"]),
                  terms.troops(&levies["neutrals"]),
                  small_number(Fields(ruleset["limits"], {"ships", "press"})["press"], 0, 100)};
  if (rules.neutrals.empty()) yaml::fail(levies["neutrals"], "give at least one kind of troops");
  const Fields buildings(ruleset["buildings"], building_ids);
  for (std::size_t i = 0; i < building_ids.size(); ++i) {
    const Fields one(buildings[building_ids[i]], {"gold", "wood", "stone", "months"});
    rules.buildings[i] = {goods(one, most_price), months(one["months"])};
  }
  return rules;
}

}  // namespace sw::read
