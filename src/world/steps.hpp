#pragma once
// What a fleet is told to do. A fleet keeps its stances and unfinished steps for the next order form.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/map.hpp"
#include "world/tally.hpp"

namespace sw {

/// Which order this is. Several can share a line.
struct Source {
  int line = 0;    ///< 0 for an order form that was played for its realm.
  int number = 0;  ///< From 1, in the order written. 0 for no order at all.
};

namespace step {

struct Sail {
  std::vector<Place> route;
};
struct Load {
  std::optional<Troops> troops;  ///< None: all that fit.
};
struct Land {
  std::optional<Troops> troops;  ///< None: all aboard.
};
struct Bombard {
  int points = 1;
};
struct Wait {
  Points points;
};
struct Assault {};
/// For the rest of the month: up and down the route, or with none, on station.
struct Patrol {
  std::vector<Place> route;
};
struct Split {
  std::string name;
  Hulls ships;
  std::optional<Troops> troops;  ///< None: the men go with their ships.
};
struct Merge {
  std::string into;
};
struct Disband {};

}  // namespace step

struct Step {
  Source source;
  std::variant<step::Sail, step::Load, step::Land, step::Bombard, step::Wait, step::Assault, step::Patrol, step::Split,
               step::Merge, step::Disband>
      what;
};

enum class WeatherStance : std::uint8_t { surrender, fight_ashore, ride_out, avoid };
enum class SerpentStance : std::uint8_t { run, fight, run_aground, run_a_harbour };
enum class Tactic : std::uint8_t { engage, chase, run, flee };

struct BattleStance {
  Tactic tactic = Tactic::engage;
  std::optional<Percent> retreat_at;  ///< Of the ships that began the battle, lost.

  bool engages() const { return tactic == Tactic::engage || tactic == Tactic::chase; }
};

/// Each is as given this month. One that was not given has the first value of its kind.
struct Stances {
  std::optional<WeatherStance> weather;
  std::optional<SerpentStance> serpents;
  std::optional<BattleStance> passing;
  std::optional<BattleStance> occupy;
  std::optional<bool> land_apart;
};

/// For `std::visit` with a lambda for each sort.
template <class... Cases>
struct Match : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Match(Cases...) -> Match<Cases...>;

}  // namespace sw
