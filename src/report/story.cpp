#include "report/story.hpp"

#include <algorithm>
#include <map>

#include "report/scene.hpp"

namespace sw::report {
namespace {

/// The same on every machine, unlike std::hash.
std::size_t voice_of(std::string_view name, int month) {
  std::uint32_t voice = 2166136261U + static_cast<std::uint32_t>(month);
  for (const char letter : name) voice = (voice ^ static_cast<unsigned char>(letter)) * 16777619U;
  return voice >> 8;
}

std::vector<Entry> entries_for(const View& view, std::string_view fleet, const std::vector<const Seen*>& events) {
  std::array<bool, weeks_in_month> stormy{};
  for (const Seen* seen : events)
    if (std::holds_alternative<event::Storm>(*seen->what)) stormy[static_cast<std::size_t>(week_of(seen->when))] = true;

  const std::size_t voice = voice_of(fleet, view.month);
  std::array<std::uint32_t, std::variant_size_v<Happening>> tellings{};
  std::vector<Entry> entries;
  for (const Seen* seen : events) {
    const std::size_t sort = seen->what->index();
    const Scene scene{view, *seen, voice / (sort + 1) + tellings[sort]++,
                      !stormy[static_cast<std::size_t>(week_of(seen->when))]};
    std::visit(
        [&](const auto& what) {
          if constexpr (requires { tell(scene, what); })
            entries.emplace_back(tell(scene, what)).day = day_of(seen->when);
        },
        *seen->what);
  }
  return entries;
}

Entry quiet_month(const View& view, const Fleet& fleet) {
  const Seen nothing{nullptr, fleet.name, month_end, fleet.at};
  const Scene scene{view, nothing, voice_of(fleet.name, view.month), true};
  return {"idle",
          fleet.troops.empty()
              ? scene.say({"Lay empty at {} all month.", "No crew aboard; swung at our moorings off {}."}, scene.here())
              : scene.say({"Lay at {} all month. Nothing to report.",
                           "A quiet month at {}, spent scraping hulls and mending oars.",
                           "Kept station at {}. The lookouts saw only gulls."},
                          scene.here()),
          {},
          days_in_month};
}

bool is_told(const Seen& seen) {
  return !std::holds_alternative<Refused>(*seen.what) && !std::holds_alternative<Misread>(*seen.what) &&
         !std::holds_alternative<event::Booked>(*seen.what);
}

}  // namespace

std::string_view id_of(event::Account account) {
  constexpr std::array<std::string_view, 14> ids{"income",      "ships",    "yards",    "defences",  "repairs",
                                                 "ship-upkeep", "rulings",  "recruits", "troop-pay", "buildings",
                                                 "commanders",  "research", "spies",    "gifts"};
  return ids[static_cast<std::size_t>(account)];
}

std::vector<LedgerLine> ledger_of(const View& view) {
  std::map<event::Account, Goods> sums;
  for (const Seen& seen : view.events)
    if (const auto* booked = std::get_if<event::Booked>(seen.what)) sums[booked->account] += booked->goods;
  std::vector<LedgerLine> ledger;
  ledger.reserve(sums.size());
  for (const auto& [account, goods] : sums) ledger.push_back({account, goods});
  return ledger;
}

Story story_of(const View& view) {
  std::map<std::string_view, std::vector<const Seen*>> by_fleet;
  std::vector<std::string_view> logged;
  for (const Seen& seen : view.events) {
    if (!is_told(seen)) continue;
    auto& events = by_fleet[seen.fleet];
    if (events.empty() && !seen.fleet.empty()) logged.push_back(seen.fleet);
    events.push_back(&seen);
  }
  Story story{ledger_of(view), entries_for(view, {}, by_fleet[{}]), {}, refusals_of(view)};
  for (const std::string_view fleet : logged) story.logs.push_back({fleet, entries_for(view, fleet, by_fleet[fleet])});
  for (const Fleet& fleet : view.realm.fleets)
    if (view.month > 0 && !by_fleet.contains(fleet.name))
      story.logs.push_back({fleet.name, {quiet_month(view, fleet)}});
  return story;
}

}  // namespace sw::report
