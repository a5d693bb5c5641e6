#include "sea/sea.hpp"

#include <algorithm>
#include <tuple>

#include "text/words.hpp"

namespace sw::sea {
namespace {

bool is_timed(Doing doing) { return doing != Doing::nothing && doing != Doing::lying_to; }

/// "Watch 2" gives "Watch", so that the parts of parts do not grow ever longer names.
std::string family_of(const std::string& name) {
  const std::size_t space = name.find_last_not_of("0123456789");
  const bool numbered = space != std::string::npos && space > 0 && space + 1 < name.size() && name[space] == ' ';
  return numbered ? name.substr(0, space) : name;
}

}  // namespace

Sea::Sea(Month& this_month)
    : month(this_month),
      rules(month.rules),
      weather(weather_for(month)),
      names(month.world.realms.size()),
      present_(month.map.areas.size()) {}

void Sea::sort(Voyages& fleets) const {
  std::ranges::sort(fleets, [&](const Voyage* one, const Voyage* other) {
    if (one->realm != other->realm) return month.goes_before(one->realm, other->realm);
    return std::tie(one->rank, one->key) < std::tie(other->rank, other->key);
  });
  fleets.erase(std::ranges::unique(fleets).begin(), fleets.end());
}

void Sea::enter(Voyage& voyage) {
  Voyages& company = present_[voyage.at()][voyage.realm];
  voyage.slot = company.size();
  company.push_back(&voyage);
  note_change(voyage);
}

void Sea::note_change(Voyage& voyage) {
  if (const auto asked = may_bar_.find(voyage.at()); asked != may_bar_.end())
    asked->second[voyage.realm].push_back(&voyage);
  const Count men = voyage.doing == Doing::landing ? men_among(rules, landing_party(voyage)).total() : 0;
  if (const Count more = men - std::exchange(voyage.men_landing, men); more != 0)
    men_landing_[{voyage.realm, *month.map.areas[voyage.at()].country}] += more;
}

std::vector<RealmId> Sea::barring(AreaId area, bool (*bars)(const Sea&, const Voyage&)) {
  if (std::exchange(asked_at_, month.now) != month.now) may_bar_.clear();
  auto& companies = may_bar_.try_emplace(area, present_[area]).first->second;
  std::vector<RealmId> realms;
  for (auto& [realm, fleets] : companies) {
    while (!fleets.empty() && (fleets.back()->at() != area || !bars(*this, *fleets.back()))) fleets.pop_back();
    if (!fleets.empty()) realms.push_back(realm);
  }
  std::erase_if(companies, [](const auto& entry) { return entry.second.empty(); });
  return realms;
}

Count Sea::men_landing(RealmId realm, CountryId country) const {
  const auto found = men_landing_.find({realm, country});
  return found == men_landing_.end() ? 0 : found->second;
}

void Sea::leave(Voyage& voyage) {
  Voyages& company = present_[voyage.at()][voyage.realm];
  company[voyage.slot] = company.back();
  company[voyage.slot]->slot = voyage.slot;
  company.pop_back();
  if (company.empty()) present_[voyage.at()].erase(voyage.realm);
}

Voyage& Sea::add(RealmId realm, Fleet fleet) {
  Voyage& voyage = voyages.emplace_back();
  voyage.realm = realm;
  voyage.key = text::fold(fleet.name);
  voyage.manning = man(rules, fleet.ships, fleet.troops);
  voyage.fleet = std::move(fleet);
  names[realm][voyage.key].voyage = &voyage;
  enter(voyage);
  return voyage;
}

Voyage& Sea::add_part(Voyage& parent, Fleet part) {
  auto& taken = names[parent.realm];
  if (part.name.empty()) {
    const std::string family = family_of(parent.fleet.name);
    int& number = taken[parent.key].offspring;
    do part.name = family + " " + std::to_string(++number);
    while (taken.contains(text::fold(part.name)));
  }
  Voyage& voyage = add(parent.realm, std::move(part));
  // A part has been through all that its parent has.
  voyage.rank = parent.rank;
  voyage.spent = parent.spent;
  voyage.came_from = parent.came_from;
  voyage.fell_back = parent.fell_back;
  voyage.lane_meeting = parent.lane_meeting;
  voyage.storm_week = parent.storm_week;
  voyage.serpents_met = parent.serpents_met;
  return voyage;
}

void Sea::move(Voyage& voyage, AreaId to) {
  leave(voyage);
  voyage.claims = false;  // What it left on the slips no longer keeps a fleet of no ships in being.
  voyage.came_from = std::exchange(voyage.fleet.at, to);
  enter(voyage);
  freshen(voyage);
}

void Sea::remove(Voyage& voyage) {
  end_steps(voyage, Cause::fleet_lost);
  leave(voyage);
  voyage.gone = true;
}

void Sea::freshen(Voyage& voyage) { fresh.push_back(&voyage); }

void Sea::refit(Voyage& voyage) {
  voyage.manning = man(rules, voyage.fleet.ships, voyage.fleet.troops);
  note_change(voyage);
  if (voyage.fleet.ships.empty() && !voyage.claims) {
    remove(voyage);
  } else if (!voyage.crewed() && (voyage.doing == Doing::sailing || voyage.doing == Doing::bombarding)) {
    fail_step(voyage, {Cause::cannot_move});
  } else if (const Points pace = pace_of(rules, voyage.fleet.ships, voyage.manning);
             is_timed(voyage.doing) && pace != voyage.pace) {
    const Moment left{(voyage.until - month.now).ticks * voyage.pace.halves / pace.halves};
    voyage.spent = voyage.spent + month.now + left - voyage.until;
    voyage.pace = pace;
    book(voyage, voyage.doing, month.now + left);
  }
}

Troops Sea::lose_the_holed(Voyage& voyage, event::Doom doom) {
  const Fleet sunk = detach_the_holed(rules, voyage.fleet, voyage.manning);
  if (sunk.ships.empty()) return {};
  write_off(voyage, doom, sunk);
  refit(voyage);
  return sunk.troops;
}

void Sea::write_off(Voyage& voyage, event::Doom doom, const Fleet& lost) {
  log(voyage, event::Lost{doom, hulls_of(lost.ships), lost.troops, voyage.fleet.ships.empty()});
  if (voyage.fleet.ships.empty()) voyage.claims = false;
}

void Sea::lose_men(Voyage& voyage, Percent part, event::Doom doom) {
  const Troops men = men_among(rules, voyage.fleet.troops);
  const Troops dead = men.portion(part.of_up(men.total()));
  if (dead.empty()) return;
  log(voyage, event::Lost{doom, {}, dead});
  voyage.fleet.troops -= dead;
  refit(voyage);
}

bool Sea::begin(Voyage& voyage, Doing doing, Points cost, Points pace) {
  const Moment length = time_for(cost, pace);
  if (month.now + length > month_end) {
    voyage.doing = Doing::lying_to;
    note_change(voyage);
    return false;
  }
  voyage.began = month.now;
  voyage.pace = pace;
  voyage.spent = voyage.spent + length;
  book(voyage, doing, month.now + length);
  return true;
}

void Sea::book(Voyage& voyage, Doing doing, Moment until) {
  voyage.doing = doing;
  voyage.until = until;
  note_change(voyage);
  if (until <= month_end) agenda[until].push_back(&voyage);
}

void Sea::delay(Voyage& voyage, Moment by) {
  if (is_timed(voyage.doing)) {
    voyage.began = Moment{-1};  // A merge may no longer start this step afresh.
    book(voyage, voyage.doing, voyage.until + by);
  } else if (voyage.doing == Doing::nothing && !voyage.steps.empty()) {
    voyage.pace = pace_of(rules, voyage.fleet.ships, voyage.manning);
    book(voyage, Doing::waiting, month.now + by);
  } else {
    return;
  }
  voyage.spent = voyage.spent + by;
}

void Sea::interrupt(Voyage& voyage) const {
  if (is_timed(voyage.doing)) voyage.spent = std::max(Moment{}, voyage.spent + month.now - voyage.until);
  voyage.doing = Doing::nothing;
}

void Sea::end_steps(Voyage& voyage, Cause cause) {
  interrupt(voyage);
  note_change(voyage);
  for (const Step& step : std::exchange(voyage.steps, {})) log(voyage, Refused{cause}, step.source);
  ready.push_back(&voyage);  // Another fleet may be waiting to join it.
}

void Sea::log(const Voyage& voyage, Happening what, Source order) {
  month.tell(std::vector<Witness>{{voyage.realm, voyage.fleet.name}}, voyage.at(), std::move(what), order);
}

void Sea::fail_step(Voyage& voyage, Refused why) {
  log(voyage, std::move(why), voyage.steps.front().source);
  voyage.steps.pop_front();
  end_steps(voyage, Cause::after_fault);
}

bool Sea::at_friendly_shore(const Voyage& voyage) const {
  const auto owner = month.owner(voyage.at());
  return owner && month.treaty(voyage.realm, *owner) == Treaty::alliance;
}

bool Sea::in_harbour(const Voyage& voyage) const {
  if (!month.map.areas[voyage.at()].country) return false;
  return !voyage.crewed() || (at_friendly_shore(voyage) && !will_leave(rules, voyage, month.now));
}

std::vector<Witness> witnesses_of(std::span<Voyage* const> fleets) {
  std::vector<Witness> witnesses;
  witnesses.reserve(fleets.size());
  for (const Voyage* voyage : fleets) witnesses.push_back({voyage->realm, voyage->fleet.name});
  return witnesses;
}

}  // namespace sw::sea
