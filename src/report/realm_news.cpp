#include "report/land_words.hpp"
#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {
namespace {

std::string spy_findings(const Scene& scene, const event::SpyReturned& event) {
  if (event.errand == Errand::plans)
    return fmt::format("has stolen the plans for {}", plural(spoken(scene.rules().ships[event.kind].id)));
  if (event.errand == Errand::army)
    return (event.camps.empty() ? "found " : "counted ") + words_for(scene.view, event.camps);
  std::vector<std::string> coasts;
  coasts.reserve(event.coasts.size());
  for (const auto& [area, survey] : event.coasts)
    coasts.push_back(fmt::format("{} at {}{}", words_for(scene.rules(), survey), scene.view.map.areas[area].id,
                                 survey.spikes ? "" : " (no spikes)"));
  return coasts.empty() ? "found no coast" : "found " + text::listed(coasts);
}

}  // namespace

Entry tell(const Scene& scene, const event::Recruited& event) {
  return {"recruits", scene.say({"{} joined the colours in {}."}, words_for(scene.rules(), event.troops),
                                words_for(scene.view.map, event.country))};
}

Entry tell(const Scene& scene, const event::BuildingWork& event) {
  const std::string_view kind =
      event.kind == Building::station ? "weather station" : building_ids[static_cast<std::size_t>(event.kind)];
  return {"building", scene.say({event.finished ? "The {} in {} is finished." : "Work began on a {} in {}."}, kind,
                                words_for(scene.view.map, event.country))};
}

Entry tell(const Scene& scene, const event::Researched& event) {
  if (event.kind)
    return {"research", fmt::format("Our shipwrights have drawn the plans for {}.",
                                    plural(spoken(scene.rules().ships[*event.kind].id)))};
  if (event.slots_left == 0)
    return {"research", "Our scholars have mastered meteorology. A weather station can now be built."};
  return {"research", fmt::format("Our scholars are at work on meteorology, with {} of research to go.",
                                  counted(event.slots_left, "slot"))};
}

Entry tell(const Scene& scene, const event::Forecast& event) {
  std::string text;
  for (int week = 0; week < weeks_in_month; ++week)
    if (const auto& areas = event.storms[static_cast<std::size_t>(week)]; !areas.empty())
      text += fmt::format(" From day {} to {}: {}.", day_of(start_of_week(week)),
                          day_of(start_of_week(week + 1) - Moment{1}), ids_for(scene.view.map, areas));
  return {"forecast", fmt::format("FORECAST for next month, within {} of our stations: {}",
                                  counted(scene.rules().land.research.forecast_lanes, "lane"),
                                  text.empty() ? "no storms." : "storms." + text)};
}

Entry tell(const Scene& scene, const event::SpyReturned& event) {
  return {"spy", fmt::format("Our spy in {} {}.", words_for(scene.view.map, event.country),
                             event.caught  ? "was caught, and has talked"
                             : event.found ? spy_findings(scene, event)
                                           : "came back with nothing")};
}

Entry tell(const Scene& scene, const event::SpyCaught& event) {
  return {"spy", fmt::format("A spy of {} was caught in {}.", realm_name(scene.view, event.from),
                             words_for(scene.view.map, event.country))};
}

Entry tell(const Scene& scene, const event::HandedOver& event) {
  std::vector<std::string> things = event.commanders;
  if (event.goods != Goods{}) things.insert(things.begin(), words_for(event.goods));
  for (const ShipClassId kind : event.plans)
    things.push_back("the plans for " + plural(spoken(scene.rules().ships[kind].id)));
  if (!event.prisoners.empty()) things.push_back(words_for(scene.rules(), event.prisoners) + " from prison");
  const bool ours = event.from == scene.view.id;
  return {event.traded ? "trade" : "gift",
          fmt::format("{} {}, as {}: {}.", ours ? "Sent to" : "Received from",
                      realm_name(scene.view, ours ? event.to : event.from), event.traded ? "part of a trade" : "a gift",
                      text::listed(things))};
}

Entry tell(const Scene& scene, const event::Press& event) {
  // Whoever wrote it is named last as well, so that its words cannot pass for another's letter.
  const std::string from = event.from ? realm_name(scene.view, *event.from) : "an unknown hand";
  return {"press", fmt::format("From {0}: \"{1}\" (So writes {0}.)", from, event.text)};
}

Entry tell(const Scene& scene, const event::Proclaimed& event) {
  return {"proclamation",
          scene.say({"{} proclaims that it is {} with {}."}, realm_name(scene.view, event.by),
                    event.treaty == Treaty::alliance ? "allied" : fmt::format("at {}", id_of(event.treaty)),
                    realm_name(scene.view, event.with))};
}

Entry tell(const Scene& scene, const event::ChangedHands& event) {
  return {"conquest",
          scene.say({"{} has taken {}{}."}, realm_name(scene.view, event.to), words_for(scene.view.map, event.country),
                    event.from ? " from " + realm_name(scene.view, *event.from) : "")};
}

Entry tell(const Scene& scene, const event::RealmFell& event) {
  return {"fall", scene.say({event.resigned ? "{} has resigned, and its countries are neutral." : "{} is no more."},
                            realm_name(scene.view, event.realm))};
}

}  // namespace sw::report
