#pragma once
// A tiny campaign, played in memory. Every lane of its map is one of these:
//
//   1-S - 2-S - 3-S - 4-S - 5-S - 6-S - 7-S - 8-S - D1 - D2 - 9-N - 9-S - D2
//
// Country 10 lies inland, on the borders of 1 and 2, and 2 borders 3. Country 7 yields 100 gold and 10 wood. Red holds
// 1, blue 8 and green 9. Each has every plan and 100,000 each of gold, wood and stone, and nothing else. There are no
// storms or serpents.

#include <map>
#include <string>
#include <vector>

#include "read/founding.hpp"
#include "report/read_back.hpp"
#include "turn/resolve.hpp"

namespace sw::test {

using Causes = std::vector<Cause>;

/// House rules under which every battle die is a 1, so that a battle is a matter of sums.
constexpr std::string_view no_luck = "battle: {die: 1}";

/// Founds a campaign from the text of campaign.yaml, whose map.yaml is `map`, or else the one above.
read::Founding found(const std::string& campaign, const std::string& map = {});

/// What a read of some file throws, or "no fault".
template <class Read>
std::string fault_of(const Read& read) {
  try {
    read();
  } catch (const std::runtime_error& fault) {
    return fault.what();
  }
  return "no fault";
}

/// Text with its wrapping undone, to be searched for a phrase.
std::string unwrapped(const std::string& text);

/// Arguments are YAML without the outer braces. Fleets go by name alone, so no two in a test may share one.
class Game {
 public:
  explicit Game(std::string_view house_rules = {});
  explicit Game(read::Founding founding);

  Setting setting;
  World world;
  Digest secret{};
  std::vector<Event> events;  ///< Of the last month.

  Rules& rules() { return setting.rules; }
  void seed(int number) { secret = secret_from(std::to_string(number)); }

  /// "countries: [2], yards: [{at: 2, kind: boatyard}]", as in campaign.yaml.
  void give(const std::string& realm, const std::string& holdings);
  /// With no `troops` it has a full crew of pikemen.
  Fleet& add(const std::string& realm, const std::string& name, const std::string& at, const std::string& ships,
             const std::string& troops = {});
  /// One army: station("red", "4", "pikemen: 100").
  void station(const std::string& realm, const std::string& country, const std::string& troops);
  /// As if both had declared it long ago.
  void agree(const std::string& one, const std::string& other, Treaty treaty);

  /// Sections of the realm's next order file, each on a line of its own.
  void orders(const std::string& realm, const std::string& sections);
  /// "do: [sail: 2], passing: run" for a fleet that exists, or else for a new one of red's.
  void order(const std::string& fleet, const std::string& entry);
  /// A realm that was given no orders plays its form.
  void play();
  void play(const AllOrders& all);

  RealmId id(const std::string& realm) const;
  AreaId area(const std::string& id) const;
  CountryId country(const std::string& id) const;
  Realm& realm(const std::string& name) { return world.realms[id(name)]; }
  Coast& coast(const std::string& at) { return world.coasts[area(at)]; }
  Fleet& fleet(const std::string& name);
  Orders read(const std::string& realm, const std::string& file) const;

  // The state of things, in the words of a report.
  std::string at(const std::string& fleet) const;  ///< "3-S", or "gone".
  std::string ships(const std::string& fleet) const;
  std::string aboard(const std::string& fleet) const;
  std::string harbour(const std::string& at);
  std::string army(const std::string& realm, const std::string& country);
  std::string owner(const std::string& country) const;  ///< A realm's id, or "nobody".

  /// The last month's events of one sort, as a realm or one fleet saw them.
  template <class Sort>
  std::vector<Sort> seen(const std::string& witness) const {
    std::vector<Sort> sorted;
    for (const Event* event : witnessed_by(witness))
      if (const auto* what = std::get_if<Sort>(&event->what)) sorted.push_back(*what);
    return sorted;
  }
  std::vector<const Event*> witnessed_by(const std::string& witness) const;
  Causes refusals(const std::string& witness) const;
  /// The number of rounds in each battle.
  std::vector<std::size_t> rounds(const std::string& witness) const;
  Goods spent(const std::string& realm, event::Account account) const;

  /// It points into the game.
  View view(const std::string& realm) const;
  std::string text(const std::string& realm) const;
  std::string json(const std::string& realm) const;
  std::string form(const std::string& realm) const;
  std::string gazette() const;
  report::ReadBack check(const std::string& realm, const std::string& file) const;
  /// The same, with nothing to go on but the realm's JSON report.
  report::ReadBack check_from_report(const std::string& realm, const std::string& file) const;

 private:
  const Fleet* find(const std::string& name) const;

  Masthead masthead_{"trial", "0123456789abcdef"};
  std::map<std::string, std::string> sections_;
  std::map<std::string, std::string> fleet_entries_;
};

}  // namespace sw::test
