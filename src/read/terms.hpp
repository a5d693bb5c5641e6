#pragma once
// The game's own sorts of value, in any file. Each reader throws a Fault for a bad one.

#include <set>
#include <string_view>
#include <vector>

#include "rules/rules.hpp"
#include "yaml/values.hpp"

namespace sw::read {

constexpr Count most_goods = 1'000'000'000'000;
constexpr Count most_troops = 100'000'000;
constexpr Count most_ships_named = 100'000;

inline int small_number(const yaml::Node& node, int least, int most) {
  return static_cast<int>(yaml::integer(node, least, most));
}
inline Percent percent(const yaml::Node& node, int most = 100) { return {yaml::hundredths_of_percent(node, most)}; }
inline Points points(const yaml::Node& node, int most = most_move) { return {yaml::halves(node, most)}; }

/// A whole number from 0, which is 0 if it is absent.
Count amount(const yaml::Node* node, Count most);
bool flag(const yaml::Node* node, bool otherwise = false);

/// Whichever of gold, wood and stone are among the fields.
Goods goods(const yaml::Fields& fields, Count most);

/// The items of a list that may be absent.
std::span<const yaml::Node> each(const yaml::Node* node);

/// An id that is safe in a file name: ASCII letters, digits and hyphens, in lower case.
std::string plain_id(const yaml::Node& node);

/// A name for a campaign or a new fleet: one that fits a line of the order form, quotes and all.
std::string form_name(const yaml::Node& node);

/// The words that a ruleset gives to ships, troops and yards. The rules must outlive this.
class Terms {
 public:
  explicit Terms(const Rules& rules);

  ShipClassId ship_class(const yaml::Node& node) const;
  TroopId troop_kind(const yaml::Node& node) const;
  YardKindId yard_kind(const yaml::Node& node) const;
  YardKindId yard_kind_of_key(const yaml::Node& entry) const;
  std::set<ShipClassId> ship_classes(const yaml::Node* list) const;

  /// `{trireme: 2}`, `2 triremes and 1 bireme`, or a list of either.
  Hulls ships(const yaml::Node* map) const;
  Troops troops(const yaml::Node* map) const;

 private:
  std::vector<std::string_view> ships_;
  std::vector<std::string_view> troops_;  ///< Their ids, then the word for one of each.
  std::vector<std::string_view> yards_;
};

/// `{catapults: 150, trebuchets: true, spikes: false}`, from fields that know those keys.
Defences defences(const Rules& rules, const yaml::Fields& fields);

}  // namespace sw::read
