#include "commands/game.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <sstream>

#include "clock/time.hpp"

namespace sw::test {
namespace {

std::string realm_line(const std::string& id, int home, const std::string& fleet) {
  return fmt::format(
      "  - {{id: {0}, email: {0}@example.org, gold: 50000, wood: 20000, countries: [{1}], plans: [bireme, trireme], "
      "yards: [{{at: {1}-S, kind: shipyard}}], armies: [{{at: {1}, troops: {{pikemen: 1200}}}}], "
      "fleets: [{{name: {2}, at: {1}-S, ships: {{trireme: 2}}, troops: {{pikemen: 340}}}}]}}\n",
      id, home, fleet);
}

}  // namespace

const Words three_realms{realm_line("red", 1, "Watch"), realm_line("blue", 2, "Pike"), realm_line("green", 4, "Gull")};

std::string monthly(const std::string& more) {
  return "schedule: {deadline: \"0 18 1 * *\", timezone: Europe/London" + more + "}\n";
}

void Game::set_up(const std::filesystem::path& folder, const std::string& settings, const Words& realms) {
  text::write_file(folder / "map.yaml", R"(name: Strait
countries:
  - {id: 1, name: Highmark, coasts: [S]}
  - {id: 2, name: Fenland, coasts: [S]}
  - {id: 3, name: Moor, coasts: [S]}
  - {id: 4, name: Skerry, coasts: [S]}
  - {id: 5, name: Farness, coasts: [S]}
lanes: [[1-S, 2-S], [2-S, 3-S], [3-S, 4-S], [4-S, 5-S]]
)");
  std::string campaign =
      "name: strait\nruleset: classic\nmap: map.yaml\nreferee: referee@example.org\n"
      "rules: {weather: {storm_chance: 0%}, serpents: {count: 0}}\n" +
      settings + "realms:\n";
  for (const std::string& realm : realms) campaign += realm;
  text::write_file(folder / "campaign.yaml", campaign);
}

Game::Game(const std::string& settings, bool tick_first, const Words& realms) {
  set_up(path(), settings, realms);
  must({"start", "--seed", "test"});
  if (tick_first) tick();
}

std::string Game::read(const std::string& name) const { return text::read_file(path(name)); }

void Game::write(const std::string& name, const std::string& bytes) const { text::write_file(path(name), bytes); }

void Game::edit(const std::string& name, const std::string& old, const std::string& fresh) const {
  REQUIRE_THAT(read(name), has(old));
  write(name, replaced(read(name), old, fresh));
}

std::map<std::string, std::string> Game::files(const std::string& below) const {
  std::map<std::string, std::string> found;
  std::error_code no_folder;
  for (const auto& file : std::filesystem::recursive_directory_iterator(path(below), no_folder))
    if (file.is_regular_file()) found[file.path().lexically_relative(path(below))] = text::read_file(file.path());
  return found;
}

Ran Game::run(Words words, std::string_view input) const {
  const std::set<std::string> timeless{"report", "verify", "check", "battle", "history", "backup", "mailtest", "bot"};
  if (!timeless.contains(words[0])) words.insert(words.end(), {"--now", now});
  return run_program(words, input, path());
}

std::string Game::must(const Words& words, std::string_view input) const {
  const Ran ran = run(words, input);
  INFO(words[0] << ": " << ran.out << ran.errors);
  REQUIRE(ran.status == 0);
  return ran.out;
}

std::string Game::refuses(const Words& words) const {
  const Ran ran = run(words);
  INFO(words[0] << ": " << ran.out << ran.errors);
  REQUIRE(ran.status == 1);
  return ran.errors;
}

int Game::month() const { return std::stoi(sql("SELECT max(month) FROM months")); }

std::string Game::report(const std::string& realm, const std::string& format) const {
  return must({"report", realm, "--format", format});
}

Ran Game::amend(const std::string& ruling) const {
  write("ruling.yaml", ruling);
  return run({"amend", "ruling.yaml"});
}

std::string Game::sql(const std::string& statement) const {
  const SQLite::Database database(path("campaign.db").string(), SQLite::OPEN_READWRITE, 5000);
  SQLite::Statement rows(database, statement);
  std::string text;
  for (const char* lead = ""; rows.executeStep(); lead = "\n")
    for (int i = 0; i < rows.getColumnCount(); ++i) text += (i == 0 ? lead : "|") + rows.getColumn(i).getString();
  return text;
}

std::string Game::all_tables() const {
  std::string text = sql("SELECT sender, subject, outcome FROM mail_in");
  std::istringstream names(sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'mail_in'"));
  for (std::string name; std::getline(names, name);) text += sql("SELECT * FROM " + name);
  return text;
}

std::string Game::form(const std::string& realm) const {
  return read(fmt::format("turns/{:04}/{}.orders.yaml", month(), realm));
}

std::string Game::key(const std::string& realm) const {
  const std::string text = form(realm);
  return text.substr(text.find("key: ") + 5, 19);
}

std::string Game::orders(const std::string& realm, const std::string& sections, int for_month) const {
  return fmt::format("campaign: strait\nrealm: {}\nmonth: {}\nkey: {}\n{}...\n", realm,
                     for_month == 0 ? month() + 1 : for_month, key(realm), sections);
}

void Game::put_orders(const std::string& realm, const std::string& sections, int for_month) const {
  const std::string name = fmt::format("orders/{:04}/{}.yaml", for_month == 0 ? month() + 1 : for_month, realm);
  write(name, replaced(orders(realm, sections, for_month), "key: " + key(realm) + "\n", ""));
  std::filesystem::last_write_time(path(name), std::chrono::file_clock::from_sys(clocks::parse_time(now)));
}

std::string Game::standing(int for_month) const {
  const std::string name = fmt::format("orders/{:04}/red.yaml", for_month);
  return std::filesystem::exists(path(name)) ? read(name) : "";
}

void Game::receive(Letter letter) const {
  if (letter.written.empty()) letter.written = now;
  must({"receive"}, bytes_of(letter));
}

Mails Game::new_mail() {
  Mails mails;
  for (const auto& [name, bytes] : files("outbox"))
    if (mail_read_.insert(name).second) mails.emplace_back(bytes);
  return mails;
}

Mails Game::tick(const std::string& time) {
  if (!time.empty()) now = time;
  const Ran ran = run({"tick"});
  INFO(ran.out << ran.errors);
  REQUIRE((ran.out + ran.errors).empty());
  REQUIRE(ran.status == 0);
  return new_mail();
}

Mails Game::answers_to(const Letter& letter) {
  receive(letter);
  return tick();
}

}  // namespace sw::test
