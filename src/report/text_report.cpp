#include <fmt/core.h>

#include <algorithm>

#include "orders/phrases.hpp"
#include "report/land_pages.hpp"
#include "report/land_words.hpp"
#include "report/page.hpp"
#include "report/reports.hpp"
#include "report/words.hpp"
#include "rules/manning.hpp"
#include "view/reach.hpp"

namespace sw::report {
namespace {

using text::with_commas;

void set_entries(Page& page, const std::vector<Entry>& all) {
  int day = 0;
  for (const Entry& entry : all) {
    page.line(std::exchange(day, entry.day) == entry.day ? "          " : fmt::format("  Day {:<4}", entry.day),
              entry.text);
    for (const std::string& sum : entry.sums) page.line("            * ", sum);
  }
}

std::string title_of(const Banner& banner) {
  return banner.name == banner.id ? banner.id : fmt::format("{} ({})", banner.name, banner.id);
}

class TextReport {
 public:
  TextReport(const View& view, const Story& story) : view_(view), rules_(view.rules), map_(view.map), story_(story) {}

  std::string write() {
    masthead();
    if (view_.ending) page_.paragraph(ending_words(view_.banners, *view_.ending));
    treasury();
    refused();
    news();
    log_books();
    fleets();
    countries();
    set_land_forces(page_, view_);
    other_realms();
    sightings();
    if (view_.month == 0) chart();
    if (view_.month == 0) set_countries(page_, view_);
    page_.blank();
    page_.rule('=');
    page_.paragraph("Every roll comes from a secret that was fixed when the campaign began. Its BLAKE2b-256 hash is");
    page_.line("  ", view_.masthead.commitment);
    if (view_.ending) page_.paragraph("The secret itself, with which anyone can verify the whole game, is");
    if (view_.ending) page_.line("  ", view_.masthead.secret);
    return std::move(page_.text);
  }

 private:
  void masthead() {
    page_.rule('=');
    page_.paragraph(title_of(view_.banner()));
    page_.paragraph(
        view_.month == 0
            ? fmt::format("The campaign {} opens in {}.", view_.masthead.campaign, date_of(rules_, 1))
            : fmt::format("Month {} of {}: {}", view_.month, view_.masthead.campaign, date_of(rules_, view_.month)));
    page_.rule('=');
  }

  void ledger_row(std::string_view label, const Goods& goods, bool is_change) {
    const auto cell = [&](Count amount) {
      return !is_change ? with_commas(amount) : amount == 0 ? "" : (amount > 0 ? "+" : "") + with_commas(amount);
    };
    std::string row =
        fmt::format("  {:<16}{:>18}{:>18}{:>18}", label, cell(goods.gold), cell(goods.wood), cell(goods.stone));
    page_.text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }

  void treasury() {
    page_.text += fmt::format("\n{:<18}{:>18}{:>18}{:>18}\n", "TREASURY", "gold", "wood", "stone");
    page_.rule('-');
    Goods before = view_.realm.treasury;
    for (const LedgerLine& line : story_.ledger) before += -line.goods;
    if (view_.month > 0) ledger_row("Brought forward", before, false);
    for (const LedgerLine& line : story_.ledger) ledger_row(capital(spoken(id_of(line.account))), line.goods, true);
    ledger_row("In hand", view_.realm.treasury, false);
  }

  void refused() {
    if (story_.refused.empty()) return;
    page_.heading("ORDERS NOT CARRIED OUT IN FULL");
    for (const RefusedOrder& order : story_.refused)
      page_.line(order.order.line > 0 ? fmt::format("  line {}: ", order.order.line) : "  - ", order.text);
    if (std::ranges::any_of(story_.refused, &RefusedOrder::sound) &&
        std::ranges::any_of(view_.realm.fleets, [](const Fleet& fleet) { return !fleet.unfinished.empty(); }))
      page_.line("  ", "Unfinished steps that can still be carried out are in your order form.");
  }

  void news() {
    if (story_.news.empty()) return;
    page_.heading("NEWS OF THE REALM");
    set_entries(page_, story_.news);
  }

