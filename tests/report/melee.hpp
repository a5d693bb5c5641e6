#pragma once
// Four realms crowded on a stormy, haunted sea, playing orders that are random and often wrong. A fifth, "hermit",
// keeps to waters of its own, which no lane joins to theirs.

#include <functional>

#include "support/game.hpp"

namespace sw::test {

class Melee {
 public:
  explicit Melee(int seed);

  Game game;

  /// An order file for next month, or none for a realm that misses it.
  std::optional<std::string> file_for(const std::string& realm);
  /// Every realm's orders for next month.
  AllOrders orders();

  /// Plays some months of each of a few melees, calling `test` with the orders before each month is played.
  /// SERPENTWAKE_SEEDS sets how many.
  static void each_month(const std::function<void(Melee&, const AllOrders&)>& test);

 private:
  bool one_in(int odds) { return dice_.roll(odds) == 1; }
  std::string any(std::initializer_list<const char*> choices) { return choices.begin()[dice_.place(choices.size())]; }
  std::string new_name();
  std::string ships();
  std::string troops();
  std::string route(AreaId& at);
  std::string step(const Realm& realm, AreaId& at, std::string& split_off);
  std::string fleet_entry(const Realm& realm, const std::string& name, AreaId at, const std::string& create, int depth);
  std::string works(const Realm& realm, const std::string& coast);
  std::string country_near(const View& view, CountryId country);
  std::string army_entry(const View& view, CountryId country);
  std::string land_war(const View& view, CountryId home);
  std::string dealings(const View& view);

  Dice dice_;
};

}  // namespace sw::test
