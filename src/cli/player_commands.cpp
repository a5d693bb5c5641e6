#include <fmt/core.h>

#include "campaign/keys.hpp"
#include "campaign/seats.hpp"
#include "campaign/submissions.hpp"
#include "cli/sitting.hpp"
#include "read/battle_file.hpp"
#include "read/known_world.hpp"
#include "read/sources.hpp"
#include "report/battle_report.hpp"
#include "report/field_report.hpp"
#include "report/read_back.hpp"

namespace sw::cli {
namespace {

/// So that the largest battle that can be asked for still ends within a minute or so.
constexpr Count most_trials = 100'000'000;
constexpr Count most_unit_trials = 1'000'000'000;

/// A fault that refuses the whole file is told with the file's name.
Exit read_back_file(const std::string& path, const auto& read_back) {
  const std::string bytes = text::read_file(path, yaml::order_file_limit);
  try {
    const report::ReadBack result = read_back(campaign::OrderFile(bytes));
    print(result.text);
    return result.faults == 0 ? Exit::done : Exit::fault;
  } catch (const Fault& fault) {
    throw Fault(campaign::without_key_shapes(fault.cause()) + "\nThe whole file would be refused.", fault.line(), path);
  }
}

Exit check_against_report(const std::string& orders, const std::string& report) {
  const read::KnownWorld known = read::known_world(read::load(report));
  const read::Lexicon lexicon(known.setting, known.world.banners, known.every_realm);
  const Masthead masthead{known.campaign};
  const auto views = views_of(masthead, known.setting.rules, known.setting.map, known.world, {});
  return read_back_file(orders, [&](const campaign::OrderFile& file) {
    if (file.heading.realm_in(known.campaign, lexicon) != known.realm)
      yaml::fail(file.heading.realm,
                 fmt::format("these orders are not for {}, whose report that is", known.world.banners[known.realm].id));
    campaign::require_month(file.heading, known.world.month + 1);
    return report::read_back(views[known.realm], read::orders(file.root, lexicon, known.realm));
  });
}

Exit check(const Call& call) {
  if (const auto report = call.text("report")) return check_against_report(call.words[0], *report);
  if (!std::filesystem::exists(call.folder / "campaign.yaml") &&
      !std::filesystem::exists(call.folder / campaign::archive_name))
    throw Fault(
        "there is no campaign here; give your last JSON report with --report, or the campaign's folder with -C");
  Sitting sitting(call);
  sitting->require_running();
  const auto board = sitting->present();
  return read_back_file(call.words[0], [&](const campaign::OrderFile& file) {
    const RealmId realm = file.heading.realm_in(sitting->masthead.campaign, board->lexicon());
    campaign::require_month(file.heading, board->world().month + 1);
    campaign::check_key_if_given(*sitting, file.heading, board->world().banners[realm].id);
    return report::read_back(board->views()[realm], campaign::submission_of(*sitting, *board, file, realm).orders);
  });
}

std::vector<int> given_dice(std::string_view typed, int faces, bool in_pairs) {
  std::vector<int> dice;
  while (!typed.empty()) {
    const std::size_t end = std::min(typed.find_first_of(", "), typed.size());
    if (end > 0) dice.push_back(static_cast<int>(whole_number("--dice", typed.substr(0, end), 1, faces)));
    typed.remove_prefix(std::min(end + 1, typed.size()));
  }
  if (dice.empty() || (in_pairs && dice.size() % 2 != 0))
    throw UsageError("--dice takes two for each round, the attacker's first");
  return dice;
}

std::string fought_at_sea(const read::BattleFile& file, Dice& dice, bool json) {
  report::FoughtBattle fought{file.sides};
  try {
    battle::model_of(file.rules)(file.rules, fought.sides, dice, &fought.rounds);
  } catch (const OutOfDice&) {
    fought.out_of_dice = true;
  }
  return json ? report::battle_json(file.rules, fought) : report::battle_text(file.rules, fought);
}

std::string fought_ashore(const read::BattleFile& file, Dice& dice, bool json) {
  try {
    const battle::FieldResult result = battle::fight_ashore(file.rules, *file.field, dice);
    return json ? report::field_json(file.rules, *file.field, result)
                : report::field_text(file.rules, *file.field, result);
  } catch (const OutOfDice& lack) {
    throw UsageError(lack.faces > 0
                         ? fmt::format("--dice has one too high for the d{} that is rolled there", lack.faces)
                         : "--dice has too few for this battle");
  }
}

Exit show_bot_orders(const Call& call) {
  const std::size_t chosen = call.choice("as", bots::bot_ids);
  Sitting sitting(call);
  sitting->require_running();
  const std::string realm = sitting.realm(call.words[0]);
  const bots::Bot bot = call.has("as") ? static_cast<bots::Bot>(chosen) : campaign::bot_for(sitting->player(realm));
  print(bots::orders_for(bot, *sitting->present()->view_of(realm)));
  return Exit::done;
}

Exit fight_battle(const Call& call) {
  const auto trials = call.number("trials", 1, most_trials);
  if (call.has("dice") && (trials || call.has("seed")))
    throw UsageError("--dice gives the rolls, so it goes with neither --trials nor --seed");
  const std::filesystem::path path = call.words[0];
  const read::BattleFile file = read::battle_file(read::load(path), path.parent_path());
  const auto seed = call.text("seed");
  Dice dice =
      call.has("dice")
          ? Dice(given_dice(*call.text("dice"),
                            file.field ? std::max(file.rules.land.field.die, 100) : file.rules.battle.die, !file.field))
          : Dice(seed ? secret_from(*seed) : random_secret());

  if (trials) {
    // A battle ashore is about as much work as one of a hundred ships.
    const Count units = file.field ? 100 : std::ssize(file.sides[0].units) + std::ssize(file.sides[1].units);
    if (*trials * units > most_unit_trials)
      throw UsageError(fmt::format("a battle of this size can have at most {} trials", most_unit_trials / units));
    const battle::Odds odds = file.field ? battle::try_many(file.rules, *file.field, *trials, dice)
                                         : battle::try_many(file.rules, file.sides, *trials, dice);
    print(call.has("json") ? report::odds_json(file.rules, odds) : report::odds_text(file.rules, odds));
    return Exit::done;
  }
  print(file.field ? fought_ashore(file, dice, call.has("json")) : fought_at_sea(file, dice, call.has("json")));
  if (dice.given_left() > 0) complain(fmt::format("the battle ended with {} of the dice unused", dice.given_left()));
  return Exit::done;
}

}  // namespace

std::vector<Command> player_commands() {
  return {
      {"check",
       "FILE",
       "Read orders back in plain words, with costs, faults and warnings. It exits with 1 if there is any fault",
       "check orders.yaml --report red.json",
       {{"report", "FILE", "Check against this JSON report, which needs no campaign."}},
       check},
      {"battle",
       "FILE",
       "Resolve one battle at sea or ashore, or give its odds",
       "battle battle.yaml --trials 100000",
       {{"dice", "35,25,...", "Use these rolls: two a round, the attacker's first."},
        {"trials", "N", "Fight it this many times, and give the odds and the losses to expect."},
        {"seed", "TEXT", "Roll the same dice every time."},
        {"json", "", "Give the result as JSON."}},
       fight_battle},
      {"bot",
       "REALM",
       "Print the orders that a bot would give for the coming month",
       "bot red --as invader > orders/0004/red.yaml",
       {{"as", "KIND", "raider, invader or caretaker; otherwise the seat's own, or the caretaker."}},
       show_bot_orders},
  };
}

}  // namespace sw::cli
