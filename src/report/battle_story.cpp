#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

using text::with_commas;

std::string party_words(const Scene& scene, const event::Party& party) {
  std::vector<std::string> parts;
  for (const Force& force : party.forces) {
    const std::string ships = words_for(scene.rules(), force.ships);
    parts.push_back(force.realm == scene.view.id ? ships : ships + " of " + realm_name(scene.view, force.realm));
  }
  if (party.coast) {
    const std::string_view engines = !party.trebuchets ? "catapults"
                                     : party.catapults ? "catapults and trebuchets"
                                                       : "trebuchets";
    parts.push_back(party.coast == scene.view.id
                        ? fmt::format("our {} ashore", engines)
                        : fmt::format("the {} of {} ashore", engines, realm_name(scene.view, *party.coast)));
  }
  return text::listed(parts, parts.size() > 1 ? "with" : "and");
}

std::string engines_in(const battle::Blows& blows) {
  std::vector<std::string> engines;
  engines.reserve(blows.destroyed.size());
  for (const Defence kind : blows.destroyed) engines.emplace_back(id_of(kind));
  return text::listed(engines);
}

std::string round_story(const Scene& scene, const battle::Blows& ours, const battle::Blows& theirs,
                        const event::Party& us, const event::Party& them) {
  const bool we_have_ships = !us.forces.empty();
  const bool they_have_ships = !them.forces.empty();
  std::vector<std::string> sentences;
  const std::string sunk = words_for(scene.rules(), theirs.sunk);
  const std::string lost = words_for(scene.rules(), ours.sunk);
  if (!theirs.sunk.empty())
    sentences.push_back(
        we_have_ships
            ? scene.say(
                  {"We rammed {} below the waterline.", "We sheared the oars of {} and finished the work with the ram.",
                   "Our fire arrows took hold, and burnt {} to the water.", "We sent {} to the bottom."},
                  sunk)
            : scene.say({"Our stones smashed {}.", "We found the range, and sank {}."}, sunk));
  if (!theirs.destroyed.empty())
    sentences.push_back(scene.say({"Their {} fell silent.", "We left their {} in splinters."}, engines_in(theirs)));
  if (!ours.sunk.empty())
    sentences.push_back(
        they_have_ships
            ? scene.say({"They sank {} of ours.", "We lost {} to their rams.", "{} of ours rolled over and went down."},
                        lost)
            : scene.say({"Stones from the cliffs sank {} of ours.", "We lost {} under the shot from the shore."},
                        lost));
  if (!ours.destroyed.empty()) sentences.push_back(fmt::format("Our {} were destroyed.", engines_in(ours)));
  if (sentences.empty())
    sentences.push_back(ours.damage_taken <= theirs.damage_taken
                            ? scene.say({"We had the better of the exchange.", "We gave more than we got.",
                                         "Our shot told, though nothing sank."})
                            : scene.say({"We took a mauling, but held.", "They had the better of the exchange.",
                                         "Splinters flew, mostly ours."}));
  if (ours.breaks_off) sentences.emplace_back(us.ran ? "We got clear." : "We turned away.");
  if (theirs.breaks_off) sentences.emplace_back(them.ran ? "They got clear." : "They turned away.");
  std::string story;
  for (const std::string& sentence : sentences) story += " " + sentence;
  return story;
}

std::string damage_sum(const battle::Blows& side, const battle::Blows& other) {
  const Count margin = other.score() - side.score();
  return margin > 0 ? fmt::format("{} + {} = {}", margin, other.numbers, side.damage_taken)
                    : std::to_string(side.damage_taken);
}

std::string loss_sum(const Rules& rules, const battle::Blows& side) {
  std::vector<std::string> lost;
  if (!side.sunk.empty()) lost.push_back(words_for(rules, side.sunk));
  if (!side.destroyed.empty()) lost.push_back("the " + engines_in(side));
  return lost.empty() ? "" : ", losing " + text::listed(lost);
}

}  // namespace

std::string round_sums(const Rules& rules, const battle::Round& round, std::size_t number, std::size_t us,
                       const std::array<std::string_view, 2>& names) {
  const battle::Blows& ours = round[us];
  const battle::Blows& theirs = round[1 - us];
  return fmt::format("Round {}. Scores: {} {} + {} = {}; {} {} + {} = {}. Damage: {} {}{}; {} {}{}.", number, names[0],
                     ours.attack, ours.die, ours.score(), names[1], theirs.attack, theirs.die, theirs.score(), names[0],
                     damage_sum(ours, theirs), loss_sum(rules, ours), names[1], damage_sum(theirs, ours),
                     loss_sum(rules, theirs));
}

