#include "bots/sheet.hpp"

#include <algorithm>
#include <cctype>

namespace sw::bots {

void Sheet::add_line(Section section, const std::string& order) {
  sections_[static_cast<std::size_t>(section)] += "  - " + order + "\n";
}

std::string Sheet::file(const View& view) const {
  constexpr std::array keys{"repair", "upgrade", "build", "research", "recruit", "scouts", "armies", "fleets"};
  std::string text = fmt::format("campaign: {}\nrealm: {}\nmonth: {}\n", written(view.masthead.campaign),
                                 written(view.banner().id), view.month + 1);
  for (std::size_t place = 0; place < keys.size(); ++place)
    if (!sections_[place].empty()) text += fmt::format("{}:\n{}", keys[place], sections_[place]);
  return text + "...\n";
}

std::string written(std::string_view name) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == ' ' || letter == '-';
  };
  const bool means_nothing = name.empty() || name == "null" || name == "Null" || name == "NULL";
  if (!means_nothing && name[0] != '-' && std::ranges::all_of(name, is_plain)) return std::string(name);
  std::string quoted = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace sw::bots
