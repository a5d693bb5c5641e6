#include "post/advice.hpp"

#include <fmt/core.h>

#include "campaign/mailing.hpp"
#include "text/layout.hpp"

namespace sw::post {

using campaign::Campaign;
using campaign::paragraphs;

constexpr const char* sample_orders = R"(
    build:
      - {ship: trireme, count: 2, at: 3-S}
    fleets:
      - name: Serpent Spawn
        create: {at: 1-S, ships: {bireme: 2}}
        do:
          - load: {pikemen: 200}
          - sail: 1-3-4
          - land: all
        weather: ride out

)";

constexpr const char* request_words = R"(
    help       this text
    status     whether your orders are in
    form       the order form again
    report 3   a past report again
    wait       ask for more time
    ready      take that back
    away       have the caretaker bot stand in
    back       take that back

)";

std::string standing_words(Campaign& campaign, const std::string& realm, int month) {
  if (!campaign.ended().empty()) return "No more orders are needed.";
  if (campaign.player(realm).fallen) return "Your realm is out of the campaign.";
  const auto standing = archive::standing_orders(campaign.archive, month, realm);
  if (!standing)
    return fmt::format("You have no orders in for month {}. Without any, your order form is played as it was sent.",
                       month);
  return fmt::format("Your orders of {} stand for month {}.",
                     clocks::for_players(standing->written, campaign.settings().zone()), month);
}

std::string help_text(Campaign& campaign) {
  const std::string sending = fmt::format(
      "Each month you get a report, and in a mail of its own an order form. Fill the form in and mail it to {}, from "
      "this address. Either attach it, or paste it into a new mail, from its first line down to the three dots. Orders "
      "in quoted text do not count.",
      campaign.settings().mail.address);
  constexpr std::string_view keys =
      "The form holds your key for the month, so keep it to yourself. A report has no key, and is safe to show an "
      "ally.";
  constexpr std::string_view receipts =
      "You get a receipt that reads your orders back, with their costs and any faults. Send them as often as you like: "
      "the last that you wrote replace all before. If you send none, the form is played as it stands.";
  const std::string sailing = fmt::format(
      "Soldiers row the ships, and it takes {} of them to conquer a country. Always give a weather stance: a fleet "
      "with none surrenders if a storm catches it off a foreign shore.",
      text::with_commas(campaign.present()->chapter().setting->rules.conquest_men));
  return paragraphs({"HOW TO PLAY", sending, keys, receipts, "Orders look like this, below the heading of the form:"}) +
         sample_orders + paragraphs({sailing, "You can also mail one of these as the subject or the first line:"}) +
         request_words + paragraphs({"Anything else is passed to the referee, unless the mail also has orders in it."});
}

}  // namespace sw::post
