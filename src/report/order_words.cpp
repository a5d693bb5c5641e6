#include "report/order_words.hpp"

#include <fmt/core.h>

#include "orders/phrases.hpp"
#include "report/words.hpp"

namespace sw::report {
namespace {

std::string route_words(const Map& map, const std::vector<Place>& route) {
  std::string words;
  for (const Place& place : route) words += (words.empty() ? "" : " > ") + id_of(map, place);
  return words;
}

std::string defence_order_words(Defence kind, std::optional<Count> count) {
  return kind == Defence::catapults && count ? counted(*count, "catapult") : std::string(id_of(kind));
}

std::string treaty_words(Treaty treaty) {
  return treaty == Treaty::war     ? "Declare war on "
         : treaty == Treaty::peace ? "Offer peace to "
                                   : "Offer an alliance to ";
}

std::string repair_words(const work::Repair& repair, const std::string& at) {
  const std::string how_much = repair.points ? counted(*repair.points, "point") + " of damage to " : "";
  switch (repair.subject) {
    case work::Subject::yard: return fmt::format("Repair {}the yard at {}", how_much, at);
    case work::Subject::harbour: return fmt::format("Repair {}the ships in harbour at {}", how_much, at);
    case work::Subject::trebuchets: return fmt::format("Repair {}the trebuchets at {}", how_much, at);
    case work::Subject::fleet: break;
  }
  return fmt::format("Repair {}the fleet {}", how_much, repair.fleet);
}

std::string work_words(const View& view, const Work& work) {
  const Rules& rules = view.rules;
  const auto* repair = std::get_if<work::Repair>(&work.what);
  const std::string at =
      repair != nullptr && repair->subject == work::Subject::fleet ? "" : words_for(view.map, work.at);
  const auto yard = [&](YardKindId kind) { return counted(1, spoken(rules.yards[kind].id)); };
  return std::visit(Match{[&](const work::BuildShips& order) {
                            return fmt::format("Build {} at {}",
                                               counted(order.count, spoken(rules.ships[order.kind].id)), at);
                          },
                          [&](const work::BuildYard& order) {
                            const std::string_view of = order.material == work::Material::stone  ? " of stone"
                                                        : order.material == work::Material::wood ? " of wood"
                                                                                                 : "";
                            return fmt::format("Build {}{} at {}", yard(order.kind), of, at);
                          },
                          [&](const work::UpgradeYard& order) {
                            return fmt::format("Upgrade the yard at {} to {}", at, yard(order.kind));
                          },
                          [&](const work::BuildDefence& order) {
                            return fmt::format("{} {} at {}", order.kind == Defence::catapults ? "Post" : "Build",
                                               defence_order_words(order.kind, order.count), at);
                          },
                          [&](const work::RemoveDefence& order) {
                            return fmt::format("{} {} from {}", order.kind == Defence::catapults ? "Recall" : "Remove",
                                               defence_order_words(order.kind, order.count), at);
                          },
                          [&](const work::Repair& order) { return repair_words(order, at); }},
                    work.what);
}

std::string step_words(const View& view, const Step& step) {
  using std::string;
  const Rules& rules = view.rules;
  return std::visit(
      Match{[&](const step::Sail& sail) { return "Sail " + route_words(view.map, sail.route); },
            [&](const step::Load& load) {
              return "Load " + (load.troops ? words_for(rules, *load.troops) : "all that fit");
            },
            [&](const step::Land& land) {
              return "Land " + (land.troops ? words_for(rules, *land.troops) : "all aboard");
            },
            [](const step::Bombard& bombard) { return "Bombard for " + words_for(Points::whole(bombard.points)); },
            [](const step::Wait& wait) { return "Wait for " + words_for(wait.points); },
            [](const step::Assault&) { return string("Assault the coast"); },
            [&](const step::Patrol& patrol) {
              return patrol.route.empty() ? string("Patrol here")
                                          : "Patrol up and down " + route_words(view.map, patrol.route);
            },
            [&](const step::Split& split) {
              return fmt::format("Split off {}{} as {}", words_for(rules, split.ships),
                                 split.troops ? ", with " + words_for(rules, *split.troops) + "," : "", split.name);
            },
            [](const step::Merge& merge) { return "Merge into " + merge.into; },
            [](const step::Disband&) { return string("Disband"); }},
      step.what);
}

void add_fleet_words(std::vector<OrderInWords>& words, const View& view, const FleetOrder& order) {
  const std::string heading = "Fleet " + order.name;
  if (order.create)
    words.push_back(
        {heading, order.create->source,
         fmt::format("Form at {} from {}", words_for(view.map, order.create->at),
                     order.create->ships ? words_for(view.rules, *order.create->ships) : "all ships there")});
  for (const Step& step : order.steps) words.push_back({heading, step.source, step_words(view, step)});
  const Stances& given = order.stances;
  const StancePhrases phrases = phrases_for(given);
  const auto stance = [&](bool is_given, std::string_view when, std::string_view phrase) {
    if (is_given) words.push_back({heading, {}, fmt::format("{}: {}", when, phrase)});
  };
  stance(given.weather.has_value(), "In a storm", phrases.weather);
  stance(given.serpents.has_value(), "From a serpent", phrases.serpents);
  stance(given.passing.has_value(), "Passing an enemy", phrases.passing);
  stance(given.occupy.has_value(), "Sharing an area with one", phrases.occupy);
  stance(given.land_apart.has_value(), "On landing", phrases.landing);
}

}  // namespace

std::vector<OrderInWords> in_words(const View& view, const Orders& orders) {
  std::vector<OrderInWords> words;
  words.reserve(orders.treaties.size() + orders.works.size());
  for (const Declaration& order : orders.treaties)
    words.push_back({"Treaties", order.source, treaty_words(order.treaty) + realm_name(view, order.towards)});
  for (const Work& work : orders.works) words.push_back({"Building and repairs", work.source, work_words(view, work)});
  for (const FleetOrder& order : orders.fleets) add_fleet_words(words, view, order);
  return words;
}

}  // namespace sw::report
