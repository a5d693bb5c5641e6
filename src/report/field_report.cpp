#include "report/field_report.hpp"

#include <fmt/core.h>

#include "report/battle_report.hpp"
#include "report/json.hpp"
#include "report/land_words.hpp"
#include "report/page.hpp"
#include "report/words.hpp"

namespace sw::report {

std::string field_text(const Rules& rules, const battle::Field& field, const battle::FieldResult& result) {
  Page page;
  for (const std::string& sum : field_sums(result, field.walls.has_value(), 0, side_names)) page.paragraph(sum);
  page.blank();
  page.paragraph(result.winner ? fmt::format("The {} wins.", side_names[*result.winner]) : "Neither side wins.");
  for (std::size_t side = 0; side < 2; ++side)
    page.line(fmt::format("The {} loses ", side_names[side]), words_for(rules, result.lost[side]) + ".");
  return std::move(page.text);
}

std::string field_json(const Rules& rules, const battle::Field& field, const battle::FieldResult& result) {
  Json json;
  const auto winner = [&](std::optional<std::uint8_t> side) {
    json.field("winner", side ? side_names[*side] : "none");
  };
  json.object([&] {
    winner(result.winner);
    json.key("phases").list(result.phases, [&](const std::vector<battle::FlankRoll>& phase) {
      json.objects(phase, [&](const battle::FlankRoll& roll) {
        winner(roll.winner);
        if (roll.charge) json.field("charge_by", side_names[roll.charge->by]);
        for (std::size_t side = 0; side < 2 && roll.dice[0] > 0; ++side) {
          json.key(side_names[side]).object([&] {
            json.field("die", roll.dice[side]);
            json.field("score", roll.dice[side] + roll.bonus[side]);
          });
        }
      });
    });
    if (result.rout) json.field("rout_percent", result.rout->percent);
    for (std::size_t side = 0; side < 2; ++side) {
      Troops left = field.sides[side].troops;
      json.key(side_names[side]).object([&] {
        json.key("troops").tally(rules.troops, left -= result.lost[side]);
        json.key("lost").tally(rules.troops, result.lost[side]);
      });
    }
  });
  return json.finish();
}

}  // namespace sw::report
