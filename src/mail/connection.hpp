#pragma once

#include <array>
#include <memory>
#include <string>

#include "mail/settings.hpp"

namespace sw::mail {

/// A libcurl handle set up for one mail server: TLS, login, time limits, and no proxy. It connects on first use.
class Connection {
 public:
  /// Reads the secret, and throws TryLater if it cannot be had.
  explicit Connection(const Server& server);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// The CURL handle.
  void* handle() const { return handle_.get(); }
  /// A CURLcode from this handle in plain words, naming the server.
  std::string explain(int code) const;
  /// A server's words as one line, without the secret should the server have repeated it.
  std::string repeatable(std::string_view words) const;

 private:
  Server server_;
  std::string secret_;
  std::array<char, 256> detail_{};
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace sw::mail
