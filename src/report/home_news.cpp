#include "report/scene.hpp"
#include "text/layout.hpp"

namespace sw::report {

using event::Stage;

Entry tell(const Scene& /*scene*/, const event::FormPlayed& /*event*/) {
  return {"no-orders", "No orders of yours stood this month, so your order form was played as it was sent to you."};
}

Entry tell(const Scene& scene, const event::Declared& event) {
  const bool ours = event.by == scene.view.id;
  const std::string other = realm_name(scene.view, ours ? event.towards : event.by);
  const std::string_view offer = event.treaty == Treaty::alliance ? "an alliance" : "peace";
  const std::string deed = event.treaty == Treaty::war ? "declared war on" : fmt::format("offered {} to", offer);
  std::string text = capital(fmt::format("{} {} {}.", ours ? "we" : other, deed, ours ? other : "us"));
  if (event.after == Treaty::war && event.before != Treaty::war)
    text += " The fighting may begin next month.";
  else if (event.after != event.before)
    text += event.after == Treaty::peace ? " We are now at peace." : " We are now allies.";
  else if (event.after != event.treaty)
    text += ours ? " It will hold once they offer the same." : " It will hold once we offer the same.";
  return {"treaty", text};
}

Entry tell(const Scene& scene, const event::LaidDown& event) {
  return {"laid-down", scene.say({"{} laid down at {}."},
                                 counted(event.count, spoken(scene.rules().ships[event.kind].id)), scene.here())};
}

Entry tell(const Scene& scene, const event::Launched& event) {
  return {"launch", scene.say({"{} launched at {}.", "{} went down the slips at {}."},
                              words_for(scene.rules(), event.ships), scene.here())};
}

Entry tell(const Scene& scene, const event::YardWork& event) {
  const std::string kind = spoken(scene.rules().yards[event.kind].id);
  if (event.stage == Stage::begun)
    return {"yard", fmt::format("Work began on {} at {}.", counted(1, kind), scene.here())};
  if (event.stage == Stage::upgrading)
    return {"yard", fmt::format("Work began to make {} of the yard at {}.", counted(1, kind), scene.here())};
  return {"yard", fmt::format("The {} at {} is finished.", kind, scene.here())};
}

Entry tell(const Scene& scene, const event::DefenceWork& event) {
  const std::string_view kind = id_of(event.kind);
  if (event.kind == Defence::catapults)
    return {"defence", scene.say({"{} {} the coast of {}."}, counted(event.catapults, "catapult"),
                                 event.stage == Stage::removed ? "recalled from" : "posted to", scene.here())};
  if (event.stage == Stage::begun) return {"defence", fmt::format("Work began on {} at {}.", kind, scene.here())};
  return {"defence", fmt::format("The {} at {} {}.", kind, scene.here(),
                                 event.stage == Stage::finished ? "are ready" : "were removed")};
}

Entry tell(const Scene& scene, const event::Repaired& event) {
  const std::string_view subject = event.subject == work::Subject::yard         ? "the yard"
                                   : event.subject == work::Subject::trebuchets ? "the trebuchets"
                                                                                : "ships";
  return {"repair",
          fmt::format("Repaired {} of damage to {} at {}.", counted(event.points, "point"), subject, scene.here())};
}

Entry tell(const Scene& scene, const event::Rotted& event) {
  return {"unpaid", fmt::format("There was no gold for the upkeep of {} at {}, and the worm has got into the planks.",
                                words_for(scene.rules(), event.ships), scene.here())};
}

Entry tell(const Scene& scene, const event::Reassembled& event) {
  return {"reassembly", scene.say({"{} put together again in {}."}, words_for(scene.rules(), event.engines),
                                  words_for(scene.view.map, event.country))};
}

Entry tell(const Scene& scene, const event::WreckStudied& event) {
  return {"plans", fmt::format("Our shipwrights have studied a wreck at {}, and can now build {}.", scene.here(),
                               plural(spoken(scene.rules().ships[event.kind].id)))};
}

Entry tell(const Scene& scene, const event::Conquered& event) {
  const View& view = scene.view;
  const std::string country = words_for(view.map, event.country);
  const std::string prizes = event.prizes.empty() ? "" : ", and with it " + words_for(view.rules, event.prizes);
  if (event.by != view.id)
    return {"conquest", scene.say({"{} has fallen to {}{}."}, country, realm_name(view, event.by), prizes)};
  if (event.from)
    return {"conquest", fmt::format("We have taken {} from {}{}.", country, realm_name(view, *event.from), prizes)};
  return {"conquest", scene.say({"{} is ours{}.", "Our banner flies over {}{}."}, country, prizes)};
}

Entry tell(const Scene& scene, const event::NotConquered& event) {
  const std::string why =
      event.hindrance == event::Hindrance::too_few
          ? fmt::format("it takes {} men in one force", text::with_commas(scene.rules().conquest_men))
      : event.hindrance == event::Hindrance::defended ? "an army defends it"
                                                      : "another realm has as good a claim";
  return {"foothold", fmt::format("Our men are camped in {}, but have not taken it: {}.",
                                  words_for(scene.view.map, event.country), why)};
}

Entry tell(const Scene& scene, const event::Invaded& event) {
  return {"invasion", fmt::format("Some {} men of {} are camped in {}.", text::with_commas(event.about),
                                  realm_name(scene.view, event.by), words_for(scene.view.map, event.country))};
}

Entry tell(const Scene& /*scene*/, const event::Ruled& event) { return {"ruling", event.text}; }

}  // namespace sw::report
