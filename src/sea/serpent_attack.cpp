#include "sea/serpent_attack.hpp"

#include <algorithm>

#include "sea/shore.hpp"

namespace sw::sea {
namespace {

using event::SerpentEnd;

class SerpentAttack {
 public:
  SerpentAttack(Sea& sea, Voyage& voyage, Serpent& serpent, Dice& dice)
      : sea_(sea),
        rules_(sea.rules.serpents),
        voyage_(voyage),
        ships_(voyage.fleet.ships),
        serpent_(serpent),
        dice_(dice) {}

  void play() {
    choose_stance();
    std::optional<SerpentEnd> end;
    if (record_.stance == SerpentStance::run_aground) end = SerpentEnd::aground;
    while (!end) end = next_round();
    record_.end = *end;
    sea_.log(voyage_, record_);

    if (end == SerpentEnd::aground) {
      wreck(sea_, voyage_, std::vector<bool>(ships_.size(), true), rules_.aground_deaths);
      return;
    }
    sea_.lose_the_holed(voyage_, event::Doom::serpent);
    if (end == SerpentEnd::slain) serpent_.returns_in = rules_.replaced_after;
    if (end == SerpentEnd::hid_and_attacked) sea_.lose_men(voyage_, rules_.harbour_deaths, event::Doom::inhabitants);
    if (end == SerpentEnd::hid || end == SerpentEnd::hid_and_attacked)
      sea_.delay(voyage_, time_for(rules_.harbour_delay, pace_of(sea_.rules, ships_, voyage_.manning)));
  }

 private:
  event::Trial attempt(Percent chance) { return {chance, dice_.roll(Percent::all)}; }

  /// The crews' chance of panic: that of each kind of men, by its share of them.
  Percent panic_chance() const {
    const Troops men = men_among(sea_.rules, voyage_.fleet.troops);
    Count sum = 0;
    for (const auto& [kind, count] : men) sum += count * sea_.rules.troops[kind].panic.hundredths;
    return {static_cast<int>(share(sum, 1, men.total()))};
  }

  void choose_stance() {
    SerpentStance& stance = record_.stance = voyage_.fleet.stances.serpents.value_or(SerpentStance::run);
    if (!sea_.month.map.areas[voyage_.at()].country) {
      record_.no_shore = stance == SerpentStance::run_aground || stance == SerpentStance::run_a_harbour;
      if (record_.no_shore) stance = SerpentStance::run;
    } else if (stance != SerpentStance::run_aground) {
      record_.panic = attempt(panic_chance());
      if (record_.panic->passed()) stance = SerpentStance::run_aground;
    }
  }

  Points speed_of(std::size_t ship) const { return voyage_.manning.berths[ship].speed; }

  /// The slowest ship afloat, the larger among equals.
  std::optional<std::size_t> prey() const {
    const auto rank = [&](std::size_t i) { return std::pair{speed_of(i), -sea_.rules.ships[ships_[i].kind].number}; };
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < ships_.size(); ++i)
      if (ships_[i].strength > 0 && (!found || rank(i) < rank(*found))) found = i;
    return found;
  }

  Percent escape_chance(std::size_t slowest) const {
    const auto move = static_cast<std::size_t>(speed_of(slowest).halves / 2);
    return rules_.escape[std::min(move, rules_.escape.size() - 1)];
  }

  /// A fleet that is not fighting is at the oars: only its catapults strike back, and the ship that is seized.
  void exchange_blows(event::SerpentRound& round, std::size_t seized) {
    Count numbers = 0;
    for (std::size_t i = 0; i < ships_.size(); ++i) {
      const ShipClass& kind = sea_.rules.ships[ships_[i].kind];
      const bool strikes = record_.stance == SerpentStance::fight || kind.catapults > 0 || i == seized;
      if (ships_[i].strength == 0 || !speed_of(i) || kind.barge || !strikes) continue;
      round.attack += kind.attack;
      numbers += kind.number;
    }
    round.prey = ships_[seized].kind;
    round.die = dice_.roll(sea_.rules.battle.die);
    round.serpent_die = dice_.roll(sea_.rules.battle.die);
    const Count behind = rules_.attack + round.serpent_die - round.attack - round.die;
    round.damage_taken = static_cast<int>(std::clamp<Count>(behind, 0, rules_.bite));
    round.damage_dealt = std::max<Count>(-behind, 0) + numbers;
    ships_[seized].strength = std::max(ships_[seized].strength - round.damage_taken, 0);
    serpent_.strength = static_cast<int>(std::max<Count>(serpent_.strength - round.damage_dealt, 0));
    round.sunk = ships_[seized].strength == 0;
  }

  std::optional<SerpentEnd> reach_cover() {
    record_.followed = dice_.chance(rules_.harbour_followed);
    if (record_.followed) return std::nullopt;
    const auto owner = sea_.month.owner(voyage_.at());
    const bool hostile = !owner || sea_.month.at_war(voyage_.realm, *owner);
    return hostile && dice_.chance(rules_.harbour_attacked) ? SerpentEnd::hid_and_attacked : SerpentEnd::hid;
  }

  std::optional<SerpentEnd> next_round() {
    const bool making_for_cover = record_.stance == SerpentStance::run_a_harbour && !record_.followed;
    if (making_for_cover && std::ssize(record_.rounds) >= rules_.harbour_rounds) return reach_cover();

    const std::size_t seized = *prey();
    event::SerpentRound& round = record_.rounds.emplace_back();
    if (record_.stance != SerpentStance::fight && !making_for_cover) round.escape = attempt(escape_chance(seized));
    if (round.escape && round.escape->passed()) return SerpentEnd::escaped;

    exchange_blows(round, seized);
    if (serpent_.strength == 0) return SerpentEnd::slain;
    if (!prey()) return SerpentEnd::all_lost;
    if (round.sunk && ++eaten_ == rules_.appetite) return SerpentEnd::sated;
    if (!round.sunk && round.damage_taken == rules_.bite) round.gives_up = attempt(rules_.gives_up);
    if ((round.gives_up && round.gives_up->passed()) || std::ssize(record_.rounds) >= sea_.rules.battle.most_rounds)
      return SerpentEnd::gave_up;
    return std::nullopt;
  }

  Sea& sea_;
  const SerpentRules& rules_;
  Voyage& voyage_;
  std::vector<Ship>& ships_;
  Serpent& serpent_;
  Dice& dice_;
  event::SerpentMet record_;
  int eaten_ = 0;
};

}  // namespace

void serpent_attacks(Sea& sea, Voyage& voyage, Serpent& serpent, Dice& dice) {
  SerpentAttack(sea, voyage, serpent, dice).play();
}

}  // namespace sw::sea
