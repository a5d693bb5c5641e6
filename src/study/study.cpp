#include "study/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "cores/cores.hpp"
#include "dice/dice.hpp"
#include "mapgen/generate.hpp"

namespace sw::study {
namespace {

/// How a seat did.
struct Fortune {
  double countries = 0;
  double win = 0;
};

struct Outcome {
  Ending ending;
  int months = 0;
  OrderCounts orders;
  Table<RealmId, Fortune> seats;
};

struct Trial {
  Fortune with;
  Fortune without;
};

struct Record {
  Outcome outcome;
  std::array<std::optional<Trial>, purchases.size()> trials;  ///< None if the purchase's bot was not playing.
};

/// With a seat on trial, play stops when that seat falls.
Outcome play(const Setting& setting, const std::vector<bots::Temper>& tempers, const Digest& secret,
             std::optional<RealmId> on_trial = {}) {
  Match match(setting, tempers, secret);
  const World& world = match.world();
  const int last_month = setting.rules.land.victory.last_month;
  Table<RealmId, Fortune> seats(tempers.size());
  for (bool over = false; !over;) {
    match.play_month();
    over = world.ending || (on_trial && world.banners[*on_trial].fallen);
    const double months = over ? 1 + last_month - world.month : 1;
    for (const auto& owner : world.owners)
      if (owner) seats[*owner].countries += months / last_month;
  }
  const Ending ending = world.ending.value_or(Ending{});
  for (const RealmId winner : ending.winners) seats[winner].win = 1 / static_cast<double>(ending.winners.size());
  return {ending, world.month, match.orders(), seats};
}

Record play_and_replay(const Rules& rules, const Plan& plan, int campaign) {
  const std::string seed = fmt::format("{}-{}", plan.seed, campaign + 1);
  const Setting setting{rules, mapgen::generate(plan.realms, seed)};
  std::vector<bots::Temper> tempers;
  std::map<bots::Bot, std::vector<RealmId>> seats_of;
  for (int seat = 0; seat < plan.realms; ++seat) {
    tempers.push_back(bots::temper_of(bot_in_seat(campaign, seat)));
    seats_of[bot_in_seat(campaign, seat)].push_back(static_cast<RealmId>(seat));
  }
  Record record{play(setting, tempers, secret_from(seed))};
  for (std::size_t place = 0; place < purchases.size(); ++place) {
    const std::vector<RealmId>& seats = seats_of[purchases[place].bot];
    if (seats.empty()) continue;
    const RealmId seat = seats[static_cast<std::size_t>(campaign) / bots::bot_ids.size() % seats.size()];
    std::vector<bots::Temper> denied = tempers;
    denied[static_cast<std::size_t>(seat)].*purchases[place].allowed = false;
    record.trials[place] = {record.outcome.seats[seat], play(setting, denied, secret_from(seed), seat).seats[seat]};
  }
  return record;
}

Worth worth_of(const std::vector<Record>& records, std::size_t purchase) {
  Worth worth;
  double squares = 0;
  for (const Record& record : records) {
    const auto& trial = record.trials[purchase];
    if (!trial) continue;
    ++worth.pairs;
    worth.countries_with += trial->with.countries;
    worth.countries_without += trial->without.countries;
    worth.wins_with += trial->with.win;
    worth.wins_without += trial->without.win;
    squares += std::pow(trial->with.countries - trial->without.countries, 2);
  }
  if (worth.pairs == 0) return worth;
  worth.countries_with /= worth.pairs;
  worth.countries_without /= worth.pairs;
  const double spread = squares / worth.pairs - std::pow(worth.countries_with - worth.countries_without, 2);
  if (worth.pairs > 1) worth.error = std::sqrt(std::max(spread, 0.0) / (worth.pairs - 1));
  return worth;
}

Findings sum_up(const Plan& plan, const std::vector<Record>& records) {
  Findings findings{plan, std::vector<double>(static_cast<std::size_t>(plan.realms))};
  std::vector<int> lengths;
  for (int campaign = 0; campaign < plan.campaigns; ++campaign) {
    const Outcome& outcome = records[static_cast<std::size_t>(campaign)].outcome;
    for (int seat = 0; seat < plan.realms; ++seat) {
      const auto bot = static_cast<std::size_t>(bot_in_seat(campaign, seat));
      const double win = outcome.seats[static_cast<RealmId>(seat)].win;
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
    findings.worth[purchase] = worth_of(records, purchase);
  return findings;
}

}  // namespace

bots::Bot bot_in_seat(int campaign, int seat) {
  return static_cast<bots::Bot>((campaign + seat) % std::ssize(bots::bot_ids));
}

Findings conduct(const Rules& rules, const Plan& plan, const std::function<void(int)>& progress) {
  std::vector<Record> records(static_cast<std::size_t>(plan.campaigns));
  std::mutex telling;
  int done = 0;
  on_all_cores(records.size(), [&](std::size_t campaign) {
    records[campaign] = play_and_replay(rules, plan, static_cast<int>(campaign));
    const std::scoped_lock lock(telling);
    if (progress) progress(++done);
  });
  return sum_up(plan, records);
}

}  // namespace sw::study
