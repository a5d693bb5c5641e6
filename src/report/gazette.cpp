#include "report/gazette.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/land_words.hpp"
#include "report/page.hpp"
#include "report/story.hpp"
#include "report/words.hpp"

namespace sw::report {

std::string gazette(const View& everybody) {
  const View& view = everybody;
  Page page;
  page.rule('=');
  page.paragraph(fmt::format("THE GAZETTE of {}, month {}", view.masthead.campaign, view.month));
  page.rule('=');
  if (view.ending) page.paragraph(ending_words(view.banners, *view.ending));

  const std::vector<Entry> news = story_of(view).news;
  if (!news.empty()) page.heading("NEWS AND LETTERS");
  for (const Entry& entry : news) page.line("  - ", entry.text);

  Table<RealmId, std::vector<std::string>> lands(view.banners.size());
  for (const CountryId country : view.owners.ids()) {
    const Castle castle = view.castles[country];
    if (const auto owner = view.owners[country])
      lands[*owner].push_back(
          view.map.countries[country].id +
          (castle == Castle::none ? "" : fmt::format(" ({})", castle_ids[static_cast<std::size_t>(castle)])));
  }
  std::vector<RealmId> standing;
  for (const RealmId realm : view.banners.ids())
    if (!view.banners[realm].fallen) standing.push_back(realm);
  std::ranges::sort(standing, {}, [&](RealmId realm) {
    return std::pair{-std::ssize(lands[realm]), std::string_view(view.banners[realm].id)};
  });
  page.heading("COUNTRIES HELD");
  for (const RealmId realm : standing)
    page.line(fmt::format("{:>5}  ", lands[realm].size()),
              fmt::format("{} ({}){}{}", view.banners[realm].name, view.banners[realm].id,
                          lands[realm].empty() ? "" : ": ", text::listed(lands[realm])));
  const VictoryRules& rules = view.rules.land.victory;
  if (!view.ending) {
    page.blank();
    page.paragraph(
        fmt::format("To hold {} of the {} countries is to win. Otherwise the realm with the most wins after month {}.",
                    rules.countries.of_up(std::ssize(view.owners)), view.owners.size(), rules.last_month));
  }
  return std::move(page.text);
}

}  // namespace sw::report
