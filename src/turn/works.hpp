#pragma once

#include <map>

#include "month/own_coast.hpp"

namespace sw::turn {

/// One order for building or repair, being carried out.
struct Job {
  Month& month;
  Asker asker;
  const Place& place;

  Realm& realm() const { return month.world.realms[asker.realm]; }
  std::optional<AreaId> coast_that(const std::function<bool(const Coast&)>& fits) const {
    return own_coast(month, asker, place, fits);
  }
  void refuse(std::optional<AreaId> at, Refused why) const { month.refuse(asker, at, std::move(why)); }
  void tell(AreaId at, Happening what) const { month.tell(asker.realm, at, std::move(what), asker.source); }

  /// Pays for as many of `wanted` as the treasury allows, refusing the rest, and gives how many.
  Count buy(AreaId at, event::Account account, const std::string& subject, Count wanted, const Goods& price) const;
};

void carry_out(const Job& job, const work::BuildShips& order, Count& realm_ships);
void carry_out(const Job& job, const work::BuildYard& order);
void carry_out(const Job& job, const work::BuildOnLand& order);
void carry_out(const Job& job, const work::UpgradeYard& order);
void carry_out(const Job& job, const work::BuildDefence& order);
void carry_out(const Job& job, const work::RemoveDefence& order);
void carry_out(const Job& job, const work::Repair& order, const std::map<std::string, Fleet*>& fleets);

}  // namespace sw::turn
