#pragma once
// An order file in the writing.

#include <fmt/core.h>

#include <array>
#include <string>

#include "view/view.hpp"

namespace sw::bots {

enum class Section : std::uint8_t { repair, upgrade, build, research, recruit, scouts, armies, fleets };

class Sheet {
 public:
  template <class... Values>
  void add(Section section, fmt::format_string<Values...> order, Values&&... values) {
    add_line(section, fmt::format(order, std::forward<Values>(values)...));
  }

  std::string file(const View& view) const;

 private:
  void add_line(Section section, const std::string& order);

  std::array<std::string, static_cast<std::size_t>(Section::fleets) + 1> sections_;
};

/// A name as a YAML value, in quotes if it may need them.
std::string written(std::string_view name);

/// `{pikemen: 320, archers: 20}`
template <class Id, class Kind>
std::string written(const Table<Id, Kind>& kinds, const Tally<Id>& counts) {
  std::string list;
  for (const auto& [kind, count] : counts)
    list += fmt::format("{}{}: {}", list.empty() ? "" : ", ", kinds[kind].id, count);
  return "{" + list + "}";
}

}  // namespace sw::bots
