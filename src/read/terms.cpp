#include "read/terms.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

template <class Id>
Tally<Id> tally_of(const yaml::Node* map, Count most, const auto& kind_of_key) {
  Tally<Id> tally;
  std::set<Id> seen;
  if (map == nullptr) return tally;
  for (const yaml::Node& entry : yaml::entries(*map)) {
    const Id kind = kind_of_key(entry);
    if (!seen.insert(kind).second)
      yaml::fail(entry, fmt::format("{} is given twice; give one number for it", text::quoted(entry.key)));
    tally.add(kind, yaml::integer(entry, 0, most));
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
