#include "study/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "read/founding.hpp"
#include "turn/resolve.hpp"

namespace sw::study {
namespace {

World first_world(const Setting& setting, std::size_t realms, const Digest& secret) {
  World world;
  world.owners = Owners(setting.map.countries.size());
  for (const Country& country : setting.map.countries) world.castles.add(country.castle);
  const yaml::Node entry = yaml::parse("{id: seat}");
  for (std::size_t seat = 1; seat <= realms; ++seat) {
    world.banners.add({fmt::format("seat-{:04}", seat), fmt::format("Seat {}", seat)});
    world.realms.add({});
  }
  // A realm that comes alone is dealt the first start that is free.
  for (const RealmId realm : world.realms.ids()) read::deal_out_starts(setting, world, {{realm, &entry}}, secret);
  read::raise_garrisons(setting, world);
  return world;
}

Count count_of(const Orders& orders) {
  std::size_t count = orders.works.size() + orders.recruits.size() + orders.armies.size() + orders.research.size() +
                      orders.scouts.size() + orders.faults.size();
  for (const FleetOrder& fleet : orders.fleets) count += 1 + fleet.steps.size();
  return static_cast<Count>(count);
}

bool is_mishap(const Happening& what) {
  return std::holds_alternative<event::Storm>(what) || std::holds_alternative<event::SerpentMet>(what) ||
         std::holds_alternative<event::Battle>(what);
}

}  // namespace

OrderCounts& OrderCounts::operator+=(const OrderCounts& other) {
  given += other.given;
  refused += other.refused;
  cut_short += other.cut_short;
  return *this;
}

Match::Match(const Setting& setting, std::vector<bots::Temper> tempers, const Digest& secret)
    : setting_(setting),
      tempers_(std::move(tempers)),
      secret_(secret),
      world_(first_world(setting, tempers_.size(), secret)),
      lexicon_(setting, world_.banners) {}

Table<RealmId, View> Match::views() const { return views_of(masthead_, setting_.rules, setting_.map, world_, {}); }

void Match::play_month() {
  AllOrders all(tempers_.size());
  for (const View& view : views()) {
    if (view.banner().fallen) continue;
    const std::string file = bots::orders_for(tempers_[static_cast<std::size_t>(view.id)], view);
    all[view.id] = read::orders(yaml::parse(file), lexicon_, view.id);
    orders_.given += count_of(all[view.id]);
  }
  events_ = turn::resolve(setting_.rules, setting_.map, world_, all, secret_);
  count_refusals();
}

void Match::count_refusals() {
  std::set<std::pair<RealmId, std::string>> troubled;
  std::set<RealmId> lost_land;
  for (const Event& event : events_) {
    if (const auto* conquest = std::get_if<event::ChangedHands>(&event.what); conquest != nullptr && conquest->from)
      lost_land.insert(*conquest->from);
    if (is_mishap(event.what))
      for (const Witness& witness : event.witnesses)
        if (!witness.fleet.empty()) troubled.emplace(witness.realm, witness.fleet);
  }
  refusals_.clear();
  std::set<std::tuple<RealmId, int, int>> counted;
  for (const Event& event : events_) {
    const auto* why = std::get_if<Refused>(&event.what);
    if (why == nullptr && !std::holds_alternative<Misread>(event.what)) continue;
    const Witness& witness = event.witnesses[0];
    if (!counted.emplace(witness.realm, event.order.line, event.order.number).second) continue;
    const bool overrun = why != nullptr && lost_land.contains(witness.realm) &&
                         (why->cause == Cause::out_of_reach || why->cause == Cause::not_your_country);
    if (overrun || troubled.contains({witness.realm, witness.fleet})) {
      ++orders_.cut_short;
    } else {
      ++orders_.refused;
      refusals_.push_back(&event);
    }
  }
}

}  // namespace sw::study
