#pragma once
// One realm's orders for one month, as understood. Whether they can be carried out is for the engine to find.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "orders/realm_orders.hpp"
#include "world/world.hpp"

namespace sw {

namespace work {

struct BuildShips {
  ShipClassId kind{};
  Count count = 1;
};
enum class Material : std::uint8_t { either, wood, stone };
struct BuildYard {
  YardKindId kind{};
  Material material = Material::either;
};
struct UpgradeYard {
  YardKindId kind{};
};
struct BuildDefence {
  Defence kind{};
  std::optional<Count> count;  ///< Of catapults. None: as many as can bear.
};
struct RemoveDefence {
  Defence kind{};
  std::optional<Count> count;
};
struct BuildOnLand {
  Building kind{};
};
enum class Subject : std::uint8_t { yard, harbour, trebuchets, fleet };
struct Repair {
  Subject subject{};
  std::string fleet;
  std::optional<Count> points;  ///< None: all the damage.
};

}  // namespace work

/// An order that is paid for before the fleets move.
struct Work {
  Source source;
  Place at;  ///< Unused in the repair of a fleet.
  std::variant<work::BuildShips, work::BuildYard, work::UpgradeYard, work::BuildDefence, work::RemoveDefence,
               work::Repair, work::BuildOnLand>
      what;
};

struct NewFleet {
  Source source;
  Place at;
  std::optional<Hulls> ships;  ///< None: all that are there.
};

struct FleetOrder {
  Source source;
  std::string name;
  std::optional<NewFleet> create;
  std::vector<Step> steps;
  Stances stances;
};

struct Declaration {
  Source source;
  RealmId towards{};
  Treaty treaty{};
};

/// An order that could not be understood, and so is skipped.
struct Misread {
  int line = 0;
  std::string text;
  bool unchecked = false;  ///< It may be sound: the report that it was checked against does not say.
};

struct Orders {
  std::vector<Declaration> treaties;
  std::vector<Work> works;  ///< In the order written.
  std::vector<FleetOrder> fleets;
  std::vector<Recruitment> recruits;
  std::vector<ArmyOrder> armies;
  std::vector<Appointment> commanders;
  std::vector<Research> research;
  std::vector<Spy> spies;
  std::vector<CountryOrder> scouts;
  std::vector<CountryOrder> counter_scouts;
  std::vector<Exchange> exchanges;
  std::vector<PressOrder> press;
  std::vector<Proclamation> proclamations;
  std::optional<Agreement> agreement;
  std::optional<Source> resignation;
  std::vector<Misread> faults;
  bool from_form = false;  ///< The realm sent none that stand.
};

/// What the realm's next order form says, and so what it plays if it sends nothing.
Orders form_orders(const Realm& realm);

}  // namespace sw
