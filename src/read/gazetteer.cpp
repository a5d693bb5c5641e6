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
      const std::string spelt(compass_words[i]);
      for (const std::string& word : {text::fold(compass_ids[i]), spelt, joined, spelt + "ern", joined + "ern"}) {
        all.emplace_back(word, static_cast<Compass>(i));
        all.emplace_back(word + "-coast", static_cast<Compass>(i));
      }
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
  for (const std::string_view link : {"=>", ">", "→", ";", "/"})
    for (std::size_t at = route.find(link); at != std::string::npos; at = route.find(link, at))
      route.replace(at, link.size(), ",");
  return route;
}

/// "From 1 to 3 then 4". Not "via", nor a later "from": with those the places are out of order.
bool is_link_word(const std::string& word, bool first) {
  return word == "to" || word == "then" || word == "and" || (first && word == "from");
}

/// "south-coast-of-3" as "3-south-coast".
std::string with_side_last(const std::string& folded) {
  constexpr std::string_view link = "-coast-of-";
  const std::size_t at = folded.find(link);
  if (at == std::string::npos) return folded;
  const std::size_t side = folded.starts_with("the-") && at > 4 ? 4 : 0;
  return folded.substr(at + link.size()) + "-" + folded.substr(side, at - side) + "-coast";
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
  const std::string coast_name = with_side_last(folded);
  for (const auto& [ending, facing] : coast_endings()) {
    if (coast_name.size() <= ending.size() || !coast_name.ends_with(ending)) continue;
    std::string land = coast_name.substr(0, coast_name.size() - ending.size());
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

Place Gazetteer::glossed(const yaml::Node& node, const Place& place, const std::string& gloss) const {
  if (std::holds_alternative<Uncharted>(place)) return Uncharted{text::one_line(gloss)};
  const std::string folded = text::fold(gloss);
  auto other = find(text::fold(id_of(*map_, place)) + "-" + folded);
  if (!other) other = find(folded);
  const auto lies_in = [&](const Place& coast, const Place& land) {
    const auto* area = std::get_if<AreaId>(&coast);
    return id_of(*map_, coast) == id_of(*map_, land) ||
           (area != nullptr && std::ranges::count(areas_of(*map_, land), *area) > 0);
  };
  if (other && lies_in(*other, place)) return *other;
  if (other && lies_in(place, *other)) return place;
  yaml::fail(node, fmt::format("{} in brackets is not another name for {}; a remark goes after a #",
                               text::quoted(gloss), id_of(*map_, place)));
}

Place Gazetteer::place(const yaml::Node& node) const {
  const std::string typed = yaml::name(node, 100);
  if (const auto found = find(text::fold(typed))) return *found;
  const std::size_t open = typed.rfind('(');
  if (open == std::string::npos || open == 0 || !typed.ends_with(')')) return unknown(node, typed);
  const std::string name = typed.substr(0, open);
  const auto found = find(text::fold(name));
  return glossed(node, found ? *found : unknown(node, name), typed.substr(open + 1, typed.size() - open - 2));
}

void Gazetteer::add_leg(const yaml::Node& node, const std::string& leg, std::vector<Place>& route) const {
  constexpr std::size_t most_words_for_a_side = 5;
  const std::vector<std::string> words = split_at(text::fold(leg), '-');
  // Hyphens join both places and the words of one, so the longest name that fits is taken each time.
  for (std::size_t first = 0, next = 1; first < words.size(); first = next++) {
    std::optional<Place> longest;
    std::string name = words[first];
    for (std::size_t last = first; last < std::min(words.size(), first + most_words_ + most_words_for_a_side); ++last) {
      if (last > first) name += "-" + words[last];
      if (auto found = find(name)) std::tie(longest, next) = std::pair{found, last + 1};
    }
    if (!longest && is_link_word(words[first], route.empty())) continue;
    // Beyond the edge of an excerpt there is no telling where one name ends and the next begins.
    auto* before = first > 0 && !route.empty() ? std::get_if<Uncharted>(&route.back()) : nullptr;
    const bool is_side =
        first > 0 && std::ranges::count(coast_endings(), words[first], &std::pair<std::string, Compass>::first) > 0;
    if (longest)
      route.push_back(*longest);
    else if (before != nullptr)
      before->typed += "-" + words[first];
    else
      route.push_back(unknown(node, is_side ? words[first - 1] + "-" + words[first] : words[first]));
  }
}

void Gazetteer::add_route(const yaml::Node& node, std::vector<Place>& route) const {
  if (yaml::scalar(node).size() > longest_route)
    yaml::fail(node, fmt::format("a route may have at most {} places", most_places));
  if (const auto whole = find(text::fold(node.text))) {
    route.push_back(*whole);
    return;
  }
  for (std::string leg : split_at(with_plain_links(node.text), ',')) {
    // Reports write "Highmark (1-S)", and players copy them.
    for (std::size_t open = 0, close = 0; (close = leg.find(')', open = leg.find('('))) != std::string::npos;) {
      add_leg(node, leg.substr(0, open), route);
      if (route.empty()) yaml::fail(node, "a route begins with a place, not with brackets");
      route.back() = glossed(node, route.back(), leg.substr(open + 1, close - open - 1));
      leg.erase(0, close + 1);
    }
    add_leg(node, leg, route);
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
