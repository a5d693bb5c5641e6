#include "cli/history.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/history.hpp"
#include "cli/sitting.hpp"
#include "report/json.hpp"
#include "report/story.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::cli {
namespace {

using archive::Cell;
using archive::Sheet;

Sheet fleet_history(campaign::Campaign& campaign, const std::string& realm, const std::string& fleet) {
  Sheet sheet{{"month", "day", "event", "text"}};
  const std::string wanted = text::fold(fleet);
  std::set<std::string> others;
  for (int month = 1; month <= campaign.month(); ++month) {
    const auto board = campaign.past(month);
    const View* view = board->view_of(realm);
    if (view == nullptr) continue;
    for (const report::LogBook& log : report::story_of(*view).logs) {
      others.emplace(log.fleet);
      if (text::fold(log.fleet) != wanted) continue;
      for (const report::Entry& entry : log.entries) {
        std::string words = entry.text;
        for (const std::string& sum : entry.sums) words += " [" + sum + "]";
        sheet.rows.push_back({month, entry.day, std::string(entry.event), words});
      }
    }
  }
  if (sheet.rows.empty())
    throw Fault(text::no_such("log book of", fleet, std::vector<std::string_view>(others.begin(), others.end())));
  return sheet;
}

std::string cell_text(const Cell& cell) {
  const auto* number = std::get_if<std::int64_t>(&cell);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(cell);
}

/// The last column is wrapped if it is text.
std::string sheet_as_table(const Sheet& sheet) {
  std::vector<std::vector<Cell>> rows{{sheet.columns.begin(), sheet.columns.end()}};
  rows.insert(rows.end(), sheet.rows.begin(), sheet.rows.end());
  std::vector<int> widths(sheet.columns.size());
  for (const auto& row : rows)
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], text::width(cell_text(row[i])));
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string words = cell_text(row[i]);
      const std::string padding(static_cast<std::size_t>(widths[i] - text::width(words)), ' ');
      const bool is_number = std::holds_alternative<std::int64_t>(rows.back()[i]);
      if (i + 1 < row.size())
        line.append(is_number ? padding + words : words + padding) += "  ";
      else if (is_number)
        table.append(line).append(padding).append(words) += '\n';
      else
        text::wrap(table, line, words, std::max(80, text::width(line) + 20));
    }
  }
  return table;
}

/// A spreadsheet takes text that starts with one of these for a formula, unless an apostrophe comes first.
std::string csv_field(const Cell& cell) {
  const auto* words = std::get_if<std::string>(&cell);
  if (words == nullptr) return cell_text(cell);
  std::string field = words->find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : *words) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

std::string sheet_as_csv(const Sheet& sheet) {
  std::string csv;
  for (const std::string& column : sheet.columns) csv += (csv.empty() ? "" : ",") + column;
  for (const auto& row : sheet.rows)
    for (const Cell& cell : row) csv += (&cell == row.data() ? "\r\n" : ",") + csv_field(cell);
  return csv + "\r\n";
}

std::string sheet_as_json(const Sheet& sheet) {
  report::Json json;
  json.objects(sheet.rows, [&](const std::vector<Cell>& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      std::visit([&](const auto& value) { json.field(sheet.columns[i], value); }, row[i]);
  });
  return json.finish();
}

}  // namespace

Exit show_history(const Call& call) {
  constexpr std::array<std::string_view, 3> subjects{"battles", "realm", "fleet"};
  constexpr std::array writers{sheet_as_table, sheet_as_json, sheet_as_csv};
  const auto writer = writers[call.choice("format", std::array<std::string_view, 3>{"table", "json", "csv"})];
  const auto& words = call.words;
  if (words[0] != subjects[words.size() - 1])
    throw UsageError(R"(history takes "battles", "realm REALM" or "fleet REALM FLEET")");
  Sitting sitting(call);
  print(writer(words.size() == 1   ? archive::battle_history(sitting->archive)
               : words.size() == 2 ? archive::realm_history(sitting->archive, sitting.realm(words[1]))
                                   : fleet_history(*sitting, sitting.realm(words[1]), words[2])));
  return Exit::done;
}

}  // namespace sw::cli
