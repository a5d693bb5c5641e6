#pragma once
// The numbers for realms and for war ashore. rulesets/classic.yaml says what each one means.

#include <array>
#include <vector>

#include "world/land.hpp"

namespace sw {

struct Construction {
  Goods cost;
  int months = 0;
};

struct Band {
  int least = 0;
  int most = 0;
};

struct FieldRules {
  int die = 0;
  int phases_to_win = 0;
  Count three_flanks_from = 0;
  Percent superiority_step;
  int most_superiority = 0;
  int overrun = 0;
  int rough_terrain = 0;
  int no_orders = 0;
  int dead_commander = 0;
  Percent loser_losses;
  Percent winner_losses;
};

struct RoutRules {
  int least_reserve = 0;
  int pursuit = 0;
  int rearguard_won = 0;
  int screened_from = 0;
  Band screened;
  Band overtaken;
  Band no_rearguard;
};

struct ChargeRules {
  int pikes = 0;
  int retreat_from = 0;
  int rout_from = 0;
  int against_retreat = 0;
  int against_rout = 0;
  int against_prone = 0;
};

struct SiegeRules {
  std::array<int, 2> holds{};  ///< A castle, then a citadel.
  Troops garrison;
  std::array<int, siege_engine_ids.size()> hours{};
  int hours_a_month = 0;
  int hours_on_arrival = 0;
  int defender = 0;
  int catapult = 0;
  int tower = 0;
  int relief = 0;
  Percent screen;
};

enum class Lot : std::uint8_t { dead, disabled, major_wound, serious_wound, minor_wound, captured, unhurt };

struct CommanderRules {
  Count gold = 0;
  int most = 0;
  std::array<int, post_ids.size()> bonus{};
  std::array<int, post_ids.size()> exposure{};
  int surrounded = 0;
  std::array<int, 6> fates{};  ///< The highest d100 for each Lot but the last.
  int escape_from = 0;
  int abed_months = 0;
  int wound_months = 0;
  int serious_wound = 0;
  int minor_wound = 0;
  int crippled_arm = 0;
  int old_wound = 0;
  int old_wound_years = 0;
};

struct ScoutRules {
  Count gold = 0;
  Count always_seen = 0;
  int found_from = 0;
  int counter_scouted = 0;
  std::array<Percent, 3> errors{};
};

struct SpyRules {
  Count gold = 0;
  int most = 0;
  Percent succeeds;
  Percent caught;
};

struct ResearchRules {
  int slots = 0;
  Count gold = 0;
  int meteorology = 0;
  int forecast_lanes = 0;
};

struct VictoryRules {
  Percent countries;
  int last_month = 0;
  int landless_months = 0;
};

struct LandRules {
  FieldRules field;
  RoutRules rout;
  ChargeRules charge;
  SiegeRules siege;
  CommanderRules commanders;
  ScoutRules scouts;
  SpyRules spies;
  ResearchRules research;
  VictoryRules victory;
  std::array<Construction, building_ids.size()> buildings{};
  Count recruits = 0;
  Percent desertion;
  Troops neutrals;  ///< In proportion.
  int most_press = 0;
};

}  // namespace sw
