#pragma once
// What the `battle` command prints of a battle ashore.

#include <string>

#include "battle/odds.hpp"

namespace sw::report {

std::string field_text(const Rules& rules, const battle::Field& field, const battle::FieldResult& result);
std::string field_json(const Rules& rules, const battle::Field& field, const battle::FieldResult& result);

}  // namespace sw::report
