#include <algorithm>

#include "land/theatre.hpp"
#include "rules/manning.hpp"

namespace sw::land {
namespace {

using event::SiegeNews;

/// Every coast must have an enemy's warships off it.
bool is_cut_off(const Theatre& theatre, const League& besiegers) {
  const Month& month = theatre.month;
  const auto blockades = [&](RealmId realm, AreaId coast) {
    return std::ranges::any_of(month.world.realms[realm].fleets, [&](const Fleet& fleet) {
      return fleet.at == coast && man(month.rules, fleet.ships, fleet.troops).speed &&
             std::ranges::any_of(fleet.ships,
                                 [&](const Ship& ship) { return !month.rules.ships[ship.kind].ignored_by_coasts; });
    });
  };
  League friends = besiegers;
  for (const auto& [other, treaty] : month.world.realms[besiegers[0]].declared)
    if (month.treaty(besiegers[0], other) == Treaty::alliance &&
        (!theatre.owner() || month.at_war(other, *theatre.owner())))
      friends.push_back(other);
  return std::ranges::all_of(month.map.countries[theatre.country].coasts, [&](AreaId coast) {
    return std::ranges::any_of(friends, [&](RealmId realm) { return blockades(realm, coast); });
  });
}

battle::Walls build_engines(const Rules& rules, Army& army, const SiegePlan& plan, int hours) {
  const SiegeRules& siege = rules.land.siege;
  for (const SiegeEngine engine : plan.build) {
    const auto place = static_cast<std::size_t>(engine);
    const int spent = std::clamp(siege.hours[place] - army.siege->hours[place], 0, hours);
    army.siege->hours[place] += spent;
    hours -= spent;
  }
  battle::Walls walls;
  for (std::size_t place = 0; place < walls.ready.size(); ++place)
    walls.ready[place] = army.siege->hours[place] >= siege.hours[place];
  // The army's own catapults serve, once they are in one piece.
  const TroopId catapults = rules.coasts.catapult_troops;
  if (army.troops[catapults] - army.dismantled[catapults] >= rules.coasts.least_catapults)
    walls.ready[static_cast<std::size_t>(SiegeEngine::catapult)] = true;
  return walls;
}

League defenders_of(const Theatre& theatre) { return theatre.owner() ? League{*theatre.owner()} : League{}; }

}  // namespace

void lift_sieges(Theatre& theatre, std::optional<RealmId> except) {
  for (const RealmId realm : theatre.camped)
    if (Army* army = theatre.army_of(realm); army != nullptr && realm != except) army->siege.reset();
  const auto land = theatre.month.world.lands.find(theatre.country);
  if (!except && land != theatre.month.world.lands.end() && std::exchange(land->second.besieged, false) &&
      theatre.owner())
    theatre.tell(defenders_of(theatre), {}, event::Besieged{theatre.country, *theatre.owner(), SiegeNews::lifted});
}

bool besiege(Theatre& theatre, const League& besiegers) {
  Month& month = theatre.month;
  const SiegeRules& rules = month.rules.land.siege;
  // The realm that began the siege keeps it, though a larger ally should come.
  const auto earlier =
      std::ranges::find_if(besiegers, [&](RealmId realm) { return theatre.army_of(realm)->siege.has_value(); });
  const RealmId leader = earlier != besiegers.end() ? *earlier : besiegers[0];
  const bool is_new = earlier == besiegers.end();
  lift_sieges(theatre, leader);
  Army& army = *theatre.army_of(leader);
  if (is_new) army.siege.emplace();
  month.world.lands[theatre.country].besieged = true;

  const SiegePlan plan = theatre.plans_of(leader).siege.value_or(SiegePlan{});
  const battle::Walls walls =
      build_engines(month.rules, army, plan, is_new ? rules.hours_on_arrival : rules.hours_a_month);
  const bool cut_off = is_cut_off(theatre, besiegers);
  if (cut_off && !is_new) ++army.siege->hunger;
  const int months_left = rules.holds[theatre.castle() == Castle::citadel ? 1 : 0] - army.siege->hunger;
  const League defenders = defenders_of(theatre);
  theatre.tell(besiegers, defenders,
               event::Besieged{theatre.country, leader,
                               months_left <= 0 ? SiegeNews::starved
                               : cut_off        ? SiegeNews::starving
                                                : SiegeNews::supplied,
                               months_left});

  bool falls = months_left <= 0;
  if (!falls && plan.assault && !walls.can_be_assaulted())
    month.refuse({leader}, {}, {Cause::no_ladders, month.map.countries[theatre.country].id});
  if (!falls && plan.assault && walls.can_be_assaulted())
    falls = theatre.fight({besiegers, defenders}, walls, 0).winner == 0;
  if (falls && theatre.owner()) theatre.surrender(*theatre.owner(), leader);
  return falls;
}

}  // namespace sw::land
