#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "archive/months.hpp"
#include "archive/players.hpp"
#include "campaign/board.hpp"
#include "campaign/lock.hpp"
#include "campaign/settings.hpp"

namespace sw::campaign {

constexpr std::string_view archive_name = "campaign.db";

/// A started campaign, open for one command.
class Campaign {
 public:
  /// To change anything it takes `lock`, which must outlive it.
  Campaign(const std::filesystem::path& its_folder, clocks::Time time, const Lock* lock = nullptr);
  Campaign(std::filesystem::path its_folder, clocks::Time time, archive::Archive its_archive, const Lock* lock);
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;

  const std::filesystem::path folder;
  const clocks::Time now;
  const archive::Archive archive;
  const Masthead masthead;
  archive::Shelf shelf{archive};

  /// Things that the referee should hear of, on standard error.
  std::vector<std::string> notices;

  const Settings& settings();
  /// For when campaign.yaml is broken and mail cannot wait: uses the settings last read from it.
  void fall_back_on_noted_settings() { settings_ = noted_settings(archive, folder); }

  /// The last resolved.
  int month() const { return archive::latest_month(archive); }
  archive::Record record_of(int wanted) const;

  /// How the game ended: a victory's id, or "no victory". Empty while it goes on.
  std::string ended() const { return archive.note("ended"); }
  /// Throws a Fault once it has ended: the dice secret is public then, and nothing more can be fair.
  void require_running() const;

  /// With the dice secret in its masthead, if the game ends in it.
  std::shared_ptr<const Board> board_of(archive::Chapter chapter) const;

  /// A resolved month as it stands. The last one asked for is kept.
  std::shared_ptr<const Board> past(int wanted);
  /// What a month starts from: the one before, changed by its rulings, whose events are all that it has.
  std::shared_ptr<const Board> eve_of(int coming);
  /// The world that orders are now written for. Its events mean nothing.
  std::shared_ptr<const Board> present();

  /// After a change to the archive, or a rollback of one. `resolved` is a month just added.
  void refresh(std::shared_ptr<const Board> resolved = {});

  Digest dice_secret() const;
  archive::Player player(const std::string& realm) const;
  std::string key(const std::string& realm, int month) const;
  /// The text less the keys that the realm's player could have put in it.
  std::string without_keys_of(const std::string& realm, std::string_view text) const;

  /// "orders/0001", "turns/0001"
  std::filesystem::path month_folder(std::string_view sort, int month) const;

 private:
  bool writable_;
  std::optional<Settings> settings_;
  std::shared_ptr<const Board> past_;
  std::shared_ptr<const Board> eve_;
};

/// Throws a Fault unless the folder holds a started campaign.
void require_campaign(const std::filesystem::path& folder);

}  // namespace sw::campaign
