#pragma once
// Who plays each realm. This is no part of the game's data, and can be removed from a copy.

#include <string>
#include <vector>

#include "archive/archive.hpp"

namespace sw::archive {

struct Player {
  std::string realm;
  int key_issue = 0;  ///< How often the realm has been given a new key.
  int waits_in = 0;   ///< The month that it has asked not to be run early.
  std::string bot;    ///< Which plays the realm when it sends no orders, if any.
  int seated_in = 0;  ///< The last month run when this player took the seat.
  bool fallen = false;

  bool owes_orders() const { return bot.empty() && !fallen; }
};

struct Address {
  std::string realm;
  std::string address;
  std::string bounce;  ///< Why mail to it last failed, until it is heard from again.
};

std::vector<Player> players(const Archive& archive);
std::optional<Player> player(const Archive& archive, const std::string& realm);
void save(const Archive& archive, const Player& player);

std::vector<Address> all_addresses(const Archive& archive);
std::vector<Address> addresses_of(const Archive& archive, const std::string& realm);
/// In any letter case. One person may play several realms.
std::vector<Address> holders_of(const Archive& archive, const std::string& address);
void set_addresses(const Archive& archive, const std::string& realm, const std::vector<std::string>& addresses);
void set_bounce(const Archive& archive, const std::string& address, const std::string& reason);

/// Removes all that could reach or pass for a player: addresses, keys, mail and settings.
void remove_players(const Archive& archive);

}  // namespace sw::archive
