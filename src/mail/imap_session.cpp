#include "mail/imap_session.hpp"

#include <curl/curl.h>
#include <fmt/core.h>
#include <poll.h>

#include <array>
#include <charconv>
#include <utility>

#include "mail/ascii.hpp"
#include "mail/letter.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

std::optional<std::uint64_t> leading_number(std::string_view text) {
  std::uint64_t number = 0;
  return std::from_chars(text.begin(), text.end(), number).ec == std::errc() ? std::optional(number) : std::nullopt;
}

/// A line that ends in `{120}` is followed by that many bytes, and then goes on.
std::optional<std::uint64_t> literal_size(std::string_view line) {
  const auto brace = line.rfind('{');
  return line.ends_with('}') && brace != ascii::npos ? leading_number(line.substr(brace + 1)) : std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> ImapResponse::number_after(std::string_view word) const {
  const auto at = ascii::lower(text).find(ascii::lower(word));
  return at == ascii::npos ? std::nullopt : leading_number(std::string_view(text).substr(at + word.size()));
}

ImapSession::ImapSession(const Server& server) : server_(server), connection_(server) {
  curl_easy_setopt(connection_.handle(), CURLOPT_CONNECT_ONLY, 1L);
  if (const auto code = curl_easy_perform(connection_.handle()); code != CURLE_OK)
    throw TryLater(connection_.explain(code));
}

ImapSession::~ImapSession() {
  // Only a courtesy, so the answer is not awaited.
  constexpr std::string_view goodbye = "end LOGOUT\r\n";
  std::size_t sent = 0;
  curl_easy_send(connection_.handle(), goodbye.data(), goodbye.size(), &sent);
}

ImapAnswer ImapSession::ask(const std::string& command) {
  deadline_ = std::chrono::steady_clock::now() + server_.time_limit;
  const std::string tag = fmt::format("s{} ", ++commands_);
  send(tag + command + "\r\n");

  ImapAnswer answer;
  for (std::size_t total = 0;;) {
    std::string line = take_line();
    if (line.starts_with(tag)) {
      answer.ok = ascii::begins(std::string_view(line).substr(tag.size()), "ok");
      answer.words = connection_.repeatable(line.substr(tag.size()));
      return answer;
    }
    if (ascii::begins(line, "* bye"))
      throw TryLater(fmt::format("{} ended the connection: {}", server_.url, connection_.repeatable(line.substr(5))));
    ImapResponse& response = answer.responses.emplace_back();
    for (;; line = take_line()) {
      response.text += line;
      const auto size = literal_size(line);
      total += line.size() + sizeof response + std::min(size.value_or(0), 20 * message_limit);
      if (total > 20 * message_limit) throw TryLater(fmt::format("{} sends more than it was asked for", server_.url));
      if (!size) break;
      response.literal = take_bytes(*size);
    }
  }
}

void ImapSession::wait_for(short event) {
  pollfd waiting{.fd = -1, .events = event};
  curl_easy_getinfo(connection_.handle(), CURLINFO_ACTIVESOCKET, &waiting.fd);
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
  if (left.count() <= 0 || poll(&waiting, 1, static_cast<int>(left.count())) == 0)
    throw TryLater(connection_.explain(CURLE_OPERATION_TIMEDOUT));
}

void ImapSession::send(std::string_view bytes) {
  while (!bytes.empty()) {
    std::size_t sent = 0;
    const auto code = curl_easy_send(connection_.handle(), bytes.data(), bytes.size(), &sent);
    if (code == CURLE_AGAIN)
      wait_for(POLLOUT);
    else if (code != CURLE_OK)
      throw TryLater(connection_.explain(code));
    bytes.remove_prefix(sent);
  }
}

void ImapSession::receive_more() {
  received_.erase(0, std::exchange(taken_, 0));
  if (std::chrono::steady_clock::now() > deadline_) throw TryLater(connection_.explain(CURLE_OPERATION_TIMEDOUT));
  std::array<char, 65536> block;
  std::size_t size = 0;
  CURLcode code = CURLE_OK;
  while ((code = curl_easy_recv(connection_.handle(), block.data(), block.size(), &size)) == CURLE_AGAIN)
    wait_for(POLLIN);
  if (code != CURLE_OK || size == 0) throw TryLater(fmt::format("{} ended the connection", server_.url));
  received_.append(block.data(), size);
}

std::string ImapSession::take_bytes(std::size_t count) {
  while (received_.size() - taken_ < count) receive_more();
  return received_.substr(std::exchange(taken_, taken_ + count), count);
}

std::string ImapSession::take_line() {
  while (received_.find('\n', taken_) == ascii::npos) {
    if (received_.size() - taken_ > text::megabyte)
      throw TryLater(fmt::format("{} sends more than it was asked for", server_.url));
    receive_more();
  }
  return std::string(ascii::trim_end(take_bytes(received_.find('\n', taken_) + 1 - taken_)));
}

}  // namespace sw::mail
