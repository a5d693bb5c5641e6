#include "sea/muster.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "month/own_coast.hpp"
#include "sea/routes.hpp"
#include "text/words.hpp"

namespace sw::sea {
namespace {

/// The ships that new fleets can take at one coast, sorted once however many are formed there.
class Quay {
 public:
  Quay(const Rules& rules, const Coast& coast) : offer_(hulls_of(coast.harbour)) {
    for (const Ship& ship : coast.harbour) afloat_[ship.kind].push_back(ship);
    for (auto& entry : afloat_)
      std::ranges::sort(entry.second, {}, [](const Ship& ship) { return std::pair{ship.strength, -ship.weary}; });
    for (std::size_t place = 0; place < coast.slips.size(); ++place) {
      const ShipClassId kind = coast.slips[place].kind;
      if (!can_build(rules, coast.yard, kind)) continue;
      on_slips_[kind].push_back(place);
      offer_.add(kind);
    }
  }

  const Hulls& offer() const { return offer_; }

  /// Gives the fleet the soundest ships in harbour, then claims any on the slips. True if it did claim some.
  bool take(const Hulls& wanted, Fleet& fleet, Coast& coast) {
    bool claims = false;
    offer_ -= wanted;
    for (auto [kind, count] : wanted) {
      for (auto& ships = afloat_[kind]; count > 0 && !ships.empty(); ships.pop_back(), --count)
        fleet.ships.push_back(ships.back());
      claims = claims || count > 0;
      for (auto& places = on_slips_[kind]; count > 0; places.pop_front(), --count)
        coast.slips[places.front()].claimed_by = fleet.name;
    }
    return claims;
  }

  std::vector<Ship> left_in_harbour() const {
    std::vector<Ship> ships;
    for (const auto& entry : afloat_) ships.insert(ships.end(), entry.second.rbegin(), entry.second.rend());
    return ships;
  }

 private:
  Hulls offer_;
  std::map<ShipClassId, std::vector<Ship>> afloat_;  ///< The soundest last.
  std::map<ShipClassId, std::deque<std::size_t>> on_slips_;
};

/// One realm's fleet orders.
class Muster {
 public:
  Muster(Sea& sea, RealmId realm) : sea_(sea), month_(sea.month), realm_(realm), names_(sea.names[realm]) {}

  void run() {
    for (Fleet& fleet : std::exchange(month_.world.realms[realm_].fleets, {})) {
      fleet.stances = {};
      fleet.unfinished.clear();
      sea_.add(realm_, std::move(fleet)).rank = std::numeric_limits<int>::max();
    }
    std::vector<Name*> ordered;
    for (const FleetOrder& order : month_.orders[realm_].fleets) {
      Name& name = names_[text::fold(order.name)];
      if (name.order != nullptr) {
        refuse_all(order, order.source, {Cause::ordered_twice, order.name});
        continue;
      }
      name.order = &order;
      ordered.push_back(&name);
      const bool sound = !order.create || create(name, order);
      if (name.voyage == nullptr) continue;
      name.voyage->rank = order.source.number;
      name.voyage->fleet.stances = order.stances;
      if (sound) to_plot_.emplace_back(&name, name.voyage->at());
    }
    for (const AreaId at : drawn_on_) month_.world.coasts[at].harbour = quay(month_.coast(at)).left_in_harbour();
    for (; !to_plot_.empty(); to_plot_.pop_front()) plot(*to_plot_.front().first, to_plot_.front().second);
    for (const Name* name : ordered) check_exists(*name);
  }

 private:
  void refuse(const FleetOrder& order, Source source, std::optional<AreaId> where, Refused why) {
    month_.tell(std::vector<Witness>{{realm_, order.name}}, where, std::move(why), source);
  }

  void skip_from(const FleetOrder& order, std::size_t first, Cause cause) {
    for (std::size_t i = first; i < order.steps.size(); ++i) refuse(order, order.steps[i].source, {}, {cause});
  }

  void refuse_all(const FleetOrder& order, Source source, Refused why) {
    refuse(order, source, {}, std::move(why));
    skip_from(order, 0, Cause::after_fault);
  }

  void check_exists(const Name& name) {
    const FleetOrder& order = *name.order;
    if (name.voyage == nullptr && !name.promised && !order.create)
      refuse_all(order, order.source, {Cause::no_fleet, order.name});
    else if (order.stances.weather == WeatherStance::avoid)
      refuse(order, order.source, {}, {Cause::no_station});
  }

  Quay& quay(const Coast& coast) { return quays_.try_emplace(&coast, month_.rules, coast).first->second; }

  Voyage& form(const std::string& name, AreaId at, const Hulls& ships) {
    Coast& coast = month_.world.coasts.at(at);
    Fleet fleet{name, at};
    const bool claims = quay(coast).take(ships, fleet, coast);
    drawn_on_.insert(at);
    Voyage& voyage = sea_.add(realm_, std::move(fleet));
    voyage.claims = claims;
    return voyage;
  }

