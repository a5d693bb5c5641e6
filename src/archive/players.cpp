#include "archive/players.hpp"

#include "archive/sql.hpp"

namespace sw::archive {
namespace {

Player player_from(Row& row) { return {row.text(), row.small(), row.small(), row.text(), row.small(), row.truth()}; }
Address address_from(Row& row) { return {row.text(), row.text(), row.text()}; }

}  // namespace

std::vector<Player> players(const Archive& archive) {
  return rows_of(query(archive, "SELECT * FROM players ORDER BY realm"), player_from);
}

std::optional<Player> player(const Archive& archive, const std::string& realm) {
  return first_of(rows_of(query(archive, "SELECT * FROM players WHERE realm = ?", realm), player_from));
}

void save(const Archive& archive, const Player& player) {
  execute(archive, "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", player.realm, player.key_issue, player.waits_in,
          player.bot, player.seated_in, player.fallen);
}

std::vector<Address> all_addresses(const Archive& archive) {
  return rows_of(query(archive, "SELECT * FROM addresses ORDER BY realm"), address_from);
}

std::vector<Address> addresses_of(const Archive& archive, const std::string& realm) {
  return rows_of(query(archive, "SELECT * FROM addresses WHERE realm = ?", realm), address_from);
}

std::vector<Address> holders_of(const Archive& archive, const std::string& address) {
  return rows_of(query(archive, "SELECT * FROM addresses WHERE address = ? ORDER BY realm", address), address_from);
}

void set_addresses(const Archive& archive, const std::string& realm, const std::vector<std::string>& addresses) {
  execute(archive, "DELETE FROM addresses WHERE realm = ?", realm);
  for (const std::string& address : addresses)
    execute(archive, "INSERT OR IGNORE INTO addresses (realm, address) VALUES (?, ?)", realm, address);
  // Whoever has left the game must not get what was waiting for them.
  execute(
      archive,
      "UPDATE mail_out SET state = 'dropped', why = 'the address was removed' WHERE state = 'waiting' AND realm = ?1 "
      "AND kind != 'forward' AND recipient NOT IN (SELECT address FROM addresses WHERE realm = ?1)",
      realm);
}

void set_bounce(const Archive& archive, const std::string& address, const std::string& reason) {
  execute(archive, "UPDATE addresses SET bounce = ?1 WHERE address = ?2 AND bounce != ?1", reason, address);
}

void remove_players(const Archive& archive) {
  // Vacuuming leaves nothing of them in free pages.
  archive.database().exec(
      "DELETE FROM secrets WHERE name != 'dice'; DELETE FROM notes WHERE name != 'ended'; DELETE FROM players; "
      "DELETE FROM addresses; DELETE FROM fetched; DELETE FROM mail_in; DELETE FROM mail_out; DELETE FROM forms; "
      "DELETE FROM order_files; DELETE FROM pending_files; VACUUM");
}

}  // namespace sw::archive
