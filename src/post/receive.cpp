#include "post/receive.hpp"

#include <fmt/core.h>

#include "post/visit.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::post {
namespace {

/// Enough of a stranger's mail to see what it was, and too little to fill the disk.
constexpr std::size_t kept_of_junk = std::size_t{16} * 1024;

/// Leaves out the headers that servers add on the way, as they do the date if the sender gave none.
Digest letter_hash(const mail::Letter& letter, std::string_view bytes) {
  Parts parts;
  parts << letter.from.value_or("") << letter.message_id << letter.subject << letter.body.text
        << letter.body.orders.value_or("");
  if (letter.message_id.empty() && letter.date) parts << letter.date->time_since_epoch().count();
  for (const mail::OrderFile& file : letter.order_files) parts << file.bytes;
  for (const std::string& recipient : letter.bounce.recipients) parts << recipient;
  if (letter.message_id.empty() && !letter.date) parts << bytes;
  return parts.digest();
}

std::string take_bounce(Campaign& campaign, const mail::Bounce& bounce) {
  std::vector<std::string> failed = bounce.recipients;
  if (const auto recipient = archive::recipient_of(campaign.archive, bounce.message_id)) failed.push_back(*recipient);
  for (const std::string& address : failed) note_undeliverable(campaign, address, bounce.reason);
  return "bounce";
}

std::string take_letter(const Visit& visit) {
  const mail::Letter& letter = visit.letter;
  Campaign& campaign = visit.campaign;
  if (letter.kind == mail::Letter::Kind::bounce) return take_bounce(campaign, letter.bounce);
  if (letter.kind == mail::Letter::Kind::automatic && !has_fresh_orders(visit)) return "automatic";
  if (letter.too_large) {
    for (const std::string& realm : visit.realms)
      visit.answer(
          realm, MailKind::answer, "Your mail was too large",
          paragraphs({"Your mail was over 10 MB, and has not been read. Send it again without the large attachments.",
                      standing_words(campaign, realm, campaign.month() + 1)}));
    return "too large";
  }
  const auto orders = take_orders(visit);
  const auto request = visit.realms.empty() ? std::nullopt : take_request(visit, orders.has_value());
  return orders ? *orders : request.value_or("from a stranger");
}

/// A letter that trips the program is set aside, so that it cannot block those behind it.
std::string take_letter_safely(const Visit& visit) {
  Campaign& campaign = visit.campaign;
  try {
    try {
      archive::Transaction part(campaign.archive);
      std::string outcome = take_letter(visit);
      part.commit();
      return outcome;
    } catch (...) {
      archive::rethrow_explained();
    }
  } catch (const TryLater&) {
    throw;
  } catch (const archive::Damaged&) {
    throw;
  } catch (const std::exception& error) {
    const std::string cause = visit.without_keys(error.what());
    campaign::alert(campaign, "A letter could not be handled",
                    fmt::format("A letter from {} could not be handled, and is filed in the archive: {}",
                                visit.letter.from.value_or("nobody"), cause));
    for (const std::string& realm : visit.realms)
      visit.answer(realm, MailKind::answer, "Your mail could not be handled",
                   paragraphs({"Your mail could not be handled, and the referee has been told.",
                               standing_words(campaign, realm, campaign.month() + 1)}));
    return "failed: " + cause;
  }
}

}  // namespace

void note_undeliverable(Campaign& campaign, const std::string& address, const std::string& reason) {
  const std::vector<archive::Address> holders = archive::holders_of(campaign.archive, address);
  const std::string why = reason.empty() ? "no reason was given" : campaign::without_key_shapes(reason);
  if (!holders.empty() && holders[0].bounce.empty()) {
    archive::set_bounce(campaign.archive, address, why);
    campaign::alert(campaign, "Mail to " + holders[0].realm + " has failed",
                    fmt::format("Mail to {}, who plays {}, has failed: {}. `serpentwake player {} --email ADDRESS` "
                                "changes the address, and sends the report and form again.",
                                holders[0].address, holders[0].realm, why, holders[0].realm));
  } else if (holders.empty() && text::fold(address) == text::fold(campaign.settings().referee)) {
    campaign.notices.push_back(fmt::format("Mail to the referee, {}, has failed: {}", address, why));
  }
}

void receive(Campaign& campaign, const mail::Arrival& arrival) {
  mail::Letter letter = mail::read_letter(arrival.bytes);
  letter.too_large = letter.too_large || arrival.too_large;
  const Digest hash = letter_hash(letter, arrival.bytes);

  archive::Transaction transaction(campaign.archive);
  if (!arrival.id.empty()) archive::note_fetched(campaign.archive, arrival.id);
  if (!archive::has_mail(campaign.archive, hash)) {
    Visit visit{campaign, letter, arrival.time};
    for (const archive::Address& holder : archive::holders_of(campaign.archive, letter.from.value_or("")))
      visit.realms.push_back(holder.realm);
    const std::string outcome = take_letter_safely(visit);
    const bool junk = visit.realms.empty() || letter.too_large;
    archive::file_mail(campaign.archive,
                       {hash, arrival.time, letter.from.value_or(""), visit.without_keys(letter.subject), outcome,
                        std::string_view(arrival.bytes).substr(0, junk ? kept_of_junk : std::string::npos)});
  }
  transaction.commit();
}

}  // namespace sw::post
