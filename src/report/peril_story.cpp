#include <algorithm>
#include <numeric>

#include "orders/phrases.hpp"
#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

using event::SerpentEnd;

std::string storm_outcome(const Scene& scene, const event::Storm& storm) {
  switch (storm.outcome) {
    case StormOutcome::unharmed:
      return scene.say({"Kept our heads to the sea and bailed, and every ship came through.",
                        "Rode it out with nothing worse than wet bread."});
    case StormOutcome::damage:
      return scene.say({"Rode it out, with oars snapped and seams started: {} of damage in all.",
                        "The seas stove in our planking, for {} of damage in all."},
                       counted(storm.damage, "point"));
    case StormOutcome::men_overboard:
      return scene.say({"A green sea swept the benches, and took men with it.",
                        "Men were washed overboard in the dark; we could not turn for them."});
    case StormOutcome::astray:
      return scene.say({"Ran blind before it, and when it cleared found ourselves at {}.",
                        "Lost all reckoning, and were driven to {}."},
                       words_for(scene.view.map, *storm.blown_to));
    case StormOutcome::sinking:
      return scene.say({"In the morning we counted fewer masts.", "The seas came over faster than we could bail."});
    case StormOutcome::wrecked:
      return scene.say({"The wind was dead on shore, and we could not claw off the rocks.",
                        "Anchors dragged, and the breakers had us."});
    case StormOutcome::serpent: break;
  }
  return scene.say({"The tumult woke something in the deep.", "In the trough of a wave the lookout saw scales."});
}

std::string storm_refuge(const Scene& scene, const event::Storm& storm) {
  switch (storm.refuge) {
    case event::Refuge::rode_out: return storm_outcome(scene, storm);
    case event::Refuge::sheltered:
      return scene.say(
          {"Lay snug in harbour until it blew over.", "Sheltered among friends, and lost nothing but time."});
    case event::Refuge::invaded: return "Put to shore under arms, unseen in the murk.";
    case event::Refuge::surrendered: break;
  }
  return "Put to shore and gave ourselves up to the people there.";
}

std::string trial_sum(std::string_view what, const event::Trial& trial) {
  // Shown as d100 with decimals, so that it can be held against a percentage.
  return fmt::format("{} needs {} or under, rolled {}.{:02}: {}.", what,
                     to_text(trial.needs).substr(0, to_text(trial.needs).size() - 1), trial.roll / 100,
                     trial.roll % 100, trial.passed() ? "yes" : "no");
}

std::string serpent_round_sums(const Rules& rules, const event::SerpentRound& round, std::size_t number) {
  std::string sums = fmt::format("Round {}.", number);
  if (round.escape) sums += " " + trial_sum("Escape", *round.escape);
  if (round.escape && round.escape->passed()) return sums;
  sums += fmt::format(" We {} + {} = {}; serpent {} + {} = {}. The {} takes {}{}; the serpent takes {}.", round.attack,
                      round.die, round.attack + round.die, rules.serpents.attack, round.serpent_die,
                      rules.serpents.attack + round.serpent_die, spoken(rules.ships[round.prey].id), round.damage_taken,
                      round.damage_taken == rules.serpents.bite ? ", a whole bite" : "", round.damage_dealt);
  return round.gives_up ? sums + " " + trial_sum("Giving up", *round.gives_up) : sums;
}

std::string serpent_round_story(const Scene& scene, const event::SerpentRound& round) {
  const std::string ship = counted(1, spoken(scene.rules().ships[round.prey].id));
  if (round.sunk)
    return scene.say(
        {"It threw a coil over {} and broke her back.", "It rose under {}, and she went down with all hands.",
         "Its jaws closed on {} amidships.", "It dragged {} under by the stern."},
        ship);
  if (round.damage_taken > 0)
    return scene.say(
        {"It wound itself round {}, whose timbers groaned but held.", "It struck {}, and she shuddered and swam on."},
        ship);
  return scene.say({"We beat it back from {} with bolts and rams.", "It lunged at {} and met a hail of iron."}, ship);
}

