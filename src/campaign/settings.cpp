#include "campaign/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "mail/address.hpp"
#include "read/founding.hpp"
#include "read/terms.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::campaign {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::array<std::string_view, 6> live_keys{"referee", "blind", "reports", "backups", "schedule", "mail"};
constexpr std::array<std::string_view, 5> frozen_keys{"name", "ruleset", "map", "rules", "realms"};

/// The clock's own faults know no line.
template <class Make>
auto made_from(const yaml::Node& node, const Make& make) {
  const std::string& typed = yaml::scalar(node);
  try {
    return make(typed);
  } catch (const Fault& fault) {
    yaml::fail(node, fault.cause());
  }
}

std::chrono::seconds duration_or(const yaml::Node* node, std::chrono::seconds otherwise) {
  return node == nullptr ? otherwise : made_from(*node, clocks::parse_duration);
}

Timetable timetable_from(const yaml::Node& node) {
  const yaml::Fields fields(node, {"deadline", "timezone", "reminders", "grace", "early", "longest_gap"});
  const yaml::Node* zone_name = fields.find("timezone");
  const clocks::Zone zone = zone_name == nullptr
                                ? clocks::Zone()
                                : made_from(*zone_name, [](const auto& name) { return clocks::Zone(name); });
  Timetable timetable{made_from(fields["deadline"], [&](const auto& cron) { return clocks::Schedule(cron, zone); }),
                      fields["deadline"].text + " " + zone.name(),
                      {72h, 24h},
                      duration_or(fields.find("grace"), 0s),
                      read::flag(fields.find("early")),
                      duration_or(fields.find("longest_gap"), std::chrono::days(180))};
  if (const yaml::Node* reminders = fields.find("reminders")) {
    timetable.reminders.clear();
    for (const yaml::Node& item : yaml::items(*reminders)) timetable.reminders.push_back(duration_or(&item, 0s));
  }
  if (timetable.longest_gap < 24h) yaml::fail(fields["longest_gap"], "longest_gap must be at least a day");
  return timetable;
}

std::string address_from(const yaml::Node& node) {
  if (!mail::is_address(yaml::scalar(node)))
    yaml::fail(node, fmt::format("{} is not a mail address; give just the address, as in red@example.org",
                                 text::quoted(node.text)));
  return node.text;
}

std::string json_of(const yaml::Fields& fields, std::span<const std::string_view> keys) {
  yaml::Node part{yaml::Node::Kind::map};
  for (const std::string_view key : keys)
    if (const yaml::Node* entry = fields.find(key)) part.items.push_back(*entry);
  return yaml::to_json(part);
}

std::vector<std::string> noted_files(const archive::Archive& archive) {
  std::vector<std::string> files;
  std::istringstream lines(archive.note("setup files"));
  for (std::string line; std::getline(lines, line);) files.push_back(line);
  return files;
}

/// Cheap to take at every command: a large map is known by its size and time alone.
std::string setup_stamp(const archive::Archive& archive, const fs::path& folder) {
  Parts parts;
  parts << text::read_file(folder / "campaign.yaml");
  for (const std::string& file : noted_files(archive)) {
    std::error_code missing;
    parts << static_cast<std::int64_t>(fs::file_size(folder / file, missing))
          << fs::last_write_time(folder / file, missing).time_since_epoch().count();
  }
  return to_hex(parts.digest());
}

/// By the name that the referee knows it by, a hash of each frozen thing that is still there.
std::map<std::string, std::string> frozen_hashes(const archive::Archive& archive, const fs::path& folder,
                                                 const yaml::Node& root) {
  std::map<std::string, std::string> hashes;
  const yaml::Fields fields = read::campaign_fields(root);
  for (const std::string_view& key : frozen_keys)
    hashes[fmt::format("\"{}\" in campaign.yaml", key)] = to_hex(digest_of(json_of(fields, {&key, 1})));
  for (const std::string& file : noted_files(archive))
    if (fs::is_regular_file(folder / file)) hashes[file] = to_hex(digest_of(text::read_file(folder / file)));
  return hashes;
}

void note_live(const archive::Archive& archive, const yaml::Node& root, const std::string& stamp,
               const std::string& drift) {
  archive::Transaction transaction(archive);
  archive.set_note("settings", json_of(read::campaign_fields(root), live_keys));
  archive.set_note("setup drift", drift);
  archive.set_note("setup stamp", stamp);
  transaction.commit();
}

}  // namespace

std::vector<std::string> read_addresses(const yaml::Node* node) {
  std::vector<std::string> addresses;
  for (const yaml::Node& item : read::each(node)) addresses.push_back(address_from(item));
  return addresses;
}

Settings read_settings(const yaml::Node& root, const fs::path& folder) {
  const yaml::Fields fields = read::campaign_fields(root);
  Settings settings{{}, read::flag(fields.find("blind")), {Format::text, Format::html, Format::json}, 3};
  if (const yaml::Node* referee = fields.find("referee")) settings.referee = address_from(*referee);
  if (const yaml::Node* backups = fields.find("backups")) settings.backups = read::small_number(*backups, 0, 10'000);
  if (const yaml::Node* schedule = fields.find("schedule")) settings.timetable = timetable_from(*schedule);
  if (const yaml::Node* reports = fields.find("reports")) {
    settings.reports.clear();
    for (const yaml::Node& item : yaml::items(*reports)) {
      const auto format = static_cast<Format>(yaml::choice(item, "report format", format_ids));
      if (std::ranges::count(settings.reports, format) == 0) settings.reports.push_back(format);
    }
  }
  if (const yaml::Node* mail = fields.find("mail"))
    settings.mail = mail::read_settings(*mail, folder);
  else
    settings.mail = {
        settings.referee.empty() ? "turns@serpentwake.invalid" : settings.referee, {}, mail::Outbox{folder / "outbox"}};
  return settings;
}

void note_setup(const archive::Archive& archive, const fs::path& folder, const yaml::Node& root,
                const std::vector<fs::path>& files) {
  std::string list;
  for (const fs::path& file : files) list += fs::proximate(file, folder).string() + '\n';
  archive.set_note("setup files", list);
  for (const auto& [thing, hash] : frozen_hashes(archive, folder, root)) archive.set_note("frozen " + thing, hash);
  note_live(archive, root, setup_stamp(archive, folder), {});
}

Settings noted_settings(const archive::Archive& archive, const fs::path& folder) {
  Settings settings = read_settings(yaml::parse(archive.note("settings"), "campaign.yaml"), folder);
  settings.drift = archive.note("setup drift");
  return settings;
}

Settings current_settings(const archive::Archive& archive, const fs::path& folder, bool may_note) {
  const std::string stamp = setup_stamp(archive, folder);
  if (stamp == archive.note("setup stamp")) return noted_settings(archive, folder);

  const yaml::Node root = read::load(folder / "campaign.yaml");
  Settings settings = read_settings(root, folder);
  std::vector<std::string> edited;
  for (const auto& [thing, hash] : frozen_hashes(archive, folder, root))
    if (hash != archive.note("frozen " + thing)) edited.push_back(thing);
  if (!edited.empty())
    settings.drift = fmt::format(
        "the edit to {} has no effect, since `start` froze the map, rules and realms. Undo it, and make the "
        "change with `serpentwake amend`, or `serpentwake player` for an address",
        text::listed(edited));
  if (may_note) note_live(archive, root, stamp, settings.drift);
  return settings;
}

}  // namespace sw::campaign
