#include <algorithm>

#include "bots/duties.hpp"
#include "bots/intelligence.hpp"

namespace sw::bots {
namespace {

bool lacks(const Coast* coast, Defence kind) {
  if (coast == nullptr) return true;
  return !coast->building.contains(kind) &&
         (kind == Defence::spikes ? !coast->defences.spikes : coast->defences.trebuchets == 0);
}

/// Its coasts, the richest country's first.
std::vector<AreaId> coasts_to_guard(const Council& council) {
  std::vector<AreaId> coasts;
  for (const CountryId country : council.view.countries)
    if (!council.is_besieged(country))
      coasts.insert(coasts.end(), council.map.countries[country].coasts.begin(),
                    council.map.countries[country].coasts.end());
  std::ranges::sort(coasts, {}, [&](AreaId area) {
    return std::pair{-council.map.countries[*council.map.areas[area].country].income.gold, area};
  });
  return coasts;
}

void guard_coasts(Council& council) {
  const CoastRules& rules = council.rules.coasts;
  std::vector<AreaId> coasts = coasts_to_guard(council);
  // A coast is not worth guarding while an enemy can walk in behind it.
  std::erase_if(coasts, [&](AreaId area) {
    return std::ranges::any_of(council.map.countries[*council.map.areas[area].country].borders, [&](CountryId next) {
      const auto owner = council.view.owners[next];
      return owner && council.is_enemy(*owner);
    });
  });
  for (const AreaId area : coasts)
    if (lacks(council.coast(area), Defence::spikes) && council.buy(rules.spike_works.cost) == 1)
      council.sheet.add(Section::build, "{{defence: spikes, at: {}}}", council.name(area));
  // Engines alone stop few fleets: they go where the bot's own ships lie, and only out of a full treasury.
  for (const AreaId area : coasts)
    if (const Coast* coast = council.coast(area);
        coast != nullptr && coast->yard && lacks(coast, Defence::trebuchets) &&
        council.purse.gold >= 2 * rules.trebuchet_works.cost.gold && council.buy(rules.trebuchet_works.cost) == 1)
      council.sheet.add(Section::build, "{{defence: trebuchets, at: {}}}", council.name(area));
}

void build_castle(Council& council) {
  const Construction& works = council.rules.land.buildings[static_cast<std::size_t>(Building::castle)];
  std::optional<std::pair<Count, CountryId>> site;
  for (const CountryId country : council.view.countries) {
    const auto land = council.view.lands.find(country);
    if (council.view.castles[country] != Castle::none || (land != council.view.lands.end() && land->second.building))
      continue;
    const Count need = council.map.countries[country].income.gold + threat_to(council, country);
    if (!site || need > site->first) site = {need, country};
  }
  if (site && council.buy(works.cost) == 1)
    council.sheet.add(Section::build, "{{building: castle, at: {}}}", council.name(site->second));
}

}  // namespace

void post_catapults(Council& council) {
  if (!council.temper.fortifies || !council.temper.buys_defences) return;
  const CoastRules& rules = council.rules.coasts;
  for (const AreaId area : coasts_to_guard(council)) {
    const CountryId country = *council.map.areas[area].country;
    const auto army = council.realm.armies.find(country);
    if (army == council.realm.armies.end()) continue;
    const Coast* coast = council.coast(area);
    const Count posted = coast == nullptr ? 0 : coast->defences.catapults;
    const Count whole = council.idle[country][rules.catapult_troops] - army->second.dismantled[rules.catapult_troops];
    const Count count = std::min(whole, rules.most_catapults - posted);
    if (count <= 0 || posted + count < rules.least_catapults) continue;
    council.sheet.add(Section::build, "{{defence: catapults, count: {}, at: {}}}", count, council.name(area));
    council.idle[country].add(rules.catapult_troops, -count);
  }
}

void fortify(Council& council) {
  // A raider is its own coast defence.
  if (!council.temper.raids && council.temper.buys_defences) guard_coasts(council);
  if (council.temper.fortifies) build_castle(council);
}

}  // namespace sw::bots
