#pragma once
// The referee's rulings. One for a month changes the world on its eve, before any order is read.

#include <span>

#include "archive/months.hpp"
#include "yaml/values.hpp"

namespace sw::campaign {

yaml::Fields ruling_fields(const yaml::Node& root);

/// Changes the chapter, and adds events that tell those concerned. After a Fault the chapter is of no use.
void apply_ruling(archive::Chapter& chapter, const yaml::Node& root, const Digest& secret);

/// Applies each of the entries that is a ruling. One that a rerun has since made impossible lapses whole; the result
/// says so for each.
std::vector<std::string> apply_rulings(archive::Chapter& chapter, std::span<const archive::Entry> entries,
                                       const Digest& secret);

}  // namespace sw::campaign
