#include <algorithm>

#include "mapgen/sketch.hpp"
#include "mapgen/standing.hpp"
#include "mapgen/tuning.hpp"

namespace sw::mapgen {
namespace {

constexpr Count round_sum = 50;

/// Each seat's neutrals are one of woods, one of high ground and one of low.
std::vector<Terrain> hand_of_terrain(Dice& dice) {
  std::vector<Terrain> hand{Terrain::forest, dice.roll(3) == 1 ? Terrain::mountains : Terrain::hills,
                            dice.roll(3) == 1 ? Terrain::marsh : Terrain::plains};
  dice.shuffle(hand);
  return hand;
}

void endow(Country& country, Part part, std::vector<Terrain>& hand, Dice& dice) {
  if (part == Part::home || part == Part::second) {
    country.terrain = part == Part::home ? tuning::home_terrain : tuning::second_terrain;
    country.income = part == Part::home ? tuning::home_income : tuning::second_income;
    country.castle = part == Part::home ? Castle::citadel : Castle::none;
    return;
  }
  if (hand.empty()) hand = hand_of_terrain(dice);
  country.terrain = hand.back();
  hand.pop_back();
  country.income = tuning::yields[static_cast<std::size_t>(country.terrain)];
  if (part == Part::prize) {
    country.income.gold = tuning::most_gold;
    country.castle = Castle::castle;
    return;
  }
  country.income.gold = part == Part::march    ? tuning::march_gold
                        : part == Part::island ? tuning::island_gold
                                               : tuning::hinterland_gold;
  country.income.gold += round_sum * between(dice, -2, 2);
}

Count garrison_for(Count gold) {
  const Count men = share(tuning::most_garrison - tuning::least_garrison, gold - tuning::least_gold,
                          tuning::most_gold - tuning::least_gold);
  return tuning::least_garrison + men / round_sum * round_sum;
}

/// An island may have come to lie nearer a rival than its own seat, so a figure of the neutrals is nudged, within its
/// bounds, until each start has its `due`.
void even_out(Map& map, Count& (*figure)(Country&), Count least, Count most, Count due) {
  const Claims claims = claims_on_neutrals(map);
  std::vector<Count> lack(map.starts.size(), due);
  const auto credit = [&](CountryId country, Count amount) {
    for (const std::size_t start : claims[country]) lack[start] -= amount / std::ssize(claims[country]);
  };
  for (const CountryId country : map.countries.ids()) credit(country, figure(map.countries[country]));
  for (Count pass = 0; pass < (most - least) / round_sum; ++pass)
    for (const CountryId country : map.countries.ids()) {
      Count wanted = 0;
      for (const std::size_t start : claims[country]) wanted += lack[start];
      if (std::abs(wanted) < round_sum) continue;
      Count& amount = figure(map.countries[country]);
      const Count nudged = std::clamp(amount + (wanted > 0 ? round_sum : -round_sum), least, most);
      credit(country, nudged - amount);
      amount = nudged;
    }
}

}  // namespace

void deal_wealth(const Sketch& sketch, Map& map, Dice& dice) {
  std::vector<std::vector<Terrain>> hands(sketch.seats.size() + 1);
  for (std::size_t plot = 0; plot < sketch.plots.size(); ++plot)
    endow(map.countries.rows[plot], sketch.plots[plot].part, hands[sketch.plots[plot].seat - nobody], dice);
  even_out(
      map, [](Country& country) -> Count& { return country.income.gold; }, tuning::least_gold, tuning::most_gold,
      tuning::march_gold + tuning::hinterland_gold + tuning::island_gold);
  for (std::size_t plot = 0; plot < sketch.plots.size(); ++plot)
    if (sketch.plots[plot].part != Part::home && sketch.plots[plot].part != Part::second)
      map.countries.rows[plot].garrison = garrison_for(map.countries.rows[plot].income.gold);
  even_out(
      map, [](Country& country) -> Count& { return country.garrison; }, tuning::least_garrison, tuning::most_garrison,
      garrison_for(tuning::march_gold) + garrison_for(tuning::hinterland_gold) + garrison_for(tuning::island_gold));
}

}  // namespace sw::mapgen
