#include "report/read_back.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/order_words.hpp"
#include "report/page.hpp"
#include "report/regrets.hpp"
#include "report/story.hpp"
#include "report/words.hpp"
#include "view/rehearsal.hpp"

namespace sw::report {
namespace {

/// What the rehearsal made of one order.
struct Outcome {
  Goods cost;
  std::optional<Points> points;
  std::optional<AreaId> reached;
  int day = 0;
  Troops troops;
  std::optional<ShipClassId> plans;
  bool faulty = false;
  bool unfinished = false;
};

std::map<int, Outcome> outcomes_in(const View& after) {
  std::map<int, Outcome> outcomes;
  for (const Seen& seen : after.events) {
    if (seen.order.number == 0) continue;
    Outcome& outcome = outcomes[seen.order.number];
    const auto spend = [&](Points points) { outcome.points = outcome.points.value_or(Points{}) + points; };
    std::visit(Match{[&](const event::Booked& booked) { outcome.cost += -booked.goods; },
                     [&](const event::Sailed&) {
                       spend(one_point);
                       outcome.reached = seen.where;
                       outcome.day = day_of(seen.when);
                     },
                     [&](const event::Bombarded&) { spend(one_point); },
                     [&](const event::Waited& waited) { spend(waited.cost); },
                     [&](const event::Researched& done) { outcome.plans = done.kind; },
                     [&](const Refused& why) { (is_sound(why.cause) ? outcome.unfinished : outcome.faulty) = true; },
                     [&](const auto& what) {
                       if constexpr (requires { what.cost; }) {
                         spend(what.cost);
                         outcome.troops = what.troops;
                       }
                     }},
               *seen.what);
  }
  return outcomes;
}

std::string outcome_words(const View& view, const OrderInWords& order, const Outcome& outcome) {
  std::string words;
  if (outcome.plans && order.text.ends_with("ship"))
    words += " (" + plural(spoken(view.rules.ships[*outcome.plans].id)) + ")";
  if (outcome.cost != Goods{}) words += ": " + words_for(outcome.cost);
  if (!outcome.troops.empty() && order.text.find(" all ") != std::string::npos)
    words += " (" + words_for(view.rules, outcome.troops) + ")";
  if (outcome.points) words += ": " + words_for(*outcome.points);
  if (outcome.reached)
    words += fmt::format(", reaching {} on day {}", words_for(view.map, *outcome.reached), outcome.day);
  return words + (outcome.faulty ? ". See the faults." : outcome.unfinished ? ". See the warnings." : ".");
}

std::string line_lead(int line) { return line > 0 ? fmt::format("  line {}: ", line) : "  - "; }

void list_orders(Page& page, const View& view, const Orders& orders, const View& after) {
  std::map<int, Outcome> outcomes = outcomes_in(after);
  std::string heading;
  for (const OrderInWords& order : in_words(view, orders)) {
    if (std::exchange(heading, order.heading) != order.heading) {
      page.blank();
      page.paragraph(heading);
    }
    if (order.source.number == 0)
      page.line("  ", order.text + ".");
    else
      page.line(line_lead(order.source.line), order.text + outcome_words(view, order, outcomes[order.source.number]));
  }
  if (heading.empty()) {
    page.blank();
    page.paragraph("There is nothing here to carry out.");
  }
}

}  // namespace

ReadBack read_back(const View& view, const Orders& orders) {
  const Rehearsal rehearsal(view, orders);
  const View& after = rehearsal.after();
  std::vector<RefusedOrder> real;
  std::vector<RefusedOrder> sound;
  for (RefusedOrder& one : refusals_of(after)) (one.sound ? sound : real).push_back(std::move(one));
  const std::vector<std::string> warnings = regrets(view, after, orders);

  Page page;
  const auto tally = [](std::size_t count, std::string_view noun) {
    return count == 0   ? "no " + plural(noun)
           : count == 1 ? "1 " + std::string(noun)
                        : counted(static_cast<Count>(count), noun);
  };
  page.paragraph(fmt::format("Orders of {} for month {} of {}: {}, {}.", realm_name(view, view.id), after.month,
                             view.masthead.campaign, tally(real.size(), "fault"),
                             tally(sound.size() + warnings.size(), "warning")));
  if (!real.empty()) page.heading("FAULTS: these orders will be skipped or cut short");
  for (const RefusedOrder& fault : real) page.line(line_lead(fault.order.line), fault.text);
  if (!sound.empty() || !warnings.empty()) page.heading("WARNINGS");
  for (const RefusedOrder& note : sound) page.line(line_lead(note.order.line), note.text);
  for (const std::string& warning : warnings) page.line("  - ", warning);

  page.heading("AS UNDERSTOOD, in calm weather and meeting nobody");
  page.text.pop_back();
  list_orders(page, view, orders, after);
  page.blank();
  page.paragraph(fmt::format("After income, upkeep and pay you would have {}.", words_for(after.realm.treasury)));
  return {std::move(page.text), static_cast<int>(real.size())};
}

std::string dropped_orders(const View& view, const Orders& earlier, const Orders& later) {
  std::multiset<std::pair<std::string, std::string>> kept;
  for (OrderInWords& order : in_words(view, later)) kept.emplace(std::move(order.heading), std::move(order.text));
  Page page;
  for (const OrderInWords& order : in_words(view, earlier)) {
    if (const auto found = kept.find({order.heading, order.text}); found != kept.end())
      kept.erase(found);
    else
      page.line("  - ", order.heading.starts_with("Fleet") ? order.heading + ": " + order.text : order.text);
  }
  return std::move(page.text);
}

}  // namespace sw::report
