#include "view/fortunes.hpp"

namespace sw {

Count ships_of(const View& view) {
  Count ships = 0;
  for (const Fleet& fleet : view.realm.fleets) ships += std::ssize(fleet.ships);
  for (const auto& entry : view.coasts) ships += std::ssize(entry.second->harbour);
  return ships;
}

Count men_of(const View& view) {
  Count men = 0;
  for (const Fleet& fleet : view.realm.fleets) men += men_among(view.rules, fleet.troops).total();
  for (const auto& entry : view.realm.armies) men += men_among(view.rules, entry.second.troops).total();
  return men;
}

}  // namespace sw
