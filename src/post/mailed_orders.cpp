#include <fmt/core.h>

#include <algorithm>

#include "archive/files.hpp"
#include "campaign/papers.hpp"
#include "campaign/submissions.hpp"
#include "post/visit.hpp"
#include "report/read_back.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::post {
namespace {

constexpr int most_months_ahead = 12;

struct Found {
  std::string bytes;
  bool in_body = false;
  std::string remark;  ///< On how they were found, for the receipt.
};

std::string remark_on(const mail::Body& body) {
  if (body.unclosed)
    return "Your orders had no closing line of three dots, so check below that they end where you meant.";
  if (body.postscript.empty()) return {};
  return fmt::format("WARNING: {} comes after the three dots that end your orders, and so is NOT among them.",
                     body.postscript);
}

/// An attachment wins over the body, unless it is the untouched form. Throws a Fault if it is unclear what is meant.
std::optional<Found> find_orders(const Visit& visit) {
  const mail::Body& body = visit.letter.body;
  const mail::OrderFile* filled_in = nullptr;
  const mail::OrderFile* untouched = nullptr;
  for (const mail::OrderFile& file : visit.letter.order_files) {
    if (!file.fault.empty()) throw Fault(file.fault);
    if (archive::is_form(visit.campaign.archive, campaign::form_hash(file.bytes)))
      untouched = &file;
    else if (filled_in != nullptr && filled_in->bytes != file.bytes)
      throw Fault("two different order files are attached; send one to a mail");
    else
      filled_in = &file;
  }
  if (filled_in != nullptr)
    return Found{filled_in->bytes, false,
                 body.orders ? "The attached file was used, and not the orders in the body of your mail." : ""};
  if (!body.fault.empty()) throw Fault(body.fault);
  if (body.orders) return Found{*body.orders, true, remark_on(body)};
  if (body.only_quoted_orders) return std::nullopt;
  if (untouched != nullptr)
    return Found{untouched->bytes, false,
                 "The attached form was just as it was sent to you. If you filled it in, save it and attach it again."};
  return std::nullopt;
}

class OrdersByMail {
 public:
  explicit OrdersByMail(const Visit& visit)
      : visit_(visit), campaign_(visit.campaign), coming_(campaign_.month() + 1) {}

  std::optional<std::string> take() {
    try {
      found_ = find_orders(visit_);
      if (!found_) return std::nullopt;
      const campaign::OrderFile file(found_->bytes);
      const auto board = campaign_.present();
      const RealmId realm = file.heading.realm_in(campaign_.masthead.campaign, board->lexicon());
      const std::string& id = board->world().banners[realm].id;
      if (std::ranges::count(visit_.realms, id) == 0) return turn_away(file.heading, id);
      realm_ = id;
      campaign_.require_running();
      if (board->world().banners[realm].fallen) throw Fault("your realm is out of the campaign");
      if (file.heading.month < coming_) return answer_late(file.heading.month);
      check_heading(file.heading);
      return accept(*board, campaign::submission_of(campaign_, *board, file, realm), realm);
    } catch (const Fault& fault) {
      return refuse(fault);
    }
  }

 private:
  void check_heading(const read::Heading& heading) const {
    if (heading.key.empty())
      throw Fault(fmt::format("the key is missing; copy the \"key:\" line from the order form for month {}", coming_),
                  std::max(heading.key_line, heading.month_line));
    campaign::check_key_if_given(campaign_, heading, realm_);
    if (heading.month > coming_ + most_months_ahead)
      throw Fault(
          fmt::format("the coming month is {}, and orders can be kept for only {} more", coming_, most_months_ahead),
          heading.month_line);
  }

  clocks::Time written() const { return std::min(visit_.letter.date.value_or(visit_.arrived), visit_.arrived); }

  void journal(archive::Entry entry) const {
    entry.by_mail = true;
    entry.written = written();
    archive::append(campaign_.archive, entry);
  }

  /// The realm hears of it, since it is either a forgery or its player writing from a new address.
  std::string turn_away(const read::Heading& heading, const std::string& victim) const {
    const bool had_key = campaign::is_same_key(heading.key, campaign_.key(victim, coming_));
    visit_.answer(
        victim, MailKind::answer, "Orders in your name were refused",
        paragraphs(
            {fmt::format(
                 "Orders for {} came from {}, which is not one of its addresses, and were refused.", victim,
                 visit_.realms.empty() ? visit_.letter.from.value_or("an unclear sender") : "another player's address"),
             had_key ? "They had your key. If you sent them, send them again from this address, or ask the referee to "
                       "add the other. If you did not, ask the referee for a new key."
                     : "They did not have your key.",
             standing_words(campaign_, victim, coming_)}));
    for (const std::string& own : visit_.realms)
      visit_.answer(
          own, MailKind::answer, "Orders REFUSED",
          paragraphs({fmt::format("Your orders were refused: line {} says that they are for {}, and you play {}.",
                                  heading.realm.line, victim, own),
                      standing_words(campaign_, own, coming_)}));
    return "orders refused: not the address of " + victim;
  }

