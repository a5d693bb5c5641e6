#include <fmt/core.h>

#include <algorithm>

#include "read/order_reader.hpp"
#include "read/stances.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

constexpr std::size_t most_steps = 100;
constexpr int most_step_points = 100;

enum class StepKey : std::uint8_t { sail, load, land, bombard, wait, assault, patrol, split, merge, disband, unload };
constexpr std::array<std::string_view, 11> step_keys{"sail",   "load",  "land",  "bombard", "wait",  "assault",
                                                     "patrol", "split", "merge", "disband", "unload"};

enum class FleetKey : std::uint8_t { name, create, steps, weather, serpents, passing, occupy, landing };
constexpr std::array<std::string_view, 8> fleet_keys{"name",     "create",  "do",     "weather",
                                                     "serpents", "passing", "occupy", "landing"};

bool is_blank(const yaml::Node& node) {
  yaml::check(node);
  return node.kind == yaml::Node::Kind::nothing;
}

bool says(const yaml::Node& node, std::string_view word) {
  yaml::check(node);
  return node.kind == yaml::Node::Kind::scalar && text::fold(node.text) == word;
}

/// None for "all".
std::optional<Troops> cargo_from(const Lexicon& lexicon, const yaml::Node& node) {
  if (says(node, "all")) return std::nullopt;
  if (node.kind != yaml::Node::Kind::map)
    yaml::fail(node, fmt::format("say whom, as in \"{0}: all\" or \"{0}: {{pikemen: 100}}\"", text::fold(node.key)));
  Troops troops = lexicon.terms.troops(&node);
  if (troops.empty()) yaml::fail(node, "that is nobody; give a number above 0");
  return troops;
}

Hulls some_ships(const Lexicon& lexicon, const yaml::Node& node) {
  Hulls ships = lexicon.terms.ships(&node);
  if (ships.empty()) yaml::fail(node, "a fleet needs at least one ship");
  return ships;
}

step::Split split_from(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"name", "ships", "troops"});
  step::Split split{yaml::name(fields["name"]), some_ships(lexicon, fields["ships"])};
  if (const yaml::Node* troops = fields.find("troops")) split.troops = lexicon.terms.troops(troops);
  return split;
}

decltype(Step::what) step_from(const Lexicon& lexicon, const yaml::Node& node) {
  const auto key = static_cast<StepKey>(yaml::key_choice(node, "step", step_keys));
  const bool bare = is_blank(node) || says(node, "true") || says(node, "yes");
  if ((key == StepKey::assault || key == StepKey::disband) && !bare)
    yaml::fail(node, fmt::format("{0} takes no value: it is done where the fleet is; write just \"- {0}\"",
                                 text::fold(node.key)));
  switch (key) {
    case StepKey::sail: return step::Sail{lexicon.places.route(node)};
    case StepKey::load: return step::Load{cargo_from(lexicon, node)};
    case StepKey::unload:
    case StepKey::land: return step::Land{cargo_from(lexicon, node)};
    case StepKey::bombard: return step::Bombard{bare ? 1 : small_number(node, 1, most_step_points)};
    case StepKey::wait: return step::Wait{bare ? one_point : points(node, most_step_points)};
    case StepKey::assault: return step::Assault{};
    case StepKey::patrol: return bare ? step::Patrol{} : step::Patrol{lexicon.places.route(node)};
    case StepKey::split: return split_from(lexicon, node);
    case StepKey::merge:
      return step::Merge{fleet_name(node.kind == yaml::Node::Kind::map ? yaml::Fields(node, {"into"})["into"] : node)};
    case StepKey::disband: break;
  }
  return step::Disband{};
}

/// A word alone is a step with no value.
yaml::Node step_of_word(const yaml::Node& word) {
  const std::string typed = yaml::name(word, 200);
  const std::size_t space = typed.find(' ');
  if (space != std::string::npos && std::ranges::count(step_keys, text::fold(typed.substr(0, space))) > 0)
    yaml::fail(word, fmt::format("the colon is missing; write \"{}:{}\"", typed.substr(0, space), typed.substr(space)));
  return {yaml::Node::Kind::nothing, word.line, typed};
}

bool ends_the_month(const Step& step) {
  return std::holds_alternative<step::Patrol>(step.what) || std::holds_alternative<step::Merge>(step.what) ||
         std::holds_alternative<step::Disband>(step.what);
}

