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
  if (says(node, "all") || says(node, "all-troops") || says(node, "everyone") || says(node, "everything"))
    return std::nullopt;
  if (is_blank(node) || (node.kind == yaml::Node::Kind::scalar && node.text.find_first_of(" :") == std::string::npos))
    yaml::fail(node, fmt::format(R"(say whom, as in "{0}: all" or "{0}: {{pikemen: 100}}")", text::fold(node.key)));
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
  step::Split split{form_name(fields["name"]), some_ships(lexicon, fields["ships"])};
  if (const yaml::Node* troops = fields.find("troops")) split.troops = lexicon.terms.troops(troops);
  return split;
}

/// "2 points" as "2".
yaml::Node without_unit(yaml::Node node) {
  const std::size_t space = node.text.rfind(' ');
  if (space != std::string::npos && text::stem(node.text.substr(space)) == "point") node.text.resize(space);
  return node;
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
    case StepKey::bombard: return step::Bombard{bare ? 1 : small_number(without_unit(node), 1, most_step_points)};
    case StepKey::wait: return step::Wait{bare ? one_point : points(without_unit(node), most_step_points)};
    case StepKey::assault: return step::Assault{};
    case StepKey::patrol: return bare || says(node, "here") ? step::Patrol{} : step::Patrol{lexicon.places.route(node)};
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

/// After a fault, or with `sound` false from the start, each step is noted as skipped.
void read_steps(OrderReader& reader, FleetOrder& order, const yaml::Node& list, bool sound) {
  std::size_t skipped = 0;
  const auto take = [&](const yaml::Node& node, const auto& read) {
    if (sound)
      sound = reader.attempt(read);
    else if (++skipped <= most_steps)
      reader.orders.faults.push_back({node.line, "skipped, because of the fault before it"});
  };
  for (const yaml::Node& item : yaml::items(list)) {
    if (item.kind != yaml::Node::Kind::map || !item.flaw.empty()) {
      take(item, [&] { add_step(reader, order, step_of_word(item)); });
      continue;
    }
    for (const yaml::Node& entry : item.items) take(entry, [&] { add_step(reader, order, entry); });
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

/// An entry that cannot be read at all, as with a key given twice, still keeps the fleets it names from surrender.
void ride_out_meanwhile(OrderReader& reader, const yaml::Node& node) {
  const auto has_key = [](std::string_view key) {
    return [key](const yaml::Node& entry) { return text::stem(entry.key) == key; };
  };
  if (std::ranges::any_of(node.items, has_key("create"))) return;
  for (const yaml::Node& entry : node.items)
    if (has_key("name")(entry))
      reader.attempt([&] {
        reader.orders.fleets.push_back({reader.source(entry), fleet_name(entry), {}, {}, {WeatherStance::ride_out}});
      });
}

}  // namespace

void read_fleet_order(OrderReader& reader, const yaml::Node& node) {
  if (!node.flaw.empty()) ride_out_meanwhile(reader, node);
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
  FleetOrder order{reader.source(node), given(FleetKey::create) != nullptr ? form_name(*given(FleetKey::name))
                                                                           : fleet_name(*given(FleetKey::name))};
  const bool created = read_if_given(FleetKey::create, order.create,
                                     [&](const yaml::Node& entry) { return new_fleet_from(reader, entry); });
  if (const yaml::Node* steps = given(FleetKey::steps))
    reader.attempt([&] { read_steps(reader, order, *steps, created); });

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