  bool create(const Name& name, const FleetOrder& order) {
    const NewFleet& wish = *order.create;
    if (name.voyage != nullptr) {
      refuse_all(order, wish.source, {Cause::name_taken, order.name});
      return false;
    }
    const auto obtainable = [&](const Coast& coast) {
      return wish.ships ? wish.ships->within(quay(coast).offer()) : quay(coast).offer();
    };
    const auto at = own_coast(month_, {realm_, wish.source}, wish.at,
                              [&](const Coast& coast) { return !obtainable(coast).empty(); });
    const Hulls found = at ? obtainable(month_.coast(*at)) : Hulls{};
    if (!found.empty()) sea_.log(form(order.name, *at, found), event::Formed{found}, wish.source);
    if (at && !wish.ships && found.empty()) refuse(order, wish.source, at, {Cause::too_few_ships});
    for (const auto& [kind, count] : at ? wish.ships.value_or(Hulls{}) : Hulls{})
      if (found[kind] < count)
        refuse(order, wish.source, at, {Cause::too_few_ships, month_.rules.ships[kind].id, count, found[kind]});
    if (found.empty()) skip_from(order, 0, Cause::after_fault);
    return !found.empty();
  }

  std::optional<Refused> promise(const step::Split& split, AreaId at) {
    Name& part = names_[text::fold(split.name)];
    if (part.voyage != nullptr || part.promised || (part.order != nullptr && part.order->create))
      return Refused{Cause::name_taken, split.name};
    part.promised = true;
    if (part.order != nullptr) to_plot_.emplace_back(&part, at);
    return std::nullopt;
  }

  /// Settles the step's places, and finds what is wrong with it whatever the month may bring.
  Course plot_step(Step& step, AreaId at) {
    const auto needs_shore = [&] {
      return Course{{}, month_.map.areas[at].country ? std::nullopt : std::optional(Refused{Cause::open_sea}), at};
    };
    const auto settle = [](std::vector<Place>& route, Course course) {
      route = course.areas;
      return course;
    };
    return std::visit(
        Match{[&](step::Sail& sail) { return settle(sail.route, plot_route(month_.map, at, sail.route)); },
              [&](step::Patrol& patrol) { return settle(patrol.route, plot_beat(month_.map, at, patrol.route)); },
              [&](step::Split& split) { return Course{{}, promise(split, at), at}; },
              [](step::Wait&) { return Course{}; }, [](step::Merge&) { return Course{}; },
              [&](auto&) { return needs_shore(); }},
        step.what);
  }

  void plot(Name& name, AreaId at) {
    const FleetOrder& order = *name.order;
    std::deque<Step>& steps = name.voyage != nullptr ? name.voyage->steps : name.planned;
    for (std::size_t i = 0; i < order.steps.size(); ++i) {
      Step step = order.steps[i];
      const Course course = plot_step(step, at);
      if (!course.fault || !course.areas.empty()) steps.push_back(step);
      if (course.fault) {
        refuse(order, step.source, course.stuck_at, *course.fault);
        skip_from(order, i + 1, is_sound(course.fault->cause) ? course.fault->cause : Cause::after_fault);
        return;
      }
      if (!course.areas.empty()) at = std::get<AreaId>(course.areas.back());
    }
  }

  Sea& sea_;
  Month& month_;
  RealmId realm_;
  std::map<std::string, Name>& names_;
  std::map<const Coast*, Quay> quays_;
  std::set<AreaId> drawn_on_;
  std::deque<std::pair<Name*, AreaId>> to_plot_;  ///< A fleet that a split forms starts where the split is made.
};

}  // namespace

void muster(Sea& sea) {
  for (const RealmId realm : sea.month.world.realms.ids()) Muster(sea, realm).run();
}

void stand_down(Sea& sea) {
  Month& month = sea.month;
  for (const RealmId realm : sea.names.ids())
    for (const auto& [key, name] : sea.names[realm])
      for (const Step& step : name.planned)
        month.tell(std::vector<Witness>{{realm, name.order->name}}, {}, Refused{Cause::never_formed}, step.source);

  for (Voyage& voyage : sea.voyages) {
    if (voyage.gone) continue;
    for (const Step& step : voyage.steps) {
      const bool first = &step == &voyage.steps.front();
      const auto* merge = std::get_if<step::Merge>(&step.what);
      const auto* sail = std::get_if<step::Sail>(&step.what);
      if (first && merge != nullptr)
        sea.log(voyage, Refused{Cause::never_met, merge->into}, step.source);
      else if (!first || !std::holds_alternative<step::Patrol>(step.what))
        sea.log(voyage, Refused{.cause = Cause::no_time, .wanted = sail != nullptr ? std::ssize(sail->route) : 0},
                step.source);
    }
    for (Step& step : voyage.steps) voyage.fleet.unfinished.push_back({{}, std::move(step.what)});
  }
  for (Voyage& voyage : sea.voyages)
    if (!voyage.gone) month.world.realms[voyage.realm].fleets.push_back(std::move(voyage.fleet));
}

}  // namespace sw::sea
