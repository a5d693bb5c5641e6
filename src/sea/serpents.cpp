#include "sea/serpents.hpp"

#include <algorithm>

#include "sea/serpent_attack.hpp"

namespace sw::sea {
namespace {

bool lives(const Serpent& serpent) { return serpent.strength > 0; }

AreaId serpent_choice(const Month& month, const std::vector<AreaId>& areas, Dice& dice) {
  std::vector<int> liking;
  liking.reserve(areas.size());
  for (const AreaId area : areas)
    liking.push_back(month.map.areas[area].country ? 1 : month.rules.serpents.deep_liking);
  return areas[dice.weighted(liking)];
}

AreaId serpent_birthplace(const Month& month, std::size_t number) {
  std::vector<AreaId> all;
  std::vector<AreaId> deep;
  for (const AreaId area : month.map.areas.ids()) (month.map.areas[area].country ? all : deep).push_back(area);
  const auto& choices = deep.empty() ? all : deep;
  return choices[month.fate.dice("serpent birth", static_cast<Count>(number)).place(choices.size())];
}

void serpent_tries(Sea& sea, Voyage& voyage, std::size_t number) {
  Serpent& serpent = sea.month.world.serpents[number];
  if (voyage.gone || !lives(serpent) || serpent.at != voyage.at() || sea.in_harbour(voyage) ||
      std::ranges::count(voyage.serpents_met, number) > 0)
    return;
  voyage.serpents_met.push_back(number);
  Dice dice = sea.dice("serpent", voyage, static_cast<Count>(number));
  if (dice.chance(sea.rules.serpents.surfaces)) serpent_attacks(sea, voyage, serpent, dice);
}

}  // namespace

void tend_serpents(Month& month) {
  auto& serpents = month.world.serpents;
  serpents.resize(month.map.areas.size() == 0 ? 0 : static_cast<std::size_t>(month.rules.serpents.count));
  for (std::size_t number = 0; number < serpents.size(); ++number) {
    Serpent& serpent = serpents[number];
    if (!lives(serpent) && --serpent.returns_in > 0) continue;
    serpent = {lives(serpent) ? serpent.at : serpent_birthplace(month, number), month.rules.serpents.strength};
  }
}

std::vector<Moment> serpent_moves(const Rules& rules) {
  std::vector<Moment> moments;
  for (int lane = 0; lane < rules.serpents.move && rules.serpents.count > 0; ++lane)
    moments.push_back(time_for(Points{2 * lane + 1}, Points::whole(rules.serpents.move)));
  return moments;
}

void move_serpents(Sea& sea) {
  Month& month = sea.month;
  for (std::size_t number = 0; number < month.world.serpents.size(); ++number) {
    Serpent& serpent = month.world.serpents[number];
    const auto& lanes = month.map.areas[serpent.at].lanes;
    if (!lives(serpent) || lanes.empty()) continue;
    Dice dice = month.fate.dice("serpent course", static_cast<Count>(number), month.now.ticks);
    serpent.at = serpent_choice(month, lanes, dice);

    Voyages prey;
    for (const auto& entry : sea.present(serpent.at)) prey.insert(prey.end(), entry.second.begin(), entry.second.end());
    sea.sort(prey);
    for (Voyage* voyage : prey) serpent_tries(sea, *voyage, number);
  }
}

void face_serpents(Sea& sea, Voyage& voyage) {
  for (std::size_t number = 0; number < sea.month.world.serpents.size(); ++number) serpent_tries(sea, voyage, number);
}

bool any_serpent_lives(const World& world) { return std::ranges::any_of(world.serpents, lives); }

void rouse_serpent(Sea& sea, Voyage& voyage, Dice& dice) {
  std::vector<Serpent*> living;
  for (Serpent& serpent : sea.month.world.serpents)
    if (lives(serpent)) living.push_back(&serpent);
  serpent_attacks(sea, voyage, *living[dice.place(living.size())], dice);
}

}  // namespace sw::sea