  std::string answer_late(int month) const {
    const Fault late(fmt::format("they are late: month {} has been run", month));
    journal(campaign::refusal_of(campaign_, month, realm_, found_->bytes, late));
    visit_.answer(realm_, MailKind::answer, fmt::format("Orders for month {} REFUSED: too late", month),
                  paragraphs({fmt::format("Your orders for month {} came too late: it has been run. They will not be "
                                          "used for month {}, which needs its own order form and key.",
                                          month, coming_),
                              standing_words(campaign_, realm_, coming_)}));
    return "orders refused: late";
  }

  std::string refuse(const Fault& fault) const {
    for (const std::string& realm : realm_.empty() ? visit_.realms : std::vector{realm_}) {
      const archive::Entry entry = campaign::refusal_of(campaign_, coming_, realm, found_ ? found_->bytes : "", fault);
      journal(entry);
      // Mail without the key may be forged, and a flood of that must not crowd this out.
      const bool had_key = found_ && campaign::has_key(found_->bytes, campaign_.key(realm, coming_));
      visit_.answer(realm, had_key ? MailKind::receipt : MailKind::answer, "Orders REFUSED",
                    paragraphs({"Your orders were refused, and none of them has been taken.",
                                Fault(entry.fault, entry.fault_line).what(), fault.line() > 0 ? counting_remark() : "",
                                standing_words(campaign_, realm, coming_)}));
    }
    return visit_.realms.empty() ? "from a stranger" : "orders refused: " + visit_.without_keys(fault.cause());
  }

  std::string_view counting_remark() const {
    return found_ && found_->in_body ? "Lines are counted from the one that names the campaign." : "";
  }

  std::string accept(const campaign::Board& board, const campaign::Submission& submission, RealmId realm) const {
    const int month = submission.entry.month;
    // The referee's file came first, and would otherwise be overwritten unread.
    if (month == coming_) campaign::import_order_files(campaign_, month, realm_);
    const auto earlier = archive::standing_orders(campaign_.archive, month, realm_);
    journal(submission.entry);
    archive::set_bounce(campaign_.archive, *visit_.letter.from, {});
    if (earlier && earlier->written > written()) {
      visit_.answer(realm_, MailKind::receipt,
                    fmt::format("Orders for month {} NOT USED: you wrote others later", month),
                    paragraphs({fmt::format("These orders were written on {}, and are not used.",
                                            clocks::for_players(written(), campaign_.settings().zone())),
                                standing_words(campaign_, realm_, month),
                                "To use these after all, send them again in a new mail."}));
      return "orders superseded";
    }
    archive::mark_pending(campaign_.archive, {month, realm_});

    const View& view = board.views()[realm];
    std::string body;
    if (const std::string dropped =
            earlier ? report::dropped_orders(view, campaign::orders_in(*earlier, board, realm), submission.orders) : "";
        !dropped.empty())
      body = paragraphs({"These orders replace your earlier ones, and so DROP the following:"}) + '\n' + dropped + '\n';
    const report::ReadBack read =
        month == coming_ ? report::read_back(view, submission.orders) : kept_for_later(view, submission.orders, month);
    body +=
        paragraphs({"Your orders are accepted, and stand unless you send others.", found_->remark, counting_remark()}) +
        '\n' + read.text;
    if (month != coming_) body += '\n' + paragraphs({standing_words(campaign_, realm_, coming_)});
    visit_.answer(
        realm_, MailKind::receipt,
        fmt::format("Orders for month {} accepted{}", month,
                    read.faults == 0 ? "" : fmt::format(", with {} FAULT{}", read.faults, read.faults == 1 ? "" : "S")),
        body);
    return fmt::format("orders accepted for month {}", month);
  }

  static report::ReadBack kept_for_later(const View& view, const Orders& orders, int month) {
    std::string text = paragraphs({fmt::format(
                           "They are kept for month {}, and will be checked when it opens. As understood:", month)}) +
                       '\n' + report::dropped_orders(view, orders, {});
    for (const Misread& fault : orders.faults)
      text::wrap(text, fmt::format("  FAULT, line {}: ", fault.line), fault.text);
    return {text, static_cast<int>(orders.faults.size())};
  }

  const Visit& visit_;
  Campaign& campaign_;
  int coming_;
  std::optional<Found> found_;
  std::string realm_;  ///< Once it is known to be the sender's.
};

}  // namespace

bool has_fresh_orders(const Visit& visit) {
  Campaign& campaign = visit.campaign;
  try {
    const auto found = visit.letter.declared_reply ? std::nullopt : find_orders(visit);
    if (!found || (found->in_body && visit.letter.body.unclosed) ||
        archive::is_form(campaign.archive, campaign::form_hash(found->bytes + (found->in_body ? "..." : ""))))
      return false;
    const campaign::OrderFile file(found->bytes);
    return std::ranges::any_of(visit.realms, [&](const std::string& realm) {
      // An auto-reply may send the form back, respaced or not, and that must not replace real orders.
      return campaign::is_same_key(file.heading.key, campaign.key(realm, campaign.month() + 1)) &&
             yaml::to_json(file.root) !=
                 yaml::to_json(yaml::parse(campaign::form_for(campaign, *campaign.present()->view_of(realm))));
    });
  } catch (const Fault&) {
    return false;
  }
}

std::optional<std::string> take_orders(const Visit& visit) { return OrdersByMail(visit).take(); }

}  // namespace sw::post
