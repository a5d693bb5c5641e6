#pragma once
// What happens ashore and between realms.

#include "battle/field.hpp"
#include "orders/orders.hpp"

namespace sw::event {

struct Recruited {
  CountryId country{};
  Troops troops;
};
struct BuildingWork {
  CountryId country{};
  Building kind{};
  bool finished = false;
};
struct Researched {
  std::optional<ShipClassId> kind;  ///< None: meteorology.
  int slots_left = 0;
};
/// Next month's storms, week by week.
struct Forecast {
  std::array<std::vector<AreaId>, weeks_in_month> storms;
};

/// A spy who fails and a spy who finds nothing there say the same.
struct SpyReturned {
  Errand errand{};
  CountryId country{};
  ShipClassId kind{};
  bool found = false;
  bool caught = false;
  std::vector<Camp> camps;
  std::vector<std::pair<AreaId, Survey>> coasts;
};
struct SpyCaught {
  CountryId country{};
  RealmId from{};
};
struct Scouted {
  CountryId country{};
  std::vector<Camp> camps;
};

struct HandedOver {
  RealmId from{};
  RealmId to{};
  bool traded = false;
  Goods goods;
  std::set<ShipClassId> plans;
  Troops prisoners;
  std::vector<std::string> commanders;
};
struct Press {
  std::optional<RealmId> from;
  std::string text;
};
struct Proclaimed {
  RealmId by{};
  RealmId with{};
  Treaty treaty{};
};
/// The gazette's word on a conquest, which leaves the prizes out.
struct ChangedHands {
  CountryId country{};
  RealmId to{};
  std::optional<RealmId> from;
};
struct RealmFell {
  RealmId realm{};
  bool resigned = false;
};

struct Marched {
  CountryId from{};
  CountryId to{};
  Troops troops;
  bool turned_back = false;  ///< By a larger enemy coming the other way.
};
struct ArmyInBattle {
  std::vector<RealmId> realms;  ///< None: the country's own people.
  Count men = 0;                ///< Roughly.
};
struct LandBattle {
  CountryId country{};
  std::array<ArmyInBattle, 2> armies;
  bool assault = false;
  battle::FieldResult result;  ///< Less the kinds of troops lost, which each side learns only of itself.
  std::array<Count, 2> dead{};
};
struct Retreated {
  CountryId from{};
  CountryId to{};  ///< The same: into the castle.
};
enum class Undoing : std::uint8_t { battle, surrender, desertion, disbanded };
/// As Lost, for troops ashore.
struct LostAshore {
  CountryId country{};
  Undoing how{};
  Troops troops;
};
struct CaptivesTaken {
  CountryId country{};
  RealmId from{};
  Troops troops;
};
enum class SiegeNews : std::uint8_t { starving, supplied, starved, lifted };
struct Besieged {
  CountryId country{};
  RealmId by{};
  SiegeNews news{};
  int months_left = 0;
};

struct Appointed {
  std::string name;
};
struct Fated {
  std::string name;
  RealmId realm{};
  Lot lot{};
  int roll = 0;  ///< With its modifier. 0 for a death from an old wound.
  std::optional<Disability> disability;
  std::optional<RealmId> captor;  ///< None after a lot of capture: the commander got away.
};

}  // namespace sw::event
