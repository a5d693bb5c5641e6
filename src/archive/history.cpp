#include "archive/history.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/sql.hpp"
#include "view/fortunes.hpp"

namespace sw::archive {
namespace {

using Rows = std::vector<std::vector<Cell>>;

Rows fortune_rows(const Record& record, const Chapter& chapter) {
  const Masthead none;
  Rows rows;
  for (const View& view : views_of(none, chapter.setting->rules, chapter.setting->map, chapter.world, {})) {
    const Goods& goods = view.realm.treasury;
    rows.push_back({record.id, view.banner().id, std::ssize(view.countries), std::ssize(view.realm.fleets),
                    ships_of(view), men_of(view), goods.gold, goods.wood, goods.stone});
  }
  return rows;
}

std::string realms_in(const event::Party& party, const World& world) {
  std::string ids;
  for (const Force& force : party.forces) ids += (ids.empty() ? "" : " ") + world.banners[force.realm].id;
  const bool only_ashore = party.coast && std::ranges::count(party.forces, *party.coast, &Force::realm) == 0;
  return only_ashore ? ids + (ids.empty() ? "" : " ") + world.banners[*party.coast].id : ids;
}

Rows battle_rows(const Record& record, const Chapter& chapter) {
  Rows rows;
  for (const Event& event : chapter.events) {
    const auto* battle = std::get_if<event::Battle>(&event.what);
    if (battle == nullptr) continue;
    std::array<std::string, 2> sides;
    std::array<Count, 2> ships{};
    std::array<Count, 2> sunk{};
    for (std::size_t side = 0; side < 2; ++side) {
      sides[side] = realms_in(battle->parties[side], chapter.world);
      for (const Force& force : battle->parties[side].forces) ships[side] += force.ships.total();
      for (const battle::Round& round : battle->rounds) sunk[side] += round[side].sunk.total();
    }
    rows.push_back({record.id, std::ssize(rows) + 1, day_of(event.when), chapter.setting->map.areas[*event.where].id,
                    sides[0], sides[1], battle->winner ? sides[*battle->winner] : "", std::ssize(battle->rounds),
                    ships[0], ships[1], sunk[0], sunk[1]});
  }
  return rows;
}

Rows conquest_rows(const Record& record, const Chapter& chapter) {
  Rows rows;
  for (const Event& event : chapter.events) {
    const auto* conquest = std::get_if<event::Conquered>(&event.what);
    if (conquest == nullptr) continue;
    const Country& country = chapter.setting->map.countries[conquest->country];
    const auto& banners = chapter.world.banners;
    rows.push_back({record.id, std::ssize(rows) + 1, country.id, country.name, banners[conquest->by].id,
                    conquest->from ? banners[*conquest->from].id : ""});
  }
  return rows;
}

constexpr std::array<std::pair<std::string_view, Rows (*)(const Record&, const Chapter&)>, 3> history_tables{
    {{"fortunes", fortune_rows}, {"battles", battle_rows}, {"conquests", conquest_rows}}};

Sheet sheet_of(SQLite::Statement statement) {
  Sheet sheet;
  for (int i = 0; i < statement.getColumnCount(); ++i) sheet.columns.emplace_back(statement.getColumnName(i));
  while (statement.executeStep()) {
    auto& row = sheet.rows.emplace_back();
    for (int i = 0; i < statement.getColumnCount(); ++i) {
      const SQLite::Column cell = statement.getColumn(i);
      row.push_back(cell.isInteger() ? Cell(cell.getInt64()) : Cell(cell.getString()));
    }
  }
  return sheet;
}

}  // namespace

void add_history(const Archive& archive, const Record& record, const Chapter& chapter) {
  for (const auto& [table, rows_for] : history_tables) {
    const Rows rows = rows_for(record, chapter);
    if (rows.empty()) continue;
    std::string places = "?";
    for (std::size_t i = 1; i < rows[0].size(); ++i) places += ", ?";
    SQLite::Statement statement(archive.database(), fmt::format("INSERT INTO {} VALUES ({})", table, places));
    for (const auto& row : rows) {
      int place = 0;
      for (const Cell& cell : row) std::visit([&](const auto& value) { bind_value(statement, ++place, value); }, cell);
      statement.exec();
      statement.reset();
    }
  }
}

bool history_agrees(const Archive& archive, const Record& record, const Chapter& chapter) {
  return std::ranges::all_of(history_tables, [&](const auto& table) {
    Rows expected = table.second(record, chapter);
    std::ranges::sort(expected);
    return sheet_of(query(archive, fmt::format("SELECT * FROM {} WHERE month_id = ? ORDER BY 2", table.first).c_str(),
                          record.id))
               .rows == expected;
  });
}

bool history_outlasts(const Archive& archive, const Record& last) {
  return number_from(archive, "SELECT max(month_id) FROM fortunes") > last.id;
}

Sheet realm_history(const Archive& archive, const std::string& realm) {
  return sheet_of(query(archive, "SELECT * FROM realm_history WHERE realm = ? ORDER BY month", realm));
}

Sheet battle_history(const Archive& archive) {
  return sheet_of(query(archive,
                        "SELECT month, day, area, side_a, side_b, winner, rounds, ships_a, ships_b, sunk_a, sunk_b "
                        "FROM battle_history ORDER BY month, number"));
}

}  // namespace sw::archive
