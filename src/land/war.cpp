#include <algorithm>

#include "land/phases.hpp"
#include "land/theatre.hpp"
#include "month/countries.hpp"

namespace sw::land {
namespace {

using event::Hindrance;

class War {
 public:
  explicit War(Theatre theatre) : here_(std::move(theatre)), month_(here_.month) {}

  /// A storm landing has no time for a siege.
  void wage(bool sieges) {
    for (const RealmId realm : here_.camped)
      if (sieges && here_.owner() && realm != here_.owner())
        month_.tell(*here_.owner(), {}, event::Invaded{here_.country, realm, roughly(here_.men_of(realm))});
    for (const RealmId realm : here_.camped)
      if (is_invader(realm)) meet_defenders(realm);
    for (auto one = here_.camped.begin(); one != here_.camped.end(); ++one)
      for (auto other = one + 1; other != here_.camped.end() && is_invader(*one); ++other)
        if (is_invader(*other) && month_.at_war(*one, *other)) meet_rival(*one, *other);
    claim(sieges);
  }

 private:
  bool is_invader(RealmId realm) const {
    return here_.men_of(realm) > 0 && (!here_.owner() || month_.at_war(realm, *here_.owner()));
  }

  bool has_just_come(RealmId realm) const {
    return month_.came_from.contains({realm, here_.country}) || month_.landed.contains({realm, here_.country});
  }

  /// Who stands in the field against an invader. Nothing if all who would are behind walls.
  std::optional<League> defenders_against(RealmId invader) const {
    const bool walled = here_.castle() != Castle::none;
    if (!here_.owner()) return here_.men_of(League{}) > 0 && !walled ? std::optional(League{}) : std::nullopt;
    const RealmId owner = *here_.owner();
    League league = here_.league_of(owner, {invader});
    const bool relieved =
        std::ranges::any_of(league, [&](RealmId realm) { return realm != owner || has_just_come(realm); });
    const bool stays_in =
        walled && (driven_in_ || (is_besieged(month_.world, here_.country)
                                      ? !relieved
                                      : here_.plans_of(owner).battle.value_or(BattlePlan{}).behind_walls));
    if (stays_in) std::erase(league, owner);
    return league.empty() ? std::nullopt : std::optional(league);
  }

  void rout(const League& beaten, const League& victors) {
    const auto victor = victors.empty() ? std::nullopt : std::optional(victors[0]);
    if (beaten.empty()) month_.world.garrisons.erase(here_.country);
    for (const RealmId realm : beaten) {
      const bool has_walls = realm == here_.owner() && here_.castle() != Castle::none;
      if (has_walls) month_.tell(realm, {}, event::Retreated{here_.country, here_.country});
      driven_in_ = driven_in_ || has_walls;
      if (!has_walls) here_.retreat(realm, victor);
    }
  }

  void battle(const std::array<League, 2>& sides, int bonus) {
    if (const auto winner = here_.fight(sides, std::nullopt, bonus).winner) rout(sides[1U - *winner], sides[*winner]);
  }

  void meet_defenders(RealmId invader) {
    const auto defenders = defenders_against(invader);
    if (!defenders || fought_.contains(invader)) return;
    const League invaders = here_.league_of(invader, *defenders);
    fought_.insert(invaders.begin(), invaders.end());
    const bool screened = here_.plans_of(invaders[0]).siege.value_or(SiegePlan{}).screen;
    if (is_besieged(month_.world, here_.country) && !defenders->empty())
      battle({*defenders, invaders}, screened ? 0 : month_.rules.land.siege.relief);
    else
      battle({invaders, *defenders}, 0);
  }

  void meet_rival(RealmId one, RealmId other) {
    // Whoever was there first has the ground.
    if (!has_just_come(one) && has_just_come(other)) std::swap(one, other);
    const League attackers = here_.league_of(one, {other});
    battle({attackers, here_.league_of(other, attackers)}, 0);
  }

