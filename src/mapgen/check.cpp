#include "mapgen/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "mapgen/ranking.hpp"
#include "mapgen/standing.hpp"
#include "text/layout.hpp"

namespace sw::mapgen {
namespace {

constexpr std::size_t most_named = 12;
constexpr std::size_t most_starts_shown = 20;

std::string some_of(std::vector<std::string> names) {
  if (const std::size_t all = names.size(); all > most_named) {
    names.resize(most_named - 1);
    names.push_back(fmt::format("{} more", all - names.size()));
  }
  return text::listed(names);
}

std::string title_of(const Country& country) {
  return country.name == country.id ? country.id : fmt::format("{} ({})", country.name, country.id);
}

/// Adds all that `steps` lead to from `reached`, and marks it in `seen`.
template <class Id, class Steps>
void flood(std::vector<Id>& reached, Table<Id, int>& seen, const Steps& steps) {
  for (const Id id : reached) seen[id] = 1;
  for (std::size_t done = 0; done < reached.size(); ++done)
    for (const Id next : steps(reached[done]))
      if (seen[next] == 0) {
        seen[next] = 1;
        reached.push_back(next);
      }
}

/// The bodies of water that no lane joins, largest first.
std::vector<std::vector<AreaId>> separate_waters(const Map& map) {
  std::vector<std::vector<AreaId>> waters;
  Table<AreaId, int> seen(map.areas.size());
  for (const AreaId area : map.areas.ids())
    if (seen[area] == 0)
      flood(waters.emplace_back(1, area), seen, [&](AreaId from) -> const auto& { return map.areas[from].lanes; });
  rank_by(waters, [](const auto& piece) { return -std::ssize(piece); });
  return waters;
}

std::vector<std::string> countries_beyond(const Map& map, const std::vector<AreaId>& water) {
  std::vector<CountryId> reached;
  for (const AreaId area : water)
    if (map.areas[area].country) reached.push_back(*map.areas[area].country);
  Table<CountryId, int> seen(map.countries.size());
  flood(reached, seen, [&](CountryId from) -> const auto& { return map.countries[from].borders; });
  std::vector<std::string> names;
  for (const CountryId country : map.countries.ids())
    if (seen[country] == 0) names.push_back(title_of(map.countries[country]));
  return names;
}

struct Measure {
  std::string_view what;
  Count (*of)(const Standing&);
  Count most_percent;  ///< The best start's figure, against the worst's.
};

constexpr std::array<Measure, 7> measures{{
    {"gold a month", [](const Standing& start) { return start.income.gold; }, 120},
    {"wood a month", [](const Standing& start) { return start.income.wood; }, 150},
    {"stone a month", [](const Standing& start) { return start.income.stone; }, 200},
    {"coasts", [](const Standing& start) { return static_cast<Count>(start.coasts); }, 200},
    {"lanes to the nearest rival's home", [](const Standing& start) { return Count{start.lanes_to_rival.value_or(0)}; },
     200},
    {"the gold of nearby neutrals", [](const Standing& start) { return start.neutral_gold; }, 200},
    {"the garrisons of nearby neutrals", [](const Standing& start) { return start.neutral_garrisons; }, 400},
}};

}  // namespace

std::vector<std::string> faults_of(const Map& map) {
  std::vector<std::string> faults;
  if (map.excerpt) faults.emplace_back("The map has \"edges\", so it is only an excerpt from a report.");
  if (map.countries.size() == 0) faults.emplace_back("The map has no countries.");
  const auto waters = separate_waters(map);
  if (waters.empty()) {
    faults.emplace_back(R"(The map has no water. Give some countries "coasts", and join those with "lanes".)");
    return faults;
  }
  std::vector<std::string> laneless;
  for (const auto& water : waters) {
    std::vector<std::string> ids;
    ids.reserve(water.size());
    for (const AreaId area : water) ids.push_back(map.areas[area].id);
    if (water.size() == 1)
      laneless.push_back(ids[0]);
    else if (&water != waters.data())
      faults.push_back(fmt::format("No lane joins {} to the rest of the sea.", some_of(ids)));
  }
  if (!laneless.empty()) faults.push_back(fmt::format("No lane leads to {}.", some_of(laneless)));
  if (const auto lost = countries_beyond(map, waters[0]); !lost.empty())
    faults.push_back(
        fmt::format("No fleet or army can reach {}. Add a border, or a coast with a lane.", some_of(lost)));
  return faults;
}

std::vector<std::string> warnings_of(const Map& map) {
  std::vector<std::string> warnings;
  if (std::ranges::all_of(map.areas, [](const Area& area) { return area.country.has_value(); }))
    warnings.emplace_back("The map has no open sea, so every voyage hugs the coast. Add some under \"seas\".");
  if (map.starts.empty()) {
    warnings.emplace_back(R"(The map has no "starts", so each realm must list its "countries" in campaign.yaml.)");
    return warnings;
  }
  const std::vector<Standing> all = standings(map);
  for (const Measure& measure : measures) {
    const auto [least, most] = std::ranges::minmax_element(all, {}, measure.of);
    if (measure.of(*most) * 100 <= measure.of(*least) * measure.most_percent) continue;
    const auto figure = [&](auto start) {
      return fmt::format("{} has {}", title_of(map.countries[map.starts[start - all.begin()][0]]),
                         text::with_commas(measure.of(*start)));
    };
    warnings.push_back(
        fmt::format("The starts are unequal in {}: {} and {}.", measure.what, figure(most), figure(least)));
  }
  return warnings;
}

std::string summary_of(const Map& map) {
  std::size_t coasts = 0;
  std::size_t lane_ends = 0;
  for (const Area& area : map.areas) {
    coasts += area.country ? 1 : 0;
    lane_ends += area.lanes.size();
  }
  std::string summary =
      fmt::format("{}\nCountries: {}. Coasts: {}. Seas: {}. Lanes: {}. Starts: {}.\n", map.name, map.countries.size(),
                  coasts, map.areas.size() - coasts, lane_ends / 2, map.starts.size());
  if (map.starts.empty()) return summary;

  constexpr std::string_view row = "{:<22}{:>7}{:>7}{:>6}{:>7}{:>10}{:>9}{:>10}\n";
  summary += '\n' + fmt::format(row, "", "", "", "", "", "Lanes to", "Neutral", "Neutral");
  summary += fmt::format(row, "Start", "Gold", "Wood", "Stone", "Coasts", "a rival", "gold", "garrisons");
  const std::vector<Standing> all = standings(map);
  for (std::size_t place = 0; place < std::min(all.size(), most_starts_shown); ++place) {
    const Standing& start = all[place];
    summary += fmt::format(row, title_of(map.countries[map.starts[place][0]]), start.income.gold, start.income.wood,
                           start.income.stone, start.coasts,
                           start.lanes_to_rival ? std::to_string(*start.lanes_to_rival) : "-", start.neutral_gold,
                           start.neutral_garrisons);
  }
  if (all.size() > most_starts_shown) summary += fmt::format("and {} more\n", all.size() - most_starts_shown);
  return summary + "\nA neutral without a castle counts towards the starts that are nearest to it.\n";
}

}  // namespace sw::mapgen
