#include "sea/encounter.hpp"

#include <algorithm>
#include <set>

#include "sea/engagement.hpp"
#include "sea/regroup.hpp"

namespace sw::sea {
namespace {

/// The areas that the enemy came from or is making for.
std::set<AreaId> bearings_of(const Host& enemy) {
  std::set<AreaId> bearings;
  for (const Member& member : enemy.members) {
    if (member.voyage->came_from && member.voyage->fresh) bearings.insert(*member.voyage->came_from);
    if (member.voyage->doing == Doing::sailing) bearings.insert(member.voyage->heading);
  }
  return bearings;
}

/// A fleet that has sailed into an enemy goes back the way it came: only running gets past. One that is come upon
/// turns away from the enemy, and towards a friendly shore if it has the choice.
AreaId refuge_for(const Sea& sea, const Voyage& voyage, const std::set<AreaId>& enemy_bearings) {
  const Month& month = sea.month;
  if (voyage.came_from && voyage.fresh) return *voyage.came_from;
  std::vector<AreaId> lanes = month.map.areas[voyage.at()].lanes;
  sea.dice("refuge", voyage, month.now.ticks).shuffle(lanes);
  return std::ranges::max(lanes, {}, [&](AreaId area) {
    const auto owner = month.owner(area);
    return std::tuple{!enemy_bearings.contains(area), area == voyage.came_from,
                      owner ? month.treaty(voyage.realm, *owner) : Treaty::peace};
  });
}

bool any_engage(const Host& host) {
  return host.coast || std::ranges::any_of(host.members, [](const Member& member) { return member.stance.engages(); });
}

/// One encounter, from first sight until all have gone their ways.
class Meeting {
 public:
  Meeting(Sea& sea, const Encounter& encounter) : sea_(sea), encounter_(encounter) {}

  void play() {
    Encounter stand{encounter_.area, {}, encounter_.on_lane};
    Voyages all;
    for (std::size_t side = 0; side < 2; ++side) {
      bearings_[side] = bearings_of(encounter_.hosts[side]);
      for (const Member& member : encounter_.hosts[side].members) all.push_back(member.voyage);
    }
    for (std::size_t side = 0; side < 2; ++side) stand.hosts[side] = those_who_stand(side);
    const auto present = [](const Host& host) { return host.coast || !host.members.empty(); };
    if (present(stand.hosts[0]) && present(stand.hosts[1]))
      fight(stand);
    else
      sea_.month.tell(witnesses_of(all), encounter_.area, event::Passed{});
    for (std::size_t side = 0; side < 2; ++side) flee(side);
    for (std::size_t side = 0; side < 2; ++side) disperse(side);
  }

 private:
  Host those_who_stand(std::size_t side) const {
    const bool threatened = any_engage(encounter_.hosts[1 - side]);
    Host host{{}, encounter_.hosts[side].coast};
    for (const Member& member : encounter_.hosts[side].members)
      if (member.stance.engages() || (member.stance.tactic == Tactic::run && threatened))
        host.members.push_back(member);
    return host;
  }

  void fight(const Encounter& battle) {
    const battle::Sides result = engage(sea_, battle);
    for (std::size_t side = 0; side < 2; ++side) {
      const auto& members = battle.hosts[side].members;
      for (std::size_t i = 0; i < members.size(); ++i) {
        const battle::Squadron& squadron = result[side].squadrons[i];
        if (squadron.chased) chasers_.insert(members[i].voyage);
        if (squadron.exit == battle::Exit::retreated) retreating_.insert(members[i].voyage);
      }
    }
  }

  /// Those of the other side who are still fit to chase, and faster than `speed`.
  Host hunters_of(std::size_t side, Points speed) const {
    Host hunters;
    for (const Member& member : encounter_.hosts[1 - side].members)
      if (member.stance.tactic == Tactic::chase && member.voyage->crewed() && !retreating_.contains(member.voyage) &&
          member.voyage->manning.speed > speed)
        hunters.members.push_back(member);
    return hunters;
  }

  void flee(std::size_t side) {
    const bool threatened = any_engage(encounter_.hosts[1 - side]);
    std::map<Points, Host> by_speed;
    for (const Member& member : encounter_.hosts[side].members) {
      if (member.stance.tactic != Tactic::flee) continue;
      // Its parts go the way that it would have.
      const AreaId refuge = refuge_of(*member.voyage, side);
      for (Voyage* part : threatened ? scatter(sea_, *member.voyage) : Voyages{member.voyage}) {
        fleeing_[side].emplace_back(part, refuge);
        if (part->crewed()) by_speed[part->manning.speed].members.push_back({part, {}});
      }
    }
    if (by_speed.empty()) return;
    for (const Member& hunter : hunters_of(side, {}).members) chasers_.insert(hunter.voyage);
    for (const auto& [speed, quarry] : by_speed)
      if (const Host hunters = hunters_of(side, speed); !hunters.members.empty())
        fight({encounter_.area, {hunters, quarry}, encounter_.on_lane});
  }

  AreaId refuge_of(const Voyage& voyage, std::size_t side) const {
    return encounter_.on_lane ? voyage.at() : refuge_for(sea_, voyage, bearings_[1 - side]);
  }

  void fall_back(Voyage& voyage, AreaId to, bool fled) {
    if (!voyage.crewed()) return;
    sea_.interrupt(voyage);
    leave_stranded(sea_, voyage);
    const bool forced = voyage.spent + time_for(one_point, voyage.manning.speed) > month_end;
    sea_.log(voyage, event::FellBack{to, fled, forced});
    sea_.end_steps(voyage, Cause::broke_off);
    voyage.fell_back = sea_.month.now;
    if (to != voyage.at()) sea_.move(voyage, to);
    if (!forced) return;
    for (Ship& ship : voyage.fleet.ships) ship.weary = 2;  // The rest of this month, and all of the next.
    sea_.refit(voyage);
  }

  void disperse(std::size_t side) {
    for (const auto& [part, refuge] : fleeing_[side]) fall_back(*part, refuge, true);
    for (const Member& member : encounter_.hosts[side].members) {
      Voyage& voyage = *member.voyage;
      if (voyage.gone) continue;
      if (retreating_.contains(&voyage)) {
        fall_back(voyage, refuge_of(voyage, side), false);
      } else if (chasers_.contains(&voyage)) {
        sea_.log(voyage, event::Chased{});
        sea_.end_steps(voyage, Cause::broke_off);
      }
    }
  }

  Sea& sea_;
  const Encounter& encounter_;
  std::array<std::set<AreaId>, 2> bearings_;
  std::array<std::vector<std::pair<Voyage*, AreaId>>, 2> fleeing_;
  std::set<const Voyage*> chasers_;  ///< These two are only looked in, never walked: pointers have no fair order.
  std::set<const Voyage*> retreating_;
};

}  // namespace

BattleStance stance_of(const Sea& sea, const Voyage& voyage, bool occupying) {
  const Stances& given = voyage.fleet.stances;
  BattleStance stance = (occupying ? given.occupy : given.passing).value_or(BattleStance{});
  if (occupying && !stance.engages()) stance = {Tactic::engage, Percent{0}};
  if (voyage.fell_back == sea.month.now || sea.month.map.areas[voyage.at()].lanes.empty()) {
    stance.retreat_at.reset();
    if (stance.tactic == Tactic::flee) stance.tactic = Tactic::run;
  }
  return stance;
}

void play_out(Sea& sea, const Encounter& encounter) { Meeting(sea, encounter).play(); }

}  // namespace sw::sea
