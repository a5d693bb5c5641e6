#include <curl/curl.h>
#include <fmt/core.h>

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "mail/connection.hpp"
#include "mail/transport.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

/// libcurl has one error code for every refusal, so we listen for which command was refused, and in what words.
struct Refusal {
  enum class Stage { login, sender, recipient, message };

  Stage stage = Stage::login;
  std::string words;
  bool complete = false;

  static int listen(CURL* /*handle*/, curl_infotype type, char* data, std::size_t size, void* self) {
    auto& refusal = *static_cast<Refusal*>(self);
    const std::string_view line(data, size);
    if (refusal.complete) return 0;
    if (type == CURLINFO_HEADER_OUT) {
      if (line.starts_with("MAIL FROM:")) refusal.stage = Stage::sender;
      if (line.starts_with("RCPT TO:")) refusal.stage = Stage::recipient;
      if (line.starts_with("DATA\r")) refusal.stage = Stage::message;
    } else if (type == CURLINFO_HEADER_IN && size > 4 && (line[0] == '4' || line[0] == '5')) {
      if (refusal.words.size() < 1000) refusal.words += line;
      refusal.complete = line[3] != '-';
    }
    return 0;
  }

  Delivery::Result result() const {
    if (words.starts_with("552") && stage == Stage::sender) return Delivery::Result::refused;  // Too large.
    if (words.empty() || stage < Stage::recipient || words.starts_with("421") || words.starts_with("530"))
      return Delivery::Result::unavailable;
    // Relaying denied and sending limits come as permanent, but they are about us, and pass or can be put right.
    const bool about_us = words.substr(4).starts_with("5.7.") || words.substr(4).starts_with("5.4.5");
    return words[0] == '4' || about_us ? Delivery::Result::deferred : Delivery::Result::refused;
  }
};

std::size_t feed_message(char* buffer, std::size_t size, std::size_t count, void* unsent) {
  auto& rest = *static_cast<std::string_view*>(unsent);
  const std::size_t given = rest.copy(buffer, size * count);
  rest.remove_prefix(given);
  return given;
}

std::size_t ignore_reply(char* /*data*/, std::size_t size, std::size_t count, void* /*unused*/) { return size * count; }

/// With a bare LF, libcurl would not escape a lone dot, and the message would end there.
std::string with_crlf(std::string_view bytes) {
  std::string lines;
  while (!bytes.empty()) lines.append(ascii::take_line(bytes)).append("\r\n");
  return lines;
}

class SmtpTransport : public Transport {
 public:
  SmtpTransport(Server server, std::string from) : server_(std::move(server)), from_(std::move(from)) {}

  Delivery send(const Outgoing& message) override {
    if (!is_address(message.to)) return {Delivery::Result::refused, "the recipient is not a mail address"};
    try {
      CURL* curl = handle();
      const std::string lines = with_crlf(message.bytes);
      std::string_view unsent = lines;
      const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(
          curl_slist_append(nullptr, message.to.c_str()), curl_slist_free_all);
      curl_easy_setopt(curl, CURLOPT_MAIL_FROM, from_.c_str());
      curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients.get());
      curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
      curl_easy_setopt(curl, CURLOPT_READFUNCTION, feed_message);
      curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);
      return perform();
    } catch (const TryLater& trouble) {
      return {Delivery::Result::unavailable, trouble.what()};
    }
  }

  /// Goes as far as naming ourselves as the recipient, since many servers save their objections until then.
  std::string test() override {
    connection_.reset();
    Delivery delivery;
    for (const std::string& command : {"MAIL FROM:<" + from_ + ">", "RCPT TO:<" + from_ + ">", std::string("RSET")}) {
      curl_easy_setopt(handle(), CURLOPT_CUSTOMREQUEST, command.c_str());
      delivery = perform();
      if (delivery.result != Delivery::Result::sent) break;
    }
    connection_.reset();
    if (delivery.result != Delivery::Result::sent) throw TryLater(delivery.cause);
    return fmt::format("sending through {}{}", server_.url, server_.secret ? " as " + server_.user : "");
  }

 private:
  CURL* handle() {
    if (!connection_) {
      CURL* curl = connection_.emplace(server_).handle();
      // The path is the name that we greet the server with. Left out, it would be this machine's bare host name.
      curl_easy_setopt(curl, CURLOPT_URL, (server_.url + "/" + from_.substr(from_.find('@') + 1)).c_str());
      curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, ignore_reply);
      curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, Refusal::listen);
      curl_easy_setopt(curl, CURLOPT_DEBUGDATA, &refusal_);
      curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    }
    return connection_->handle();
  }

  Delivery perform() {
    refusal_ = {};
    const CURLcode code = curl_easy_perform(handle());
    if (code == CURLE_OK) return {};
    // What a server says of a login may hold the secret in an encoded form.
    if (refusal_.words.empty() || refusal_.stage == Refusal::Stage::login)
      return {Delivery::Result::unavailable, connection_->explain(code)};
    return {refusal_.result(), fmt::format("{} said: {}", server_.url, connection_->repeatable(refusal_.words))};
  }

  Server server_;
  std::string from_;
  Refusal refusal_;  ///< Outlives the connection, whose goodbye it hears.
  std::optional<Connection> connection_;
};

}  // namespace

std::unique_ptr<Transport> open_transport(const Smtp& smtp, const std::string& from) {
  return std::make_unique<SmtpTransport>(smtp.server, from);
}

}  // namespace sw::mail
