#pragma once
// A small campaign in a temporary folder, worked only through the program. It begins on 2 January 2027.

#include <set>

#include "commands/post.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace sw::test {

/// Red, blue and green hold countries 1, 2 and 4 of five along one shore, each with a shipyard and a fleet.
extern const Words three_realms;

inline const std::string by_outbox = "mail: {address: turns@example.org}\n";
inline const std::string build_one = "build:\n  - {ship: trireme, count: 1, at: 1-S}\n";
inline const std::string build_two = "build:\n  - {ship: bireme, count: 2, at: 1-S}\n";
inline const std::string attack_blue =
    "fleets:\n  - name: Watch\n    do:\n      - sail: 2-S\n    weather: ride out\n    passing: engage\n";

/// Deadlines at 18:00 on the first of the month. `more` is like ", early: true".
std::string monthly(const std::string& more = {});

class Game {
 public:
  /// Writes the set-up, with these lines among it.
  static void set_up(const std::filesystem::path& folder, const std::string& settings, const Words& realms);

  /// Started, with the welcomes sent and read unless `tick_first` is false.
  explicit Game(const std::string& settings = by_outbox, bool tick_first = true, const Words& realms = three_realms);

  std::string now = "2027-01-02T12:00Z";

  std::filesystem::path path(const std::string& name = {}) const { return folder_ / name; }
  std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;
  void edit(const std::string& name, const std::string& old, const std::string& fresh) const;
  /// Every file below a folder, by its path from there.
  std::map<std::string, std::string> files(const std::string& below = {}) const;

  /// In the campaign's folder, and at `now` if the command takes a time.
  Ran run(Words words, std::string_view input = {}) const;
  /// The test fails unless the command succeeds. Gives its output.
  std::string must(const Words& words, std::string_view input = {}) const;
  /// The test fails unless the command exits with 1. Gives its complaint.
  std::string refuses(const Words& words) const;
  std::string status() const { return must({"status", "--json"}); }
  int month() const;
  std::string report(const std::string& realm, const std::string& format = "text") const;
  Ran amend(const std::string& ruling) const;

  /// Each row on a line, with | between its columns and none after the last.
  std::string sql(const std::string& statement) const;
  /// The text of every table, apart from what is compressed.
  std::string all_tables() const;

  std::string form(const std::string& realm) const;
  std::string key(const std::string& realm) const;
  /// A whole order file, with the present key. It is for the coming month unless another is given.
  std::string orders(const std::string& realm, const std::string& sections = {}, int for_month = 0) const;
  /// As the referee would, with no key, saved at `now`.
  void put_orders(const std::string& realm, const std::string& sections, int for_month = 0) const;
  /// What will be played for red.
  std::string standing(int for_month = 1) const;

  void receive(Letter letter) const;
  /// What has reached the outbox since the last call.
  Mails new_mail();
  /// A tick, which must be silent and succeed, at a new time if one is given.
  Mails tick(const std::string& time = {});
  Mails answers_to(const Letter& letter);

 private:
  Scratch folder_;
  std::set<std::string> mail_read_;
};

}  // namespace sw::test
