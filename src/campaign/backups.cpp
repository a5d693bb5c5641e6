#include "campaign/backups.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/files.hpp"
#include "campaign/deadline.hpp"
#include "campaign/verify.hpp"

namespace sw::campaign {
namespace {

std::filesystem::path free_name(const std::filesystem::path& folder, const std::string& stem, clocks::Time now) {
  std::string time = clocks::iso(now);
  std::erase(time, ':');
  std::filesystem::path path = folder / fmt::format("{}-{}.db", stem, time);
  for (int number = 2; std::filesystem::exists(path); ++number)
    path = folder / fmt::format("{}-{}-{}.db", stem, time, number);
  return path;
}

/// The usual words for damage would blame the campaign's own archive.
archive::Archive verified(const std::filesystem::path& backup) {
  try {
    try {
      archive::Archive source = archive::Archive::open(backup);
      verify(source);
      return source;
    } catch (...) {
      archive::rethrow_explained();
    }
  } catch (const archive::Damaged&) {
    throw Fault("this backup is damaged, or is not an archive; try another", 0, backup);
  } catch (const Fault& fault) {
    throw Fault("this backup cannot be used: " + fault.cause(), 0, backup);
  }
}

/// A player who has been replaced since the backup must not get the realm back. False if the old archive cannot say.
bool carry_players_over(const std::filesystem::path& old_file, const Campaign& restored) {
  std::vector<std::pair<archive::Player, std::vector<std::string>>> seats;
  try {
    const archive::Archive old = archive::Archive::open(old_file);
    if (archive::masthead_of(old).commitment != restored.masthead.commitment) return false;
    for (const archive::Player& player : archive::players(old)) {
      auto& addresses = seats.emplace_back(player, std::vector<std::string>{}).second;
      for (const archive::Address& held : archive::addresses_of(old, player.realm)) addresses.push_back(held.address);
    }
  } catch (const std::exception&) {
    return false;
  }
  for (auto& [player, addresses] : seats) {
    const auto earlier = archive::player(restored.archive, player.realm);
    if (!earlier) continue;
    player.fallen = earlier->fallen;
    archive::save(restored.archive, player);
    archive::set_addresses(restored.archive, player.realm, addresses);
  }
  return true;
}

}  // namespace

std::vector<std::filesystem::path> backups_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code no_folder;
  for (const auto& file : std::filesystem::directory_iterator(folder / "backups", no_folder))
    if (file.path().extension() == ".db") files.push_back(file.path());
  std::ranges::sort(files, {},
                    [](const auto& file) { return std::pair{std::filesystem::last_write_time(file), file}; });
  return files;
}

std::filesystem::path back_up(const Campaign& campaign, const std::optional<std::filesystem::path>& file) {
  const auto path = file.value_or(free_name(campaign.folder / "backups", "copy", campaign.now));
  if (std::filesystem::exists(path)) throw Fault("that exists already; name a new file", 0, path);
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
  campaign.archive.copy_to(path);
  return path;
}

void copy_for_publishing(const Campaign& campaign, const std::filesystem::path& file) {
  if (campaign.ended().empty())
    throw Fault("a public copy holds every order and the dice secret, so it must wait until the campaign has ended");
  if (std::filesystem::exists(file)) throw Fault("that exists already; name a new file", 0, file);
  const std::filesystem::path draft = campaign.folder / ".public.db";
  campaign.archive.copy_to(draft);
  const archive::Archive copy = archive::Archive::open(draft);
  archive::remove_players(copy);
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
  copy.copy_to(file);
  std::filesystem::remove(draft);
}

void keep_monthly_backup(Campaign& campaign) {
  const auto kept = static_cast<std::size_t>(campaign.settings().backups);
  const archive::Record record = campaign.record_of(campaign.month());
  // The hash tells a rerun, or a month played again after a restore, from the one that it replaced.
  const auto path =
      campaign.folder / "backups" / fmt::format("month-{:04}-{}.db", record.month, to_hex(record.hash).substr(0, 8));
  if (kept == 0 || record.month == 0 || std::filesystem::exists(path)) return;
  back_up(campaign, path);

  std::vector<std::filesystem::path> monthly = backups_in(campaign.folder);
  std::erase_if(monthly,
                [&](const auto& file) { return file == path || !file.filename().string().starts_with("month-"); });
  for (std::size_t i = 0; i + kept <= monthly.size(); ++i) std::filesystem::remove(monthly[i]);
}

Restored restore(const std::filesystem::path& folder, const Lock& lock, clocks::Time now,
                 const std::filesystem::path& backup) {
  namespace fs = std::filesystem;
  if (!fs::is_regular_file(backup)) throw Fault("there is no such file", 0, backup);
  const fs::path draft = folder / ".restored.db";
  verified(backup).copy_to(draft);
  const fs::path current = folder / archive_name;
  Restored result;
  {
    const Campaign restored(folder, now, archive::Archive::open(draft), &lock);
    archive::Transaction transaction(restored.archive);
    result.players_kept = carry_players_over(current, restored);
    // Its deadline has most likely passed, and a tick must not run a month before the referee has looked.
    set_halted(restored, "it was restored from a backup");
    restored.archive.set_note("attempts", {});
    archive::mark_pending(restored.archive, {restored.month()});
    transaction.commit();
  }

  std::optional<fs::path>& aside = result.aside;
  if (fs::exists(current)) {
    aside = free_name(folder, "replaced", now);
    fs::create_hard_link(current, *aside);
  }
  // A journal left by a crash belongs to the old file, and would wreck the new one.
  if (const fs::path journal = current.string() + "-journal"; fs::exists(journal))
    fs::rename(journal, aside.value_or(free_name(folder, "replaced", now)).string() + "-journal");
  fs::rename(draft, current);
  return result;
}

}  // namespace sw::campaign
