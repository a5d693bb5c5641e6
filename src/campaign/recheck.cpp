#include "campaign/recheck.hpp"

#include <fmt/core.h>

#include "campaign/mailing.hpp"
#include "campaign/submissions.hpp"
#include "report/read_back.hpp"

namespace sw::campaign {
namespace {

report::ReadBack read_back_on(const Board& board, const archive::Entry& entry) {
  const View& view = *board.view_of(entry.realm);
  return report::read_back(view, orders_in(entry, board, view.id));
}

}  // namespace

void recheck_orders(Campaign& campaign, const std::string& realm, const Board* before) {
  const int coming = campaign.month() + 1;
  const auto standing = archive::standing_orders(campaign.archive, coming, realm);
  if (!standing || campaign.present()->view_of(realm) == nullptr) return;
  const report::ReadBack read = read_back_on(*campaign.present(), *standing);
  if (before != nullptr && read_back_on(*before, *standing).text == read.text) return;
  mail_player(
      campaign,
      {MailKind::notice, realm, coming,
       fmt::format("Orders for month {} checked again{}", coming, read.faults > 0 ? ": they have FAULTS" : ""),
       paragraphs({"The orders that you have in still stand. This is how they read against the game as it now is."}) +
           '\n' + read.text});
}

}  // namespace sw::campaign
