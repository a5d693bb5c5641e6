#include "month/countries.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

void raise_troops(Month& month, const Asker& asker, const Recruitment& order, std::map<CountryId, Count>& raised) {
  const auto country = own_country(month, asker, order.at);
  if (!country) return;
  const TroopKind& kind = month.rules.troops[order.kind];
  if (is_besieged(month.world, *country)) {
    month.refuse(asker, {}, {Cause::besieged, month.map.countries[*country].id});
    return;
  }
  Realm& realm = month.world.realms[asker.realm];
  const Count willing = month.rules.land.recruits - raised[*country];
  const Count count = realm.treasury.buys(std::min(order.count, willing), kind.cost);
  if (count > 0) {
    event::Recruited recruited{*country};
    recruited.troops.add(order.kind, count);
    realm.armies[*country].troops += recruited.troops;
    raised[*country] += count;
    month.book(asker, event::Account::recruits, -(kind.cost * count));
    month.tell(asker.realm, {}, recruited, asker.source);
  }
  if (count < order.count)
    month.refuse(asker, {},
                 {count == willing ? Cause::too_few_recruits : Cause::cannot_pay_recruits,
                  kind.id,
                  order.count,
                  count,
                  {},
                  kind.cost});
}

/// Pay is quoted for a hundred.
Count pay_for_troops(const Rules& rules, const Realm& realm) {
  Count hundredths = 0;
  for (const auto& [kind, count] : all_troops(realm)) hundredths += count * rules.troops[kind].pay;
  return hundredths / 100;
}

/// The share that goes unpaid is spread over all, and some of those men go home.
void desert(Month& month, RealmId id, Count unpaid, Count due) {
  Realm& realm = month.world.realms[id];
  const auto deserters = [&](const Troops& troops) {
    const Troops men = men_among(month.rules, troops);
    return men.portion(month.rules.land.desertion.of_up(share(men.total(), unpaid, due)));
  };
  for (Fleet& fleet : realm.fleets) {
    const Troops gone = deserters(fleet.troops);
    fleet.troops -= gone;
    if (!gone.empty())
      month.tell(std::vector<Witness>{{id, fleet.name}}, fleet.at, event::Lost{event::Doom::desertion, {}, gone});
  }
  for (const auto& [country, army] : std::map(realm.armies)) {
    const Troops gone = deserters(army.troops);
    if (gone.empty()) continue;
    withdraw(realm, country, gone);
    month.tell(id, {}, event::LostAshore{country, event::Undoing::desertion, gone});
  }
}

}  // namespace

void recruit(Month& month) {
  std::map<CountryId, Count> raised;
  for (const RealmId realm : month.world.realms.ids())
    for (const Recruitment& order : month.orders[realm].recruits)
      raise_troops(month, {realm, order.source}, order, raised);
}

void pay_troops(Month& month) {
  for (const RealmId id : month.world.realms.ids()) {
    const Count due = pay_for_troops(month.rules, month.world.realms[id]);
    const Count paid = std::min(due, month.world.realms[id].treasury.gold);
    month.book({id}, event::Account::troop_pay, {-paid});
    if (paid < due) desert(month, id, due - paid, due);
  }
}

}  // namespace sw::turn
