#pragma once
// What a bot has still to give out this month, and what it has settled so far.

#include <map>
#include <set>

#include "bots/sheet.hpp"
#include "bots/temper.hpp"

namespace sw::bots {

struct Council {
  Council(const Temper& its_temper, const View& its_view);

  bool owns(CountryId country) const { return view.owners[country] == view.id; }
  bool is_besieged(CountryId country) const;
  /// At war, and with no offer of peace standing.
  bool is_enemy(RealmId other) const;
  /// Whether its treaties and its temper let it take the country.
  bool covets(CountryId country) const;
  /// Null unless the coast is its own and something stands there.
  const Coast* coast(AreaId area) const;

  std::string name(CountryId country) const { return written(map.countries[country].id); }
  std::string name(AreaId area) const { return written(map.areas[area].id); }
  Count men_in(const Troops& troops) const { return men_among(rules, troops).total(); }

  /// The troops in a country who have no orders yet and are not needed to hold it.
  Troops spare(CountryId country) const;
  /// Gives the army in a country, or that is to land there, its plans for battle and siege.
  void plan_battle(CountryId country, bool assault);

  /// Pays for as many as it can, up to `wanted`.
  Count buy(const Goods& price, Count wanted = 1);
  /// Buys one, or else holds gold back from later duties, so as to afford it sooner.
  bool buy_or_save(const Goods& price);
  /// The monthly upkeep and pay that it can still take on.
  Count headroom() const;

  const Temper& temper;
  const View& view;
  const Rules& rules;
  const Map& map;
  const Realm& realm;
  Sheet sheet;

  Goods purse;
  Count income = 0;
  Count outgoings = 0;
  Count men = 0;
  Hulls navy;
  Hulls abandoned;                 ///< Those of its ships that lie empty off foreign shores.
  std::set<RealmId> spike_layers;  ///< Those on whose coasts it knows of spikes.

  std::map<CountryId, Troops> idle;
  std::set<CountryId> planned;
  std::set<CountryId> attacked;
  std::set<AreaId> blockaded;
  std::set<CountryId> ports;    ///< Where ships wait for men.
  std::set<CountryId> watched;  ///< Foreign shores that scouts can reach from a fleet.
  /// For its countries that have a way there, the marches to a front or a port.
  std::map<CountryId, int> marches_to_go;
  Count men_to_ship = 0;  ///< Those afloat, and those ashore with no front to march to.
};

}  // namespace sw::bots
