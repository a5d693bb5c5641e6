#include <fmt/core.h>

#include <charconv>

#include "mail/quotes.hpp"
#include "post/desk.hpp"
#include "post/visit.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::post {
namespace {

constexpr std::size_t longest_forward = 20'000;

struct Request {
  enum class Kind : std::uint8_t { help, status, form, report, wait, ready, away, back };
  Kind kind;
  std::optional<int> month;
};

/// The whole line must be the request, so that talk about a report is not taken for asking for one.
std::optional<Request> request_in(std::string_view line) {
  using enum Request::Kind;
  constexpr std::array<std::pair<std::string_view, Request::Kind>, 12> words{{{"help", help},
                                                                              {"status", status},
                                                                              {"form", form},
                                                                              {"order-form", form},
                                                                              {"report", report},
                                                                              {"wait", wait},
                                                                              {"more-time", wait},
                                                                              {"extend", wait},
                                                                              {"extension", wait},
                                                                              {"ready", ready},
                                                                              {"away", away},
                                                                              {"back", back}}};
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

/// The lines that the sender wrote, down to any signature.
std::vector<std::string_view> lines_written(std::string_view text) {
  std::vector<std::string_view> written;
  for (const mail::Line& line : mail::sorted_lines(text)) {
    if (mail::starts_signature(line.text)) break;
    if (!line.text.empty()) written.push_back(line.text);
  }
  return written;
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
  visit.answer(
      realm, MailKind::answer, waits ? "You have asked for more time" : "You are ready",
      paragraphs(
          {waits ? fmt::format("Month {} will not be run before its deadline, unless you mail \"ready\". The referee "
                               "has been told, and may extend the deadline. Unless you hear so, it stands.",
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
      if (!campaign.ended().empty() || campaign.player(realm).fallen)
        visit.answer(realm, MailKind::answer, "No form", paragraphs({standing_words(campaign, realm, last + 1)}));
      else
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
    case Request::Kind::away:
    case Request::Kind::back: {
      const bool away = request.kind == Request::Kind::away;
      change_bot(campaign, realm, away ? "caretaker" : "");
      visit.answer(realm, MailKind::answer, away ? "The caretaker stands in" : "Welcome back",
                   paragraphs({away ? "Until you mail \"back\", the caretaker plays your realm in any month for which "
                                      "you send no orders. It leaves your treaties alone."
                                    : "The caretaker has stood down.",
                               standing_words(campaign, realm, last + 1)}));
      break;
    }
    default: set_waiting(visit, realm, request.kind == Request::Kind::wait);
  }
}

}  // namespace

std::optional<std::string> take_request(const Visit& visit, bool had_orders) {
  const mail::Letter& letter = visit.letter;
  Campaign& campaign = visit.campaign;
  const std::vector<std::string_view> lines = lines_written(letter.body.text);
  const auto in_body = lines.empty() ? std::nullopt : request_in(lines[0]);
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
  // With no request and no quoted form, the subject may be the whole of the letter.
  const bool passed_on = lines.size() > (in_body ? 1U : 0U) || (!request && !letter.body.only_quoted_orders);
  if (passed_on) forward(visit, visit.realms[0], who + " wrote this. To answer, write to that address.");
  if (request) return "request answered";

  const std::string_view why =
      letter.body.only_quoted_orders
          ? "The only orders in your mail were in the quoted text, which is never taken for new orders. To send them, "
            "paste the form into a new mail, or above the quoted text, and edit it there; or attach it as a file."
          : "No orders were found in your mail. They must begin with the line that names the campaign, as on your "
            "form, in the body or in an attached text file. For more, mail the one word \"help\".";
  for (const std::string& realm : visit.realms)
    visit.answer(
        realm, MailKind::answer, "NO ORDERS were found in your mail",
        paragraphs(
            {why,
             !passed_on || campaign.settings().referee.empty() ? "" : "What you wrote has been passed to the referee.",
             standing_words(campaign, realm, campaign.month() + 1)}));
  return letter.body.only_quoted_orders ? "only quoted orders" : "passed to the referee";
}

}  // namespace sw::post
