#pragma once
// Everything that changes from month to month.

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "world/land.hpp"
#include "world/map.hpp"
#include "world/steps.hpp"
#include "world/tally.hpp"

namespace sw {

struct Ship {
  ShipClassId kind{};
  int strength = 0;
  int weary = 0;  ///< Months that a forced march still slows it. Kept by the ship, so no change of fleet sheds it.
};

struct Fleet {
  std::string name;  ///< No other fleet of the realm has the same when folded.
  AreaId at{};
  std::vector<Ship> ships;
  Troops troops;  ///< Its crews too: soldiers row.
  Stances stances;
  std::vector<Step> unfinished;
};

struct Yard {
  YardKindId kind{};
  int strength = 0;
  int months_left = 0;
  std::optional<YardKindId> upgrade;  ///< What it becomes when `months_left` runs out. It works meanwhile.

  bool finished() const { return months_left == 0 || upgrade; }
};

/// A ship that is paid for and not yet launched.
struct Hull {
  ShipClassId kind{};
  std::string claimed_by;  ///< The fleet that takes it this month, if any.
};

enum class Defence : std::uint8_t { catapults, trebuchets, spikes };
constexpr std::array<std::string_view, 3> defence_ids{"catapults", "trebuchets", "spikes"};
constexpr std::string_view id_of(Defence kind) { return defence_ids[static_cast<std::size_t>(kind)]; }

struct Defences {
  Count catapults = 0;
  int trebuchets = 0;  ///< Their strength left.
  bool spikes = false;
};

/// What stands on a coast. It all belongs to the owner of the country.
struct Coast {
  std::optional<Yard> yard;
  std::vector<Hull> slips;  ///< In the order laid down. Boats that need no yard are here too, and take no room.
  std::vector<Ship> harbour;
  Defences defences;
  std::map<Defence, int> building;  ///< Months left.
};

enum class Treaty : std::uint8_t { war, peace, alliance };
constexpr std::array<std::string_view, 3> treaty_ids{"war", "peace", "alliance"};
constexpr std::string_view id_of(Treaty treaty) { return treaty_ids[static_cast<std::size_t>(treaty)]; }

/// Another realm's ships, as a lookout makes them out.
struct Force {
  RealmId realm{};
  Hulls ships;
  std::optional<TroopId> carrying;  ///< The commonest kind aboard.
};

struct Sighting {
  int month = 0;
  int day = 0;
  Force force;
};

/// A foreign coast as last seen.
struct Survey {
  int month = 0;
  std::optional<YardKindId> yard;
  bool catapults = false;
  bool trebuchets = false;
  bool spikes = false;  ///< Only if the realm has struck them.
};

/// What all the world may know of a realm.
struct Banner {
  std::string id;
  std::string name;
  bool fallen = false;
};

/// A realm knows all that is kept here, and no other realm knows any of it.
struct Realm {
  Goods treasury;
  std::set<ShipClassId> plans;
  std::vector<Fleet> fleets;
  std::map<CountryId, Army> armies;
  std::map<RealmId, Troops> prisoners;
  std::map<RealmId, Treaty> declared;  ///< Towards others; war is left out.
  std::map<RealmId, Treaty> offered;   ///< The mirror: what others have declared towards this realm.
  std::map<std::pair<AreaId, RealmId>, Sighting> sightings;
  std::map<AreaId, Survey> surveys;
  std::map<CountryId, Scouting> scouted;
  std::vector<Commander> commanders;
  std::vector<Captive> captives;
  int meteorology = 0;  ///< Slots of research spent on it.
  int landless_months = 0;
  std::map<CountryId, int> modifiers;  ///< From the referee, to this month's battles ashore.
};

struct Serpent {
  AreaId at{};
  int strength = 0;
  int returns_in = 0;  ///< Months until another takes the place of a slain one.
};

using Owners = Table<CountryId, std::optional<RealmId>>;
using Castles = Table<CountryId, Castle>;

enum class Victory : std::uint8_t { conquest, score, agreement };
constexpr std::array<std::string_view, 3> victory_ids{"conquest", "score", "agreement"};

struct Ending {
  std::optional<Victory> victory;  ///< None if the referee ended the game, or no realm is left.
  std::vector<RealmId> winners;
};

struct World {
  int month = 0;  ///< The last resolved.
  Table<RealmId, Banner> banners;
  Table<RealmId, Realm> realms;
  Owners owners;
  std::map<AreaId, Coast> coasts;
  std::vector<Serpent> serpents;
  std::map<std::pair<AreaId, ShipClassId>, int> wrecks;  ///< Months until each breaks up.
  Castles castles;
  std::map<CountryId, Land> lands;
  std::map<CountryId, Troops> garrisons;  ///< Of neutral countries.
  std::optional<Ending> ending;
};

Hulls hulls_of(const std::vector<Ship>& ships);

/// Standing, or being built.
bool has_defences(const Coast& coast);

/// The realm whose shore this is.
std::optional<RealmId> owner_of(const Map& map, const Owners& owners, AreaId area);

/// The lesser of what the two have declared to each other.
Treaty treaty_with(const Realm& realm, RealmId other);

bool is_besieged(const World& world, CountryId country);

/// In its armies and aboard its fleets.
Troops all_troops(const Realm& realm);

void join(Army& army, const Army& newcomers);

/// Takes troops out of the army in a country, engines in pieces first. An army of nobody is struck off.
void withdraw(Realm& realm, CountryId country, const Troops& troops);

}  // namespace sw
