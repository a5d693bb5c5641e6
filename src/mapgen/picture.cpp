#include "mapgen/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "mapgen/grid.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mapgen {
namespace {

constexpr int frame = 70;
/// How large a country with no outline is drawn.
constexpr int disc_radius = 34;
constexpr std::array<std::string_view, terrain_ids.size()> terrain_inks{"#efe3b4", "#ddc28f", "#b7cd96", "#c3d3b8",
                                                                        "#c2b2a3"};

std::string xml_text(std::string_view words) {
  std::string safe;
  for (const char& letter : words)
    safe += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : std::string_view(&letter, 1);
  return safe;
}

std::string label(Position at, std::string_view words, std::string_view style) {
  return fmt::format("<text x='{}' y='{}' {}>{}</text>\n", at.x, at.y, style, xml_text(words));
}

Position placed(const std::optional<Position>& position, const std::string& id) {
  if (!position) throw Fault(fmt::format("the map cannot be drawn: give {} a position, as in at: [120, 40]", id));
  return *position;
}

/// A coast is marked just off the point of the shore that lies most nearly the way it faces.
Table<AreaId, Position> anchorages(const Map& map) {
  std::map<std::pair<int, int>, int> outlines_at;
  for (const Country& country : map.countries)
    for (const Position point : country.outline) ++outlines_at[{point.x, point.y}];
  Table<AreaId, Position> marks;
  for (const Area& area : map.areas) {
    if (!area.country) {
      marks.add(placed(area.position, area.id));
      continue;
    }
    const Country& country = map.countries[*area.country];
    const Position centre = placed(country.position, country.id);
    const Position way = step_towards(area.facing);
    Position shore = centre + along(way, disc_radius);
    if (!country.outline.empty())
      shore = std::ranges::max(country.outline, {}, [&](Position point) {
        return std::pair{outlines_at[{point.x, point.y}] == 1, dot(along(point - centre, 200), way)};
      });
    marks.add(shore + way);
  }
  return marks;
}

std::string shape_of(const Country& country, std::string_view style) {
  if (country.outline.empty())
    return fmt::format("<circle cx='{}' cy='{}' r='{}' {}/>\n", country.position->x, country.position->y, disc_radius,
                       style);
  std::string points;
  for (const Position point : country.outline) points += fmt::format("{},{} ", point.x, point.y);
  return fmt::format("<polygon points='{}' {}/>\n", points, style);
}

std::string line_between(Position from, Position to, std::string_view ink) {
  return fmt::format("<path d='M{} {}L{} {}' stroke='{}'/>\n", from.x, from.y, to.x, to.y, ink);
}

std::string lands_and_lanes(const Map& map, const Table<AreaId, Position>& marks) {
  std::string svg;
  for (const Country& country : map.countries) svg += shape_of(country, "stroke='#d8e9ee' stroke-width='20'");
  for (const AreaId area : map.areas.ids())
    for (const AreaId next : map.areas[area].lanes)
      if (area < next) svg += line_between(marks[area], marks[next], "#8db3c4");
  for (const Country& country : map.countries)
    for (const CountryId border : country.borders)
      if (country.outline.empty()) svg += line_between(*country.position, *map.countries[border].position, "#6b5b43");
  for (const Country& country : map.countries)
    svg += shape_of(country,
                    fmt::format("fill='{}' stroke='#6b5b43'", terrain_inks[static_cast<std::size_t>(country.terrain)]));
  return svg;
}

std::string lettering(const Map& map, const Table<AreaId, Position>& marks) {
  std::string svg;
  for (const AreaId id : map.areas.ids()) {
    const Area& area = map.areas[id];
    svg += fmt::format("<circle cx='{}' cy='{}' r='2.5' fill='#2f6078'/>\n", marks[id].x, marks[id].y);
    svg += label(marks[id] + Position{0, -5}, area.id, "font-size='9' fill='#2f6078'");
    if (!area.country) svg += label(marks[id] + Position{0, 15}, area.name, "font-style='italic' fill='#2f6078'");
  }
  Table<CountryId, int> in_start(map.countries.size());
  for (const auto& start : map.starts)
    for (const CountryId country : start) in_start[country] = 1;
  for (const CountryId id : map.countries.ids()) {
    const Country& country = map.countries[id];
    const std::string_view style = in_start[id] != 0 ? "font-weight='bold' fill='#a02818'" : "fill='#30281c'";
    const std::string_view walls = country.castle == Castle::none ? "" : castle_ids[static_cast<int>(country.castle)];
    svg += label(*country.position + Position{0, -4}, country.id, style);
    if (country.name != country.id) svg += label(*country.position + Position{0, 8}, country.name, style);
    if (!walls.empty()) svg += label(*country.position + Position{0, 18}, walls, "font-size='9' fill='#30281c'");
  }
  return svg;
}

}  // namespace

std::string picture_of(const Map& map, std::string_view caption) {
  const auto marks = anchorages(map);
  std::vector<Position> points = marks.rows;
  for (const Country& country : map.countries) {
    points.push_back(placed(country.position, country.id));
    points.insert(points.end(), country.outline.begin(), country.outline.end());
  }
  if (points.empty()) throw Fault("the map has nothing to draw");
  const auto [west, east] = std::ranges::minmax(points, {}, &Position::x);
  const auto [north, south] = std::ranges::minmax(points, {}, &Position::y);
  const Position corner{west.x - frame, north.y - frame};
  const Position size = Position{east.x + frame, south.y + frame} - corner;
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{0} {1} {2} {3}' font-family='serif' font-size='12' "
      "text-anchor='middle' stroke-linejoin='round'>\n<title>{4}</title>\n"
      "<rect x='{0}' y='{1}' width='{2}' height='{3}' fill='#bfd9e3'/>\n{5}{6}{7}</svg>\n",
      corner.x, corner.y, size.x, size.y, xml_text(map.name), lands_and_lanes(map, marks), lettering(map, marks),
      label(corner + Position{size.x / 2, 34}, map.name, "font-size='24' fill='#30281c'") +
          label(corner + Position{size.x / 2, size.y - 14}, text::one_line(caption), "fill='#2f6078'"));
}

}  // namespace sw::mapgen
