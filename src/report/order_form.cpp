#include <fmt/core.h>

#include <algorithm>

#include "orders/phrases.hpp"
#include "report/reports.hpp"
#include "report/words.hpp"
#include "rules/manning.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::report {
namespace {

// Mail programs wrap at about 72 columns, and a wrapped comment cannot be told from an order.
constexpr int form_columns = 66;
constexpr int comment_columns = 60;

std::string yaml_text(const std::string& name) {
  const auto is_plain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  };
  const bool plain = is_plain(name.front()) && text::fold(name) != "null" &&
                     std::ranges::all_of(name, [&](char c) { return is_plain(c) || c == ' ' || c == '-'; }) &&
                     name.find(" -") == std::string::npos;
  if (plain) return name;
  std::string quoted = "\"";
  for (const char c : name) (c == '"' || c == '\\' ? quoted += '\\' : quoted) += c;
  return quoted + '"';
}

class OrderForm {
 public:
  explicit OrderForm(const View& view) : view_(view), rules_(view.rules), map_(view.map) {}

  std::string write(std::string_view key) {
    out_ = fmt::format("campaign: {}\nrealm: {}\nmonth: {}\nkey: {}\n\n", yaml_text(view_.masthead.campaign),
                       yaml_text(view_.banner().id), view_.month + 1, key);
    out_ +=
        "# This form is valid as it stands. Keep its key to yourself.\n"
        "# To use an example, remove the # and the space after it.\n\n";
    choose_countries();
    work_examples();
    const Orders orders = form_orders(view_.realm);
    out_ += orders.fleets.empty() ? "# fleets:\n" : "fleets:\n";
    for (std::size_t i = 0; i < orders.fleets.size(); ++i) fleet(view_.realm.fleets[i], orders.fleets[i]);
    fleet_example();
    out_ +=
        "\n# weather:  ride out | put to shore and fight |\n"
        "#           put to shore and surrender (if you give none)\n"
        "# serpents: run | fight | run aground | run a harbour\n"
        "# passing:  engage | engage and chase | run | flee\n"
        "# occupy:   fight to the death | retreat at 50%\n"
        "# steps:    sail, load, land, bombard, assault, wait,\n"
        "#           patrol, split, merge, disband\n\n";
    out_ += orders.armies.empty() ? "" : "armies:\n";
    for (const ArmyOrder& order : orders.armies) army(order);
    army_examples(!orders.armies.empty());
    realm_examples();
    return out_ + "...\n";
  }

 private:
  void comment(std::string_view indent, std::string_view words) {
    std::string lines;
    text::wrap(lines, "", words, comment_columns - static_cast<int>(indent.size()) - 2);
    for (std::size_t at = 0; at < lines.size();) {
      const std::size_t end = lines.find('\n', at) + 1;
      out_.append(indent).append("# ").append(lines, at, end - at);
      at = end;
    }
  }

  /// `lead`, then the items between brackets, going on to further lines as needed.
  void flow(std::string_view lead, std::string_view brackets, const std::vector<std::string>& items) {
    out_.append(lead) += brackets[0];
    auto column = static_cast<int>(lead.size()) + 1;
    for (const std::string& item : items) {
      if (&item != items.data()) {
        const bool fits = column + text::width(item) + 3 <= form_columns;
        out_ += fits ? ", " : ",\n            ";
        column = fits ? column + 2 : 12;
      }
      out_ += item;
      column += text::width(item);
    }
    (out_ += brackets[1]) += '\n';
  }

  void route(std::string_view lead, const std::vector<Place>& places) {
    std::vector<std::string> ids;
    ids.reserve(places.size());
    for (const Place& place : places) ids.push_back(yaml_text(id_of(map_, place)));
    flow(lead, "[]", ids);
  }

  template <class Id, class Kind>
  void tally(std::string_view lead, const Table<Id, Kind>& kinds, const Tally<Id>& counts) {
    std::vector<std::string> items;
    for (const auto& [kind, count] : counts) items.push_back(fmt::format("{}: {}", kinds[kind].id, count));
    flow(lead, "{}", items);
  }

  void cargo(std::string_view lead, const std::optional<Troops>& troops) {
    if (troops)
      tally(lead, rules_.troops, *troops);
    else
      out_.append(lead) += "all\n";
  }

