#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/map.hpp"
#include "yaml/node.hpp"

namespace sw::read {

/// Finds places by id or name: 3, 3-S, 3 south, south coast of 3, Highmark, Highmark (3-S), D1, The Deep.
/// The map must outlive this.
class Gazetteer {
 public:
  explicit Gazetteer(const Map& map);

  /// These throw a Fault for a name that the map lacks, unless the map is an excerpt.
  Place place(const yaml::Node& node) const;
  /// From `1-3-4-5`, `1-S, 3-S, D1`, `1 to 3` or a list.
  std::vector<Place> route(const yaml::Node& node) const;

  /// A country will do if it has just one coast.
  AreaId area(const yaml::Node& node) const;
  /// A coast will do for its country.
  CountryId country(const yaml::Node& node) const;

 private:
  std::optional<Place> find(const std::string& folded) const;
  Place unknown(const yaml::Node& node, const std::string& typed) const;
  /// A place with another name for it after, in brackets: the more exact of the two.
  Place glossed(const yaml::Node& node, const Place& place, const std::string& gloss) const;
  void add_leg(const yaml::Node& node, const std::string& leg, std::vector<Place>& route) const;
  void add_route(const yaml::Node& node, std::vector<Place>& route) const;

  const Map* map_;
  std::unordered_map<std::string, Place> places_;
  std::size_t most_words_ = 1;
};

}  // namespace sw::read
