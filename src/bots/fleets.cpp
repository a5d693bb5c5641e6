#include <algorithm>

#include "bots/captain.hpp"
#include "bots/duties.hpp"
#include "bots/ships.hpp"
#include "rules/manning.hpp"
#include "text/words.hpp"

namespace sw::bots {
namespace {

/// Ships in one area that are to sail as one fleet.
struct Company {
  std::vector<const Fleet*> fleets;
  std::vector<Ship> from_harbour;

  std::size_t size() const {
    std::size_t ships = from_harbour.size();
    for (const Fleet* fleet : fleets) ships += fleet->ships.size();
    return ships;
  }
};

bool has_transport(const Rules& rules, const std::vector<Ship>& ships) {
  return std::ranges::any_of(ships, [&](const Ship& ship) { return is_transport(rules.ships[ship.kind]); });
}

class Admiralty {
 public:
  explicit Admiralty(Council& council) : council_(council), rules_(council.rules) {
    for (const Fleet& fleet : council.realm.fleets) {
      names_.insert(text::fold(fleet.name));
      companies_[{!has_transport(rules_, fleet.ships), fleet.at}].fleets.push_back(&fleet);
    }
    for (const auto& [area, coast] : council.view.coasts) fit_out(area, *coast);
    if (!council.temper.raids) assign_escorts();
  }

  void give_orders() {
    for (const auto& [key, ships] : companies_) command(key.second, ships);
  }

 private:
  /// A convoy that is short of escorts takes in the warships beside it, unless they are too many to slow down.
  void assign_escorts() {
    constexpr std::size_t convoy_size = 4;
    for (auto squadron = companies_.lower_bound({true, {}}); squadron != companies_.end();) {
      const auto convoy = companies_.find({false, squadron->first.second});
      const Company& escort = squadron->second;
      if (convoy == companies_.end() || convoy->second.size() >= convoy_size || escort.size() > 2 * convoy_size) {
        ++squadron;
        continue;
      }
      std::ranges::copy(escort.fleets, std::back_inserter(convoy->second.fleets));
      std::ranges::copy(escort.from_harbour, std::back_inserter(convoy->second.from_harbour));
      squadron = companies_.erase(squadron);
    }
  }

  /// Takes out of harbour the ships that there are men for, transports first.
  void fit_out(AreaId area, const Coast& coast) {
    if (coast.harbour.empty()) return;
    const CountryId country = *council_.map.areas[area].country;
    Count hands = carried_as(rules_, council_.spare(country), Carriage::foot).total();
    for (const Fleet& fleet : council_.realm.fleets) {
      if (fleet.at != area) continue;
      hands += carried_as(rules_, fleet.troops, Carriage::foot).total();
      for (const Ship& ship : fleet.ships) hands -= rules_.ships[ship.kind].full_crew;
    }
    const std::vector<Ship> newest_first(coast.harbour.rbegin(), coast.harbour.rend());
    for (const auto sort : {is_transport, is_warship})
      for (const Ship& ship : newest_first) {
        const ShipClass& kind = rules_.ships[ship.kind];
        if (!sort(kind)) continue;
        if (hands < kind.full_crew || ship.weary > 0) {
          council_.ports.insert(country);
          continue;
        }
        hands -= kind.full_crew;
        companies_[{!is_transport(kind), area}].from_harbour.push_back(ship);
      }
  }

  std::string new_name(bool transports) {
    for (int number = 1;; ++number) {
      std::string name = fmt::format("{} {}", transports ? "Convoy" : "Squadron", number);
      if (names_.insert(text::fold(name)).second) return name;
    }
  }

  void write(const Fleet& fleet, const std::string& creation, const std::vector<std::string>& steps) {
    std::string order = "name: " + written(fleet.name) + creation;
    if (!steps.empty()) order += "\n    do:";
    for (const std::string& step : steps) order += "\n      - " + step;
    const bool sails = std::ranges::any_of(steps, [](const std::string& step) { return step.starts_with("sail"); });
    const bool shelters = !sails && council_.view.owner(fleet.at) == council_.view.id;
    order += shelters ? "\n    weather: put to shore and fight" : "\n    weather: ride out";
    // A fleet that runs loses its transports first, so one with an escort stands and fights.
    const auto escorts = [&](const Ship& ship) { return is_warship(rules_.ships[ship.kind]); };
    if (has_transport(rules_, fleet.ships) && std::ranges::none_of(fleet.ships, escorts))
      order += "\n    passing: run";
    else if (council_.temper.raids && !has_transport(rules_, fleet.ships))
      order += "\n    passing: engage, retreat at 33%";
    council_.sheet.add(Section::fleets, "{}", order);
  }

  void command(AreaId area, const Company& company) {
    Fleet whole{{}, area, company.from_harbour};
    for (const Fleet* fleet : company.fleets) {
      whole.ships.insert(whole.ships.end(), fleet->ships.begin(), fleet->ships.end());
      whole.troops += fleet->troops;
    }
    const std::string creation = company.from_harbour.empty()
                                     ? ""
                                     : fmt::format("\n    create: {{at: {}, ships: {}}}", council_.name(area),
                                                   written(rules_.ships, hulls_of(company.from_harbour)));
    const std::string fresh = creation.empty() ? "" : new_name(has_transport(rules_, company.from_harbour));
    whole.name = company.fleets.empty() ? fresh : company.fleets[0]->name;
    const std::vector<std::string> steps = steps_for(council_, whole);

    // Those who join are listed first, so that they are there when the loading begins.
    const std::vector<std::string> merge{"merge: " + written(whole.name)};
    for (const Fleet* fleet : company.fleets)
      if (fleet != company.fleets[0]) write({fleet->name, area}, "", merge);
    if (!company.fleets.empty() && !creation.empty()) write({fresh, area}, creation, merge);
    write(whole, company.fleets.empty() ? creation : "", steps);
  }

  Council& council_;
  const Rules& rules_;
  std::set<std::string> names_;
  /// By whether they are warships alone, so that transports come first and have the pick of the men.
  std::map<std::pair<bool, AreaId>, Company> companies_;
};

}  // namespace

void command_fleets(Council& council) { Admiralty(council).give_orders(); }

}  // namespace sw::bots
