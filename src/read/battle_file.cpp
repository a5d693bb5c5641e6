#include "read/battle_file.hpp"

#include "read/ruleset.hpp"
#include "read/sources.hpp"
#include "read/stances.hpp"
#include "read/terms.hpp"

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

}  // namespace

BattleFile battle_file(const yaml::Node& root, const std::filesystem::path& folder) {
  const yaml::Fields fields(root, {"ruleset", "rules", "attacker", "defender"});
  BattleFile file{ruleset(Sources().ruleset(fields.find("ruleset"), fields.find("rules"), folder))};
  file.sides = {side_from(file.rules, fields["attacker"]), side_from(file.rules, fields["defender"])};
  if (file.sides[0].units.empty())
    yaml::fail(fields["attacker"], "the attacker has nothing to fight with; give it ships");
  return file;
}

}  // namespace sw::read
