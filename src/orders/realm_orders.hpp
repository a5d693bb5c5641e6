#pragma once
// Orders for armies, and for the realm's dealings with others.

#include <set>

#include "world/land.hpp"
#include "world/steps.hpp"

namespace sw {

/// A country as a player names it, which an excerpt of the map may lack.
struct CountryOrder {
  Source source;
  Place at;
};

struct Recruitment {
  Source source;
  Place at;
  TroopId kind{};
  Count count = 0;
};

/// With a march, the plans go with the column. Without, they are for whatever the realm has there at the month's end.
struct ArmyOrder {
  Source source;
  Place at;
  std::optional<Place> march;
  std::optional<Troops> troops;  ///< None: all.
  std::optional<BattlePlan> plan;
  std::optional<SiegePlan> siege_plan;
};

struct Appointment {
  Source source;
  std::string name;
  std::string fleet;
  std::optional<Place> army;
  Post post{};
};

/// One slot.
struct Research {
  Source source;
  bool meteorology = false;
  std::optional<ShipClassId> kind;  ///< None: whichever is next.
};

enum class Errand : std::uint8_t { plans, army, defences };
struct Spy {
  Source source;
  Errand errand{};
  Place at;
  ShipClassId kind{};
};

/// What one realm hands another. Prisoners and commanders can only go home.
struct Bundle {
  Goods goods;
  std::set<ShipClassId> plans;
  bool prisoners = false;
  std::set<std::string> commanders;  ///< Folded.

  bool operator==(const Bundle&) const = default;
};

struct Exchange {
  Source source;
  RealmId with{};
  Bundle give;
  std::optional<Bundle> get;  ///< None for a gift.
};

struct PressOrder {
  Source source;
  std::optional<RealmId> to;  ///< None: the gazette.
  std::string text;
  bool anonymous = false;
};

struct Proclamation {
  Source source;
  RealmId with{};
};

struct Agreement {
  Source source;
  std::set<RealmId> winners;
};

}  // namespace sw