  void write_step(const Step& step) {
    std::visit(
        Match{[&](const step::Sail& sail) { route("      - sail: ", sail.route); },
              [&](const step::Load& load) { cargo("      - load: ", load.troops); },
              [&](const step::Land& land) { cargo("      - land: ", land.troops); },
              [&](const step::Bombard& bombard) { out_ += fmt::format("      - bombard: {}\n", bombard.points); },
              [&](const step::Wait& wait) { out_ += fmt::format("      - wait: {}\n", to_text(wait.points)); },
              [&](const step::Assault&) { out_ += "      - assault\n"; },
              [&](const step::Patrol& patrol) {
                if (patrol.route.empty())
                  out_ += "      - patrol\n";
                else
                  route("      - patrol: ", patrol.route);
              },
              [&](const step::Split& split) {
                out_ += fmt::format("      - split:\n          name: {}\n", yaml_text(split.name));
                tally("          ships: ", rules_.ships, split.ships);
                if (split.troops) tally("          troops: ", rules_.troops, *split.troops);
              },
              [&](const step::Merge& merge) { out_ += fmt::format("      - merge: {}\n", yaml_text(merge.into)); },
              [&](const step::Disband&) { out_ += "      - disband\n"; }},
        step.what);
  }

  void fleet(const Fleet& state, const FleetOrder& order) {
    comment("  ", fmt::format("At {}, move {}: {}; {} aboard.", map_.areas[state.at].id,
                              to_text(man(rules_, state.ships, state.troops).speed),
                              words_for(rules_, hulls_of(state.ships)), words_for(rules_, state.troops)));
    out_ += fmt::format("  - name: {}\n    do:\n", yaml_text(order.name));
    for (const Step& step : order.steps) write_step(step);
    if (const auto& lanes = map_.areas[state.at].lanes; order.steps.empty() && !lanes.empty())
      out_ += fmt::format("      # - sail: {}\n", yaml_text(map_.areas[lanes[0]].id));
    const StancePhrases stances = phrases_for(order.stances);
    out_ += fmt::format("    weather: {}\n    serpents: {}\n    passing: {}\n    occupy: {}\n", stances.weather,
                        stances.serpents, stances.passing, stances.occupy);
    if (order.stances.land_apart) out_ += fmt::format("    landing: {}\n", stances.landing);
    out_ += '\n';
  }

  void army(const ArmyOrder& order) {
    const auto country = std::get<CountryId>(order.at);
    const BattlePlan& plan = *order.plan;
    comment("  ", fmt::format("In {}: {}.", words_for(map_, country),
                              words_for(rules_, view_.realm.armies.at(country).troops)));
    out_ += fmt::format("  - at: {}\n", yaml_text(map_.countries[country].id));
    if (const auto& borders = map_.countries[country].borders; !borders.empty())
      out_ += fmt::format("    # march: {}\n", yaml_text(map_.countries[borders[0]].id));
    std::vector<std::string> parts;
    for (std::size_t flank = 0; flank < flank_count; ++flank)
      parts.push_back(fmt::format("{}: {}%", flank_ids[flank], plan.flanks[flank]));
    parts.push_back(fmt::format("reserve: {}%", plan.reserve()));
    if (plan.charge) parts.push_back(fmt::format("charge: {}", flank_ids[*plan.charge]));
    if (plan.behind_walls) parts.emplace_back("behind walls: true");
    flow("    battle: ", "{}", parts);
    if (order.siege_plan) {
      std::vector<std::string> engines;
      for (const SiegeEngine engine : order.siege_plan->build)
        engines.emplace_back(siege_engine_ids[static_cast<std::size_t>(engine)]);
      out_ += fmt::format("    siege:\n      assault: false\n      screen: {}\n", order.siege_plan->screen);
      flow("      build: ", "[]", engines);
    }
    out_ += '\n';
  }

  void army_examples(bool has_armies) {
    if (!has_armies) out_ += fmt::format("# armies:\n#   - at: {}\n", home_);
    out_ += fmt::format(
        "# An army may also have:\n"
        "#     march: {}\n"
        "#     troops: {{{}: 100}}\n"
        "#     battle: {{reserve: 10%, charge: left}}\n"
        "#     siege: {{build: [ladders, ram], assault: true}}\n"
        "# \"troops\" is who marches. Add \"behind walls: true\" to a\n"
        "# battle plan to hold a castle and not the field.\n\n",
        abroad_, rules_.troops.begin()->id);
  }

