#include "rules/manning.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// Pays one realm's ships, one by one, for as long as its gold lasts. The rest rot.
class Paymaster {
 public:
  Paymaster(Month& month, RealmId realm) : month_(month), realm_(realm) {}

  /// `fleet` may be a harbour's ships, with no name.
  void pay(Fleet& fleet) {
    const Rules& rules = month_.rules;
    Hulls unpaid;
    for (Ship& ship : fleet.ships) {
      const ShipClass& kind = rules.ships[ship.kind];
      if (paid_ + kind.upkeep <= month_.world.realms[realm_].treasury.gold) {
        paid_ += kind.upkeep;
        continue;
      }
      unpaid.add(ship.kind);
      ship.strength -= static_cast<int>(rules.rot.of_up(kind.strength));
    }
    if (unpaid.empty()) return;
    const std::vector<Witness> witness{{realm_, fleet.name}};
    month_.tell(witness, fleet.at, event::Rotted{unpaid});
    const Fleet rotten = detach_the_holed(rules, fleet, man(rules, fleet.ships, fleet.troops));
    if (!rotten.ships.empty())
      month_.tell(witness, fleet.at,
                  event::Lost{event::Doom::rot, hulls_of(rotten.ships), rotten.troops,
                              fleet.ships.empty() && !fleet.name.empty()});
  }

  void close_books() { month_.book({realm_}, event::Account::ship_upkeep, {-paid_}); }

 private:
  Month& month_;
  RealmId realm_;
  Count paid_ = 0;
};

}  // namespace

void collect_income(Month& month) {
  Table<RealmId, Goods> income(month.world.realms.size());
  for (const CountryId country : month.map.countries.ids())
    if (const auto owner = month.world.owners[country]; owner && !is_besieged(month.world, country))
      income[*owner] += month.map.countries[country].income;
  for (const RealmId realm : income.ids()) month.book({realm}, event::Account::income, income[realm]);
}

void pay_upkeep(Month& month) {
  Table<RealmId, Paymaster> paymasters;
  // Fleets are paid before ships that lie empty in harbour.
  for (const RealmId realm : month.world.realms.ids()) {
    Paymaster& paymaster = paymasters[paymasters.add({month, realm})];
    auto& fleets = month.world.realms[realm].fleets;
    for (Fleet& fleet : fleets) paymaster.pay(fleet);
    std::erase_if(fleets, [](const Fleet& fleet) { return fleet.ships.empty(); });
  }
  for (auto& [area, coast] : month.world.coasts) {
    const auto owner = month.owner(area);
    if (!owner) continue;
    Fleet laid_up{{}, area, std::move(coast.harbour)};
    paymasters[*owner].pay(laid_up);
    coast.harbour = std::move(laid_up.ships);
  }
  for (Paymaster& paymaster : paymasters) paymaster.close_books();
}

}  // namespace sw::turn