Entry tell(const Scene& scene, const event::Battle& event) {
  constexpr std::size_t most_rounds_told = 5;
  const std::size_t us = event.parties[0].includes(scene.view.id) ? 0 : 1;
  const event::Party& ours = event.parties[us];
  const event::Party& theirs = event.parties[1 - us];
  Entry entry{"battle", fmt::format("BATTLE {} {}: {} against {}.", event.on_lane ? "on the lane off" : "at",
                                    scene.here(), party_words(scene, ours), party_words(scene, theirs))};
  if (ours.ran) entry.text += " We ran rather than stand and fight.";
  if (theirs.ran) entry.text += " They would not stand and fight.";
  for (std::size_t i = 0; i < event.rounds.size(); ++i) {
    const battle::Round& round = event.rounds[i];
    if (i < most_rounds_told || i + 1 == event.rounds.size())
      entry.text += round_story(scene.varied(i), round[us], round[1 - us], ours, theirs);
    entry.sums.push_back(round_sums(scene.rules(), round, i + 1, us, {"us", "them"}));
  }
  const auto got_clear = [&](std::size_t side) {
    return event.parties[side].ran && !event.rounds.empty() && event.rounds.back()[side].breaks_off;
  };
  if (got_clear(0) || got_clear(1)) return entry;
  if (!event.winner)
    entry.text += " Neither side holds the sea.";
  else if (*event.winner == us)
    entry.text += " " + scene.say({"The sea is ours.", "The day is ours.", "Victory."});
  else
    entry.text += " " + scene.say({"The enemy holds the sea.", "The day is theirs."});
  return entry;
}

Entry tell(const Scene& scene, const event::Passed& /*event*/) {
  return {"passing", scene.say({"The fleets never came within bowshot.", "It did not come to a general action."})};
}

Entry tell(const Scene& scene, const event::FellBack& event) {
  std::string text = fmt::format("{} {}.", event.fled ? "Fled back to" : "Broke off, and fell back to",
                                 words_for(scene.view.map, event.to));
  if (event.forced_march)
    text += fmt::format(" The rowers are spent: no more than {} next month.", words_for(scene.rules().forced_march));
  return {"retreat", text};
}

Entry tell(const Scene& scene, const event::Chased& /*event*/) {
  return {"chase", scene.say({"The chase took the rest of our month.", "We gave up our course for the chase."})};
}

Entry tell(const Scene& scene, const event::PrisonersTaken& event) {
  const std::string men = words_for(scene.rules(), event.troops);
  const std::string whose = realm_name(scene.view, event.from);
  if (!scene.in_log())
    return {"prisoners",
            fmt::format("Our people at {} took {} of {} prisoner on the beach.", scene.here(), men, whose)};
  return {"prisoners",
          scene.say({"Pulled {} of {} from the water as prisoners.", "Prisoners taken: {} of {}."}, men, whose)};
}

Entry tell(const Scene& scene, const event::Bombarded& event) {
  if (!event.yard)
    return {"bombardment", fmt::format("Closed with the shore at {}, but found no yard to bombard.", scene.here())};
  const std::string yard = spoken(scene.rules().yards[*event.yard].id);
  const std::string result = event.strength_left == 0 ? "Nothing is left of it."
                                                      : fmt::format("It is down to strength {}.", event.strength_left);
  return {"bombardment",
          scene.in_log() ? scene.say({"Bombarded the {} at {} until the smoke hid it. {}",
                                      "Anchored off the {} at {} and let fly with every catapult. {}"},
                                     yard, scene.here(), result)
                         : fmt::format("Ships of {} bombarded our {} at {}. {}", realm_name(scene.view, event.by), yard,
                                       scene.here(), result),
          {fmt::format("Damage: ship numbers {} + {} x {} = {}.", event.numbers, counted(event.catapults, "catapult"),
                       scene.rules().coasts.bombard_damage, with_commas(event.damage))}};
}

Entry tell(const Scene& scene, const event::CoastClear& /*event*/) {
  return {"assault", fmt::format("Nothing now stands between us and the shore of {}.", scene.here())};
}

}  // namespace sw::report