  void log_books() {
    bool fought = false;
    for (const LogBook& log : story_.logs) {
      page_.text += log_book_text(log);
      fought = fought || std::ranges::count(log.entries, "battle", &Entry::event) > 0;
    }
    if (!fought) return;
    page_.blank();
    page_.line("  * ",
               "A score is attack factors + the die. Damage is the margin, for the lower score, + the other side's "
               "ship numbers.");
  }

  void fleets() {
    page_.heading("FLEETS");
    if (view_.realm.fleets.empty()) page_.line("  ", "None.");
    for (const Fleet& fleet : view_.realm.fleets) {
      const Manning manning = man(rules_, fleet.ships, fleet.troops);
      page_.line("  ", fmt::format("{}, at {}", fleet.name, words_for(map_, fleet.at)));
      page_.line("    Ships   ", words_for(rules_, fleet.ships));
      page_.line("    Aboard  ", words_for(rules_, fleet.troops));
      std::string move = manning.speed ? fmt::format("{} a month; attack {}", words_for(manning.speed),
                                                     attack_of(rules_, fleet.ships, manning))
                                       : "none, until it has a crew";
      if (manning.speed && manning.stranded > 0)
        move += fmt::format("; {} cannot move", counted(static_cast<Count>(manning.stranded), "ship"));
      if (std::ranges::any_of(fleet.ships, [](const Ship& ship) { return ship.weary > 0; }))
        move += "; weary from a forced march";
      page_.line("    Move    ", move);
      page_.line("    Lanes   ", ids_for(map_, map_.areas[fleet.at].lanes));
    }
  }

  std::string yard_words(const Coast& coast) const {
    const Yard& yard = *coast.yard;
    const YardKind& kind = rules_.yards[yard.kind];
    std::string words = fmt::format("{}, strength {} of {}", spoken(kind.id), yard.strength, kind.strength);
    if (!yard.finished())
      words += fmt::format("; {}/{} complete", std::max(kind.months - yard.months_left, 0), kind.months);
    if (yard.upgrade)
      words += fmt::format("; {} in {}", counted(1, spoken(rules_.yards[*yard.upgrade].id)),
                           counted(yard.months_left, "month"));
    Hulls waiting;
    for (const Hull& hull : coast.slips) waiting.add(hull.kind);
    return waiting.empty() ? words : words + "; on the slips until it is repaired: " + words_for(rules_, waiting);
  }

  std::string defence_words(const Coast& coast) const {
    const Defences& defences = coast.defences;
    std::vector<std::string> parts;
    if (const Battery battery = catapult_battery(rules_, defences.catapults); defences.catapults > 0)
      parts.push_back(counted(defences.catapults, "catapult") +
                      (battery.strength > 0 ? fmt::format(" (attack {}, strength {})", battery.attack, battery.strength)
                                            : " (too few to fight)"));
    if (defences.trebuchets > 0)
      parts.push_back(
          fmt::format("trebuchets (strength {} of {})", defences.trebuchets, rules_.coasts.trebuchets.strength));
    if (defences.spikes) parts.emplace_back("spikes");
    for (const auto& [kind, months] : coast.building)
      parts.push_back(fmt::format("{} (ready in {})", id_of(kind), counted(months, "month")));
    return text::listed(parts);
  }

  void coast(AreaId area) {
    const auto found = std::ranges::lower_bound(view_.coasts, area, {}, &std::pair<AreaId, const Coast*>::first);
    page_.line("    ", fmt::format("Coast {}; lanes to {}", map_.areas[area].id,
                                   map_.areas[area].lanes.empty() ? "nowhere" : ids_for(map_, map_.areas[area].lanes)));
    if (found == view_.coasts.end() || found->first != area) return;
    const Coast& held = *found->second;
    if (held.yard) page_.line("      Yard      ", yard_words(held));
    if (!held.harbour.empty()) page_.line("      Harbour   ", words_for(rules_, held.harbour));
    if (const std::string defences = defence_words(held); !defences.empty()) page_.line("      Defences  ", defences);
  }

