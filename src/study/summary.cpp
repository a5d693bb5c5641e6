#include "study/summary.hpp"

#include <fmt/core.h>

#include "report/json.hpp"
#include "text/layout.hpp"

namespace sw::study {
namespace {

double percent_of(Count part, Count whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

/// 1 is a fair share.
double times_share(const Plan& plan, double wins, int seats) { return seats == 0 ? 0 : wins * plan.realms / seats; }

/// A difference within two standard errors may be luck.
std::string_view verdict_on(const Worth& worth) {
  const double gain = worth.countries_with - worth.countries_without;
  if (worth.pairs < 2 || std::abs(gain) <= 2 * worth.error) return "unproven";
  return gain > 0 ? "pays" : "does not pay";
}

std::string_view bot_of(const Purchase& purchase) { return bots::bot_ids[static_cast<std::size_t>(purchase.bot)]; }

}  // namespace

std::string text_summary(const Findings& findings) {
  const Plan& plan = findings.plan;
  std::string out = fmt::format("Campaigns: {}, of {} bots each, from the seed {}\n\n", plan.campaigns, plan.realms,
                                text::quoted(plan.seed));
  out += "Seat         Wins  Times its share\n";
  for (std::size_t seat = 0; seat < findings.wins_by_seat.size(); ++seat)
    out += fmt::format("{:<10}{:>7.1f}{:>6.2f}\n", seat + 1, findings.wins_by_seat[seat],
                       times_share(plan, findings.wins_by_seat[seat], plan.campaigns));
  out += "\nBot          Wins  Times its share\n";
  for (std::size_t bot = 0; bot < bots::bot_ids.size(); ++bot)
    out += fmt::format("{:<10}{:>7.1f}{:>6.2f}\n", bots::bot_ids[bot], findings.wins_by_bot[bot],
                       times_share(plan, findings.wins_by_bot[bot], findings.seats_by_bot[bot]));
  out += fmt::format("\nEndings: {} by conquest ({:.0f}%), {} on score, {} with no winner\nMedian length: {} months\n",
                     findings.conquests, percent_of(findings.conquests, plan.campaigns), findings.on_score,
                     findings.without_winner, findings.median_months);
  const OrderCounts& orders = findings.orders;
  out += fmt::format("Orders: {}; {:.2f}% refused, {:.2f}% cut short by storms and enemies\n\n",
                     text::with_commas(orders.given), percent_of(orders.refused, orders.given),
                     percent_of(orders.cut_short, orders.given));
  out += "One seat with a purchase / forbidden it, on the same map and dice:\n";
  out += fmt::format("{:<15}{:<10}{:>5}{:>12}{:>14}{:>8}\n", "Purchase", "Bot", "Pairs", "Countries", "Gain", "Wins");
  for (std::size_t place = 0; place < purchases.size(); ++place) {
    const Worth& worth = findings.worth[place];
    out += fmt::format("{:<15}{:<10}{:>5}{:>12}{:>14}{:>8}  {}\n", purchases[place].id, bot_of(purchases[place]),
                       worth.pairs, fmt::format("{:.1f}/{:.1f}", worth.countries_with, worth.countries_without),
                       fmt::format("{:+.2f} +-{:.2f}", worth.countries_with - worth.countries_without, worth.error),
                       fmt::format("{:.0f}/{:.0f}", worth.wins_with, worth.wins_without), verdict_on(worth));
  }
  return out +
         "Countries are those held in an average month. A gain within twice its\nstandard error (+-) is unproven.\n";
}

std::string json_summary(const Findings& findings) {
  const Plan& plan = findings.plan;
  report::Json json;
  json.object([&] {
    json.field("campaigns", plan.campaigns);
    json.field("realms", plan.realms);
    json.field("seed", plan.seed);
    int seat = 0;
    json.key("seats").objects(findings.wins_by_seat, [&](double wins) {
      json.field("seat", ++seat);
      json.field("wins", wins);
      json.field("times_share", times_share(plan, wins, plan.campaigns));
    });
    std::size_t bot = 0;
    json.key("bots").objects(findings.wins_by_bot, [&](double wins) {
      json.field("bot", bots::bot_ids[bot]);
      json.field("wins", wins);
      json.field("times_share", times_share(plan, wins, findings.seats_by_bot[bot++]));
    });
    json.key("endings").object([&] {
      json.field("conquest", findings.conquests);
      json.field("score", findings.on_score);
      json.field("none", findings.without_winner);
    });
    json.field("median_months", findings.median_months);
    json.key("orders").object([&] {
      json.field("given", findings.orders.given);
      json.field("refused", findings.orders.refused);
      json.field("cut_short", findings.orders.cut_short);
    });
    std::size_t place = 0;
    json.key("purchases").objects(findings.worth, [&](const Worth& worth) {
      json.field("purchase", purchases[place].id);
      json.field("bot", bot_of(purchases[place++]));
      json.field("pairs", worth.pairs);
      json.field("countries_with", worth.countries_with);
      json.field("countries_without", worth.countries_without);
      json.field("standard_error", worth.error);
      json.field("wins_with", worth.wins_with);
      json.field("wins_without", worth.wins_without);
      json.field("verdict", verdict_on(worth));
    });
  });
  return json.finish();
}

}  // namespace sw::study
