#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mail/connection.hpp"

namespace sw::mail {

/// One untagged response, such as `* 3 FETCH (UID 7 BODY[] {120})`.
struct ImapResponse {
  std::string text;                    ///< Without the contents of its literals.
  std::optional<std::string> literal;  ///< The last of them.

  /// The number after a word such as "UID ".
  std::optional<std::uint64_t> number_after(std::string_view word) const;
};

struct ImapAnswer {
  bool ok = false;
  std::string words;  ///< The server's last line, safe to repeat.
  std::vector<ImapResponse> responses;
};

/// A logged-in IMAP connection. libcurl connects, secures and logs in; the commands are sent through it raw, since its
/// own fetch marks messages as read, and its custom requests lose literals.
/// A lost connection or a missed time limit is thrown as TryLater, and the session is then of no more use.
class ImapSession {
 public:
  explicit ImapSession(const Server& server);
  ImapSession(const ImapSession&) = delete;
  ImapSession& operator=(const ImapSession&) = delete;
  ~ImapSession();

  ImapAnswer ask(const std::string& command);

 private:
  void wait_for(short event);
  void send(std::string_view bytes);
  void receive_more();
  std::string take_bytes(std::size_t count);
  std::string take_line();

  Server server_;
  Connection connection_;
  std::string received_;
  std::size_t taken_ = 0;
  std::chrono::steady_clock::time_point deadline_;
  int commands_ = 0;
};

}  // namespace sw::mail
