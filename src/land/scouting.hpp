#pragma once

#include "month/month.hpp"

namespace sw::land {

/// The armies in each country that has any, the country's own people among them.
struct Encamped {
  std::optional<RealmId> realm;
  Troops troops;
  bool besieging = false;
};
std::map<CountryId, std::vector<Encamped>> armies_by_country(const Month& month);

}  // namespace sw::land
