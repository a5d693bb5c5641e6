#include "campaign/months.hpp"

#include <fmt/core.h>

#include "archive/files.hpp"
#include "campaign/backups.hpp"
#include "campaign/deadline.hpp"
#include "campaign/mailing.hpp"
#include "campaign/play.hpp"
#include "campaign/recheck.hpp"
#include "campaign/seats.hpp"
#include "dice/dice.hpp"
#include "read/founding.hpp"
#include "turn/resolve.hpp"

namespace sw::campaign {
namespace {

void enrol_players(const Campaign& campaign, const yaml::Node& root) {
  for (const yaml::Node& node : yaml::items(read::campaign_fields(root)["realms"])) {
    const yaml::Fields fields = read::realm_fields(node);
    const std::string id = read::banner(fields).id;
    archive::save(campaign.archive, {.realm = id, .bot = bot_in(fields.find("bot"))});
    archive::set_addresses(campaign.archive, id, read_addresses(fields.find("email")));
  }
}

void announce_month(Campaign& campaign, MailKind kind) {
  open_month(campaign);
  const auto board = campaign.past(campaign.month());
  for (archive::Player& player : archive::players(campaign.archive)) {
    // A fallen realm is sent the report of its fall, and then only the last of the game.
    const bool had_fallen = player.fallen;
    note_fall(campaign, player, *board);
    if (!had_fallen || board->world().ending) mail_report(campaign, player.realm, kind);
  }
  if (!board->world().ending)
    for (const auto& sent_ahead : archive::orders_in(campaign.archive, campaign.month() + 1))
      recheck_orders(campaign, sent_ahead.first);
  mail_referee_report(campaign);
}

}  // namespace

void note_fall(const Campaign& campaign, archive::Player& player, const Board& board) {
  const View* view = board.view_of(player.realm);
  if (view == nullptr || view->banner().fallen == player.fallen) return;
  player.fallen = view->banner().fallen;
  archive::save(campaign.archive, player);
}

void found_campaign(const std::filesystem::path& folder, const Lock& lock, clocks::Time now,
                    const std::optional<std::string>& seed) {
  namespace fs = std::filesystem;
  if (fs::exists(folder / archive_name))
    throw Fault("this campaign has been started already; `serpentwake status` shows where it is");
  if (!backups_in(folder).empty())
    throw Fault(
        "campaign.db is missing, but there are backups of it; use `serpentwake restore`, or start in another folder");

  const yaml::Node root = read::load(folder / "campaign.yaml");
  const Digest secret = seed ? secret_from(*seed) : random_secret();
  read::Sources sources;
  read::Founding founding = read::founding(root, folder, sources, secret);
  read_settings(root, folder);

  // The archive takes its name only when it is whole.
  const fs::path draft = folder / ".campaign.db.part";
  fs::remove(draft);
  fs::remove(draft.string() + "-journal");
  try {
    archive::Archive archive = archive::Archive::create(draft);
    archive::set_masthead(archive, {founding.name, commitment_to(secret)});
    Campaign campaign(folder, now, std::move(archive), &lock);
    archive::Transaction transaction(campaign.archive);
    campaign.archive.set_secret("dice", secret);
    campaign.archive.set_secret("key", random_secret());
    note_setup(campaign.archive, folder, root, sources.files_read());
    enrol_players(campaign, root);
    archive::Chapter first{std::make_shared<const Setting>(std::move(founding.setting)), std::move(founding.world)};
    store_month(campaign, {std::make_shared<const Board>(campaign.masthead, std::move(first))});
    announce_month(campaign, MailKind::welcome);
    note_time(campaign, "last tick", now);
    transaction.commit();
  } catch (...) {
    fs::remove(draft);
    throw;
  }
  fs::rename(draft, folder / archive_name);
}

Played play_month(Campaign& campaign, int month) {
  ReadOrders read = import_order_files(campaign, month);
  seat_bots(campaign, month);
  std::vector<archive::Entry> inputs = archive::inputs_for(campaign.archive, month);
  archive::Chapter chapter = play(*campaign.eve_of(month), inputs, campaign.dice_secret(), std::move(read));
  return {campaign.board_of(std::move(chapter)), std::move(inputs)};
}

void store_month(Campaign& campaign, const Played& played) {
  campaign.shelf.add(played.board->chapter(), played.inputs, turn::engine_revision);
  archive::mark_pending(campaign.archive, {played.board->world().month});
  if (const auto& ending = played.board->world().ending)
    campaign.archive.set_note("ended",
                              ending->victory ? victory_ids[static_cast<std::size_t>(*ending->victory)] : "no victory");
  campaign.refresh(played.board);
}

void run_month(Campaign& campaign) {
  campaign.require_running();
  try {
    archive::Transaction transaction(campaign.archive);
    store_month(campaign, play_month(campaign, campaign.month() + 1));
    announce_month(campaign, MailKind::report);
    campaign.archive.set_note("attempts", {});
    transaction.commit();
  } catch (...) {
    campaign.refresh();
    throw;
  }
}

void mail_referee_report(Campaign& campaign) {
  const int month = campaign.month();
  mail_referee(campaign, {MailKind::report,
                          {},
                          month,
                          month == 0 ? "The campaign has begun" : fmt::format("Month {} has been run", month)});
}

}  // namespace sw::campaign
