#include "orders/phrases.hpp"
#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

std::string whose_shore(const Scene& scene, std::optional<RealmId> owner) {
  if (!scene.at_coast())
    return scene.say(
        {"No land in sight.", "Deep water all round.", "The lead finds no bottom.", "Nothing but sea and sky."});
  if (!owner)
    return scene.say({"The shore is neutral.", "No realm's banner flies there.", "Its people still answer to no one."});
  if (owner == scene.view.id)
    return scene.say({"Home waters.", "Our own banner on the headland.", "Friendly faces on the beach."});
  return scene.say({"{} holds this shore.", "The banner of {} flies there.", "Watchfires of {} on the cliffs."},
                   realm_name(scene.view, *owner));
}

std::string losses_in(const Rules& rules, const event::Lost& event) {
  if (event.ships.empty()) return words_for(rules, event.troops);
  return words_for(rules, event.ships) + (event.troops.empty() ? "" : ", with " + words_for(rules, event.troops));
}

}  // namespace

Entry tell(const Scene& scene, const event::Formed& event) {
  return {"formed",
          scene.say({"Formed at {0}, with {1}.", "Commissioned at {0}, with {1}.", "Took command of {1} at {0}."},
                    scene.here(), words_for(scene.rules(), event.ships))};
}

Entry tell(const Scene& scene, const event::Loaded& event) {
  return {"load",
          scene.say({"Took aboard {} at {}.", "Embarked {} at {}, with water and rations.", "{} came aboard at {}."},
                    words_for(scene.rules(), event.troops), scene.here())};
}

Entry tell(const Scene& scene, const event::Landed& event) {
  const std::string troops = words_for(scene.rules(), event.troops);
  if (!event.foreign)
    return {"landing",
            scene.say({"Put {} ashore at {}.", "Landed {} at {}.", "{} went ashore at {}."}, troops, scene.here())};
  return {"landing", scene.say({"{} waded through the surf at {}.", "{} gained the beach at {}.",
                                "{} got ashore at {} and made camp."},
                               troops, scene.here())};
}

Entry tell(const Scene& scene, const event::Sailed& event) {
  const Map& map = scene.view.map;
  std::string text = scene.say({"Sailed from {0} to {1}.", "Raised {1}, out of {0}.", "Made {1} from {0}.",
                                "Left {0} astern and came to {1}.", "Pulled from {0} to {1}."},
                               map.areas[event.from].id, scene.here());
  if (scene.fair_weather && scene.turn_of_phrase % 2 == 0)
    text += " " + scene.varied(scene.turn_of_phrase / 2 - scene.turn_of_phrase)
                      .say({"Weather fine.", "Light airs, and a long day at the oars.", "A following breeze.",
                            "Haze at dawn, clear by noon.", "An easy swell.", "Porpoises under the bow.",
                            "Showers, then sun."});
  return {"sail", text + " " + whose_shore(scene, event.shore)};
}

Entry tell(const Scene& scene, const event::Waited& event) {
  return {"wait", scene.say({"Lay to at {} for {}, as ordered.", "Rested the oars at {} for {}."}, scene.here(),
                            words_for(event.cost))};
}

Entry tell(const Scene& scene, const event::OnPatrol& /*event*/) {
  return {"patrol", scene.say({"Began our patrol at {}.", "On patrol from {}; lookouts doubled."}, scene.here())};
}

Entry tell(const Scene& scene, const event::Parted& event) {
  const std::string ships = words_for(scene.rules(), event.ships);
  const bool is_part = scene.seen.fleet == event.name;
  switch (event.parting) {
    case event::Parting::ordered:
      return {"split", is_part ? fmt::format("Parted from {} at {}, with {}.", event.from, scene.here(), ships)
                               : fmt::format("Detached {} at {}, as {}.", ships, scene.here(), event.name)};
    case event::Parting::scattered:
      return {"split",
              is_part ? fmt::format("Could not keep up with {} in the flight. We are {}, and alone.", event.from, ships)
                      : fmt::format("Every ship for herself! {} fell astern, and will be known as {}.", capital(ships),
                                    event.name)};
    case event::Parting::left_behind: break;
  }
  if (is_part)
    return {"split", fmt::format("Left behind by {} at {}: {}, unable to move.", event.from, scene.here(), ships)};
  return {"split", fmt::format("Left {} {} {}, for want of crew or tugs{}.", ships,
                               event.name.empty() ? "in harbour at" : "behind at", scene.here(),
                               event.name.empty() ? "" : ", as " + event.name)};
}

Entry tell(const Scene& scene, const event::Merged& event) {
  if (scene.seen.fleet == event.from)
    return {"merge", fmt::format("Joined {} at {}. Here this log ends.", event.into, scene.here())};
  return {"merge",
          fmt::format("{} joined us at {}, with {}.", event.from, scene.here(), words_for(scene.rules(), event.ships))};
}

Entry tell(const Scene& scene, const event::Disbanded& /*event*/) {
  return {"disband",
          fmt::format("Paid off at {}, and the ships laid up in harbour. Here this log ends.", scene.here())};
}

Entry tell(const Scene& scene, const event::Sighted& event) {
  std::string forces;
  for (const Force& force : event.forces) forces += (forces.empty() ? "" : "; ") + words_for(scene.view, force);
  if (event.more_ships > 0) forces += fmt::format("; and {} more sail", text::with_commas(event.more_ships));
  if (!scene.in_log())
    return {"sighting",
            scene.say({"Watchers at {} saw {}.", "Fishermen off {} brought word of {}."}, scene.here(), forces)};
  return {"sighting",
          scene.say({"Sail sighted: {}.", "The masthead reports {}.", "Oars flashing on the horizon: {}."}, forces)};
}

Entry tell(const Scene& scene, const event::Surveyed& event) {
  return {"survey", scene.say({"Looked over the coast of {}: {}.", "The shore of {} shows {}."}, scene.here(),
                              words_for(scene.rules(), event.survey))};
}

Entry tell(const Scene& scene, const event::Spiked& event) {
  if (!scene.in_log())
    return {"spikes", fmt::format("Ships of {} tore their bottoms out on our spikes at {}.",
                                  realm_name(scene.view, event.realm), scene.here())};
  return {"spikes", scene.say({"Spikes under the surf at {}! One hull after another was ripped open.",
                               "Ran in to the beach at {} and struck sharpened logs. No ship got off again."},
                              scene.here())};
}

Entry tell(const Scene& scene, const event::Captured& event) {
  return {"captured", fmt::format("The conquerors of {} found {} lying empty, and took possession. Here this log ends.",
                                  scene.here(), words_for(scene.rules(), event.ships))};
}

Entry tell(const Scene& scene, const event::Lost& event) {
  using enum event::Doom;
  const std::string losses = losses_in(scene.rules(), event);
  std::string text;
  switch (event.doom) {
    case bombardment: text = fmt::format("Falling masonry crushed {} on the slips at {}.", losses, scene.here()); break;
    case rot: text = fmt::format("Rotted past saving at {}: {}.", scene.here(), losses); break;
    case wreck: text = fmt::format("Wrecked: {}{}.", losses, event.troops.empty() ? "" : " lost in the surf"); break;
    case surrender: text = fmt::format("Given up: {}.", losses); break;
    default:
      text = scene.in_log() ? fmt::format("Lost: {}.", losses) : fmt::format("Lost at {}: {}.", scene.here(), losses);
  }
  if (event.whole_fleet)
    text += " " + scene.say({"The fleet is no more.", "Here this log ends.", "Not a ship is left."});
  return {"loss", text};
}

}  // namespace sw::report
