#include <fmt/core.h>

#include <charconv>

#include "campaign/deadline.hpp"
#include "post/visit.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::post {
namespace {

constexpr std::size_t longest_forward = 20'000;

struct Request {
  enum class Kind : std::uint8_t { help, status, form, report, wait, ready };
  Kind kind;
  std::optional<int> month;
};

/// The whole line must be the request, so that talk about a report is not taken for asking for one.
std::optional<Request> request_in(std::string_view line) {
  using enum Request::Kind;
  constexpr std::array<std::pair<std::string_view, Request::Kind>, 10> words{{{"help", help},
                                                                              {"status", status},
                                                                              {"form", form},
                                                                              {"order-form", form},
                                                                              {"report", report},
                                                                              {"wait", wait},
                                                                              {"more-time", wait},
                                                                              {"extend", wait},
                                                                              {"extension", wait},
                                                                              {"ready", ready}}};
  if (line.size() > 80) return std::nullopt;
  std::string typed(line);
  std::erase_if(typed, [](char c) { return c == '.' || c == '!' || c == '?' || c == ',' || c == '"'; });
  typed = text::fold(typed);
  for (const std::string_view lead : {"re:-", "please-", "send-", "resend-"})
    if (typed.starts_with(lead)) typed.erase(0, lead.size());
  if (typed.ends_with("-please")) typed.resize(typed.size() - 7);
  for (const auto& [word, kind] : words)
    if (typed == word) return Request{kind};
  for (const std::string_view lead : {"report-for-month-", "report-month-", "report-"}) {
    int month = 0;
    const char* end = typed.data() + typed.size();
    if (typed.starts_with(lead) &&
        std::from_chars(typed.data() + lead.size(), end, month) == std::from_chars_result{end, {}})
      return Request{report, month};
  }
  return std::nullopt;
}

std::string_view first_line_of(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.substr(0, text.find('\n'));
}

void forward(const Visit& visit, const std::string& realm, const std::string& foreword) {
  const mail::Letter& letter = visit.letter;
  std::string body =
      paragraphs({foreword, "Subject: " + visit.without_keys(letter.subject),
                  letter.other_files.empty() ? ""
                                             : "Attachments, which are not passed on: " +
                                                   visit.without_keys(text::listed(letter.other_files))}) +
      '\n';
  const std::string words = visit.without_keys(letter.body.text);
  std::size_t at = 0;
  while (at < words.size() && at < longest_forward) {
    const std::size_t end = std::min(words.find('\n', at), words.size());
    // Cut by bytes, which is safe since setting text drops a broken last character.
    body += "> " + text::one_line(std::string_view(words).substr(at, std::min(end - at, longest_forward))) + '\n';
    at = end + 1;
  }
  if (words.size() > longest_forward) body += "\nIt goes on; the whole is in the archive.\n";
  campaign::mail_referee(visit.campaign, {MailKind::forward, realm, 0,
                                          fmt::format("From {}: {}", realm, visit.without_keys(letter.subject)), body});
}

void set_waiting(const Visit& visit, const std::string& realm, bool waits) {
  Campaign& campaign = visit.campaign;
  archive::Player player = campaign.player(realm);
  const int coming = campaign.month() + 1;
  player.waits_in = waits ? coming : 0;
  archive::save(campaign.archive, player);
  visit.answer(realm, MailKind::answer, waits ? "You have asked for more time" : "You are ready",
               paragraphs({waits ? fmt::format("Month {} will not be run before its deadline, unless you mail "
                                               "\"ready\". The referee has been told, "
                                               "and may extend the deadline; it holds until you hear so.",
                                               coming)
                                 : fmt::format("Month {} is no longer being held for you.", coming),
                           standing_words(campaign, realm, coming)}));
}

void grant(const Visit& visit, const std::string& realm, const Request& request) {
  Campaign& campaign = visit.campaign;
  const int last = campaign.month();
  const int month = request.month.value_or(last);
  switch (request.kind) {
    case Request::Kind::help: visit.answer(realm, MailKind::answer, "Help", help_text(campaign)); break;
    case Request::Kind::status:
      visit.answer(
          realm, MailKind::answer, "Status",
          paragraphs({fmt::format("The last month run is {}.", last), standing_words(campaign, realm, last + 1)}));
      break;
    case Request::Kind::form:
      visit.answer(realm, MailKind::form, fmt::format("Order form for month {}", last + 1), {}, last + 1);
      break;
    case Request::Kind::report:
      if (month >= 0 && month <= last)
        visit.answer(realm, MailKind::report, fmt::format("Report for month {}", month), {}, month);
      else
        visit.answer(
            realm, MailKind::answer, "No such report",
            paragraphs({fmt::format("There is no report for month {}: the last month run is {}.", month, last)}));
      break;
    default: set_waiting(visit, realm, request.kind == Request::Kind::wait);
  }
}

}  // namespace

