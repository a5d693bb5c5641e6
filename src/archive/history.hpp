#pragma once
// Plain tables drawn from each month, so that SQL can read a campaign's history without this program.

#include <string>
#include <variant>
#include <vector>

#include "archive/months.hpp"

namespace sw::archive {

using Cell = std::variant<std::int64_t, std::string>;

struct Sheet {
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;
};

void add_history(const Archive& archive, const Record& record, const Chapter& chapter);

/// Whether the tables say what the month does.
bool history_agrees(const Archive& archive, const Record& record, const Chapter& chapter);

/// Whether they tell of a month stored after `last`. The chain alone cannot show that its end has been cut off.
bool history_outlasts(const Archive& archive, const Record& last);

Sheet realm_history(const Archive& archive, const std::string& realm);
Sheet battle_history(const Archive& archive);

}  // namespace sw::archive
