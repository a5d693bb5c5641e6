#include "report/regrets.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "report/words.hpp"
#include "rules/manning.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::report {
namespace {

class Regrets {
 public:
  Regrets(const View& before, const View& after)
      : before_(before), after_(after), rules_(after.rules), map_(after.map) {}

  std::vector<std::string> find() {
    for (const Seen& seen : after_.events) std::visit([&](const auto& what) { note(seen, what); }, *seen.what);
    std::set<std::string_view> afloat;
    for (const Fleet& fleet : after_.realm.fleets) {
      afloat.insert(fleet.name);
      note_fleet(fleet);
    }
    // A fleet that merges or disbands has still been at sea first.
    for (const std::string_view fleet : exposed_)
      if (!afloat.contains(fleet) && !has_stance.contains(text::fold(fleet))) warn_of_surrender(fleet);
    return std::move(found_);
  }

  bool has_men_in(CountryId country) const {
    return before_.realm.armies.contains(country) || after_.realm.armies.contains(country);
  }

  std::set<std::string> has_stance;  ///< Folded names of the fleets that are told what to do in a storm.

 private:
  void warn(std::string text) {
    if (said_.insert(text).second) found_.push_back(std::move(text));
  }

  bool is_friendly(AreaId area) const {
    const auto owner = before_.owner(area);
    return owner && (owner == after_.id || treaty_with(after_.realm, *owner) == Treaty::alliance);
  }

  void warn_of_surrender(std::string_view fleet) {
    warn(fmt::format(
        "{} has no weather stance. In a storm off a foreign shore it will put in and surrender, ships and men. "
        "Give it \"weather: ride out\".",
        fleet));
  }

  void warn_of_engines(std::string_view fleet, AreaId area) {
    const auto known = before_.realm.surveys.find(area);
    const auto owner = before_.owner(area);
    if (known == before_.realm.surveys.end() || !(known->second.catapults || known->second.trebuchets) || !owner ||
        treaty_with(after_.realm, *owner) != Treaty::war)
      return;
    warn(fmt::format("{} may have to fight the coast at {}, which had {} in month {}.", fleet, map_.areas[area].id,
                     words_for(rules_, known->second), known->second.month));
  }

  void note(const Seen& /*seen*/, const auto& /*anything*/) {}

  void note(const Seen& seen, const event::Sailed& sailed) {
    if (!is_friendly(*seen.where) || !is_friendly(sailed.from)) exposed_.insert(seen.fleet);
  }

  void note(const Seen& seen, const event::Parted& parted) {
    if (parted.parting == event::Parting::left_behind && seen.fleet == parted.from)
      warn(fmt::format("{} cannot crew or tow all its ships, and will leave {} behind at {}.", parted.from,
                       words_for(rules_, parted.ships), map_.areas[*seen.where].id));
  }

  void note(const Seen& seen, const event::Landed& /*landed*/) {
    warn_of_garrison(*map_.areas[*seen.where].country);
    landed_.insert(seen.fleet);
    warn_of_engines(seen.fleet, *seen.where);
  }

  void warn_of_garrison(CountryId country) {
    if (!before_.owners[country] && map_.countries[country].garrison > 0)
      warn(fmt::format("{} began the campaign with a garrison of {} men, who will fight yours.",
                       capital(words_for(map_, country)), text::with_commas(map_.countries[country].garrison)));
  }

  void note(const Seen& /*seen*/, const event::Marched& marched) { warn_of_garrison(marched.to); }

  void warn_of_desertion() { warn("There will be too little gold to pay the troops, and some will desert."); }

  void note(const Seen& /*seen*/, const event::LostAshore& lost) {
    if (lost.how == event::Undoing::desertion) warn_of_desertion();
  }

  void note(const Seen& /*seen*/, const event::Lost& lost) {
    if (lost.doom == event::Doom::desertion && !lost.whole_fleet) warn_of_desertion();
  }

  void note(const Seen& /*seen*/, const event::RealmFell& fell) {
    warn(fell.resigned ? "You are RESIGNING. Your realm will leave the campaign for good."
                       : "Your realm will fall unless it holds a country at the month's end.");
  }

  void note(const Seen& seen, const event::Bombarded& /*volley*/) { warn_of_engines(seen.fleet, *seen.where); }

  void note(const Seen& seen, const event::Spiked& /*spiked*/) {
    if (!seen.fleet.empty())
      warn(fmt::format("{} will be wrecked on the spikes at {}.", seen.fleet, map_.areas[*seen.where].id));
  }

  void note(const Seen& /*seen*/, const event::NotConquered& foothold) {
    warn(fmt::format("Your men in {} will be too few to take it; that needs {}.", words_for(map_, foothold.country),
                     text::with_commas(rules_.conquest_men)));
  }

  void note(const Seen& seen, const event::Rotted& rotted) {
    warn(fmt::format("There will be no gold for the upkeep of {} at {}; unpaid ships rot.",
                     words_for(rules_, rotted.ships), map_.areas[*seen.where].id));
  }

  void note_fleet(const Fleet& fleet) {
    const Manning manning = man(rules_, fleet.ships, fleet.troops);
    if (!fleet.stances.weather && (exposed_.contains(fleet.name) || (manning.speed && !is_friendly(fleet.at))))
      warn_of_surrender(fleet.name);
    if (manning.speed) warn_of_engines(fleet.name, fleet.at);
    if (landed_.contains(fleet.name)) return;

    Count wanted = 0;
    for (const Ship& ship : fleet.ships) wanted += rules_.ships[ship.kind].full_crew;
    const Count men = carried_as(rules_, fleet.troops, Carriage::foot).total();
    if (men >= wanted) return;
    const std::string effect =
        !manning.speed ? "it can neither move nor fight"
        : manning.stranded > 0
            ? fmt::format("{} can neither move nor fight", counted(static_cast<Count>(manning.stranded), "ship"))
            : fmt::format("it has {} a month", words_for(manning.speed));
    warn(fmt::format("{} has {} of the {} men that a full crew takes, so {}.", fleet.name, text::with_commas(men),
                     text::with_commas(wanted), effect));
  }

  const View& before_;
  const View& after_;
  const Rules& rules_;
  const Map& map_;
  std::set<std::string_view> exposed_;
  std::set<std::string_view> landed_;
  std::set<std::string> said_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> regrets(const View& before, const View& after, const Orders& orders) {
  if (before.banner().fallen) return {"Your realm is out of the campaign, and none of its orders will be carried out."};
  Regrets search(before, after);
  for (const FleetOrder& order : orders.fleets)
    if (order.stances.weather) search.has_stance.insert(text::fold(order.name));
  std::vector<std::string> found = search.find();
  std::vector<std::string> planless;
  for (const auto& [country, army] : after.realm.armies)
    if (!army.plan && before.owners[country] != before.id) planless.push_back(after.map.countries[country].id);
  if (!planless.empty())
    found.push_back(
        fmt::format("Your men in {} have no battle plan, and would fight at -{}. Give one under \"armies\".",
                    text::listed(planless), after.rules.land.field.no_orders));
  for (const ArmyOrder& order : orders.armies)
    if (const auto* country = std::get_if<CountryId>(&order.at);
        country != nullptr && !order.march && !search.has_men_in(*country))
      found.push_back(fmt::format("You will have no men in {} to follow the orders for an army there.",
                                  words_for(after.map, *country)));
  return found;
}

}  // namespace sw::report
