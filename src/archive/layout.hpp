#pragma once
// The stored form of each struct: an array of these fields, in this order. A list that misses a field does not compile.
//
// Old archives must go on opening. So add a field only at the end of its struct, where its absence leaves the default,
// and never reorder fields, enum values or the sorts of a variant.

#include <tuple>

#include "month/events.hpp"
#include "rules/rules.hpp"

namespace sw::archive {

#define STORED(Type, ...)                      \
  template <class T>                           \
    requires std::same_as<const T, const Type> \
  auto fields_of(T& value) {                   \
    auto& [__VA_ARGS__] = value;               \
    return std::tie(__VA_ARGS__);              \
  }

STORED(Goods, gold, wood, stone)
STORED(Position, x, y)
STORED(Country, id, name, coasts, borders, income, position, terrain, castle, garrison, outline)
STORED(Area, id, name, country, facing, lanes, position, edge)
STORED(Map, name, countries, areas, starts, excerpt)
STORED(Uncharted, typed)

STORED(Hold, horses, engines)
STORED(ShipClass, id, number, men, least_crew, full_crew, cost, upkeep, move, loading, catapults, strength, attack,
       needs_yard, tows, ignored_by_coasts, barge)
STORED(TroopKind, id, one, carriage, panic)
STORED(YardKind, id, strength, works_from, months, gold, material, builds, upgrade_from)
STORED(Battery, attack, strength, number)
STORED(Construction, cost, months)
STORED(CoastRules, catapult_troops, catapults, most_catapults, least_catapults, trebuchets, trebuchet_works,
       spike_works, spike_removal, spike_deaths, bombard_damage)
STORED(RepairRules, yard, ship, trebuchets)
STORED(WeatherRules, storm_chance, seasons, blows_out, wind_shifts, strongest, outcomes, damage, overboard, sinking,
       wrecked, wrong_coast)
STORED(SerpentRules, count, move, deep_liking, surfaces, attack, strength, bite, appetite, gives_up, escape,
       replaced_after, aground_deaths, harbour_rounds, harbour_followed, harbour_attacked, harbour_deaths,
       harbour_delay)
STORED(BattleRules, model, die, most_rounds, prisoners)
STORED(Outfit, treasury, plans, yard, ships, troops)
STORED(Rules, ships, troops, yards, upgrade_months, repairs, coasts, weather, serpents, battle, outfit, first_month,
       short_crew_speed, forced_march, rot, conquest_men, wreck_found, wreck_months, memory_months, most_forces_sighted,
       most_ships, source)
STORED(Setting, rules, map)

STORED(Source, line, number)
STORED(step::Sail, route)
STORED(step::Load, troops)
STORED(step::Land, troops)
STORED(step::Bombard, points)
STORED(step::Wait, points)
STORED(step::Patrol, route)
STORED(step::Split, name, ships, troops)
STORED(step::Merge, into)
STORED(Step, source, what)
STORED(BattleStance, tactic, retreat_at)
STORED(Stances, weather, serpents, passing, occupy, land_apart)

STORED(Ship, kind, strength, weary)
STORED(Fleet, name, at, ships, troops, stances, unfinished)
STORED(Army, troops, dismantled, just_landed)
STORED(Yard, kind, strength, months_left, upgrade)
STORED(Hull, kind, claimed_by)
STORED(Defences, catapults, trebuchets, spikes)
STORED(Coast, yard, slips, harbour, defences, building)
STORED(Force, realm, ships, carrying)
STORED(Sighting, month, day, force)
STORED(Survey, month, yard, catapults, trebuchets, spikes)
STORED(Banner, id, name)
STORED(Realm, treasury, plans, fleets, armies, prisoners, declared, offered, sightings, surveys)
STORED(Serpent, at, strength, returns_in)
STORED(World, month, banners, realms, owners, coasts, serpents, wrecks)

STORED(Refused, cause, subject, wanted, done, areas, price)
STORED(Misread, line, text, unchecked)
STORED(event::Booked, account, goods)
STORED(event::Declared, by, towards, treaty, before, after)
STORED(event::LaidDown, kind, count)
STORED(event::Launched, ships)
STORED(event::YardWork, kind, stage)
STORED(event::DefenceWork, kind, stage, catapults)
STORED(event::Repaired, subject, points)
STORED(event::Rotted, ships)
STORED(event::Reassembled, country, engines)
STORED(event::WreckStudied, kind)
STORED(event::Conquered, country, by, from, prizes)
STORED(event::NotConquered, country, hindrance)
STORED(event::Invaded, country, by, about)
STORED(event::Ruled, text)
STORED(event::Formed, ships)
STORED(event::Loaded, troops, cost)
STORED(event::Landed, troops, cost, foreign)
STORED(event::Sailed, from, speed, shore)
STORED(event::Waited, cost)
STORED(event::Parted, parting, from, name, ships)
STORED(event::Merged, from, into, ships)
STORED(event::Sighted, forces, more_ships)
STORED(event::Surveyed, survey)
STORED(event::Storm, wind, force, refuge, outcome, roll, out_of, damage, blown_to)
STORED(event::Trial, needs, roll)
STORED(event::SerpentRound, escape, prey, attack, die, serpent_die, damage_taken, damage_dealt, sunk, gives_up)
STORED(event::SerpentMet, stance, panic, no_shore, followed, rounds, end)
STORED(battle::Blows, attack, die, numbers, damage_taken, sunk, destroyed, breaks_off)
STORED(event::Party, forces, coast, catapults, trebuchets, ran)
STORED(event::Battle, parties, rounds, winner, on_lane)
STORED(event::FellBack, to, fled, forced_march)
STORED(event::PrisonersTaken, from, troops)
STORED(event::Bombarded, by, yard, numbers, catapults, damage, strength_left)
STORED(event::Captured, ships)
STORED(event::Spiked, realm)
STORED(event::Lost, doom, ships, troops, whole_fleet)
STORED(Witness, realm, fleet)
STORED(Event, witnesses, when, where, order, what)

#undef STORED

/// These are stored as what they wrap.
template <class T>
concept Wrapper = requires(T value) { value.halves; } || requires(T value) { value.hundredths; } || requires(T value) {
  value.ticks;
} || requires(T value) { value.counts; } || requires(T value) { value.rows; };

}  // namespace sw::archive