std::optional<std::string> take_request(const Visit& visit, bool had_orders) {
  const mail::Letter& letter = visit.letter;
  Campaign& campaign = visit.campaign;
  const std::string_view first_line = first_line_of(letter.body.text);
  const auto in_body = request_in(first_line);
  const auto request = in_body ? in_body : request_in(letter.subject);
  if (request)
    for (const std::string& realm : visit.realms) grant(visit, realm, *request);

  const std::string who = fmt::format("{}, who plays {},", *letter.from, text::listed(visit.realms));
  if (request && request->kind == Request::Kind::wait) {
    const std::string foreword = who + " asks for more time. To give it: `serpentwake extend 3 days`.";
    // A letter with orders in it is not for the referee's eyes.
    if (had_orders)
      campaign::mail_referee(campaign, {MailKind::forward, visit.realms[0], 0, visit.realms[0] + " asks for more time",
                                        paragraphs({foreword})});
    else
      forward(visit, visit.realms[0], foreword);
    return "asked for more time";
  }
  if (had_orders) return std::nullopt;
  const bool says_more = !first_line.empty() && !in_body;
  if (says_more || !request) forward(visit, visit.realms[0], who + " wrote:");
  if (request) return "request answered";

  const std::string_view why =
      letter.body.only_quoted_orders
          ? "The only orders in your mail were in the quoted text, which is never taken for new orders. To send them, "
            "paste the "
            "form into a new mail, or above the quoted text, and edit it there; or attach it as a file."
          : "No orders were found in your mail. They must begin with the line that names the campaign, as on your "
            "form, "
            "in the body or in an attached text file. For more, mail the one word \"help\".";
  for (const std::string& realm : visit.realms)
    visit.answer(
        realm, MailKind::answer, "NO ORDERS were found in your mail",
        paragraphs({why, campaign.settings().referee.empty() ? "" : "What you wrote has been passed to the referee.",
                    standing_words(campaign, realm, campaign.month() + 1)}));
  return letter.body.only_quoted_orders ? "only quoted orders" : "passed to the referee";
}

std::string help_text(Campaign& campaign) {
  return paragraphs({"HOW TO PLAY",
                     fmt::format("Each month you get a report, and in a mail of its own an order form. Fill the form "
                                 "in and mail it to {}, from this "
                                 "address. Either attach it, or paste it into a new mail, from its first line down to "
                                 "the three dots. Orders in "
                                 "quoted text do not count.",
                                 campaign.settings().mail.address),
                     "The form holds your key for the month, so keep it to yourself. A report has no key, and is safe "
                     "to show an ally.",
                     "You get a receipt that reads your orders back, with their costs and any faults. Send them as "
                     "often as you like: the last "
                     "that you wrote replace all before. If you send none, the form is played as it stands.",
                     "Orders look like this, below the heading of the form:"}) +
         "\n"
         "    build:\n"
         "      - {ship: trireme, count: 2, at: 3-S}\n"
         "    fleets:\n"
         "      - name: Serpent Spawn\n"
         "        create: {at: 1-S, ships: {bireme: 2}}\n"
         "        do:\n"
         "          - load: {pikemen: 200}\n"
         "          - sail: 1-3-4\n"
         "          - land: all\n"
         "        weather: ride out\n\n" +
         paragraphs({fmt::format("Soldiers row the ships, and it takes {} of them to conquer a country. Always give a "
                                 "weather stance: a fleet with "
                                 "none surrenders if a storm catches it off a foreign shore.",
                                 text::with_commas(campaign.present()->chapter().setting->rules.conquest_men)),
                     "You can also mail one of these as the subject or the first line:"}) +
         "\n"
         "    help       this text\n"
         "    status     whether your orders are in\n"
         "    form       the order form again\n"
         "    report 3   a past report again\n"
         "    wait       ask for more time\n"
         "    ready      take that back\n\n" +
         paragraphs({"Anything else is passed to the referee."});
}

}  // namespace sw::post
