#include "read/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "orders/phrases.hpp"
#include "read/gazetteer.hpp"
#include "read/terms.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

constexpr int farthest = 1'000'000;
constexpr Count most_income = 100'000'000;
constexpr std::size_t most_neighbours = 64;

std::optional<Position> position_from(const yaml::Node* node) {
  if (node == nullptr) return std::nullopt;
  const auto pair = yaml::items(*node);
  if (pair.size() != 2) yaml::fail(*node, "a position is two numbers, as in [120, 40]");
  return Position{small_number(pair[0], -farthest, farthest), small_number(pair[1], -farthest, farthest)};
}

Compass side_from(const yaml::Node& node) {
  std::vector<std::string_view> words(compass_ids.begin(), compass_ids.end());
  words.insert(words.end(), compass_words.begin(), compass_words.end());
  return static_cast<Compass>(yaml::choice(node, "point of the compass", words) % compass_points);
}

Castle castle_from(const yaml::Node& node) {
  constexpr std::array<std::string_view, 3> noes{"false", "no", "off"};
  constexpr std::array<std::string_view, 3> ayes{"true", "yes", "on"};
  const std::string word = text::fold(yaml::scalar(node));
  if (std::ranges::count(noes, word) > 0) return Castle::none;
  if (std::ranges::count(ayes, word) > 0) return Castle::castle;
  return static_cast<Castle>(yaml::choice(node, "kind of castle", castle_ids));
}

void read_ground(const yaml::Fields& fields, Country& country) {
  if (const yaml::Node* terrain = fields.find("terrain"))
    country.terrain = static_cast<Terrain>(yaml::choice(*terrain, "terrain", terrain_ids));
  if (const yaml::Node* castle = fields.find("castle")) country.castle = castle_from(*castle);
  country.garrison = amount(fields.find("garrison"), most_troops);
  for (const yaml::Node& point : each(fields.find("outline"))) country.outline.push_back(*position_from(&point));
  if (!country.outline.empty() && country.outline.size() < 3)
    yaml::fail(fields["outline"], "an outline needs at least three points, as in [[0, 0], [90, 10], [40, 70]]");
}

template <class Id>
void link(const yaml::Node& node, std::vector<Id>& neighbours, Id other) {
  if (std::ranges::count(neighbours, other) > 0) return;
  if (neighbours.size() == most_neighbours)
    yaml::fail(node, fmt::format("a place may have at most {} neighbours", most_neighbours));
  neighbours.insert(std::ranges::upper_bound(neighbours, other), other);
}

class MapReader {
 public:
  Map read(const yaml::Node& root) {
    const yaml::Fields fields(root, {"name", "countries", "seas", "lanes", "starts", "edges"});
    map_.name = yaml::name(fields["name"], 80);
    for (const yaml::Node& node : each(fields.find("countries"))) add_country(node);
    for (const yaml::Node& node : each(fields.find("seas"))) add_sea(node);

    const Gazetteer places(map_);
    for (const auto& [country, border] : borders_) {
      const CountryId other = places.country(*border);
      if (other == country) yaml::fail(*border, "a country cannot border itself");
      link(*border, map_.countries[country].borders, other);
      link(*border, map_.countries[other].borders, country);
    }
    for (const yaml::Node& lane : each(fields.find("lanes"))) add_lanes(places, lane);
    for (const yaml::Node& start : each(fields.find("starts"))) add_start(places, start);
    for (const yaml::Node& edge : each(fields.find("edges"))) map_.areas[places.area(edge)].edge = true;
    map_.excerpt = fields.find("edges") != nullptr;
    return std::move(map_);
  }

 private:
  /// Orders may use any id or name, so none may mean two places.
  void claim(const yaml::Node& node, const std::string& name) {
    const auto [earlier, is_new] = lines_.try_emplace(text::fold(name), node.line);
    if (!is_new)
      yaml::fail(node, fmt::format("{} already means the place on line {}; give each its own id and name",
                                   text::quoted(name), earlier->second));
  }

  std::pair<std::string, std::string> id_and_name(const yaml::Fields& fields) {
    const std::string id = yaml::name(fields["id"], 20);
    const std::string name = fields.find("name") != nullptr ? yaml::name(fields["name"]) : id;
    if (id.find_first_of(",;/>") != std::string::npos)
      yaml::fail(fields["id"], "an id cannot have , ; / or > in it: they part the places of a route");
    claim(fields["id"], id);
    if (text::fold(name) != text::fold(id)) claim(fields["name"], name);
    return {id, name};
  }

  void add_country(const yaml::Node& node) {
    const yaml::Fields fields(
        node, {"id", "name", "coasts", "borders", "income", "at", "terrain", "castle", "garrison", "outline"});
    const auto [id, name] = id_and_name(fields);
    const CountryId country = map_.countries.add({id, name, {}, {}, {}, position_from(fields.find("at"))});
    if (const yaml::Node* income = fields.find("income"))
      map_.countries[country].income = income->kind == yaml::Node::Kind::scalar
                                           ? Goods{amount(income, most_income)}
                                           : goods(yaml::Fields(*income, {"gold", "wood", "stone"}), most_income);
    read_ground(fields, map_.countries[country]);
    for (const yaml::Node& side : each(fields.find("coasts"))) {
      const Compass facing = side_from(side);
      const std::string coast = fmt::format("{}-{}", id, compass_ids[static_cast<std::size_t>(facing)]);
      claim(side, coast);
      map_.countries[country].coasts.push_back(map_.areas.add({coast, {}, country, facing}));
    }
    for (const yaml::Node& border : each(fields.find("borders"))) borders_.emplace_back(country, &border);
  }

  void add_sea(const yaml::Node& node) {
    const yaml::Fields fields(node, {"id", "name", "at"});
    const auto [id, name] = id_and_name(fields);
    map_.areas.add({.id = id, .name = name, .position = position_from(fields.find("at"))});
  }

  void add_lanes(const Gazetteer& places, const yaml::Node& chain) {
    const auto ends = yaml::items(chain);
    if (ends.size() < 2) yaml::fail(chain, "a lane joins two areas, as in [1-S, 2-S]");
    for (std::size_t i = 1; i < ends.size(); ++i) {
      const AreaId one = places.area(ends[i - 1]);
      const AreaId other = places.area(ends[i]);
      if (one == other) yaml::fail(ends[i], "a lane must join two different areas");
      link(ends[i], map_.areas[one].lanes, other);
      link(ends[i], map_.areas[other].lanes, one);
    }
  }

  void add_start(const Gazetteer& places, const yaml::Node& start) {
    auto& countries = map_.starts.emplace_back();
    for (const yaml::Node& node : yaml::items(start)) {
      countries.push_back(places.country(node));
      if (!in_starts_.insert(countries.back()).second) yaml::fail(node, "that country is in two starting positions");
    }
    if (countries.empty() || map_.countries[countries[0]].coasts.empty())
      yaml::fail(start, "a starting position begins with its home country, which needs a coast");
  }

  Map map_;
  std::unordered_map<std::string, int> lines_;
  std::vector<std::pair<CountryId, const yaml::Node*>> borders_;
  std::set<CountryId> in_starts_;
};

}  // namespace

Map map(const yaml::Node& root) { return MapReader().read(root); }

}  // namespace sw::read
