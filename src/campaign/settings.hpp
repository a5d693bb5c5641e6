#pragma once
// The part of campaign.yaml that stays live after `start`.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "archive/archive.hpp"
#include "clock/schedule.hpp"
#include "mail/settings.hpp"
#include "yaml/node.hpp"

namespace sw::campaign {

struct Timetable {
  clocks::Schedule deadlines;
  std::string as_typed;                         ///< To notice a change.
  std::vector<std::chrono::seconds> reminders;  ///< Before the deadline.
  std::chrono::seconds grace{};                 ///< After it, while any realm has no orders in.
  bool early = false;                           ///< Run as soon as all orders are in.
  std::chrono::seconds longest_gap{};           ///< Between ticks; more is taken for a wrong clock.
};

enum class Format : std::uint8_t { text, html, json };
constexpr std::array<std::string_view, 3> format_ids{"text", "html", "json"};
constexpr std::array<std::string_view, 3> format_endings{".txt", ".html", ".json"};

struct Settings {
  std::string referee;
  bool blind = false;
  std::vector<Format> reports;
  int backups = 0;
  std::optional<Timetable> timetable;
  mail::Settings mail;

  std::string drift;  ///< Set if what `start` froze has been edited since: says so, for the referee.

  clocks::Zone zone() const { return timetable ? timetable->deadlines.zone() : clocks::Zone(); }
};

Settings read_settings(const yaml::Node& root, const std::filesystem::path& folder);

/// One address or a list of them.
std::vector<std::string> read_addresses(const yaml::Node* node);

/// Remembers the set-up as `start` finds it: campaign.yaml, and the map and rulesets that it names.
void note_setup(const archive::Archive& archive, const std::filesystem::path& folder, const yaml::Node& root,
                const std::vector<std::filesystem::path>& files);

/// The settings as they are now. campaign.yaml is parsed only if the set-up has changed since it was last noted, and
/// with `may_note` it is noted again.
Settings current_settings(const archive::Archive& archive, const std::filesystem::path& folder, bool may_note);

/// As they were when last noted, for when campaign.yaml is broken and the work cannot wait.
Settings noted_settings(const archive::Archive& archive, const std::filesystem::path& folder);

}  // namespace sw::campaign
