#include "view/fortunes.hpp"

namespace sw {

Count ships_of(const View& view) {
  Count ships = 0;
  for (const Fleet& fleet : view.realm.fleets) ships += std::ssize(fleet.ships);
  for (const auto& entry : view.coasts) ships += std::ssize(entry.second->harbour);
  return ships;
}

Count men_of(const View& view) { return men_under_arms(view.rules, view.realm); }

}  // namespace sw
