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

}  // namespace sw::archive
