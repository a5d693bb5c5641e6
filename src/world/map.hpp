#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "world/amounts.hpp"
#include "world/ids.hpp"

namespace sw {

enum class Compass : std::uint8_t { n, ne, e, se, s, sw, w, nw };
constexpr int compass_points = 8;

/// Where a thing is drawn: x runs east and y south.
struct Position {
  int x = 0;
  int y = 0;
};

enum class Terrain : std::uint8_t { plains, hills, forest, marsh, mountains };
constexpr std::array<std::string_view, 5> terrain_ids{"plains", "hills", "forest", "marsh", "mountains"};

enum class Castle : std::uint8_t { none, castle, citadel };
constexpr std::array<std::string_view, 3> castle_ids{"none", "castle", "citadel"};

struct Country {
  std::string id;
  std::string name;
  std::vector<AreaId> coasts;
  std::vector<CountryId> borders;
  Goods income;
  std::optional<Position> position;
  Terrain terrain{};
  Castle castle{};                ///< As the campaign begins.
  Count garrison = 0;             ///< The men who defend it while it is neutral.
  std::vector<Position> outline;  ///< Its borders and coastline, for drawing.
};

/// A stretch of water: one coast of a country, or open sea.
struct Area {
  std::string id;
  std::string name;  ///< Of open sea; a coast goes by its country's.
  std::optional<CountryId> country;
  Compass facing = Compass::n;  ///< Of a coast.
  std::vector<AreaId> lanes;    ///< Both ends list a lane.
  std::optional<Position> position;
  bool edge = false;  ///< In an excerpt: more lanes may lead from here.
};

struct Map {
  std::string name;
  Table<CountryId, Country> countries;
  Table<AreaId, Area> areas;
  std::vector<std::vector<CountryId>> starts;  ///< Starting positions, each with its home country first.
  bool excerpt = false;                        ///< Only the part that a player's report carries.
};

/// A name that an excerpt of the map does not have, though the whole may.
struct Uncharted {
  std::string typed;
};

/// A place as a player names it. A country stands for whichever of its coasts fits the order.
using Place = std::variant<AreaId, CountryId, Uncharted>;

/// The areas that a place could mean.
std::vector<AreaId> areas_of(const Map& map, const Place& place);

/// "1-S", "1"
const std::string& id_of(const Map& map, const Place& place);

bool has_lane(const Map& map, AreaId from, AreaId to);

/// Where an area is drawn. A coast with no position of its own lies just off its country.
std::optional<Position> position_of(const Map& map, AreaId area);

/// A step of about ten towards a point of the compass.
Position step_towards(Compass point);

}  // namespace sw