void add_step(OrderReader& reader, FleetOrder& order, const yaml::Node& entry) {
  auto what = step_from(reader.lexicon, entry);
  if (order.steps.size() == most_steps) yaml::fail(entry, fmt::format("a fleet may have at most {} steps", most_steps));
  if (!order.steps.empty() && ends_the_month(order.steps.back()))
    yaml::fail(entry, "no step can follow a patrol, a merge or a disbanding; put it earlier");
  order.steps.push_back({reader.source(entry), std::move(what)});
}

void skip_steps(OrderReader& reader, std::span<const yaml::Node> steps) {
  for (const yaml::Node& step : steps.first(std::min(steps.size(), most_steps)))
    reader.orders.faults.push_back({step.line, "skipped, because of the fault before it"});
}

void read_steps(OrderReader& reader, FleetOrder& order, const yaml::Node& list) {
  const auto items = yaml::items(list);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const bool sound = reader.attempt([&] {
      if (items[i].kind != yaml::Node::Kind::map) add_step(reader, order, step_of_word(items[i]));
      if (items[i].kind != yaml::Node::Kind::map) return;
      for (const yaml::Node& entry : yaml::entries(items[i])) add_step(reader, order, entry);
    });
    if (sound) continue;
    skip_steps(reader, items.subspan(i + 1));
    return;
  }
}

NewFleet new_fleet_from(OrderReader& reader, const yaml::Node& node) {
  const yaml::Fields fields(node, {"at", "ships"});
  NewFleet fleet{{}, reader.lexicon.places.place(fields["at"])};
  if (!says(fields["ships"], "all")) fleet.ships = some_ships(reader.lexicon, fields["ships"]);
  fleet.source = reader.source(node);
  return fleet;
}

/// A fleet's entries by key. A wrong or repeated key is a fault of its own, and the rest stand.
std::array<const yaml::Node*, fleet_keys.size()> fleet_entries(OrderReader& reader, const yaml::Node& node) {
  std::array<const yaml::Node*, fleet_keys.size()> found{};
  for (const yaml::Node& entry : yaml::entries(node)) {
    reader.attempt([&] {
      if (std::ranges::count(step_keys, text::fold(entry.key)) > 0)
        yaml::fail(entry, fmt::format("{} is a step; put it under \"do:\", after a dash", text::quoted(entry.key)));
      const yaml::Node*& slot = found[yaml::key_choice(entry, "key for a fleet", fleet_keys)];
      if (slot != nullptr)
        yaml::fail(entry, fmt::format("{} is given twice; the first stands", text::quoted(entry.key)));
      slot = &entry;
    });
  }
  return found;
}

}  // namespace

void read_fleet_order(OrderReader& reader, const yaml::Node& node) {
  const std::size_t faults_before = reader.orders.faults.size();
  const auto entries = fleet_entries(reader, node);
  const bool has_wrong_key = reader.orders.faults.size() > faults_before;
  const auto given = [&](FleetKey key) {
    const yaml::Node* entry = entries[static_cast<std::size_t>(key)];
    return entry == nullptr || (entry->kind == yaml::Node::Kind::nothing && entry->flaw.empty()) ? nullptr : entry;
  };
  const auto read_if_given = [&](FleetKey key, auto& stance, const auto& read, std::string_view consequence = {}) {
    return given(key) == nullptr || reader.attempt([&] { stance = read(*given(key)); }, consequence);
  };

  if (given(FleetKey::name) == nullptr) yaml::fail(node, "this fleet has no name; add \"name:\" and its name");
  FleetOrder order{reader.source(node), given(FleetKey::create) != nullptr ? yaml::name(*given(FleetKey::name))
                                                                           : fleet_name(*given(FleetKey::name))};
  const bool created = read_if_given(FleetKey::create, order.create,
                                     [&](const yaml::Node& entry) { return new_fleet_from(reader, entry); });
  if (const yaml::Node* steps = given(FleetKey::steps)) {
    reader.attempt([&] { created ? read_steps(reader, order, *steps) : skip_steps(reader, yaml::items(*steps)); });
  }

  // The default is to surrender, which a slip of the hand must not bring about.
  Stances& stances = order.stances;
  read_if_given(FleetKey::weather, stances.weather, weather_stance, " (until then the fleet rides storms out)");
  if (!stances.weather && (has_wrong_key || given(FleetKey::weather) != nullptr))
    stances.weather = WeatherStance::ride_out;
  read_if_given(FleetKey::serpents, stances.serpents, serpent_stance);
  read_if_given(FleetKey::passing, stances.passing, battle_stance);
  read_if_given(FleetKey::occupy, stances.occupy, battle_stance);
  read_if_given(FleetKey::landing, stances.land_apart, lands_apart);
  if (created) reader.orders.fleets.push_back(std::move(order));
}

}  // namespace sw::read
