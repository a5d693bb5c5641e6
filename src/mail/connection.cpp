#include "mail/connection.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include "mail/ascii.hpp"
#include "mail/child.hpp"
#include "mail/headers.hpp"
#include "text/fault.hpp"
#include "text/files.hpp"

namespace sw::mail {
namespace {

// Neither the command nor the file is named in a fault: a referee may have typed the password itself in their place.
std::string read_secret(const Secret& secret, const Server& server) {
  const std::string setting = fmt::format("the {}_{} for {}", secret.is_token ? "token" : "password",
                                          secret.command.empty() ? "file" : "command", server.url);
  std::string bytes;
  if (secret.command.empty()) {
    try {
      bytes = text::read_file(secret.file, text::megabyte);
    } catch (const Fault& fault) {
      throw TryLater(fmt::format("{} {}", setting, fault.cause()));
    }
  } else {
    auto [status, output] = run_command(
        {.words = {"/bin/sh", "-c", secret.command}, .time_limit = server.time_limit, .folder = secret.folder},
        setting);
    if (status != 0)
      throw TryLater(fmt::format("{} failed with status {}; run it by hand to see why", setting, status));
    bytes = std::move(output);
  }
  std::string_view rest = bytes;
  const auto line = ascii::take_line(rest);
  if (line.empty()) throw TryLater(fmt::format("{} gives nothing on its first line", setting));
  return std::string(line);
}

}  // namespace

Connection::Connection(const Server& server)
    : server_(server),
      secret_(server.secret ? read_secret(*server.secret, server) : ""),
      handle_(curl_easy_init(), curl_easy_cleanup) {
  static_assert(sizeof detail_ >= CURL_ERROR_SIZE);
  const auto set = [&](CURLoption option, auto value) {
    if (const auto code = curl_easy_setopt(handle(), option, value); code != CURLE_OK) throw TryLater(explain(code));
  };
  set(CURLOPT_ERRORBUFFER, detail_.data());
  set(CURLOPT_URL, server.url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "imap,imaps,smtp,smtps");
  set(CURLOPT_PROXY, "");
  set(CURLOPT_TIMEOUT_MS, long{server.time_limit.count()});
  set(CURLOPT_CONNECTTIMEOUT_MS, long{server.time_limit.count() / 2});
  // This one also bounds the goodbye, which comes after a transfer and outside its limit.
  set(CURLOPT_SERVER_RESPONSE_TIMEOUT, long{std::chrono::ceil<std::chrono::seconds>(server.time_limit).count()});
  set(CURLOPT_USE_SSL, long{server.tls ? CURLUSESSL_ALL : CURLUSESSL_NONE});
  if (!server.ca_file.empty()) set(CURLOPT_CAINFO, server.ca_file.c_str());
  if (server.secret) {
    set(CURLOPT_USERNAME, server.user.c_str());
    set(server.secret->is_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, secret_.c_str());
  }
}

std::string Connection::explain(int code) const {
  const std::string detail = repeatable(detail_[0] ? detail_.data() : curl_easy_strerror(static_cast<CURLcode>(code)));
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST: return fmt::format("cannot reach {}: no such host is known", server_.url);
    case CURLE_COULDNT_CONNECT: return fmt::format("cannot reach {}: nothing answers there", server_.url);
    case CURLE_OPERATION_TIMEDOUT: return fmt::format("{} did not answer in time", server_.url);
    case CURLE_LOGIN_DENIED:
      return fmt::format("{} refused the login of {}; check the user and the {}", server_.url, server_.user,
                         server_.secret && server_.secret->is_token ? "token" : "password");
    case CURLE_PEER_FAILED_VERIFICATION:
      return fmt::format("the certificate of {} is not trusted ({}); for a server of your own, set ca_file",
                         server_.url, detail);
    case CURLE_SSL_CACERT_BADFILE: return fmt::format("the ca_file for {} cannot be used ({})", server_.url, detail);
    case CURLE_USE_SSL_FAILED:
      return fmt::format("{} does not offer TLS; use its TLS port, or on a network that you trust, set tls: none",
                         server_.url);
    default: return fmt::format("cannot use {}: {}", server_.url, detail);
  }
}

std::string Connection::repeatable(std::string_view words) const {
  return printable(secret_.empty() ? std::string(words) : ascii::replaced(words, secret_, "[hidden]"));
}

}  // namespace sw::mail
