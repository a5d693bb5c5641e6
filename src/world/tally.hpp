#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "world/amounts.hpp"
#include "world/ids.hpp"

namespace sw {

/// So many of each kind. Kinds stay in order, and none is kept at zero.
template <class Kind>
struct Tally {
  std::vector<std::pair<Kind, Count>> counts;

  bool operator==(const Tally&) const = default;
  bool empty() const { return counts.empty(); }
  auto begin() const { return counts.begin(); }
  auto end() const { return counts.end(); }

  Count operator[](Kind kind) const {
    for (const auto& [held, count] : counts)
      if (held == kind) return count;
    return 0;
  }

  Count total() const {
    Count sum = 0;
    for (const auto& entry : counts) sum += entry.second;
    return sum;
  }

  void add(Kind kind, Count count = 1) {
    auto place = counts.begin();
    while (place != counts.end() && place->first < kind) ++place;
    if (place == counts.end() || place->first != kind) place = counts.insert(place, {kind, 0});
    place->second += count;
    if (place->second == 0) counts.erase(place);
  }

  Tally& operator+=(const Tally& other) {
    for (const auto& [kind, count] : other) add(kind, count);
    return *this;
  }

  Tally& operator-=(const Tally& other) {
    for (const auto& [kind, count] : other) add(kind, -count);
    return *this;
  }

  /// `wanted` in all, drawn from each kind in proportion.
  Tally portion(Count wanted) const {
    Tally result;
    Count left = total();
    wanted = std::min(wanted, left);
    for (const auto& [kind, count] : counts) {
      const Count drawn = share(wanted, count, left);
      result.add(kind, drawn);
      wanted -= drawn;
      left -= count;
    }
    return result;
  }

  /// No more of any kind than `limit` has.
  Tally within(const Tally& limit) const {
    Tally result;
    for (const auto& [kind, count] : counts) result.add(kind, std::min(count, limit[kind]));
    return result;
  }
};

using Troops = Tally<TroopId>;
using Hulls = Tally<ShipClassId>;

}  // namespace sw
