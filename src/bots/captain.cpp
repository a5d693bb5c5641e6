#include "bots/captain.hpp"

#include <algorithm>

#include "battle/field.hpp"
#include "bots/chart.hpp"
#include "bots/intelligence.hpp"
#include "bots/ships.hpp"
#include "rules/manning.hpp"

namespace sw::bots {
namespace {

class Captain {
 public:
  Captain(Council& council, const Fleet& fleet)
      : council_(council),
        rules_(council.rules),
        fleet_(fleet),
        shore_(council.map.areas[fleet.at].country),
        loading_(loading_cost(rules_, fleet.ships)) {
    for (const Ship& ship : fleet.ships) {
      const ShipClass& kind = rules_.ships[ship.kind];
      crew_ += kind.full_crew;
      least_crew_ += kind.least_crew;
      berths_ += kind.men;
      transports_ = transports_ || is_transport(kind);
    }
  }

  std::vector<std::string> decide() {
    if (supports_army_ashore()) return steps_;
    muster(berths_);
    if (speed_) chart_ = chart_from(council_, fleet_.at, attack_);
    if (speed_ && !make_landing()) {
      // With nowhere to land them, soldiers are more use ashore.
      muster(crew_);
      if (transports_ || !(blockade() || hunt() || bombard())) return_to_port();
    }
    if (steps_.empty() && speed_ && !transports_) patrol();
    if (shore_ && council_.owns(*shore_) && !sails_ && aboard_.total() < berths_) council_.ports.insert(*shore_);
    return steps_;
  }

 private:
  std::optional<CountryId> country_at(const Waypoint& point) const { return council_.map.areas[point.area].country; }

  /// Works out how the fleet would stand with up to `wanted` men aboard. `embark` gives the order.
  void muster(Count wanted) {
    const Troops ashore = shore_ ? carried_as(rules_, council_.spare(*shore_), Carriage::foot) : Troops{};
    const Count room = std::max<Count>(wanted - fleet_.troops.total(), 0);
    boarding_ = what_fits(rules_, fleet_.ships, fleet_.troops, ashore.portion(room));
    // A handful of passengers is not worth the time.
    if (fleet_.troops.total() >= crew_ && boarding_.total() * 8 < fleet_.troops.total()) boarding_ = {};
    take_stock();
    if (boarding_.empty() || (speed_ && loading_ <= speed_)) return;
    boarding_ = {};
    take_stock();
  }

  void take_stock() {
    aboard_ = fleet_.troops;
    aboard_ += boarding_;
    const Manning manning = man(rules_, fleet_.ships, aboard_);
    speed_ = manning.speed;
    attack_ = attack_of(rules_, fleet_.ships, manning);
    halves_left_ = speed_.halves - (boarding_.empty() ? 0 : loading_.halves);
    catapults_ = false;
    for (std::size_t place = 0; place < fleet_.ships.size(); ++place)
      catapults_ = catapults_ || (manning.berths[place].speed && rules_.ships[fleet_.ships[place].kind].catapults > 0);
  }

  void embark() {
    if (boarding_.empty()) return;
    steps_.push_back("load: " + written(rules_.troops, boarding_));
    council_.idle[*shore_] -= std::exchange(boarding_, {});
  }

  /// Sails as far towards the waypoint as the month allows. True if it gets there.
  bool sail(const Waypoint& to) {
    embark();
    std::vector<AreaId> route = route_to(chart_, to);
    const bool arrives = to.lanes * one_point.halves <= halves_left_;
    if (!arrives) route.resize(static_cast<std::size_t>(halves_left_ / one_point.halves));
    if (route.empty()) return arrives;
    halves_left_ -= static_cast<int>(route.size()) * one_point.halves;
    std::string list;
    for (const AreaId area : route) list += (list.empty() ? "" : ", ") + council_.name(area);
    steps_.push_back("sail: [" + list + "]");
    sails_ = true;
    if (const auto country = council_.map.areas[route.back()].country) council_.watched.insert(*country);
    return arrives;
  }

  /// The waypoint with the highest score above 0, and the nearest among equals.
  const Waypoint* best(const auto& score_of) const {
    const Waypoint* found = nullptr;
    Count highest = 0;
    for (const Waypoint& point : chart_) {
      const Count score = score_of(point);
      if (score > highest) found = &point;
      highest = std::max(highest, score);
    }
    return found;
  }

  bool outguns(AreaId area) const {
    return attack_ * 2 >= (ships_seen(council_, area) + engines_seen(council_, area)) * 3;
  }

  bool is_under_siege(CountryId country) const {
    const auto army = council_.realm.armies.find(country);
    return army != council_.realm.armies.end() && army->second.siege && council_.attacked.contains(country);
  }

  bool supports_army_ashore() {
    if (!shore_ || !is_under_siege(*shore_) || !council_.blockaded.insert(fleet_.at).second) return false;
    if (man(rules_, fleet_.ships, fleet_.troops).speed) steps_.emplace_back("patrol");
    return true;
  }

  Troops all_but(Count crews) const {
    Troops party = aboard_;
    return party -= carried_as(rules_, aboard_, Carriage::foot).portion(crews);
  }

  /// A fleet left empty is lost if the landing fails, so the crews go ashore only as they are needed.
  Troops landing_party(CountryId country) const {
    const auto is_ample = [&](const Troops& party) {
      return can_take(council_, party.portion(party.total() * 2 / 3), country);
    };
    if (Troops party = all_but(crew_); is_ample(party)) return party;
    const Troops party = all_but(least_crew_);
    return can_take(council_, party, country) ? party : aboard_;
  }

