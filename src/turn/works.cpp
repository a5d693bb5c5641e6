#include "turn/works.hpp"

#include "text/words.hpp"
#include "turn/phases.hpp"

namespace sw::turn {

Count Job::buy(AreaId at, event::Account account, const std::string& subject, Count wanted, const Goods& price) const {
  const Count bought = realm().treasury.buys(wanted, price);
  month.book(asker, account, -(price * bought));
  if (bought < wanted) refuse(at, {Cause::cannot_pay, subject, wanted, bought, {}, price});
  return bought;
}

void start_works(Month& month) {
  Table<RealmId, Count> ships(month.world.realms.size());
  for (const auto& [area, coast] : month.world.coasts)
    if (const auto owner = month.owner(area)) ships[*owner] += std::ssize(coast.harbour) + std::ssize(coast.slips);

  // By lot, since a guest may repair ships at a yard that its ally is mending.
  for (const RealmId realm : month.realms_ordering(&Orders::works)) {
    std::map<std::string, Fleet*> fleets;
    for (Fleet& fleet : month.world.realms[realm].fleets) {
      ships[realm] += std::ssize(fleet.ships);
      fleets[text::fold(fleet.name)] = &fleet;
    }
    for (const Work& work : month.orders[realm].works) {
      const Job job{month, {realm, work.source}, work.at};
      std::visit(Match{[&](const work::BuildShips& order) { carry_out(job, order, ships[realm]); },
                       [&](const work::Repair& order) { carry_out(job, order, fleets); },
                       [&](const auto& order) { carry_out(job, order); }},
                 work.what);
    }
  }
}

}  // namespace sw::turn
