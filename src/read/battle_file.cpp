#include "read/battle_file.hpp"

#include "read/army_orders.hpp"
#include "read/ruleset.hpp"
#include "read/sources.hpp"
#include "read/stances.hpp"
#include "read/terms.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

battle::Side side_from(const Rules& rules, const yaml::Node& node) {
  const yaml::Fields fields(node, {"ships", "stance", "coast"});
  const std::vector<Ship> ships = new_ships(rules, Terms(rules).ships(fields.find("ships")));
  const BattleStance stance = fields.find("stance") != nullptr ? battle_stance(fields["stance"]) : BattleStance{};
  if (stance.tactic == Tactic::flee)
    yaml::fail(fields["stance"],
               "a fleet that flees fights no battle; give the ships that would be caught, with no stance");

  std::vector<Points> speeds;
  speeds.reserve(ships.size());
  for (const Ship& ship : ships) speeds.push_back(rules.ships[ship.kind].move);
  battle::Side side;
  if (!ships.empty()) side.add_fleet(rules, stance, ships, speeds);
  if (const yaml::Node* coast = fields.find("coast"))
    side.add_coast(rules, defences(rules, yaml::Fields(*coast, {"catapults", "trebuchets"})));
  return side;
}

bool has_troops(const yaml::Node& side) {
  return std::ranges::any_of(yaml::entries(side),
                             [](const yaml::Node& entry) { return text::stem(entry.key) == text::stem("troops"); });
}

battle::Field field_from(const Rules& rules, const yaml::Fields& file) {
  const yaml::Fields attacker(file["attacker"], {"troops", "battle", "modifier", "engines"});
  const yaml::Fields defender(file["defender"], {"troops", "battle", "modifier", "castle"});
  const auto array_of = [&](const yaml::Fields& side) {
    const yaml::Node* plan = side.find("battle");
    const yaml::Node* modifier = side.find("modifier");
    return battle::Array{Terms(rules).troops(side.find("troops")), plan != nullptr ? battle_plan(*plan) : BattlePlan{},
                         modifier != nullptr ? small_number(*modifier, -100, 100) : 0};
  };
  battle::Field field{{array_of(attacker), array_of(defender)}};
  if (const yaml::Node* terrain = file.find("terrain"))
    field.terrain = static_cast<Terrain>(yaml::choice(*terrain, "terrain", terrain_ids));
  if (flag(defender.find("castle"))) {
    field.sides[1].troops += rules.land.siege.garrison;
    field.walls.emplace();
    for (const SiegeEngine engine : siege_engines(attacker["engines"]))
      field.walls->ready[static_cast<std::size_t>(engine)] = true;
    if (!field.walls->can_be_assaulted()) yaml::fail(attacker["engines"], "an assault needs ladders or a tower");
  } else if (const yaml::Node* engines = attacker.find("engines")) {
    yaml::fail(*engines, "engines are for an assault; give the defender \"castle: true\"");
  }
  for (const auto& [side, key] : {std::pair{0U, "attacker"}, {1U, "defender"}})
    if (field.sides[side].troops.empty()) yaml::fail(file[key], "this side has nobody to fight with; give it troops");
  return field;
}

}  // namespace

BattleFile battle_file(const yaml::Node& root, const std::filesystem::path& folder) {
  const yaml::Fields fields(root, {"ruleset", "rules", "attacker", "defender", "terrain"});
  BattleFile file{ruleset(Sources().ruleset(fields.find("ruleset"), fields.find("rules"), folder))};
  if (has_troops(fields["attacker"])) {
    file.field = field_from(file.rules, fields);
    return file;
  }
  if (const yaml::Node* terrain = fields.find("terrain")) yaml::fail(*terrain, "terrain is for a battle of troops");
  file.sides = {side_from(file.rules, fields["attacker"]), side_from(file.rules, fields["defender"])};
  if (file.sides[0].units.empty())
    yaml::fail(fields["attacker"], "the attacker has nothing to fight with; give it ships");
  return file;
}

}  // namespace sw::read