  Count promise_of_landing(const Waypoint& point) const {
    const auto country = country_at(point);
    if (!country || !council_.covets(*country) || council_.attacked.contains(*country) || loading_ > speed_ ||
        !outguns(point.area) || !can_take(council_, aboard_, *country))
      return 0;
    const Country& land = council_.map.countries[*country];
    const int halves = point.lanes * one_point.halves + loading_.halves;
    const int months = 1 + (std::max(halves - halves_left_, 0) + speed_.halves - 1) / speed_.halves;
    const Count worth = battle::worth_of(rules_, aboard_);
    // A country with borders is a foothold, from which the army can go on by land.
    Count prize = 2000 + land.income.gold + (land.borders.empty() ? 0 : 500);
    // Spikes cost the whole fleet, and a realm that has laid some has probably laid more.
    const auto owner = council_.view.owners[*country];
    if (has_spikes(council_, point.area)) return 0;
    if (owner && council_.spike_layers.contains(*owner)) prize /= 100;
    return share(prize, worth + 1, worth + 1 + 2 * defenders_of(council_, *country)) * 100 /
           (10 * months + point.lanes);
  }

  bool make_landing() {
    if (council_.men_in(aboard_) < rules_.conquest_men) return false;
    const Waypoint* beach = best([&](const Waypoint& point) { return promise_of_landing(point); });
    if (beach == nullptr) return false;
    const CountryId country = *country_at(*beach);
    if (!sail(*beach) || halves_left_ < loading_.halves) return true;
    const Troops party = landing_party(country);
    steps_.push_back("land: " + (party == aboard_ ? "all" : written(rules_.troops, party)));
    council_.attacked.insert(country);
    council_.plan_battle(country, true);
    return true;
  }

  bool blockade() {
    const Waypoint* station = best([&](const Waypoint& point) -> Count {
      const auto country = country_at(point);
      return country && is_under_siege(*country) && !council_.blockaded.contains(point.area) && outguns(point.area) &&
             point.lanes <= speed_.halves;
    });
    if (station == nullptr || !speed_) return false;
    council_.blockaded.insert(station->area);
    if (sail(*station)) steps_.emplace_back("patrol");
    return true;
  }

  bool hunt() {
    const Waypoint* prey = best([&](const Waypoint& point) -> Count {
      const bool its_business = council_.temper.raids || council_.view.owner(point.area) == council_.view.id;
      const bool in_reach = point.lanes > 0 && point.lanes * one_point.halves <= halves_left_;
      return its_business && in_reach && outguns(point.area) ? ships_seen(council_, point.area) : 0;
    });
    if (prey != nullptr) sail(*prey);
    return prey != nullptr;
  }

  /// Goes for a yard that it knows of, or else to look at a coast that it does not know.
  bool bombard() {
    if (!council_.temper.raids || !catapults_ || attack_ < 2 * Count{rules_.coasts.trebuchets.attack}) return false;
    const auto& surveys = council_.realm.surveys;
    const Waypoint* coast = best([&](const Waypoint& point) -> Count {
      const auto owner = council_.view.owner(point.area);
      if (!owner || !council_.is_enemy(*owner) || !outguns(point.area) || point.lanes > speed_.halves / 2) return 0;
      const auto survey = surveys.find(point.area);
      if (survey != surveys.end()) return survey->second.yard ? 2 : 0;
      return council_.view.castles[*country_at(point)] != Castle::none ? 1 : 0;
    });
    if (coast == nullptr) return false;
    if (sail(*coast) && halves_left_ >= one_point.halves)
      steps_.push_back(fmt::format("bombard: {}", halves_left_ / one_point.halves));
    return true;
  }

  /// Makes for the coast with the most men and ships to add to the fleet.
  void return_to_port() {
    const Count room = std::max<Count>(berths_ - fleet_.troops.total(), 0);
    const Waypoint* port = best([&](const Waypoint& point) -> Count {
      const auto country = country_at(point);
      if (!country || !council_.owns(*country) || council_.is_besieged(*country)) return 0;
      const Coast* coast = council_.coast(point.area);
      const bool yard = coast != nullptr && coast->yard;
      const Count men = std::min(council_.men_in(council_.spare(*country)), room);
      return (1 + men + (yard ? rules_.conquest_men / (transports_ ? 4 : 1) : 0)) * 100 / (3 + point.lanes);
    });
    if (port == nullptr || !speed_) return;
    if (port->lanes > 0 || !transports_) sail(*port);
    council_.ports.insert(*country_at(*port));
    if (port->lanes > 0 || !steps_.empty() || !transports_) return;
    // Passengers with nowhere to go are put ashore, where they can march and defend.
    const Count passengers = fleet_.troops.total() - crew_;
    if (passengers > 0 && loading_ <= speed_ && !has_spikes(council_, fleet_.at) && threat_to(council_, *shore_) > 0)
      steps_.push_back("land: " +
                       written(rules_.troops, carried_as(rules_, fleet_.troops, Carriage::foot).portion(passengers)));
  }

  void patrol() {
    if (council_.view.owner(fleet_.at) == council_.view.id) steps_.emplace_back("patrol");
  }

  Council& council_;
  const Rules& rules_;
  const Fleet& fleet_;
  std::optional<CountryId> shore_;
  Points loading_;
  Count crew_ = 0;
  Count least_crew_ = 0;
  Count berths_ = 0;
  bool transports_ = false;

  Troops boarding_;
  Troops aboard_;
  Points speed_;
  Count attack_ = 0;
  bool catapults_ = false;
  int halves_left_ = 0;

  Chart chart_;
  bool sails_ = false;
  std::vector<std::string> steps_;
};

}  // namespace

std::vector<std::string> steps_for(Council& council, const Fleet& fleet) { return Captain(council, fleet).decide(); }

}  // namespace sw::bots
