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
    for (const RealmId other : realms_of_note(view_)) {
      if (other == view_.id) continue;
      out_ += fmt::format("# treaties: {{{}: peace}}\n\n", view_.banners[other].id);
      break;
    }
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

  /// The realm's own best ship and yard, so that an example works as soon as it is uncommented.
  void work_examples() {
    std::string example;
    for (const ShipClassId kind : view_.realm.plans) {
      const auto yard = std::ranges::find_if(
          view_.coasts, [&](const auto& entry) { return can_build(rules_, entry.second->yard, kind); });
      if (yard == view_.coasts.end() || rules_.ships[kind].barge) continue;
      example = fmt::format("# build:\n#   - {{ship: {}, count: 1, at: {}}}\n\n", rules_.ships[kind].id,
                            yaml_text(map_.areas[yard->first].id));
    }
    out_ += example;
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
  std::string out_;
};

}  // namespace

std::string order_form(const View& view, std::string_view key) { return OrderForm(view).write(key); }

}  // namespace sw::report