  void realm_examples() {
    out_ += fmt::format("# recruit:\n#   - {{troops: {}, count: 100, at: {}}}\n\n", rules_.troops.begin()->id, home_);
    out_ += fmt::format(
        "# commanders:\n#   - {{name: Aldric, army: {0}, post: rear}}\n"
        "# A post is centre, vanguard or rear. For a fleet, give\n# \"fleet:\" and its name in place of \"army:\".\n\n"
        "# research: [{2}]\n\n"
        "# scouts: [{1}]\n# counter-scouts: [{0}]\n"
        "# spies:\n#   - {{army: {1}}}\n#   - {{defences: {1}}}\n#   - {{plans: {3}, at: {1}}}\n\n"
        "# press:\n#   - {{to: all, text: \"Fair winds!\", anonymous: false}}\n\n",
        home_, abroad_, view_.realm.plans.size() < rules_.ships.size() ? "ships, meteorology" : "meteorology",
        rules_.ships.rows.back().id);
    for (const RealmId id : realms_of_note(view_)) {
      if (id == view_.id || view_.banners[id].fallen) continue;
      out_ += fmt::format(
          "# treaties: {{{0}: peace}}\n# proclaim: [{0}]\n"
          "# gifts:\n#   - {{to: {0}, gold: 100}}\n"
          "# trades:\n#   - with: {0}\n#     give: {{wood: 200}}\n#     get: {{gold: 100}}\n"
          "# Both take gold, wood, stone, plans, commanders (by\n# name) and \"prisoners: all\".\n\n",
          view_.banners[id].id);
      break;
    }
    out_ += fmt::format(
        "# The game ends if every realm names the same winners:\n# agree: [{}]\n\n"
        "# To leave the game for good, make this true:\n# resign: false\n\n",
        view_.banner().id);
  }

  /// Countries for the examples: where an army stands if one does, and a neighbour, foreign if any is.
  void choose_countries() {
    CountryId home = view_.countries.empty() ? CountryId{} : view_.countries[0];
    const auto held =
        std::ranges::find_if(view_.countries, [&](CountryId id) { return view_.realm.armies.contains(id); });
    if (held != view_.countries.end()) home = *held;
    const auto& borders = map_.countries[home].borders;
    const auto foreign = std::ranges::find_if(borders, [&](CountryId id) { return view_.owners[id] != view_.id; });
    home_country_ = home;
    home_ = yaml_text(map_.countries[home].id);
    abroad_ = yaml_text(map_.countries[foreign != borders.end() ? *foreign : borders.empty() ? home : borders[0]].id);
  }

  /// The realm's own best ship and yard, so that an example works as soon as it is uncommented.
  void work_examples() {
    std::string example;
    for (const ShipClassId kind : view_.realm.plans) {
      const auto yard = std::ranges::find_if(
          view_.coasts, [&](const auto& entry) { return can_build(rules_, entry.second->yard, kind); });
      if (yard == view_.coasts.end() || rules_.ships[kind].barge) continue;
      example = fmt::format("#   - {{ship: {}, count: 1, at: {}}}\n", rules_.ships[kind].id,
                            yaml_text(map_.areas[yard->first].id));
    }
    out_ +=
        fmt::format("# build:\n{}#   - {{building: {}, at: {}}}\n# A building is a castle, a citadel or a station.\n\n",
                    example, view_.castles[home_country_] == Castle::none ? "castle" : "citadel", home_);
  }

  void fleet_example() {
    const auto harbour =
        std::ranges::find_if(view_.coasts, [](const auto& entry) { return !entry.second->harbour.empty(); });
    if (harbour == view_.coasts.end()) return;
    std::set<std::string> taken;
    for (const Fleet& own : view_.realm.fleets) taken.insert(text::fold(own.name));
    std::string name = "New Fleet";
    for (int number = 2; taken.contains(text::fold(name)); ++number) name = fmt::format("New Fleet {}", number);
    out_ += fmt::format("#   - name: {}\n#     create: {{at: {}, ships: {{{}: 1}}}}\n", name,
                        yaml_text(map_.areas[harbour->first].id), rules_.ships[harbour->second->harbour[0].kind].id);
    out_ += "#     do:\n#       - load: all\n#     weather: ride out\n";
  }

  const View& view_;
  const Rules& rules_;
  const Map& map_;
  CountryId home_country_{};
  std::string home_;
  std::string abroad_;
  std::string out_;
};

}  // namespace

std::string order_form(const View& view, std::string_view key) { return OrderForm(view).write(key); }

}  // namespace sw::report
