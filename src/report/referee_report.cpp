#include <fmt/core.h>

#include <algorithm>

#include "report/page.hpp"
#include "report/reports.hpp"
#include "report/words.hpp"
#include "view/fortunes.hpp"

namespace sw::report {
namespace {

std::string standing_of(const View& view) {
  const bool silent = std::ranges::any_of(
      view.events, [](const Seen& seen) { return std::holds_alternative<event::FormPlayed>(*seen.what); });
  return fmt::format("{}: countries {}, ships {}, men {}, gold {}{}", view.banner().id, view.countries.size(),
                     text::with_commas(ships_of(view)), text::with_commas(men_of(view)),
                     text::with_commas(view.realm.treasury.gold), silent ? "; sent no orders" : "");
}

}  // namespace

std::string referee_summary(const Table<RealmId, View>& views, const World& world) {
  const View& any = *views.begin();
  Page page;
  page.rule('=');
  page.paragraph(fmt::format("The referee's report for month {} of {}", world.month, any.masthead.campaign));
  page.paragraph("It shows everything: keep it from the players.");
  page.rule('=');
  page.heading("STANDINGS");
  for (const View& view : views) page.line("  ", standing_of(view));

  if (!world.serpents.empty() || !world.wrecks.empty()) page.heading("SERPENTS AND WRECKS");
  for (const Serpent& serpent : world.serpents)
    page.line("  ", serpent.strength > 0 ? fmt::format("A serpent is at {}.", words_for(any.map, serpent.at))
                                         : fmt::format("A serpent is slain; another comes in {}.",
                                                       counted(serpent.returns_in, "month")));
  for (const auto& [wreck, months] : world.wrecks)
    page.line("  ", fmt::format("The wreck of {} lies at {}, for {} more.",
                                counted(1, spoken(any.rules.ships[wreck.second].id)), words_for(any.map, wreck.first),
                                counted(months, "month")));
  return std::move(page.text);
}

}  // namespace sw::report
