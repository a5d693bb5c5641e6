#include "mapgen/map_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "orders/phrases.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::mapgen {
namespace {

constexpr std::size_t points_in_a_line = 8;
constexpr std::size_t longest_chain = 10;
constexpr std::string_view plain_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

constexpr std::string_view about_countries = R"(
# coasts:   the sides that face the water. Each is a sea area, such as 3-S.
# borders:  by land. Naming a border once is enough.
# income:   each month, to the owner.
# terrain:  plains, hills, forest, marsh or mountains.
# castle:   castle or citadel, as the campaign begins.
# garrison: the men who defend it while it is neutral.
# at:       where it lies, with x to the east and y to the south. Storms drift by this.
# outline:  its borders and coastline, for drawing only.
countries:
)";

bool has_only(std::string_view words, std::string_view marks) {
  return words.find_first_not_of(fmt::format("{}{}", plain_letters, marks)) == std::string_view::npos;
}

std::string pair_of(Position at) { return fmt::format("[{}, {}]", at.x, at.y); }

template <class Id, class Row>
std::string id_list(const Table<Id, Row>& table, const std::vector<Id>& ids) {
  std::string list;
  for (const Id id : ids) list += (list.empty() ? "" : ", ") + yaml_text(table[id].id);
  return "[" + list + "]";
}

std::string country_entry(const Map& map, const Country& country) {
  std::string entry = fmt::format("  - id: {}\n", yaml_text(country.id));
  const auto add = [&](std::string_view key, const auto& value) { entry += fmt::format("    {}: {}\n", key, value); };
  add("name", yaml_text(country.name));
  std::string sides;
  for (const AreaId coast : country.coasts)
    sides +=
        fmt::format("{}{}", sides.empty() ? "" : ", ", compass_ids[static_cast<std::size_t>(map.areas[coast].facing)]);
  if (!sides.empty()) add("coasts", "[" + sides + "]");
  if (!country.borders.empty()) add("borders", id_list(map.countries, country.borders));
  const auto [gold, wood, stone] = country.income;
  add("income", fmt::format("{{gold: {}, wood: {}, stone: {}}}", gold, wood, stone));
  add("terrain", terrain_ids[static_cast<std::size_t>(country.terrain)]);
  if (country.castle != Castle::none) add("castle", castle_ids[static_cast<std::size_t>(country.castle)]);
  if (country.garrison > 0) add("garrison", country.garrison);
  if (country.position) add("at", pair_of(*country.position));
  std::string outline;
  for (std::size_t point = 0; point < country.outline.size(); ++point) {
    if (point > 0) outline += point % points_in_a_line == 0 ? ",\n              " : ", ";
    outline += pair_of(country.outline[point]);
  }
  if (!outline.empty()) add("outline", "[" + outline + "]");
  return entry;
}

/// Each lane once, strung into chains.
std::string lane_entries(const Map& map) {
  Table<AreaId, std::set<AreaId>> left;
  for (const Area& area : map.areas) left.add({area.lanes.begin(), area.lanes.end()});
  std::string entries;
  for (const AreaId first : map.areas.ids())
    while (!left[first].empty()) {
      std::vector<AreaId> chain{first};
      while (chain.size() < longest_chain && !left[chain.back()].empty()) {
        const AreaId next = *left[chain.back()].begin();
        left[chain.back()].erase(next);
        left[next].erase(chain.back());
        chain.push_back(next);
      }
      entries += fmt::format("  - {}\n", id_list(map.areas, chain));
    }
  return entries;
}

std::string escaped(std::string_view words, char mark, std::string_view by) {
  std::string result;
  for (const char& letter : words) result += letter == mark ? by : std::string_view(&letter, 1);
  return result;
}

}  // namespace

std::string yaml_text(std::string_view words) {
  const bool is_plain = !words.empty() && has_only(words.substr(0, 1), "") && has_only(words, " -'./_") &&
                        words.back() != ' ' && text::fold(words) != "null";
  return is_plain ? std::string(words) : "'" + escaped(words, '\'', "''") + "'";
}

std::string shell_word(std::string_view words) {
  return !words.empty() && has_only(words, "-_./") ? std::string(words) : "'" + escaped(words, '\'', "'\\''") + "'";
}

std::string heading_for(int realms, std::string_view seed) {
  return fmt::format("Made by: serpentwake map --realms {} --seed {}", realms, shell_word(seed));
}

std::string map_file(const Map& map, std::string_view heading) {
  std::string file = fmt::format(
      "# {}\n# Edit it as you like: `serpentwake map FILE` checks it, and with --svg draws it.\nname: {}\n{}",
      text::one_line(heading), yaml_text(map.name), about_countries);
  for (const Country& country : map.countries) file += country_entry(map, country);

  file += "\n# Open sea, out of sight of any coast.\nseas:\n";
  for (const Area& area : map.areas)
    if (!area.country)
      file += fmt::format("  - {{id: {}, name: {}{}}}\n", yaml_text(area.id), yaml_text(area.name),
                          area.position ? ", at: " + pair_of(*area.position) : "");

  file += "\n# Each list is a chain: a lane joins each area to the next, both ways, for one movement point.\nlanes:\n";
  file += lane_entries(map);
  file += "\n# Starting positions, each with its home country first. With fewer realms, the first ones are used.\n";
  file += "starts:\n";
  for (const auto& start : map.starts) file += fmt::format("  - {}\n", id_list(map.countries, start));
  return file;
}

}  // namespace sw::mapgen
