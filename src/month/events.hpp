#pragma once
// What happens in a month. Every witness of an event may know all of it. Wording lives with the reports.

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "battle/battle.hpp"
#include "month/realm_events.hpp"
#include "month/refusal.hpp"
#include "orders/orders.hpp"

namespace sw {
namespace event {

// At home

enum class Account : std::uint8_t {
  income,
  ships,
  yards,
  defences,
  repairs,
  ship_upkeep,
  rulings,
  recruits,
  troop_pay,
  buildings,
  commanders,
  research,
  spies,
  gifts
};
/// The only way that a treasury changes. Spending is negative.
struct Booked {
  Account account{};
  Goods goods;
};
struct FormPlayed {};
struct Declared {
  RealmId by{};
  RealmId towards{};
  Treaty treaty{};
  Treaty before{};  ///< Between the two, at the start of the month.
  Treaty after{};   ///< From the next.
};
struct LaidDown {
  ShipClassId kind{};
  Count count = 0;
};
struct Launched {
  Hulls ships;
};
enum class Stage : std::uint8_t { begun, upgrading, finished, removed };
struct YardWork {
  YardKindId kind{};
  Stage stage{};
};
struct DefenceWork {
  Defence kind{};
  Stage stage{};
  Count catapults = 0;
};
struct Repaired {
  work::Subject subject{};
  Count points = 0;
};
struct Rotted {
  Hulls ships;
};
struct Reassembled {
  CountryId country{};
  Troops engines;
};
struct WreckStudied {
  ShipClassId kind{};
};
struct Conquered {
  CountryId country{};
  RealmId by{};
  std::optional<RealmId> from;
  Hulls prizes;
};
enum class Hindrance : std::uint8_t { too_few, defended, contested };
struct NotConquered {
  CountryId country{};
  Hindrance hindrance{};
};
/// The owner sees a foreign army in its country.
struct Invaded {
  CountryId country{};
  RealmId by{};
  Count about = 0;
};
/// The referee's word on a ruling.
struct Ruled {
  std::string text;
};

// At sea

struct Formed {
  Hulls ships;
};
struct Loaded {
  Troops troops;
  Points cost;
};
struct Landed {
  Troops troops;
  Points cost;
  bool foreign = false;
};
struct Sailed {
  AreaId from{};
  Points speed;
  std::optional<RealmId> shore;  ///< Whose it was on the day.
};
struct Waited {
  Points cost;
};
struct OnPatrol {};
enum class Parting : std::uint8_t { ordered, left_behind, scattered };
struct Parted {
  Parting parting{};
  std::string from;
  std::string name;  ///< Empty if the ships went into harbour.
  Hulls ships;
};
struct Merged {
  std::string from;
  std::string into;
  Hulls ships;
};
struct Disbanded {};
struct Sighted {
  std::vector<Force> forces;
  Count more_ships = 0;  ///< Beyond the forces that lookouts can tell apart.
};
struct Surveyed {
  Survey survey;
};

enum class Refuge : std::uint8_t { rode_out, sheltered, invaded, surrendered, avoided };
struct Storm {
  Compass wind{};  ///< Where it blows from.
  int force = 0;
  Refuge refuge{};
  StormOutcome outcome{};  ///< Of riding it out.
  int roll = 0;
  int out_of = 0;
  Count damage = 0;
  std::optional<AreaId> blown_to;
};

/// A chance, and the roll against it, both in hundredths of a percent.
struct Trial {
  Percent needs;
  int roll = 0;

  bool passed() const { return roll <= needs.hundredths; }
};
struct SerpentRound {
  std::optional<Trial> escape;  ///< If passed, nothing else happens in the round.
  ShipClassId prey{};
  Count attack = 0;
  int die = 0;
  int serpent_die = 0;
  int damage_taken = 0;
  Count damage_dealt = 0;
  bool sunk = false;
  std::optional<Trial> gives_up;
};
enum class SerpentEnd : std::uint8_t { escaped, gave_up, sated, slain, all_lost, aground, hid, hid_and_attacked };
struct SerpentMet {
  SerpentStance stance{};  ///< As carried out.
  std::optional<Trial> panic;
  bool no_shore = false;  ///< The stance ordered needed one.
  bool followed = false;  ///< Into the harbour.
  std::vector<SerpentRound> rounds;
  SerpentEnd end{};
};

struct Party {
  std::vector<Force> forces;
  std::optional<RealmId> coast;  ///< Whose engines fought, if any did.
  bool catapults = false;
  bool trebuchets = false;
  bool ran = false;  ///< All its ships were trying to get past.

  bool includes(RealmId realm) const {
    for (const Force& force : forces)
      if (force.realm == realm) return true;
    return coast == realm;
  }
};
struct Battle {
  std::array<Party, 2> parties;
  std::vector<battle::Round> rounds;
  std::optional<std::uint8_t> winner;
  bool on_lane = false;
};
struct Passed {};
struct FellBack {
  AreaId to{};
  bool fled = false;
  bool forced_march = false;
};
struct Chased {};
struct PrisonersTaken {
  RealmId from{};
  Troops troops;
};
struct Bombarded {
  RealmId by{};
  std::optional<YardKindId> yard;  ///< None: there was none to hit.
  Count numbers = 0;
  Count catapults = 0;
  Count damage = 0;
  int strength_left = 0;
};
struct CoastClear {};
/// An empty fleet falls with the shore that it lies on.
struct Captured {
  Hulls ships;
};
struct Spiked {
  RealmId realm{};
};

enum class Doom : std::uint8_t { battle, storm, serpent, wreck, surrender, inhabitants, bombardment, rot, desertion };
/// The only way that ships, hulls and troops at sea leave the world.
struct Lost {
  Doom doom{};
  Hulls ships;
  Troops troops;
  bool whole_fleet = false;
};

}  // namespace event

/// The archive stores these by number: add new ones at the end.
using Happening =
    std::variant<Refused, Misread, event::Booked, event::FormPlayed, event::Declared, event::LaidDown, event::Launched,
                 event::YardWork, event::DefenceWork, event::Repaired, event::Rotted, event::Reassembled,
                 event::WreckStudied, event::Conquered, event::NotConquered, event::Invaded, event::Ruled,
                 event::Formed, event::Loaded, event::Landed, event::Sailed, event::Waited, event::OnPatrol,
                 event::Parted, event::Merged, event::Disbanded, event::Sighted, event::Surveyed, event::Storm,
                 event::SerpentMet, event::Battle, event::Passed, event::FellBack, event::Chased, event::PrisonersTaken,
                 event::Bombarded, event::CoastClear, event::Captured, event::Spiked, event::Lost, event::Recruited,
                 event::BuildingWork, event::Researched, event::Forecast, event::SpyReturned, event::SpyCaught,
                 event::Scouted, event::HandedOver, event::Press, event::Proclaimed, event::ChangedHands,
                 event::RealmFell, event::Marched, event::LandBattle, event::Retreated, event::LostAshore,
                 event::CaptivesTaken, event::Besieged, event::Appointed, event::Fated>;

struct Witness {
  RealmId realm{};
  std::string fleet;  ///< Whose log it goes in. Empty for news from the realm's shores and councils.
};

struct Event {
  std::vector<Witness> witnesses;  ///< With none, it is for the gazette.
  Moment when;
  std::optional<AreaId> where;
  Source order;  ///< Set only when one realm witnesses it.
  Happening what;
};

}  // namespace sw
