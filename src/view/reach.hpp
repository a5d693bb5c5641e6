#pragma once

#include "view/view.hpp"

namespace sw {

/// The part of the map that a realm's next orders could touch, or that its report names.
struct Reach {
  std::vector<AreaId> areas;  ///< In the map's order, with every coast of every country here.
  std::vector<AreaId> edges;  ///< Those whose lanes are not all listed.
  std::vector<CountryId> countries;
  std::vector<CountryId> bordered;  ///< Those whose borders are all among `countries`.

  bool is_inner(AreaId area) const;
};

Reach reach_of(const View& view);

}  // namespace sw
