#pragma once
// Pairing off the realms in one place, without trying every pair when there are thousands.

#include <array>
#include <map>
#include <set>
#include <vector>

#include "month/month.hpp"

namespace sw::sea {

/// Realms in the order of their lots. Two meet only if one of them makes trouble.
class Rivals {
 public:
  Rivals(const Month& month, const std::map<RealmId, bool>& trouble) : realms(month.by_lot(trouble)) {
    for (std::size_t place = 0; place < realms.size(); ++place) {
      trouble_.push_back(trouble.at(realms[place]));
      everyone_.insert(place);
      if (trouble_.back()) troublemakers_.insert(place);
    }
  }

  const std::vector<RealmId> realms;

  bool makes_trouble(std::size_t place) const { return trouble_[place]; }

  /// From `first` on, calls `meet` with all realms or else just the troublemakers, for as long as it gives true.
  /// One that is not `still_there` is never tried again.
  void each(std::size_t first, bool all, const auto& still_there, const auto& meet) {
    std::set<std::size_t>& places = all ? everyone_ : troublemakers_;
    for (auto place = places.lower_bound(first); place != places.end();) {
      if (!still_there(realms[*place]))
        place = places.erase(place);
      else if (!meet(realms[*place++]))
        return;
    }
  }

 private:
  std::vector<bool> trouble_;
  std::set<std::size_t> everyone_;
  std::set<std::size_t> troublemakers_;
};

/// Remembers which realms have met, so that allies who fought together do not each fight again.
class Pairings {
 public:
  bool has(RealmId one, RealmId other) const { return met_.contains({one, other}); }
  void add(const std::array<std::vector<RealmId>, 2>& sides, bool both_ways) {
    if (sides[0].size() + sides[1].size() == 2) return;
    for (const RealmId one : sides[0]) {
      for (const RealmId other : sides[1]) {
        met_.insert({one, other});
        if (both_ways) met_.insert({other, one});
      }
    }
  }

 private:
  std::set<std::pair<RealmId, RealmId>> met_;
};

}  // namespace sw::sea
