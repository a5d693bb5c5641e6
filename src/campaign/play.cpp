#include "campaign/play.hpp"

#include <fmt/core.h>

#include "archive/codec.hpp"
#include "cores/cores.hpp"
#include "turn/resolve.hpp"

namespace sw::campaign {
namespace {

std::string without_wording(std::vector<Event> events) {
  for (Event& event : events) {
    if (auto* fault = std::get_if<Misread>(&event.what)) fault->text.clear();
    if (auto* ruling = std::get_if<event::Ruled>(&event.what)) ruling->text.clear();
  }
  return archive::encode(events);
}

}  // namespace

archive::Chapter play(const Board& eve, std::span<const archive::Entry> inputs, const Digest& secret, ReadOrders read) {
  using Kind = archive::Entry::Kind;
  const World& world = eve.world();
  const read::Lexicon& lexicon = eve.lexicon();
  Table<RealmId, const archive::Entry*> accepted(world.realms.size());
  Table<RealmId, const archive::Entry*> refused(world.realms.size());
  for (const archive::Entry& entry : inputs) {
    const auto realm = entry.kind == Kind::ruling ? std::nullopt : lexicon.find_realm(entry.realm);
    if (realm && entry.kind == Kind::refused)
      refused[*realm] = &entry;
    else if (realm && (entry.kind == Kind::orders || accepted[*realm] == nullptr))
      accepted[*realm] = &entry;
  }

  archive::Chapter chapter = eve.chapter();
  AllOrders orders(world.realms.size());
  on_all_cores(orders.size(), [&](std::size_t place) {
    const auto realm = static_cast<RealmId>(place);
    const archive::Entry* entry = accepted[realm];
    if (world.banners[realm].fallen) return;
    const auto found = entry == nullptr ? read.end() : read.find(entry->id);
    orders[realm] = entry == nullptr      ? form_orders(world.realms[realm])
                    : found != read.end() ? std::move(found->second)
                                          : orders_in(*entry, eve, realm);
  });
  for (const RealmId realm : world.realms.ids()) {
    const archive::Entry* entry = accepted[realm];
    if (world.banners[realm].fallen) continue;
    if (entry != nullptr && entry->kind == Kind::stand_in)
      chapter.events.push_back(
          {.witnesses = {{realm}},
           .what =
               event::Ruled{"No orders of yours stood, so a bot stood in for you. Any that you send take its place."}});
    if (refused[realm] != nullptr)
      orders[realm].faults.push_back(
          {refused[realm]->fault_line,
           fmt::format("{}. So the whole file was refused{}", refused[realm]->fault,
                       entry == nullptr || entry->kind != Kind::orders ? "" : ", and your earlier orders stood")});
  }

  std::vector<Event> events =
      turn::resolve(chapter.setting->rules, chapter.setting->map, chapter.world, orders, secret);
  events.insert(events.begin(), chapter.events.begin(), chapter.events.end());
  chapter.events = std::move(events);
  return chapter;
}

bool is_same_month(const archive::Chapter& one, const archive::Chapter& other) {
  return (one.setting == other.setting || archive::encode(*one.setting) == archive::encode(*other.setting)) &&
         archive::encode(one.world) == archive::encode(other.world) &&
         without_wording(one.events) == without_wording(other.events);
}

}  // namespace sw::campaign
