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
STORED(TroopKind, id, one, carriage, panic, cost, pay, worth, morale, hit_dice, pikes)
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
       most_ships, source, land)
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
STORED(Yard, kind, strength, months_left, upgrade)
STORED(Hull, kind, claimed_by)
STORED(Defences, catapults, trebuchets, spikes)
STORED(Coast, yard, slips, harbour, defences, building)
STORED(Force, realm, ships, carrying)
STORED(Sighting, month, day, force)
STORED(Survey, month, yard, catapults, trebuchets, spikes)
STORED(Banner, id, name, fallen)
STORED(Realm, treasury, plans, fleets, armies, prisoners, declared, offered, sightings, surveys, scouted, commanders,
       captives, meteorology, landless_months, modifiers)
STORED(Serpent, at, strength, returns_in)
STORED(World, month, banners, realms, owners, coasts, serpents, wrecks, castles, lands, garrisons, ending)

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
STORED(BattlePlan, flanks, charge, behind_walls, sally)
STORED(SiegePlan, build, assault, screen)
STORED(Siege, hunger, hours)
STORED(Army, troops, dismantled, just_landed, plan, siege_plan, siege, leaderless)
STORED(Commander, name, fleet, army, post, wound, wound_months, abed, disabilities, old_wound_since, held_by, dead)
STORED(Captive, realm, name)
STORED(Land, building, months_left, station, besieged)
STORED(Camp, realm, men, error, commonest, exactly)
STORED(Scouting, month, camps)

STORED(Ending, victory, winners)

STORED(Band, least, most)
STORED(FieldRules, die, phases_to_win, three_flanks_from, superiority_step, most_superiority, overrun, rough_terrain,
       no_orders, dead_commander, loser_losses, winner_losses)
STORED(RoutRules, least_reserve, pursuit, rearguard_won, screened_from, screened, overtaken, no_rearguard)
STORED(ChargeRules, pikes, retreat_from, rout_from, against_retreat, against_rout, against_prone)
STORED(SiegeRules, holds, garrison, hours, hours_a_month, hours_on_arrival, defender, catapult, tower, relief, screen)
STORED(CommanderRules, gold, most, bonus, exposure, surrounded, fates, escape_from, abed_months, wound_months,
       serious_wound, minor_wound, crippled_arm, old_wound, old_wound_years)
STORED(ScoutRules, gold, always_seen, found_from, counter_scouted, errors)
STORED(SpyRules, gold, most, succeeds, caught)
STORED(ResearchRules, slots, gold, meteorology, forecast_lanes)
STORED(VictoryRules, countries, last_month, landless_months)
STORED(LandRules, field, rout, charge, siege, commanders, scouts, spies, research, victory, buildings, recruits,
       desertion, neutrals, most_press)

STORED(battle::Nerve, morale, roll)
STORED(battle::Charge, by, riders, affected, chargers, charged, rally)
STORED(battle::FlankRoll, charge, bonus, dice, winner)
STORED(battle::Rout, rearguard, screen_roll, percent, lost)
STORED(battle::FieldResult, phases, winner, rout, lost)

STORED(event::Recruited, country, troops)
STORED(event::BuildingWork, country, kind, finished)
STORED(event::Researched, kind, slots_left)
STORED(event::Forecast, storms)
STORED(event::SpyReturned, errand, country, kind, found, caught, camps, coasts)
STORED(event::SpyCaught, country, from)
STORED(event::Scouted, country, camps)
STORED(event::HandedOver, from, to, traded, goods, plans, prisoners, commanders)
STORED(event::Press, from, text)
STORED(event::Proclaimed, by, with, treaty)
STORED(event::ChangedHands, country, to, from)
STORED(event::RealmFell, realm, resigned)
STORED(event::Marched, from, to, troops, turned_back)
STORED(event::ArmyInBattle, realms, men)
STORED(event::LandBattle, country, armies, assault, result, dead)
STORED(event::Retreated, from, to)
STORED(event::LostAshore, country, how, troops)
STORED(event::CaptivesTaken, country, from, troops)
STORED(event::Besieged, country, by, news, months_left)
STORED(event::Appointed, name)
STORED(event::Fated, name, realm, lot, roll, disability, captor)

STORED(Witness, realm, fleet)
STORED(Event, witnesses, when, where, order, what)

#undef STORED

/// These are stored as what they wrap.
template <class T>
concept Wrapper = requires(T value) { value.halves; } || requires(T value) { value.hundredths; } || requires(T value) {
  value.ticks;
} || requires(T value) { value.counts; } || requires(T value) { value.rows; };

}  // namespace sw::archive
