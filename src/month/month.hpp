#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "dice/dice.hpp"
#include "month/events.hpp"
#include "rules/rules.hpp"

namespace sw {

using AllOrders = Table<RealmId, Orders>;

/// Who gave an order, and which it is.
struct Asker {
  RealmId realm;
  Source source;
};

/// Troops on the road between two countries.
struct Column {
  Asker asker;
  CountryId from;
  CountryId to;
  Army army;
  bool takes_commander;
};

/// A month being resolved: what every phase works on.
struct Month {
  const Rules& rules;
  const Map& map;
  const AllOrders& orders;
  World& world;
  Fate fate;
  Fate next_fate;  ///< For forecasts.
  std::vector<Event> events;
  Moment now;

  Table<RealmId, int> lots;                      ///< Where order matters, realms go by these dice.
  std::set<std::pair<RealmId, RealmId>> truces;  ///< Both ways round: war is declared, and begins next month.
  std::map<RealmId, std::vector<AreaId>> stations;

  struct Plans {
    std::optional<BattlePlan> battle;
    std::optional<SiegePlan> siege;
  };
  using Camping = std::pair<RealmId, CountryId>;
  using Landings = std::map<Camping, Troops>;
  std::vector<Column> columns;
  std::map<Camping, Plans> plans;
  std::map<Camping, CountryId> came_from;
  Landings landed;        ///< But for those whom a storm drove ashore.
  Landings landed_apart;  ///< Those of them who stay out of their own realm's attack.
  std::set<CountryId> storm_landings;
  std::map<CountryId, int> land_battles;  ///< These two count so far, so that each has its own dice.
  std::map<std::pair<RealmId, std::string>, int> fates_met;

  /// In force this month. A realm is its own ally.
  Treaty treaty(RealmId one, RealmId other) const;
  bool at_war(RealmId one, RealmId other) const { return treaty(one, other) == Treaty::war; }
  bool goes_before(RealmId one, RealmId other) const;

  /// The realms that key a map, in the order of their lots.
  template <class ByRealm>
  std::vector<RealmId> by_lot(const ByRealm& by_realm) const {
    std::vector<RealmId> realms;
    realms.reserve(by_realm.size());
    for (const auto& entry : by_realm) realms.push_back(entry.first);
    return in_lot_order(std::move(realms));
  }

  /// The realms that gave any orders of one kind, in the order of their lots.
  template <class Order>
  std::vector<RealmId> realms_ordering(std::vector<Order> Orders::* kind) const {
    std::vector<RealmId> realms;
    for (const RealmId realm : world.realms.ids())
      if (!(orders[realm].*kind).empty()) realms.push_back(realm);
    return in_lot_order(std::move(realms));
  }

  std::vector<RealmId> in_lot_order(std::vector<RealmId> realms) const;

  /// In the order of the ids that players know them by.
  std::vector<RealmId> by_id(const std::set<RealmId>& realms) const;

  std::optional<RealmId> owner(AreaId area) const { return owner_of(map, world.owners, area); }
  const std::string& id_of(RealmId realm) const { return world.banners[realm].id; }

  /// What stands on a coast, without making an entry for an empty one.
  const Coast& coast(AreaId area) const;

  void tell(std::vector<Witness> witnesses, std::optional<AreaId> where, Happening what, Source order = {});
  void tell(RealmId realm, std::optional<AreaId> where, Happening what, Source order = {});
  void publish(Happening what) { tell(std::vector<Witness>{}, {}, std::move(what)); }
  void refuse(const Asker& asker, std::optional<AreaId> where, Refused why);

  /// Changes a treasury, and its ledger with it.
  void book(const Asker& asker, event::Account account, const Goods& goods);
};

}  // namespace sw
