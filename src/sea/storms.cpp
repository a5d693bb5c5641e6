#include "sea/storms.hpp"

#include <algorithm>
#include <numeric>

#include "sea/serpents.hpp"
#include "sea/shore.hpp"

namespace sw::sea {
namespace {

using event::Refuge;

Refuge refuge_from_storm(const Sea& sea, const Voyage& voyage) {
  const WeatherStance stance = voyage.fleet.stances.weather.value_or(WeatherStance::surrender);
  if (sea.in_harbour(voyage)) return Refuge::sheltered;
  if (stance == WeatherStance::ride_out || stance == WeatherStance::avoid || !sea.month.map.areas[voyage.at()].country)
    return Refuge::rode_out;
  if (sea.at_friendly_shore(voyage)) return Refuge::sheltered;
  // A treaty of peace forbids landing, and so leaves no shore at hand.
  const auto owner = sea.month.owner(voyage.at());
  if (owner && !sea.month.at_war(voyage.realm, *owner)) return Refuge::rode_out;
  return stance == WeatherStance::surrender ? Refuge::surrendered : Refuge::invaded;
}

void surrender(Sea& sea, Voyage& voyage) {
  Month& month = sea.month;
  leave_wrecks(month, voyage.at(), voyage.fleet.ships);
  for (Ship& ship : voyage.fleet.ships) ship.strength = 0;
  const Troops men = men_among(sea.rules, sea.lose_the_holed(voyage, event::Doom::surrender));
  const auto owner = month.owner(voyage.at());
  if (!owner) return;
  month.world.realms[*owner].prisoners[voyage.realm] += men;
  month.tell(*owner, voyage.at(), event::PrisonersTaken{voyage.realm, men});
}

Percent by_force(Percent each, int force) { return {std::min(each.hundredths * force, Percent::all)}; }

/// Marks a share of the ships, rounded up, the weakest first.
std::vector<bool> weakest_ships(const Fleet& fleet, Percent part) {
  std::vector<std::size_t> order(fleet.ships.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair{fleet.ships[i].strength, i}; });
  order.resize(static_cast<std::size_t>(part.of_up(std::ssize(order))));
  std::vector<bool> marked(fleet.ships.size());
  for (const std::size_t i : order) marked[i] = true;
  return marked;
}

bool can_happen(Sea& sea, const Voyage& voyage, const event::Storm& storm) {
  const Area& area = sea.month.map.areas[voyage.at()];
  switch (storm.outcome) {
    case StormOutcome::wrecked: return blows_onshore(area, storm.wind);
    case StormOutcome::serpent: return !area.country && any_serpent_lives(sea.month.world);
    case StormOutcome::astray: return !area.lanes.empty();
    default: return true;
  }
}

void blow_astray(Sea& sea, Voyage& voyage, event::Storm storm, Dice& dice) {
  const Map& map = sea.month.map;
  storm.blown_to = downwind(map, voyage.at(), storm.wind, dice);
  sea.log(voyage, storm);
  // With no navigation, a fleet that was to land may take the wrong coast for the right one.
  std::optional<Step> landing;
  const auto step =
      std::ranges::find_if(voyage.steps, [](const Step& one) { return std::holds_alternative<step::Land>(one.what); });
  if (step != voyage.steps.end() && map.areas[*storm.blown_to].country && dice.chance(sea.rules.weather.wrong_coast)) {
    landing = *step;
    voyage.steps.erase(step);
  }
  sea.end_steps(voyage, Cause::blown_astray);
  if (landing) voyage.steps.push_back(*landing);
  sea.move(voyage, *storm.blown_to);
}

void ride_out(Sea& sea, Voyage& voyage, event::Storm storm) {
  const WeatherRules& rules = sea.rules.weather;
  Fleet& fleet = voyage.fleet;
  Dice dice = sea.dice("storm", voyage, voyage.storm_week);
  storm.out_of = std::accumulate(rules.outcomes.begin(), rules.outcomes.end(), 0);
  storm.roll = dice.roll(storm.out_of);
  storm.outcome = static_cast<StormOutcome>(place_by_weight(rules.outcomes, storm.roll));
  if (!can_happen(sea, voyage, storm)) storm.outcome = StormOutcome::damage;

  if (storm.outcome == StormOutcome::astray) {
    blow_astray(sea, voyage, storm, dice);
    return;
  }
  for (Ship& ship : fleet.ships) {
    if (storm.outcome != StormOutcome::damage) break;
    const Count damage = by_force(rules.damage, storm.force).of_up(sea.rules.ships[ship.kind].strength);
    storm.damage += std::min<Count>(damage, ship.strength);
    ship.strength -= static_cast<int>(std::min<Count>(damage, ship.strength));
  }
  sea.log(voyage, storm);
  switch (storm.outcome) {
    case StormOutcome::men_overboard:
      sea.lose_men(voyage, by_force(rules.overboard, storm.force), event::Doom::storm);
      break;
    case StormOutcome::wrecked:
      wreck(sea, voyage, weakest_ships(fleet, by_force(rules.wrecked, storm.force)), sea.rules.serpents.aground_deaths);
      break;
    case StormOutcome::serpent: rouse_serpent(sea, voyage, dice); break;
    case StormOutcome::sinking: {
      const std::vector<bool> sunk = weakest_ships(fleet, by_force(rules.sinking, storm.force));
      for (std::size_t i = 0; i < sunk.size(); ++i)
        if (sunk[i]) fleet.ships[i].strength = 0;
      [[fallthrough]];
    }
    default: sea.lose_the_holed(voyage, event::Doom::storm);
  }
}

}  // namespace

void face_weather(Sea& sea, Voyage& voyage) {
  const int week = week_of(sea.month.now);
  const Week& weather = sea.weather[static_cast<std::size_t>(week)];
  const int force = weather.storm[voyage.at()];
  const bool beached = !voyage.crewed() && sea.month.map.areas[voyage.at()].country;
  if (voyage.gone || force == 0 || voyage.storm_week == week || beached) return;
  voyage.storm_week = week;

  const event::Storm storm{weather.wind, force, refuge_from_storm(sea, voyage)};
  if (storm.refuge == Refuge::rode_out) {
    ride_out(sea, voyage, storm);
    return;
  }
  sea.log(voyage, storm);
  if (storm.refuge == Refuge::surrendered) {
    surrender(sea, voyage);
  } else if (storm.refuge == Refuge::invaded) {
    // Nobody sees them come, so no coast or fleet can stop them.
    sea.end_steps(voyage, Cause::blown_astray);
    put_ashore(sea, voyage, Troops(voyage.fleet.troops), {}, {});
  } else if (!sea.in_harbour(voyage)) {
    sea.delay(voyage, start_of_week(week + 1) - sea.month.now);
  }
}

}  // namespace sw::sea
