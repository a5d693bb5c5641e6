#pragma once
// Shared by the files that answer a person's letter.

#include "campaign/keys.hpp"
#include "campaign/mailing.hpp"
#include "mail/letter.hpp"
#include "post/advice.hpp"

namespace sw::post {

using campaign::Campaign;
using campaign::MailKind;
using campaign::paragraphs;

struct Visit {
  Campaign& campaign;
  const mail::Letter& letter;
  clocks::Time arrived;
  std::vector<std::string> realms;  ///< Those that the sender's address is registered for.

  /// Answers go to the realm's own addresses, never to wherever the letter claims to be from.
  void answer(const std::string& realm, MailKind kind, const std::string& subject, const std::string& body,
              int month = 0) const {
    campaign::mail_player(
        campaign, {kind, realm, month, subject, campaign.without_keys_of(realm, body), letter.message_id}, true);
  }

  std::string without_keys(std::string text) const {
    for (const std::string& realm : realms) text = campaign.without_keys_of(realm, text);
    return campaign::without_key_shapes(text);
  }
};

/// Accepts or refuses the letter's orders, and gives the outcome in a few words. Nothing if it has none.
std::optional<std::string> take_orders(const Visit& visit);

/// Whether the letter has whole orders that somebody has written, with the right key. No auto-reply does.
bool has_fresh_orders(const Visit& visit);

/// Does what the letter asks, or passes it to the referee. With `had_orders`, nothing of it is passed on.
std::optional<std::string> take_request(const Visit& visit, bool had_orders);

}  // namespace sw::post
