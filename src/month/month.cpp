#include "month/month.hpp"

namespace sw {

Treaty Month::treaty(RealmId one, RealmId other) const {
  if (one == other) return Treaty::alliance;
  return truces.contains({one, other}) ? Treaty::peace : treaty_with(world.realms[one], other);
}

bool Month::goes_before(RealmId one, RealmId other) const {
  return lots[one] != lots[other] ? lots[one] < lots[other] : id_of(one) < id_of(other);
}

std::vector<RealmId> Month::in_lot_order(std::vector<RealmId> realms) const {
  std::ranges::sort(realms, [this](RealmId one, RealmId other) { return goes_before(one, other); });
  return realms;
}

std::vector<RealmId> Month::by_id(const std::set<RealmId>& realms) const {
  std::vector<RealmId> sorted(realms.begin(), realms.end());
  std::ranges::sort(sorted, {}, [this](RealmId realm) -> const std::string& { return id_of(realm); });
  return sorted;
}

const Coast& Month::coast(AreaId area) const {
  static const Coast bare;
  const auto found = world.coasts.find(area);
  return found == world.coasts.end() ? bare : found->second;
}

void Month::tell(std::vector<Witness> witnesses, std::optional<AreaId> where, Happening what, Source order) {
  events.push_back({std::move(witnesses), now, where, order, std::move(what)});
}

void Month::tell(RealmId realm, std::optional<AreaId> where, Happening what, Source order) {
  tell(std::vector<Witness>{{realm}}, where, std::move(what), order);
}

void Month::refuse(const Asker& asker, std::optional<AreaId> where, Refused why) {
  tell(asker.realm, where, std::move(why), asker.source);
}

void Month::book(const Asker& asker, event::Account account, const Goods& goods) {
  if (goods == Goods{}) return;
  world.realms[asker.realm].treasury += goods;
  tell(asker.realm, std::nullopt, event::Booked{account, goods}, asker.source);
}

}  // namespace sw