  std::optional<Hindrance> hindrance_to(RealmId realm, RealmId strongest) const {
    if (defenders_against(realm)) return Hindrance::defended;
    if (here_.men_of(realm) < month_.rules.conquest_men) return Hindrance::too_few;
    const bool rivalled = std::ranges::any_of(
        here_.camped, [&](RealmId other) { return is_invader(other) && month_.at_war(realm, other); });
    return realm != strongest || rivalled ? std::optional(Hindrance::contested) : std::nullopt;
  }

  void claim(bool sieges) {
    League invaders;
    std::ranges::copy_if(here_.camped, std::back_inserter(invaders), [&](RealmId realm) { return is_invader(realm); });
    here_.largest_first(invaders);
    const bool free_to_take = !invaders.empty() && !hindrance_to(invaders[0], invaders[0]);
    for (const RealmId realm : invaders)
      if (const auto hindrance = hindrance_to(realm, invaders[0]); hindrance && sieges)
        month_.tell(realm, {}, event::NotConquered{here_.country, *hindrance});

    const bool walled = here_.castle() != Castle::none;
    if (walled && !sieges) return;
    const League owner = here_.owner() ? League{*here_.owner()} : League{};
    if (!free_to_take) {
      lift_sieges(here_);
    } else if (!walled || besiege(here_, here_.league_of(invaders[0], owner))) {
      month_.world.lands[here_.country].besieged = false;
      lift_sieges(here_);
      take_country(month_, invaders[0], here_.country);
    }
  }

  Theatre here_;
  Month& month_;
  std::set<RealmId> fought_;
  bool driven_in_ = false;
};

/// Men who are ashore but out of this fight: they are taken from their armies, and given back after it.
std::vector<Flight> stand_aside(Month& month, const Month::Landings& landings, bool unless_alone) {
  std::vector<Flight> aside;
  for (const auto& [where, landed] : landings) {
    auto& armies = month.world.realms[where.first].armies;
    const auto army = armies.find(where.second);
    if (army == armies.end()) continue;
    const Troops men = men_among(month.rules, landed).within(army->second.troops);
    if (unless_alone && men == men_among(month.rules, army->second.troops)) continue;
    army->second.troops -= men;
    if (army->second.troops.empty()) armies.erase(army);
    aside.push_back({where.first, where.second, {men}});
  }
  return aside;
}

void fight_over(Month& month, std::vector<Flight> flights, const std::set<CountryId>* only) {
  std::map<CountryId, std::map<RealmId, bool>> camps;
  for (const RealmId realm : month.world.realms.ids())
    for (const auto& [country, army] : month.world.realms[realm].armies)
      if (!men_among(month.rules, army.troops).empty()) camps[country][realm];
  for (const auto& [country, land] : month.world.lands)
    if (land.besieged) camps[country];
  for (const auto& [country, realms] : camps)
    if (only == nullptr || only->contains(country))
      War({month, country, month.by_lot(realms), flights}).wage(only == nullptr);
  for (const Flight& flight : flights) {
    if (!flight.army.troops.empty()) join(month.world.realms[flight.realm].armies[flight.to], flight.army);
    for (Commander* commander : flight.commanders) commander->army = flight.to;
  }
}

}  // namespace

void fight_storm_landings(Month& month) {
  if (!month.storm_landings.empty()) fight_over(month, stand_aside(month, month.landed, false), &month.storm_landings);
}

void make_war(Month& month) {
  fight_over(month, stand_aside(month, month.landed_apart, true), nullptr);
  for (const RealmId realm : month.world.realms.ids()) {
    month.world.realms[realm].modifiers.clear();
    for (auto& [country, army] : month.world.realms[realm].armies) {
      const Month::Plans& plans = month.plans[{realm, country}];
      army.plan = plans.battle;
      army.siege_plan = plans.siege;
      if (men_among(month.rules, army.troops).empty()) army.siege.reset();
    }
  }
}

}  // namespace sw::land
