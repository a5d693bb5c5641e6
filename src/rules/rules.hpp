#pragma once
// A ruleset's numbers. rulesets/classic.yaml says what each one means.

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/land_rules.hpp"
#include "world/world.hpp"

namespace sw {

/// What a barge can carry besides men. Horses take their share of the whole barge.
struct Hold {
  Count horses = 0;
  Count engines = 0;
};

struct ShipClass {
  std::string id;
  int number = 0;
  Count men = 0;
  Count least_crew = 0;
  Count full_crew = 0;
  Goods cost;
  Count upkeep = 0;
  Points move;
  Points loading;
  int catapults = 0;
  int strength = 0;
  int attack = 0;
  bool needs_yard = true;
  bool tows = false;
  bool ignored_by_coasts = false;
  std::optional<Hold> barge;
};

enum class Carriage : std::uint8_t { foot, horse, engine };

struct TroopKind {
  std::string id;
  std::string one;
  Carriage carriage = Carriage::foot;
  Percent panic;
  Goods cost;
  Count pay = 0;  ///< For a hundred.
  int worth = 0;
  int morale = 0;  ///< On 2d6.
  int hit_dice = 0;
  bool pikes = false;
};

struct YardKind {
  std::string id;
  int strength = 0;
  int works_from = 0;
  int months = 0;
  Count gold = 0;
  Count material = 0;
  std::set<ShipClassId> builds;
  std::map<YardKindId, Count> upgrade_from;
};

/// Coastal engines as a unit in battle.
struct Battery {
  int attack = 0;
  int strength = 0;
  int number = 0;
};

struct CoastRules {
  TroopId catapult_troops{};
  Battery catapults;
  Count most_catapults = 0;
  Count least_catapults = 0;
  Battery trebuchets;
  Construction trebuchet_works;
  Construction spike_works;
  Count spike_removal = 0;
  Percent spike_deaths;
  int bombard_damage = 0;
};

struct RepairRules {
  Count yard = 0;
  Count ship = 0;
  Count trebuchets = 0;
};

enum class StormOutcome : std::uint8_t { unharmed, damage, men_overboard, astray, sinking, wrecked, serpent };
constexpr std::size_t storm_outcomes = 7;

struct WeatherRules {
  Percent storm_chance;
  std::vector<Percent> seasons;
  Percent blows_out;
  Percent wind_shifts;
  int strongest = 0;
  std::array<int, storm_outcomes> outcomes{};
  Percent damage;
  Percent overboard;
  Percent sinking;
  Percent wrecked;
  Percent wrong_coast;
};

struct SerpentRules {
  int count = 0;
  int move = 0;
  int deep_liking = 0;
  Percent surfaces;
  int attack = 0;
  int strength = 0;
  int bite = 0;
  int appetite = 0;
  Percent gives_up;
  std::vector<Percent> escape;
  int replaced_after = 0;
  Percent aground_deaths;
  int harbour_rounds = 0;
  Percent harbour_followed;
  Percent harbour_attacked;
  Percent harbour_deaths;
  Points harbour_delay;
};

struct BattleRules {
  std::string model;
  int die = 0;
  int most_rounds = 0;
  Percent prisoners;
};

/// What a realm has when the campaign gives it one of the map's starting positions.
struct Outfit {
  Goods treasury;
  std::set<ShipClassId> plans;
  std::optional<YardKindId> yard;
  Hulls ships;
  Troops troops;
};

struct Rules {
  Table<ShipClassId, ShipClass> ships;
  Table<TroopId, TroopKind> troops;
  Table<YardKindId, YardKind> yards;  ///< Smallest first.
  int upgrade_months = 0;
  RepairRules repairs;
  CoastRules coasts;
  WeatherRules weather;
  SerpentRules serpents;
  BattleRules battle;
  Outfit outfit;
  int first_month = 1;
  Percent short_crew_speed;
  Points forced_march;
  Percent rot;
  Count conquest_men = 0;
  Percent wreck_found;
  int wreck_months = 0;
  int memory_months = 0;
  int most_forces_sighted = 0;
  Count most_ships = 0;
  std::string source;  ///< The ruleset with its house rules, as JSON: reports carry it, and rulings amend it.
  LandRules land;
};

/// What a month is played under.
struct Setting {
  Rules rules;
  Map map;
};

Ship new_ship(const Rules& rules, ShipClassId kind);
std::vector<Ship> new_ships(const Rules& rules, const Hulls& hulls);

/// Those of the troops that travel in this way.
Troops carried_as(const Rules& rules, const Troops& troops, Carriage carriage);

/// Foot and riders: engines are not men.
Troops men_among(const Rules& rules, Troops troops);

/// Whether the yard, as damaged as it is, can build or repair the class. An unfinished yard can do nothing.
bool can_build(const Rules& rules, const std::optional<Yard>& yard, ShipClassId kind);

/// Posted catapults as a unit: of no strength if they are too few.
Battery catapult_battery(const Rules& rules, Count catapults);

/// Whether the coast has anything to fight with.
bool is_armed(const Rules& rules, const Defences& defences);

/// What can be seen of a coast from the water.
Survey survey_of(const Rules& rules, const Coast& coast, int month);

Count men_under_arms(const Rules& rules, const Realm& realm);

/// For each realm that can forecast the weather, the coasts of its stations.
std::map<RealmId, std::vector<AreaId>> stations_of(const Rules& rules, const Map& map, const World& world);

/// The month of the year, from 0 for January.
int month_of_year(const Rules& rules, int month);

}  // namespace sw
