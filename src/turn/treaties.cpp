#include "turn/phases.hpp"

namespace sw::turn {
namespace {

void set_treaty(std::map<RealmId, Treaty>& treaties, RealmId other, Treaty treaty) {
  if (treaty == Treaty::war)
    treaties.erase(other);
  else
    treaties[other] = treaty;
}

}  // namespace

void declare_treaties(Month& month) {
  auto& realms = month.world.realms;
  std::vector<std::pair<event::Declared, Source>> changes;
  for (const RealmId realm : realms.ids()) {
    for (const Declaration& order : month.orders[realm].treaties) {
      const auto standing = realms[realm].declared.find(order.towards);
      if (order.treaty != (standing == realms[realm].declared.end() ? Treaty::war : standing->second))
        changes.push_back(
            {{realm, order.towards, order.treaty, treaty_with(realms[realm], order.towards)}, order.source});
    }
  }
  for (const auto& [change, source] : changes) {
    set_treaty(realms[change.by].declared, change.towards, change.treaty);
    set_treaty(realms[change.towards].offered, change.by, change.treaty);
  }
  std::ranges::sort(changes, {},
                    [&](const auto& entry) { return std::pair{month.id_of(entry.first.by), entry.second.number}; });
  for (auto& [change, source] : changes) {
    change.after = treaty_with(realms[change.by], change.towards);
    if (change.after == Treaty::war && change.before != Treaty::war)
      month.truces.insert({{change.by, change.towards}, {change.towards, change.by}});
    month.tell(change.by, {}, change, source);
    month.tell(change.towards, {}, change);
  }
}

}  // namespace sw::turn
