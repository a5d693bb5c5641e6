#include <algorithm>

#include "text/words.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// Everything is given before anything is received, so that nobody's place in the order of realms pays for a trade.
class Exchanges {
 public:
  explicit Exchanges(Month& month) : month_(month), realms_(month.world.realms) {}

  void run() {
    const std::vector<RealmId> by_lot = month_.realms_ordering(&Orders::exchanges);
    for (const bool trades : {true, false})
      for (const RealmId realm : by_lot)
        for (const Exchange& order : month_.orders[realm].exchanges)
          if (order.get.has_value() == trades && !done_.contains(&order))
            trades ? trade(realm, order) : gift(realm, order);
    for (const event::HandedOver& handed : on_the_way_) receive(handed);
  }

 private:
  auto captive(RealmId holder, RealmId home, const std::string& key) const {
    return std::ranges::find_if(realms_[holder].captives,
                                [&](const Captive& one) { return one.realm == home && text::fold(one.name) == key; });
  }

  /// Where a realm's prisoners are sent back to: a country that is not under siege, if it has one.
  std::optional<CountryId> home_of(RealmId realm) const {
    std::optional<CountryId> home;
    for (const CountryId country : month_.world.owners.ids())
      if (month_.world.owners[country] == realm && (!home || is_besieged(month_.world, *home))) home = country;
    return home;
  }

  bool can_give(RealmId from, const Exchange& order) const {
    const Realm& giver = realms_[from];
    const Bundle& bundle = order.give;
    return giver.treasury.buys(1, bundle.goods) == 1 && std::ranges::includes(giver.plans, bundle.plans) &&
           (!bundle.prisoners || (giver.prisoners.contains(order.with) && home_of(order.with))) &&
           std::ranges::all_of(bundle.commanders, [&](const std::string& key) {
             return captive(from, order.with, key) != giver.captives.end();
           });
  }

  void give(RealmId from, const Exchange& order) {
    Realm& giver = realms_[from];
    event::HandedOver handed{from, order.with, order.get.has_value(), order.give.goods, order.give.plans};
    month_.book({from, order.source}, event::Account::gifts, -order.give.goods);
    if (order.give.prisoners) handed.prisoners = giver.prisoners.extract(order.with).mapped();
    for (const std::string& key : order.give.commanders) {
      const auto found = captive(from, order.with, key);
      handed.commanders.push_back(found->name);
      giver.captives.erase(found);
    }
    month_.tell(from, {}, handed, order.source);
    on_the_way_.push_back(std::move(handed));
    done_.insert(&order);
  }

  bool is_possible(RealmId realm, const Exchange& order) {
    const bool fallen = month_.world.banners[order.with].fallen;
    if (!fallen && can_give(realm, order)) return true;
    month_.refuse({realm, order.source}, {},
                  {fallen ? Cause::realm_fallen : Cause::cannot_give, month_.id_of(order.with)});
    return false;
  }

  void gift(RealmId realm, const Exchange& order) {
    if (is_possible(realm, order)) give(realm, order);
  }

  /// A partner who has not ordered the trade and one who cannot pay for it get the same word said of them.
  void trade(RealmId realm, const Exchange& order) {
    if (!is_possible(realm, order)) return;
    const auto& theirs = month_.orders[order.with].exchanges;
    const auto mirror = std::ranges::find_if(theirs, [&](const Exchange& other) {
      return other.with == realm && other.give == *order.get && other.get == order.give && !done_.contains(&other);
    });
    if (mirror == theirs.end() || !can_give(order.with, *mirror)) {
      month_.refuse({realm, order.source}, {}, {Cause::not_matched, month_.id_of(order.with)});
      return;
    }
    give(realm, order);
    give(order.with, *mirror);
  }

  void receive(const event::HandedOver& handed) {
    Realm& realm = realms_[handed.to];
    month_.book({handed.to}, event::Account::gifts, handed.goods);
    realm.plans.insert(handed.plans.begin(), handed.plans.end());
    for (Commander& commander : realm.commanders)
      if (std::ranges::count(handed.commanders, commander.name) > 0) commander.held_by.reset();
    month_.tell(handed.to, {}, handed);
    if (handed.prisoners.empty()) return;
    const CountryId home = *home_of(handed.to);
    realm.armies[home].troops += handed.prisoners;
    month_.tell(handed.to, {}, event::Recruited{home, handed.prisoners});
  }

  Month& month_;
  Table<RealmId, Realm>& realms_;
  std::set<const Exchange*> done_;
  std::vector<event::HandedOver> on_the_way_;
};

}  // namespace

void make_exchanges(Month& month) { Exchanges(month).run(); }

void send_press(Month& month) {
  std::vector<std::pair<std::optional<RealmId>, event::Press>> letters;
  std::vector<event::Proclaimed> proclaimed;
  for (const RealmId realm : month.world.realms.ids()) {
    int sent = 0;
    for (const PressOrder& order : month.orders[realm].press) {
      if (++sent > month.rules.land.most_press)
        month.refuse({realm, order.source}, {},
                     {Cause::over_the_limit, "pieces of press a month", month.rules.land.most_press});
      else if (order.to && month.world.banners[*order.to].fallen)
        month.refuse({realm, order.source}, {}, {Cause::realm_fallen, month.id_of(*order.to)});
      else
        letters.push_back({order.to, {order.anonymous ? std::nullopt : std::optional(realm), order.text}});
    }
    std::set<RealmId> named;
    for (const Proclamation& order : month.orders[realm].proclamations)
      if (named.insert(order.with).second)
        proclaimed.push_back({realm, order.with, treaty_with(month.world.realms[realm], order.with)});
  }
  std::ranges::sort(proclaimed, {}, [&](const event::Proclaimed& one) {
    return std::pair{month.id_of(one.by), month.id_of(one.with)};
  });
  for (const event::Proclaimed& one : proclaimed) month.publish(one);
  // By their words alone, so that the order gives no sender away.
  std::ranges::sort(letters, {}, [&](const auto& letter) {
    return std::pair{letter.second.from ? month.id_of(*letter.second.from) : "", letter.second.text};
  });
  for (auto& [to, press] : letters) to ? month.tell(*to, {}, std::move(press)) : month.publish(std::move(press));
}

}  // namespace sw::turn
