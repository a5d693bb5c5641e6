#include "report/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "orders/phrases.hpp"
#include "text/layout.hpp"

namespace sw::report {

std::string spoken(std::string_view id) {
  std::string words(id);
  std::ranges::replace(words, '-', ' ');
  return words;
}

std::string plural(std::string_view noun) {
  const bool hisses = noun.ends_with('s') || noun.ends_with('x') || noun.ends_with("ch") || noun.ends_with("sh");
  return std::string(noun) + (hisses ? "es" : "s");
}

std::string counted(Count count, std::string_view noun) {
  if (count != 1) return text::with_commas(count) + " " + plural(noun);
  return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + std::string(noun);
}

std::string capital(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

std::string words_for(const Rules& rules, const Hulls& ships) {
  std::vector<std::string> parts;
  for (const auto& [kind, count] : ships) parts.push_back(counted(count, spoken(rules.ships[kind].id)));
  return parts.empty() ? "no ships" : text::listed(parts);
}

std::string words_for(const Rules& rules, const std::vector<Ship>& ships) {
  std::vector<std::string> parts;
  for (const auto& [id, count] : hulls_of(ships)) {
    const ShipClass& kind = rules.ships[id];
    std::map<int, Count> damaged;
    for (const Ship& ship : ships)
      if (ship.kind == id && ship.strength < kind.strength) ++damaged[ship.strength];
    std::string notes;
    for (const auto& [strength, many] : damaged)
      notes += fmt::format("{}{}at strength {} of {}", notes.empty() ? " (" : ", ",
                           count == 1      ? ""
                           : many == count ? "all "
                                           : fmt::format("{} ", many),
                           strength, kind.strength);
    parts.push_back(counted(count, spoken(kind.id)) + notes + (notes.empty() ? "" : ")"));
  }
  return parts.empty() ? "no ships" : text::listed(parts);
}

std::string words_for(const Rules& rules, const Troops& troops) {
  std::vector<std::string> parts;
  for (const auto& [id, count] : troops) {
    const TroopKind& kind = rules.troops[id];
    parts.push_back(count == 1 ? counted(1, kind.one) : text::with_commas(count) + " " + spoken(kind.id));
  }
  return parts.empty() ? "nobody" : text::listed(parts);
}

std::string words_for(const Goods& goods) {
  std::vector<std::string> parts;
  for (const auto& [amount, name] : {std::pair{goods.gold, " gold"}, {goods.wood, " wood"}, {goods.stone, " stone"}})
    if (amount != 0) parts.push_back(text::with_commas(amount) + name);
  return parts.empty() ? "nothing" : text::listed(parts);
}

std::string words_for(Points points) { return to_text(points) + (points == one_point ? " point" : " points"); }

std::string mid_sentence(const std::string& name) { return name.starts_with("The ") ? "t" + name.substr(1) : name; }

std::string words_for(const Map& map, AreaId area) {
  const Area& water = map.areas[area];
  const std::string& name = water.country ? map.countries[*water.country].name : water.name;
  const bool nameless = name == (water.country ? map.countries[*water.country].id : water.id);
  return nameless ? water.id : mid_sentence(name) + " (" + water.id + ")";
}

std::string words_for(const Map& map, CountryId country) {
  const Country& land = map.countries[country];
  return land.name == land.id ? land.id : mid_sentence(land.name) + " (" + land.id + ")";
}

std::string words_for(const Map& map, const Place& place) {
  return std::visit(
      Match{[](const Uncharted& unknown) { return unknown.typed; }, [&](auto id) { return words_for(map, id); }},
      place);
}

std::string ids_for(const Map& map, const std::vector<AreaId>& areas, std::string_view last_link) {
  std::vector<std::string> ids;
  ids.reserve(areas.size());
  for (const AreaId area : areas) ids.push_back(map.areas[area].id);
  return text::listed(ids, last_link);
}

std::string words_for(const View& view, const Force& force) {
  return fmt::format(
      "{} of {}{}", words_for(view.rules, force.ships), realm_name(view, force.realm),
      force.carrying ? ", with " + spoken(view.rules.troops[*force.carrying].id) + " aboard" : ", empty");
}

std::string words_for(const Rules& rules, const Survey& survey) {
  std::vector<std::string> parts;
  if (survey.yard) parts.push_back(counted(1, spoken(rules.yards[*survey.yard].id)));
  if (survey.catapults) parts.emplace_back("catapults");
  if (survey.trebuchets) parts.emplace_back("trebuchets");
  if (survey.spikes) parts.emplace_back("spikes");
  return parts.empty() ? "no yard or engines" : text::listed(parts);
}

std::string date_of(const Rules& rules, int month) {
  constexpr std::array<std::string_view, 12> names{"January",   "February", "March",    "April",
                                                   "May",       "June",     "July",     "August",
                                                   "September", "October",  "November", "December"};
  return fmt::format("{} of year {}", names[static_cast<std::size_t>(month_of_year(rules, month))],
                     (rules.first_month + month + 10) / 12);
}

}  // namespace sw::report
