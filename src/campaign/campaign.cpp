#include "campaign/campaign.hpp"

#include <fmt/core.h>

#include "campaign/keys.hpp"
#include "campaign/ruling.hpp"

namespace sw::campaign {
namespace {

archive::Archive open_archive(const std::filesystem::path& folder) {
  require_campaign(folder);
  return archive::Archive::open(folder / archive_name);
}

Digest needed_secret(const archive::Archive& archive, std::string_view name) {
  const auto secret = archive.secret(name);
  if (!secret)
    throw std::runtime_error(
        fmt::format("the {} secret has been removed from this archive, so it cannot do that", name));
  return *secret;
}

}  // namespace

void require_campaign(const std::filesystem::path& folder) {
  if (std::filesystem::exists(folder / archive_name)) return;
  throw Fault(std::filesystem::exists(folder / "campaign.yaml")
                  ? "this campaign has not been started; run `serpentwake start`"
                  : "there is no campaign here; name its folder with -C",
              0, std::filesystem::absolute(folder).lexically_normal());
}

Campaign::Campaign(const std::filesystem::path& its_folder, clocks::Time time, const Lock* lock)
    : Campaign(its_folder, time, open_archive(its_folder), lock) {}

Campaign::Campaign(std::filesystem::path its_folder, clocks::Time time, archive::Archive its_archive, const Lock* lock)
    : folder(std::move(its_folder)),
      now(time),
      archive(std::move(its_archive)),
      masthead(archive::masthead_of(archive)),
      writable_(lock != nullptr) {}

const Settings& Campaign::settings() {
  if (!settings_) settings_ = current_settings(archive, folder, writable_);
  return *settings_;
}

void Campaign::require_running() const {
  if (!ended().empty()) throw Fault(fmt::format("this campaign ended with month {}", month()));
}

std::shared_ptr<const Board> Campaign::board_of(archive::Chapter chapter) const {
  Masthead head = masthead;
  if (chapter.world.ending) head.secret = to_hex(dice_secret());
  return std::make_shared<const Board>(std::move(head), std::move(chapter));
}

archive::Record Campaign::record_of(int wanted) const {
  if (wanted < 0 || wanted > month())
    throw Fault(fmt::format("there is no month {}; the last resolved is {}", wanted, month()));
  const auto record = archive::standing_record(archive, wanted);
  if (!record) archive::fail_damaged(fmt::format("month {} is missing", wanted));
  return *record;
}

std::shared_ptr<const Board> Campaign::past(int wanted) {
  if (!past_ || past_->world().month != wanted) past_ = board_of(shelf.whole(record_of(wanted)));
  return past_;
}

std::shared_ptr<const Board> Campaign::eve_of(int coming) {
  if (eve_ && eve_->world().month == coming - 1) return eve_;
  const std::vector<archive::Entry> rulings = archive::rulings_for(archive, coming);
  archive::Chapter chapter = shelf.without_events(record_of(coming - 1));
  if (!rulings.empty())
    for (const std::string& lapse : apply_rulings(chapter, rulings, dice_secret())) notices.push_back(lapse);
  return eve_ = std::make_shared<const Board>(masthead, std::move(chapter));
}

std::shared_ptr<const Board> Campaign::present() {
  const int last = month();
  const bool in_hand = past_ && past_->world().month == last && archive::rulings_for(archive, last + 1).empty();
  return in_hand ? past_ : eve_of(last + 1);
}

void Campaign::refresh(std::shared_ptr<const Board> resolved) {
  past_ = std::move(resolved);
  eve_ = nullptr;
}

Digest Campaign::dice_secret() const { return needed_secret(archive, "dice"); }

archive::Player Campaign::player(const std::string& realm) const {
  return archive::player(archive, realm).value_or(archive::Player{realm});
}

std::string Campaign::key(const std::string& realm, int for_month) const {
  return key_for(needed_secret(archive, "key"), player(realm), for_month);
}

std::string Campaign::without_keys_of(const std::string& realm, std::string_view text) const {
  const Digest secret = needed_secret(archive, "key");
  const archive::Player holder = player(realm);
  const int last = month();
  return without_keys(text, std::array{key_for(secret, holder, last), key_for(secret, holder, last + 1)});
}

std::filesystem::path Campaign::month_folder(std::string_view sort, int of_month) const {
  return folder / sort / fmt::format("{:04}", of_month);
}

}  // namespace sw::campaign
