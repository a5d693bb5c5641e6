#include <fmt/core.h>

#include <algorithm>

#include "archive/files.hpp"
#include "campaign/months.hpp"
#include "campaign/papers.hpp"
#include "campaign/recheck.hpp"
#include "campaign/ruling.hpp"
#include "campaign/seats.hpp"
#include "post/desk.hpp"
#include "post/visit.hpp"
#include "read/founding.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::post {
namespace {

void mark_forms_pending(const Campaign& campaign) {
  archive::mark_pending(campaign.archive, {0, std::string(archive::all_forms)});
}

/// Orders sent ahead under the old key may not be the player's. Gives the months withdrawn.
std::vector<std::string> issue_key(Campaign& campaign, const std::string& realm) {
  archive::Player player = campaign.player(realm);
  ++player.key_issue;
  archive::save(campaign.archive, player);
  mark_forms_pending(campaign);
  std::vector<std::string> withdrawn;
  for (const int month : archive::months_ordered_after(campaign.archive, campaign.month() + 1, realm)) {
    if (!archive::standing_orders(campaign.archive, month, realm)) continue;
    archive::append(
        campaign.archive,
        {.month = month, .realm = realm, .kind = archive::Entry::Kind::withdrawal, .written = campaign.now});
    archive::mark_pending(campaign.archive, {month, realm});
    withdrawn.push_back(std::to_string(month));
  }
  return withdrawn;
}

void seat_player(Campaign& campaign, const std::string& realm, const std::vector<std::string>& addresses,
                 const std::string& bot) {
  issue_key(campaign, realm);
  archive::Player player = campaign.player(realm);
  player.bot = bot;
  player.seated_in = campaign.month();
  archive::save(campaign.archive, player);
  archive::set_addresses(campaign.archive, realm, addresses);
  const int coming = campaign.month() + 1;
  const bool inherits = archive::standing_orders(campaign.archive, coming, realm).has_value();
  campaign::mail_report(
      campaign, realm, MailKind::welcome,
      inherits
          ? paragraphs({fmt::format("The last player's orders for month {} stand until you send your own.", coming)})
          : "");
}

/// Addresses are kept apart from the game's data, so that a copy of the archive can be published.
void remove_addresses(yaml::Node& node) {
  std::erase_if(node.items, [](const yaml::Node& entry) { return text::stem(entry.key) == text::stem("email"); });
  for (yaml::Node& item : node.items) remove_addresses(item);
}

int month_of_ruling(const Campaign& campaign, const yaml::Fields& fields) {
  const int coming = campaign.month() + 1;
  const yaml::Node* typed = fields.find("month");
  const int month = typed == nullptr ? coming : read::small_number(*typed, 1, 100'000);
  if (month != coming && month != coming - 1)
    yaml::fail(*typed, fmt::format("a ruling is for the coming month, {}, or for the last one ahead of a rerun; put "
                                   "right anything older from the coming month on",
                                   coming));
  if (month != coming && (fields.find("add") != nullptr || fields.find("replace") != nullptr))
    yaml::fail(*typed, "players can join only from the coming month; give that in a ruling of its own");
  if (month != coming && fields.find("end") != nullptr)
    yaml::fail(*typed, "a campaign can be ended only from the coming month");
  return month;
}

std::set<std::string> seat_new_players(Campaign& campaign, const yaml::Fields& fields) {
  std::set<std::string> seated;
  const auto seat = [&](const std::string& realm, const yaml::Node* email, const yaml::Node* bot) {
    seat_player(campaign, realm, campaign::read_addresses(email), campaign::bot_in(bot));
    seated.insert(realm);
  };
  for (const yaml::Node& item : read::each(fields.find("add"))) {
    const yaml::Fields realm = read::realm_fields(item);
    seat(read::banner(realm).id, realm.find("email"), realm.find("bot"));
  }
  const auto board = campaign.present();
  for (const yaml::Node& item : read::each(fields.find("replace"))) {
    const yaml::Fields player(item, {"realm", "email"});
    seat(board->world().banners[board->lexicon().realm(player["realm"])].id, &player["email"], nullptr);
  }
  return seated;
}

}  // namespace

std::string amend(Campaign& campaign, const yaml::Node& ruling) {
  campaign.require_running();
  const yaml::Fields fields = campaign::ruling_fields(ruling);
  const int month = month_of_ruling(campaign, fields);
  const auto before = campaign.eve_of(month);
  archive::Chapter amended{before->chapter().setting, before->world()};
  campaign::apply_ruling(amended, ruling, campaign.dice_secret());

  archive::Transaction transaction(campaign.archive);
  yaml::Node kept = ruling;
  remove_addresses(kept);
  archive::append(
      campaign.archive,
      {.month = month, .kind = archive::Entry::Kind::ruling, .text = yaml::to_json(kept), .written = campaign.now});
  campaign.refresh();
  if (month == campaign.month()) {
    transaction.commit();
    return fmt::format("The ruling is archived for month {}. `serpentwake rerun` brings it into effect.", month);
  }

  if (amended.world.ending) {
    campaign::run_month(campaign);
    transaction.commit();
    return fmt::format("The campaign has ended. The reports for month {} say so, and give the dice secret.", month);
  }

  mark_forms_pending(campaign);
  const std::set<std::string> seated = seat_new_players(campaign, fields);
  const auto after = campaign.present();
  std::size_t told = 0;
  for (const Event& event : amended.events) {
    const auto* words = std::get_if<event::Ruled>(&event.what);
    if (words == nullptr || event.witnesses.empty()) continue;
    ++told;
    const RealmId realm = event.witnesses[0].realm;
    const std::string& id = amended.world.banners[realm].id;
    campaign::mail_player(campaign, {MailKind::notice, id, 0, "A ruling from the referee", paragraphs({words->text})});
    if (seated.contains(id)) continue;
    if (campaign::form_for(campaign, before->views()[realm]) != campaign::form_for(campaign, after->views()[realm]))
      campaign::mail_form(campaign, id);
    campaign::recheck_orders(campaign, id, before.get());
  }
  transaction.commit();
  return fmt::format("The ruling is in force from month {}. Realms told of it: {}.", month, told);
}

std::string change_player(Campaign& campaign, const std::string& realm, const std::vector<std::string>& addresses) {
  archive::Transaction transaction(campaign.archive);
  const std::vector<std::string> withdrawn = issue_key(campaign, realm);
  const std::string later =
      withdrawn.empty()
          ? ""
          : fmt::format(" Orders sent ahead under the old key, for month {}, are withdrawn.", text::listed(withdrawn));
  const std::string foreword = paragraphs({"The referee has issued you a new key; the old one no longer works." + later,
                                           standing_words(campaign, realm, campaign.month() + 1)});
  if (addresses.empty()) {
    campaign::mail_form(campaign, realm, foreword);
  } else {
    archive::set_addresses(campaign.archive, realm, addresses);
    campaign::mail_report(campaign, realm, campaign.month() == 0 ? MailKind::welcome : MailKind::report, foreword);
  }
  transaction.commit();
  return fmt::format("{} has a new key{}, and the next tick mails its form.{}", realm,
                     addresses.empty() ? "" : " and plays from " + text::listed(addresses), later);
}

std::string change_bot(Campaign& campaign, const std::string& realm, const std::string& bot) {
  archive::Player player = campaign.player(realm);
  player.bot = bot;
  player.seated_in = campaign.month();
  archive::save(campaign.archive, player);
  return bot.empty() ? fmt::format("No bot plays {}.", realm)
                     : fmt::format("The {} plays {} whenever it has no orders.", bot, realm);
}

}  // namespace sw::post