std::string serpent_orders(const Scene& scene, const event::SerpentMet& met) {
  if (met.panic && met.panic->passed()) return "The crews would hear no orders, and drove for the beach.";
  switch (met.stance) {
    case SerpentStance::run:
      return met.no_shore ? "With no shore to make for, we ran."
                          : scene.say({"Every man to the oars!", "Gave the order to run."});
    case SerpentStance::fight:
      return scene.say({"Turned our rams towards it.", "Beat to quarters and stood to meet it."});
    case SerpentStance::run_aground: return "Drove the ships at the beach, as ordered.";
    case SerpentStance::run_a_harbour: break;
  }
  return "Tacked and darted for cover inshore.";
}

std::string serpent_ending(const Scene& scene, const event::SerpentMet& met) {
  switch (met.end) {
    case SerpentEnd::escaped:
      if (met.rounds.size() == 1) return scene.say({"We left it astern without a scratch.", "It never caught us."});
      if (std::ranges::none_of(met.rounds, &event::SerpentRound::sunk)) return "Then we pulled clear.";
      return scene.say({"The rest got away in the confusion.", "While it fed, the rest of us pulled clear."});
    case SerpentEnd::gave_up: return "At last it tired of us and sounded.";
    case SerpentEnd::sated: return "Gorged, it slid under the waves.";
    case SerpentEnd::slain: return "Then it rolled belly up, and the sea ran black. THE SERPENT IS SLAIN!";
    case SerpentEnd::all_lost: return "Then there was nothing on the water but oars.";
    case SerpentEnd::aground: return "Better the reef than those jaws.";
    case SerpentEnd::hid: return "We lay up in a creek until it had gone.";
    case SerpentEnd::hid_and_attacked: break;
  }
  return "We lay up in a creek until it had gone, but the people there fell on us in the night.";
}

}  // namespace

Entry tell(const Scene& scene, const event::Storm& event) {
  const std::string_view strength = event.force == 1 ? "a squall" : event.force == 2 ? "a gale" : "a tempest";
  Entry entry{"storm", scene.say({"{0} from the {1} caught us at {2}.",
                                  "The sky blackened at {2}, and {0} broke out of the {1}.",
                                  "At {2} the wind went round to the {1} and rose to {0}."},
                                 strength, compass_words[static_cast<std::size_t>(event.wind)], scene.here()) +
                           " " + storm_refuge(scene, event)};
  constexpr std::array<std::string_view, storm_outcomes> outcomes{"no harm", "damage", "men overboard", "blown astray",
                                                                  "sinking", "wreck",  "a serpent"};
  if (event.refuge != event::Refuge::rode_out) return entry;
  const auto met = static_cast<std::size_t>(event.outcome);
  const auto& table = scene.rules().weather.outcomes;
  const std::size_t rolled =
      std::accumulate(table.begin(), table.end(), 0) == event.out_of ? place_by_weight(table, event.roll) : met;
  entry.sums.push_back(
      fmt::format("Force {}. Rolled {} of {} on the storm table: {}{}.", event.force, event.roll, event.out_of,
                  rolled == met ? "" : fmt::format("{}, which here counts as ", outcomes[rolled]), outcomes[met]));
  return entry;
}

Entry tell(const Scene& scene, const event::SerpentMet& event) {
  constexpr std::size_t most_rounds_told = 6;
  Entry entry{"serpent", scene.say({"WAKE SEEN at {}!", "SERPENT! A head rose higher than the mast at {}.",
                                    "WAKE SEEN at {}, and closing fast!"},
                                   scene.here()) +
                             " " + serpent_orders(scene, event)};
  if (event.panic) entry.sums.push_back(trial_sum("Panic", *event.panic));
  for (std::size_t i = 0; i < event.rounds.size(); ++i) {
    const event::SerpentRound& round = event.rounds[i];
    if (event.followed && std::cmp_equal(i, scene.rules().serpents.harbour_rounds))
      entry.text += " It followed us in, and we had to run for it.";
    if (i < most_rounds_told && !(round.escape && round.escape->passed()))
      entry.text += " " + serpent_round_story(scene.varied(i), round);
    entry.sums.push_back(serpent_round_sums(scene.rules(), round, i + 1));
  }
  entry.text += " " + serpent_ending(scene, event);
  return entry;
}

}  // namespace sw::report
