#include <algorithm>

#include "sea/regroup.hpp"
#include "text/words.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

/// Walks one realm's fleets through their unfinished steps, on nothing but what the realm knows.
class Foresight {
 public:
  Foresight(const Month& month, RealmId id)
      : month_(month), rules_(month.rules), id_(id), realm_(month.world.realms[id]) {
    for (const Fleet& fleet : realm_.fleets) {
      const auto ends_it = [](const Step& step) {
        return std::holds_alternative<step::Merge>(step.what) || std::holds_alternative<step::Disband>(step.what);
      };
      if (std::ranges::none_of(fleet.unfinished, ends_it)) lasting_.insert(text::fold(fleet.name));
    }
  }

  /// Cuts the steps off at the first that would be refused, trimming loads and landings to the men there are.
  void trim(Fleet& fleet) {
    if (fleet.unfinished.empty()) return;
    fleet_ = {fleet.name, fleet.at, fleet.ships, fleet.troops};
    auto step = fleet.unfinished.begin();
    while (step != fleet.unfinished.end() && std::visit([&](auto& what) { return can(what); }, step->what)) ++step;
    fleet.unfinished.erase(step, fleet.unfinished.end());
  }

 private:
  Manning manning() const { return man(rules_, fleet_.ships, fleet_.troops); }

  /// Next month, when any truce is over. A neutral shore is fair game.
  Treaty treaty_here() const {
    const auto owner = month_.owner(fleet_.at);
    return !owner ? Treaty::war : owner == id_ ? Treaty::alliance : treaty_with(realm_, *owner);
  }

  bool knows_of_spikes() const {
    if (month_.owner(fleet_.at) == id_) return month_.coast(fleet_.at).defences.spikes;
    const auto seen = realm_.surveys.find(fleet_.at);
    return seen != realm_.surveys.end() && seen->second.spikes;
  }

  bool can(const step::Sail& sail) {
    const Manning crews = manning();
    if (!crews.speed) return false;
    if (crews.stranded > 0) sea::drop_stranded(rules_, fleet_, crews);
    fleet_.at = std::get<AreaId>(sail.route.back());
    return true;
  }

  /// "All" becomes a number, so that two fleets do not count on the same men.
  bool can(step::Load& load) {
    const CountryId country = *month_.map.areas[fleet_.at].country;
    const auto army = realm_.armies.find(country);
    if (army == realm_.armies.end()) return false;
    Troops& ashore = ashore_.try_emplace(country, army->second.troops).first->second;
    load.troops = what_fits(rules_, fleet_.ships, fleet_.troops, load.troops.value_or(ashore).within(ashore));
    ashore -= *load.troops;
    fleet_.troops += *load.troops;
    return !load.troops->empty();
  }

  /// A missed month must not wreck a fleet on spikes that its realm knows of.
  bool can(step::Land& land) {
    if (land.troops) land.troops = land.troops->within(fleet_.troops);
    const Troops going = land.troops.value_or(fleet_.troops);
    fleet_.troops -= going;
    return !going.empty() && treaty_here() != Treaty::peace && !knows_of_spikes();
  }

  bool can(const step::Bombard& /*bombard*/) const {
    const Manning crews = manning();
    for (std::size_t i = 0; i < fleet_.ships.size(); ++i)
      if (crews.berths[i].speed && rules_.ships[fleet_.ships[i].kind].catapults > 0)
        return treaty_here() == Treaty::war;
    return false;
  }

  bool can(const step::Split& split) {
    const Hulls all = hulls_of(fleet_.ships);
    if (split.ships.within(all) != split.ships || split.ships == all) return false;
    const Fleet part = sea::split_off(rules_, fleet_, split);
    return !split.troops || part.troops == *split.troops;
  }

  static bool can(const step::Wait& /*wait*/) { return true; }
  bool can(const step::Assault& /*assault*/) const { return manning().speed && treaty_here() == Treaty::war; }
  bool can(const step::Patrol& /*patrol*/) const { return static_cast<bool>(manning().speed); }
  bool can(const step::Merge& merge) const { return lasting_.contains(text::fold(merge.into)); }
  bool can(const step::Disband& /*disband*/) const {
    return month_.owner(fleet_.at) == id_ && (fleet_.troops.empty() || !knows_of_spikes());
  }

  const Month& month_;
  const Rules& rules_;
  RealmId id_;
  const Realm& realm_;
  std::set<std::string> lasting_;       ///< Folded names of the fleets that will be there to be joined.
  std::map<CountryId, Troops> ashore_;  ///< Less those that a fleet is to load.
  Fleet fleet_;
};

}  // namespace

void trim_unfinished_steps(Month& month) {
  for (const RealmId realm : month.world.realms.ids()) {
    auto& fleets = month.world.realms[realm].fleets;
    if (std::ranges::all_of(fleets, [](const Fleet& fleet) { return fleet.unfinished.empty(); })) continue;
    Foresight foresight(month, realm);
    for (Fleet& fleet : fleets) foresight.trim(fleet);
  }
}

}  // namespace sw::turn
