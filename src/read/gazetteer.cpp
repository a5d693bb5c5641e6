#include "read/gazetteer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "orders/phrases.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"
#include "yaml/values.hpp"

namespace sw::read {
namespace {

constexpr std::size_t most_places = 200;
constexpr std::size_t longest_route = 4000;

/// The ways that a coast's side may follow its country's name, folded.
const std::vector<std::pair<std::string, Compass>>& coast_endings() {
  static const auto endings = [] {
    std::vector<std::pair<std::string, Compass>> all;
    for (std::size_t i = 0; i < compass_ids.size(); ++i) {
      std::string joined(compass_words[i]);
      std::erase(joined, '-');
      for (const std::string& word : {text::fold(compass_ids[i]), std::string(compass_words[i]), joined})
        all.emplace_back(word, static_cast<Compass>(i));
    }
    return all;
  }();
  return endings;
}

std::vector<std::string> split_at(std::string_view whole, char mark) {
  std::vector<std::string> parts;
  while (!whole.empty()) {
    const std::size_t end = std::min(whole.find(mark), whole.size());
    if (end > 0) parts.emplace_back(whole.substr(0, end));
    whole.remove_prefix(std::min(end + 1, whole.size()));
  }
  return parts;
}

std::string with_plain_links(std::string route) {
  for (const std::string_view link : {">", "→", ";", "/"})
    for (std::size_t at = route.find(link); at != std::string::npos; at = route.find(link, at))
      route.replace(at, link.size(), ",");
  return route;
}

}  // namespace

Gazetteer::Gazetteer(const Map& map) : map_(&map) {
  const auto add = [&](const std::string& name, const Place& place) {
    std::string folded = text::fold(name);
    most_words_ = std::max(most_words_, static_cast<std::size_t>(std::ranges::count(folded, '-')) + 1);
    places_.try_emplace(std::move(folded), place);
  };
  for (const CountryId country : map.countries.ids()) add(map.countries[country].id, country);
  for (const AreaId area : map.areas.ids()) add(map.areas[area].id, area);
  for (const CountryId country : map.countries.ids()) add(map.countries[country].name, country);
  for (const AreaId area : map.areas.ids())
    if (!map.areas[area].country) add(map.areas[area].name, area);
}

std::optional<Place> Gazetteer::find(const std::string& folded) const {
  if (const auto found = places_.find(folded); found != places_.end()) return found->second;
  if (const auto found = places_.find("the-" + folded); found != places_.end()) return found->second;
  for (const auto& [ending, facing] : coast_endings()) {
    if (folded.size() <= ending.size() || !folded.ends_with(ending)) continue;
    std::string land = folded.substr(0, folded.size() - ending.size());
    // Only a number may run straight into its side, as in 3S: Highmarks is not the south of Highmark.
    if (land.back() == '-')
      land.pop_back();
    else if (land.back() < '0' || land.back() > '9')
      continue;
    const auto found = places_.find(land);
    if (found == places_.end() || !std::holds_alternative<CountryId>(found->second)) continue;
    for (const AreaId coast : areas_of(*map_, found->second))
      if (map_->areas[coast].facing == facing) return coast;
  }
  return std::nullopt;
}

Place Gazetteer::unknown(const yaml::Node& node, const std::string& typed) const {
  const std::string folded = text::fold(typed);
  const std::size_t last = folded.rfind('-');
  const auto land = last == std::string::npos ? std::nullopt : find(folded.substr(0, last));
  if (land && std::holds_alternative<CountryId>(*land)) {
    std::vector<std::string> coasts;
    for (const AreaId coast : areas_of(*map_, *land)) coasts.push_back(map_->areas[coast].id);
    yaml::fail(node, fmt::format("no coast {}; that country has {}", text::quoted(typed),
                                 coasts.empty() ? "none" : text::listed(coasts)));
  }
  if (map_->excerpt) return Uncharted{text::one_line(typed)};
  std::vector<std::string_view> names;
  for (const Country& country : map_->countries) names.push_back(country.name);
  for (const Area& area : map_->areas)
    if (!area.country) names.push_back(area.name);
  const auto near = text::nearest(typed, names);
  yaml::fail(node, fmt::format("no place {} on the map; {}", text::quoted(typed),
                               near ? fmt::format("did you mean {}?", *near) : "use an id or a name from your report"));
}

Place Gazetteer::place(const yaml::Node& node) const {
  const std::string typed = yaml::name(node, 100);
  const auto found = find(text::fold(typed));
  return found ? *found : unknown(node, typed);
}

void Gazetteer::add_route(const yaml::Node& node, std::vector<Place>& route) const {
  if (yaml::scalar(node).size() > longest_route)
    yaml::fail(node, fmt::format("a route may have at most {} places", most_places));
  if (const auto whole = find(text::fold(node.text))) {
    route.push_back(*whole);
    return;
  }
  for (const std::string& leg : split_at(with_plain_links(node.text), ',')) {
    const std::vector<std::string> words = split_at(text::fold(leg), '-');
    // Hyphens join both places and the words of one, so the longest name that fits is taken each time.
    for (std::size_t first = 0; first < words.size();) {
      std::optional<Place> longest;
      std::size_t next = first + 1;
      std::string name = words[first];
      for (std::size_t last = first; last < std::min(words.size(), first + most_words_ + 2); ++last) {
        if (last > first) name += "-" + words[last];
        if (auto found = find(name)) std::tie(longest, next) = std::pair{found, last + 1};
      }
      const bool is_side =
          first > 0 && std::ranges::count(coast_endings(), words[first], &std::pair<std::string, Compass>::first) > 0;
      route.push_back(longest ? *longest
                              : unknown(node, is_side ? words[first - 1] + "-" + words[first] : words[first]));
      first = next;
    }
  }
}

std::vector<Place> Gazetteer::route(const yaml::Node& node) const {
  std::vector<Place> route;
  for (const yaml::Node& item : yaml::items(node)) {
    add_route(item, route);
    if (route.size() > most_places) yaml::fail(node, fmt::format("a route may have at most {} places", most_places));
  }
  if (route.empty()) yaml::fail(node, "the route is missing; name the areas in order, as in 1-3-4");
  return route;
}

AreaId Gazetteer::area(const yaml::Node& node) const {
  const std::vector<AreaId> areas = areas_of(*map_, place(node));
  if (areas.size() == 1) return areas[0];
  std::vector<std::string> ids;
  ids.reserve(areas.size());
  for (const AreaId coast : areas) ids.push_back(map_->areas[coast].id);
  yaml::fail(node, areas.empty()
                       ? fmt::format("{} has no coast", text::quoted(node.text))
                       : fmt::format("{} could mean {}; say which", text::quoted(node.text), text::listed(ids, "or")));
}

CountryId Gazetteer::country(const yaml::Node& node) const {
  const Place found = place(node);
  if (const auto* country = std::get_if<CountryId>(&found)) return *country;
  const auto* area = std::get_if<AreaId>(&found);
  if (area == nullptr || !map_->areas[*area].country)
    yaml::fail(node, fmt::format("{} is not a country", text::quoted(node.text)));
  return *map_->areas[*area].country;
}

}  // namespace sw::read
