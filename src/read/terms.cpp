#include "read/terms.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

/// "1,000 pikemen, 50 archers and 2 catapults" as the entries that a map would have.
void add_worded_entries(const yaml::Node& node, std::vector<yaml::Node>& entries) {
  std::string words = yaml::name(node, 400) + ", ";
  for (const std::string_view link : {", and ", " and ", " & ", " + "})
    for (std::size_t at = words.find(link); at != std::string::npos; at = words.find(link, at))
      words.replace(at, link.size(), ", ");
  for (std::size_t start = 0, end = 0; (end = words.find(", ", start)) != std::string::npos; start = end + 2) {
    const std::string part = words.substr(start, end - start);
    const std::size_t kind = part.find_first_not_of("0123456789, ");
    if (kind == std::string::npos || kind < 2 || part[kind - 1] != ' ')
      yaml::fail(node, fmt::format("{} needs a number and a kind, as in {{trireme: 2}} or {{pikemen: 100}}",
                                   text::quoted(part)));
    entries.push_back(
        {yaml::Node::Kind::scalar, node.line, part.substr(kind), part.substr(0, kind - 1), {}, {}, node.file});
  }
}

template <class Id>
Tally<Id> tally_of(const yaml::Node* node, Count most, const auto& kind_of_key) {
  Tally<Id> tally;
  std::set<Id> seen;
  for (const yaml::Node& item : each(node)) {
    std::vector<yaml::Node> worded;
    const bool in_words = item.kind == yaml::Node::Kind::scalar && item.text.find(':') == std::string::npos;
    if (in_words) add_worded_entries(item, worded);
    for (const yaml::Node& entry : in_words ? std::span<const yaml::Node>(worded) : yaml::entries(item)) {
      const Id kind = kind_of_key(entry);
      if (!seen.insert(kind).second)
        yaml::fail(entry, fmt::format("{} is given twice; give one number for it", text::quoted(entry.key)));
      tally.add(kind, yaml::integer(entry, 0, most));
    }
  }
  return tally;
}

}  // namespace

Count amount(const yaml::Node* node, Count most) { return node == nullptr ? 0 : yaml::integer(*node, 0, most); }

bool flag(const yaml::Node* node, bool otherwise) { return node == nullptr ? otherwise : yaml::boolean(*node); }

Goods goods(const yaml::Fields& fields, Count most) {
  return {amount(fields.find("gold"), most), amount(fields.find("wood"), most), amount(fields.find("stone"), most)};
}

std::span<const yaml::Node> each(const yaml::Node* node) {
  return node == nullptr ? std::span<const yaml::Node>{} : yaml::items(*node);
}

std::string plain_id(const yaml::Node& node) {
  std::string id = text::fold(yaml::name(node));
  if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    yaml::fail(node, fmt::format("{} cannot be an id; use only the letters a to z, digits and hyphens",
                                 text::quoted(node.text)));
  return id;
}

std::string form_name(const yaml::Node& node) {
  constexpr int most_columns = 40;
  std::string name = yaml::name(node, most_columns);
  if (text::width(name) + std::ranges::count(name, '"') + std::ranges::count(name, '\\') > most_columns)
    yaml::fail(node, fmt::format("{} is too wide for an order form; shorten it", text::quoted(name)));
  return name;
}

Terms::Terms(const Rules& rules) {
  for (const ShipClass& kind : rules.ships) ships_.push_back(kind.id);
  for (const TroopKind& kind : rules.troops) troops_.push_back(kind.id);
  for (const TroopKind& kind : rules.troops) troops_.push_back(kind.one);
  for (const YardKind& kind : rules.yards) yards_.push_back(kind.id);
}

ShipClassId Terms::ship_class(const yaml::Node& node) const {
  return static_cast<ShipClassId>(yaml::choice(node, "ship class", ships_));
}

TroopId Terms::troop_kind(const yaml::Node& node) const {
  return static_cast<TroopId>(yaml::choice(node, "kind of troops", troops_) % (troops_.size() / 2));
}

YardKindId Terms::yard_kind(const yaml::Node& node) const {
  return static_cast<YardKindId>(yaml::choice(node, "kind of yard", yards_));
}

YardKindId Terms::yard_kind_of_key(const yaml::Node& entry) const {
  return static_cast<YardKindId>(yaml::key_choice(entry, "kind of yard", yards_));
}

std::set<ShipClassId> Terms::ship_classes(const yaml::Node* list) const {
  std::set<ShipClassId> classes;
  for (const yaml::Node& item : each(list)) classes.insert(ship_class(item));
  return classes;
}

Hulls Terms::ships(const yaml::Node* map) const {
  return tally_of<ShipClassId>(map, most_ships_named, [&](const yaml::Node& entry) {
    return static_cast<ShipClassId>(yaml::key_choice(entry, "ship class", ships_));
  });
}

Troops Terms::troops(const yaml::Node* map) const {
  return tally_of<TroopId>(map, most_troops, [&](const yaml::Node& entry) {
    return static_cast<TroopId>(yaml::key_choice(entry, "kind of troops", troops_) % (troops_.size() / 2));
  });
}

Defences defences(const Rules& rules, const yaml::Fields& fields) {
  return {amount(fields.find("catapults"), most_troops),
          flag(fields.find("trebuchets")) ? rules.coasts.trebuchets.strength : 0, flag(fields.find("spikes"))};
}

}  // namespace sw::read