  void countries() {
    page_.heading("COUNTRIES, YARDS AND HARBOURS");
    if (view_.countries.empty()) page_.line("  ", "None.");
    for (const CountryId id : view_.countries) {
      const Country& country = map_.countries[id];
      page_.line("  ", fmt::format("{} yields {}", capital(words_for(map_, id)), words_for(country.income)));
      page_.line("    ", land_of(view_, id));
      for (const AreaId area : country.coasts) coast(area);
    }
    std::vector<std::string> plans;
    plans.reserve(view_.realm.plans.size());
    for (const ShipClassId kind : view_.realm.plans) plans.push_back(plural(spoken(rules_.ships[kind].id)));
    page_.line("  ", plans.empty() ? "We have no plans for ships."
                                   : fmt::format("We have the plans for {}.", text::listed(plans)));
  }

  void other_realms() {
    const std::vector<RealmId> others = realms_of_note(view_);
    if (others.size() < 2) return;
    page_.heading("OTHER REALMS");
    for (const RealmId other : others) {
      if (other == view_.id || view_.banners[other].fallen) continue;
      const Treaty treaty = treaty_with(view_.realm, other);
      std::string words = fmt::format("{}: {}", title_of(view_.banners[other]), id_of(treaty));
      for (const auto& [who, treaties] :
           {std::pair{"we offer", &view_.realm.declared}, {"they offer", &view_.realm.offered}})
        if (const auto found = treaties->find(other); found != treaties->end() && found->second > treaty)
          words += fmt::format("; {} {}", who, id_of(found->second));
      page_.line("  ", words);
    }
  }

  void sightings() {
    if (view_.realm.sightings.empty() && view_.realm.surveys.empty() && view_.realm.scouted.empty()) return;
    page_.heading("SIGHTINGS");
    for (const auto& [area, sighting] : sightings_of(view_))
      page_.line(fmt::format("  Month {}, day {:<4}", sighting->month, sighting->day),
                 fmt::format("{}: {}", capital(words_for(map_, area)), words_for(view_, sighting->force)));
    for (const auto& [country, scouting] : view_.realm.scouted)
      page_.line(fmt::format("  Month {}{:10}", scouting.month, ""),
                 fmt::format("In {}: {}", words_for(map_, country), words_for(view_, scouting.camps)));
    for (const auto& [area, survey] : view_.realm.surveys)
      page_.line(fmt::format("  Month {}{:10}", survey.month, ""),
                 fmt::format("Ashore at {}: {}", words_for(map_, area), words_for(rules_, survey)));
  }

  void chart() {
    constexpr std::size_t most_listed_whole = 200;
    std::vector<AreaId> areas;
    if (map_.areas.size() > most_listed_whole) areas = reach_of(view_).areas;
    if (map_.areas.size() <= most_listed_whole)
      for (const AreaId area : map_.areas.ids()) areas.push_back(area);
    page_.heading(fmt::format("THE SEA LANES OF {}", map_.name));
    page_.line("  ", "Keep this list. Each lane costs one movement point.");
    for (const AreaId area : areas) {
      const auto owner = view_.owner(area);
      page_.line(
          fmt::format("  {:<6} ", map_.areas[area].id),
          fmt::format("{}{}: {}",
                      map_.areas[area].country ? map_.countries[*map_.areas[area].country].name : map_.areas[area].name,
                      owner ? " (" + view_.banners[*owner].id + ")" : "", ids_for(map_, map_.areas[area].lanes)));
    }
  }

  const View& view_;
  const Rules& rules_;
  const Map& map_;
  const Story& story_;
  Page page_;
};

}  // namespace

std::string log_book_text(const LogBook& log) {
  Page page;
  page.heading(fmt::format("LOG BOOK: {}", log.fleet));
  set_entries(page, log.entries);
  return std::move(page.text);
}

std::string text_report(const View& view, const Story& story) { return TextReport(view, story).write(); }

std::string html_page(std::string_view title, std::string_view text) {
  const auto escaped = [](std::string_view plain) {
    std::string html;
    html.reserve(plain.size());
    for (const char& letter : plain)
      html += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : std::string_view(&letter, 1);
    return html;
  };
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
      "content=\"width=device-width\">\n"
      "<title>{}</title>\n<style>:root {{ color-scheme: light dark }} pre {{ margin: 1em auto; width: fit-content; "
      "font-size: min(1rem, 2.15vw) }}</style>\n<pre>{}</pre>\n</html>\n",
      escaped(title), escaped(text));
}

}  // namespace sw::report
