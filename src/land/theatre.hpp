#pragma once

#include <map>
#include <set>
#include <vector>

#include "month/month.hpp"

namespace sw::land {

/// Realms that fight as one, the leader first. With none, the country's own people.
using League = std::vector<RealmId>;

/// An army on its way out of a lost battle. It arrives once every country has been fought over.
struct Flight {
  RealmId realm;
  CountryId to;
  Army army;
  std::vector<Commander*> commanders;
};

/// One country, while it is fought over.
struct Theatre {
  Month& month;
  CountryId country;
  std::vector<RealmId> camped;  ///< The realms that had men here as the fighting began, by lot.
  std::vector<Flight>& flights;

  std::optional<RealmId> owner() const { return month.world.owners[country]; }
  Castle castle() const { return month.world.castles[country]; }

  /// Null once the realm has no army here.
  Army* army_of(RealmId realm) const;
  Count men_of(RealmId realm) const;
  Count men_of(const League& league) const;
  const Month::Plans& plans_of(RealmId realm) const { return month.plans[{realm, country}]; }

  void largest_first(League& league) const;

  /// The realm and those of its allies here who are at war with all of `enemies`; the largest army leads.
  League league_of(RealmId realm, const League& enemies) const;

  /// Fights a battle or an assault, and takes its losses, prisoners and fates. `bonus` is the attacker's.
  battle::FieldResult fight(const std::array<League, 2>& sides, const std::optional<battle::Walls>& walls, int bonus);

  /// Into a friendly country next door; with none at hand, the men give themselves up to `victor`.
  void retreat(RealmId realm, std::optional<RealmId> victor);
  void surrender(RealmId realm, std::optional<RealmId> victor);

  void tell(const League& one, const League& other, Happening what) const;
};

/// Lays or goes on with the siege. True if the castle falls.
bool besiege(Theatre& theatre, const League& besiegers);
void lift_sieges(Theatre& theatre, std::optional<RealmId> except = std::nullopt);

void take_country(Month& month, RealmId victor, CountryId country);

}  // namespace sw::land
