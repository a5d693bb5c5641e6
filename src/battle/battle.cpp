#include "battle/battle.hpp"

#include <algorithm>
#include <stdexcept>

#include "battle/classic.hpp"

namespace sw::battle {
namespace {

constexpr std::array<std::pair<std::string_view, Model>, 1> models{{{"classic", fight_classic}}};

}  // namespace

void Side::add_fleet(const Rules& rules, BattleStance stance, const std::vector<Ship>& ships,
                     std::span<const Points> speeds) {
  const auto squadron = static_cast<std::uint32_t>(squadrons.size());
  squadrons.push_back({stance});
  for (std::uint32_t i = 0; i < ships.size(); ++i) {
    if (!speeds[i]) continue;
    const ShipClass& kind = rules.ships[ships[i].kind];
    units.push_back({std::nullopt, ships[i].kind, ships[i].strength, kind.strength, kind.attack, kind.number,
                     !kind.barge, speeds[i], squadron, i});
    ++squadrons.back().units;
  }
}

void Side::add_coast(const Rules& rules, const Defences& defences) {
  const auto squadron = static_cast<std::uint32_t>(squadrons.size());
  squadrons.emplace_back();
  const auto add = [&](Defence engines, const Battery& battery, int strength) {
    if (strength == 0) return;
    units.push_back({engines, {}, strength, battery.strength, battery.attack, battery.number, true, {}, squadron, 0});
    ++squadrons.back().units;
  };
  const Battery catapults = catapult_battery(rules, defences.catapults);
  add(Defence::catapults, catapults, catapults.strength);
  add(Defence::trebuchets, rules.coasts.trebuchets, defences.trebuchets);
}

bool Side::in_battle() const { return std::ranges::any_of(squadrons, &Squadron::in_battle); }

std::vector<std::string_view> model_names() {
  std::vector<std::string_view> names;
  names.reserve(models.size());
  for (const auto& entry : models) names.push_back(entry.first);
  return names;
}

Model model_of(const Rules& rules) {
  for (const auto& [name, model] : models)
    if (name == rules.battle.model) return model;
  throw std::runtime_error("this program has no battle model named " + rules.battle.model);
}

std::optional<std::size_t> winner_of(const Sides& sides) {
  if (sides[0].in_battle() == sides[1].in_battle()) return std::nullopt;
  return sides[0].in_battle() ? 0 : 1;
}

}  // namespace sw::battle
