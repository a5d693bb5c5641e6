#pragma once
// What a realm has ashore.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/map.hpp"
#include "world/tally.hpp"

namespace sw {

constexpr std::size_t flank_count = 3;
constexpr std::array<std::string_view, flank_count> flank_ids{"left", "centre", "right"};

struct BattlePlan {
  std::array<int, flank_count> flanks{30, 30, 30};  ///< Percent of the army. The rest is the reserve.
  std::optional<std::uint8_t> charge;               ///< The flank that takes the horse first, to charge.
  bool behind_walls = false;                        ///< Leave the field to an invader, and hold the castle.

  int reserve() const { return 100 - flanks[0] - flanks[1] - flanks[2]; }
};

enum class SiegeEngine : std::uint8_t { ladders, ram, catapult, tower };
constexpr std::array<std::string_view, 4> siege_engine_ids{"ladders", "ram", "catapult", "tower"};

struct SiegePlan {
  std::vector<SiegeEngine> build{SiegeEngine::ladders, SiegeEngine::ram};
  bool assault = false;
  bool screen = true;  ///< Patrols against a relief, who then miss any assault.
};

struct Siege {
  int hunger = 0;                                    ///< Months that the castle has gone without supplies.
  std::array<int, siege_engine_ids.size()> hours{};  ///< Of work on each engine.
};

struct Army {
  Troops troops;
  Troops dismantled;               ///< Those of its engines that are in pieces.
  Troops just_landed;              ///< Those of the pieces that came ashore this month, and so need all of the next.
  std::optional<BattlePlan> plan;  ///< These two are as given this month.
  std::optional<SiegePlan> siege_plan;
  std::optional<Siege> siege;
  bool leaderless = false;  ///< Its commander has fallen, and none has been named since.
};

enum class Post : std::uint8_t { centre, vanguard, rear };
constexpr std::array<std::string_view, 3> post_ids{"centre", "vanguard", "rear"};

enum class Disability : std::uint8_t { face, arm, leg, old_wound };

struct Commander {
  std::string name;
  std::string fleet;  ///< With neither a fleet nor an army, a commander is at court.
  std::optional<CountryId> army;
  Post post{};
  int wound = 0;  ///< What it takes off the rolls of those commanded.
  int wound_months = 0;
  bool abed = false;
  std::vector<Disability> disabilities;
  int old_wound_since = 0;
  std::optional<RealmId> held_by;
  bool dead = false;  ///< Only until the month ends.
};

struct Captive {
  RealmId realm{};
  std::string name;
};

enum class Building : std::uint8_t { castle, citadel, station };
constexpr std::array<std::string_view, 3> building_ids{"castle", "citadel", "station"};

/// What only a country's owner knows of it.
struct Land {
  std::optional<Building> building;
  int months_left = 0;
  bool station = false;
  bool besieged = false;
};

/// An army as scouts or spies found it.
struct Camp {
  std::optional<RealmId> realm;  ///< None: the country's own people.
  Count men = 0;
  Percent error;  ///< The most that `men` can be out by.
  std::optional<TroopId> commonest;
  Troops exactly;  ///< Only spies learn this.
};

struct Scouting {
  int month = 0;
  std::vector<Camp> camps;
};

}  // namespace sw
