#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "month/month.hpp"
#include "sea/voyage.hpp"
#include "sea/weather.hpp"

namespace sw::sea {

using Voyages = std::vector<Voyage*>;

/// A fleet's name is its own for the whole month, even once it is lost, so that each log book has one.
struct Name {
  Voyage* voyage = nullptr;
  const FleetOrder* order = nullptr;
  bool promised = false;     ///< A split will form it.
  std::deque<Step> planned;  ///< Its steps from then on.
  Voyages suitors;           ///< Fleets waiting to merge into it.
  int offspring = 1;         ///< The last number given to a part of it.
};

/// All fleets while they move: where each is, and when each next acts.
class Sea {
 public:
  explicit Sea(Month& this_month);

  Month& month;
  const Rules& rules;
  const Weather weather;
  std::deque<Voyage> voyages;
  Table<RealmId, std::map<std::string, Name>> names;  ///< By folded name.
  std::map<Moment, Voyages> agenda;                   ///< An entry is stale unless the fleet's `until` agrees.
  Voyages ready;                                      ///< Free to begin a step.
  Voyages fresh;
  std::map<std::tuple<AreaId, RealmId, RealmId>, int> battles;  ///< How many so far: each has its own dice.

  /// The fleets in an area, by realm, in no order.
  const std::map<RealmId, Voyages>& present(AreaId area) const { return present_[area]; }

  /// The realms that have a fleet in the area which `bars` the shore. A fleet that does not is asked again only once
  /// it has changed or time has passed, so that thousands of landings do not each ask them all.
  std::vector<RealmId> barring(AreaId area, bool (*bars)(const Sea&, const Voyage&));

  /// The men that a realm's fleets are putting ashore in a country just now.
  Count men_landing(RealmId realm, CountryId country) const;

  /// Into the order in which fleets act: realms by lot, then each realm's as its orders were written.
  void sort(Voyages& fleets) const;

  Voyage& add(RealmId realm, Fleet fleet);
  /// Makes a fleet of a part of `parent`, under the next free name like its own.
  Voyage& add_part(Voyage& parent, Fleet part);
  void move(Voyage& voyage, AreaId to);
  void remove(Voyage& voyage);
  void freshen(Voyage& voyage);

  /// After a change of ships or men: spreads the crews anew, and times what is left of the step at the new speed.
  void refit(Voyage& voyage);

  /// Sinks the ships that have no strength left, with all aboard, and gives those troops.
  Troops lose_the_holed(Voyage& voyage, event::Doom doom);
  /// Logs the loss of what has been detached from the fleet. With its last ship goes its claim on any unlaunched.
  void write_off(Voyage& voyage, event::Doom doom, const Fleet& lost);
  /// Kills a share of the men, rounded up.
  void lose_men(Voyage& voyage, Percent part, event::Doom doom);

  /// Starts a timed step, unless the month has no room for it: then the fleet lies to.
  bool begin(Voyage& voyage, Doing doing, Points cost, Points pace);
  void book(Voyage& voyage, Doing doing, Moment until);
  void delay(Voyage& voyage, Moment by);
  /// Abandons the step in hand, leaving it in line.
  void interrupt(Voyage& voyage) const;
  /// Abandons all steps, refusing each for `cause`.
  void end_steps(Voyage& voyage, Cause cause);

  void log(const Voyage& voyage, Happening what, Source order = {});
  /// Refuses the first step in line, and with it those after.
  void fail_step(Voyage& voyage, Refused why);

  bool at_friendly_shore(const Voyage& voyage) const;
  /// Lying at a friendly shore with nowhere to go, or beached on any: out of reach of storms and serpents.
  bool in_harbour(const Voyage& voyage) const;

  template <class... Party>
  Dice dice(std::string_view purpose, const Voyage& voyage, const Party&... more) const {
    return month.fate.dice(purpose, month.id_of(voyage.realm), voyage.key, more...);
  }

 private:
  void enter(Voyage& voyage);
  void leave(Voyage& voyage);
  /// Keeps `barring` and `men_landing` true after any change to a fleet's place, ships, men or plans.
  void note_change(Voyage& voyage);

  Table<AreaId, std::map<RealmId, Voyages>> present_;
  Moment asked_at_;
  std::map<AreaId, std::map<RealmId, Voyages>> may_bar_;
  std::map<std::pair<RealmId, CountryId>, Count> men_landing_;
};

std::vector<Witness> witnesses_of(std::span<Voyage* const> fleets);

}  // namespace sw::sea
