#include "study/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>

#include "dice/dice.hpp"
#include "mapgen/generate.hpp"

namespace sw::study {
namespace {

struct Outcome {
  Ending ending;
  int months = 0;
  OrderCounts orders;
  double countries = 0;  ///< Of the seat on trial.

  double win_of(RealmId seat) const {
    return std::ranges::count(ending.winners, seat) > 0 ? 1 / static_cast<double>(ending.winners.size()) : 0;
  }
};

struct Pair {
  std::size_t purchase = 0;
  std::optional<RealmId> seat;  ///< None if the purchase's bot is not playing.
  Outcome with;
  Outcome without;
};

Outcome play(const Setting& setting, const std::vector<bots::Temper>& tempers, const Digest& secret,
             std::optional<RealmId> seat, bool to_the_end) {
  Match match(setting, tempers, secret);
  const World& world = match.world();
  Count held = 0;
  Count sum = 0;
  while (!world.ending && (to_the_end || !world.banners[*seat].fallen)) {
    match.play_month();
    sum += held = seat ? std::ranges::count(world.owners, seat) : 0;
  }
  const int months = std::max(setting.rules.land.victory.last_month, world.month);
  sum += held * (months - world.month);
  return {world.ending.value_or(Ending{}), world.month, match.orders(), static_cast<double>(sum) / months};
}

Pair play_pair(const Rules& rules, const Plan& plan, int campaign) {
  const std::string seed = fmt::format("{}-{}", plan.seed, campaign + 1);
  const Setting setting{rules, mapgen::generate(plan.realms, seed)};
  // The bots come round every third campaign, so the purchases turn more slowly, and meet every seating.
  const auto round = static_cast<std::size_t>(campaign);
  Pair pair{(round + round / bots::bot_ids.size()) % purchases.size()};
  const Purchase& purchase = purchases[pair.purchase];
  std::vector<bots::Temper> tempers;
  std::vector<std::size_t> candidates;
  for (int seat = 0; seat < plan.realms; ++seat) {
    if (bot_in_seat(campaign, seat) == purchase.bot) candidates.push_back(tempers.size());
    tempers.push_back(bots::temper_of(bot_in_seat(campaign, seat)));
  }
  if (!candidates.empty())
    pair.seat = static_cast<RealmId>(candidates[round / (purchases.size() * bots::bot_ids.size()) % candidates.size()]);
  pair.with = play(setting, tempers, secret_from(seed), pair.seat, true);
  if (!pair.seat) return pair;
  tempers[static_cast<std::size_t>(*pair.seat)].*purchase.allowed = false;
  pair.without = play(setting, tempers, secret_from(seed), pair.seat, false);
  return pair;
}

Worth worth_of(const std::vector<Pair>& pairs, std::size_t purchase) {
  Worth worth;
  double squares = 0;
  for (const Pair& pair : pairs) {
    if (pair.purchase != purchase || !pair.seat) continue;
    ++worth.pairs;
    worth.countries_with += pair.with.countries;
    worth.countries_without += pair.without.countries;
    worth.wins_with += pair.with.win_of(*pair.seat);
    worth.wins_without += pair.without.win_of(*pair.seat);
    squares += std::pow(pair.with.countries - pair.without.countries, 2);
  }
  if (worth.pairs == 0) return worth;
  worth.countries_with /= worth.pairs;
  worth.countries_without /= worth.pairs;
  const double spread = squares / worth.pairs - std::pow(worth.countries_with - worth.countries_without, 2);
  if (worth.pairs > 1) worth.error = std::sqrt(std::max(spread, 0.0) / (worth.pairs - 1));
  return worth;
}

Findings sum_up(const Plan& plan, const std::vector<Pair>& pairs) {
  Findings findings{plan, std::vector<double>(static_cast<std::size_t>(plan.realms))};
  std::vector<int> lengths;
  for (int campaign = 0; campaign < plan.campaigns; ++campaign) {
    const Outcome& outcome = pairs[static_cast<std::size_t>(campaign)].with;
    for (int seat = 0; seat < plan.realms; ++seat) {
      const auto bot = static_cast<std::size_t>(bot_in_seat(campaign, seat));
      const double win = outcome.win_of(static_cast<RealmId>(seat));
      findings.wins_by_seat[static_cast<std::size_t>(seat)] += win;
      findings.wins_by_bot[bot] += win;
      ++findings.seats_by_bot[bot];
    }
    const auto victory = outcome.ending.victory;
    ++(!victory ? findings.without_winner : victory == Victory::conquest ? findings.conquests : findings.on_score);
    findings.orders += outcome.orders;
    lengths.push_back(outcome.months);
  }
  std::ranges::sort(lengths);
  if (!lengths.empty()) findings.median_months = lengths[lengths.size() / 2];
  for (std::size_t purchase = 0; purchase < purchases.size(); ++purchase)
    findings.worth[purchase] = worth_of(pairs, purchase);
  return findings;
}

}  // namespace

bots::Bot bot_in_seat(int campaign, int seat) {
  return static_cast<bots::Bot>((campaign + seat) % std::ssize(bots::bot_ids));
}

Findings conduct(const Rules& rules, const Plan& plan, const std::function<void(int)>& progress) {
  std::vector<Pair> pairs(static_cast<std::size_t>(plan.campaigns));
  std::atomic<int> next = 0;
  std::mutex telling;
  int done = 0;
  const auto work = [&] {
    for (int campaign = next++; campaign < plan.campaigns; campaign = next++) {
      pairs[static_cast<std::size_t>(campaign)] = play_pair(rules, plan, campaign);
      const std::scoped_lock lock(telling);
      if (progress) progress(++done);
    }
  };
  std::vector<std::future<void>> workers(std::max(plan.threads, 1U));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return sum_up(plan, pairs);
}

}  // namespace sw::study
