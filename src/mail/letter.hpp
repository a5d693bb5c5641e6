#pragma once
// Reading one message as it arrived. Its headers are only the sender's word: nothing here proves who wrote it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clock/time.hpp"
#include "text/files.hpp"

namespace sw::mail {

constexpr std::size_t message_limit = 10 * text::megabyte;

/// An attachment that holds orders: it has a `campaign:` line, or is named .yaml or .yml.
struct OrderFile {
  std::string name;   ///< One line of the sender's text, perhaps empty. Never use it as a path.
  std::string bytes;  ///< For yaml::parse: as saved if the part declares no charset, and otherwise UTF-8.
  std::string fault;  ///< Set, in place of `bytes`, if the file is not in the charset that it declares.
};

/// What the sender typed in the message itself.
struct Body {
  /// The sender's own words, orders and key included, without what they quote. UTF-8 with LF.
  std::string text;
  /// From the `campaign:` line, which is line 1, to just before `...`, with the mail program's changes undone.
  std::optional<std::string> orders;
  /// The orders had no `...`, so a farewell or a disclaimer may be on their end.
  bool unclosed = false;
  /// In quotes, the first line after the `...` that might have been meant as an order.
  std::string postscript;
  /// There are orders in the quoted text and none in the sender's own.
  bool only_quoted_orders = false;
  /// Set, in place of `orders`, if the body is unreadable or its orders are ambiguous: the cause and fix, for a player.
  std::string fault;
};

struct Bounce {
  std::vector<std::string> recipients;  ///< In lower case. Empty if the notice does not name them in a known way.
  std::string reason;                   ///< One line.
  std::string message_id;               ///< Of the message that failed, if the notice gives it.
};

struct Letter {
  enum class Kind {
    person,
    automatic,  ///< An auto-reply, list or bulk mail, or a notice of delay or delivery. Never answer it.
    bounce
  };

  Kind kind = Kind::person;
  bool declared_reply =
      false;  ///< By `Auto-Submitted`. The other signs of an automatic letter can be on a person's too.
  std::optional<std::string> from;  ///< In lower case. None unless there is just one, and it passes `is_address`.
  std::optional<clocks::Time> date;
  std::string message_id;  ///< Without angle brackets. Empty if it is missing or fails `is_message_id`.
  std::string subject;     ///< One line.
  bool too_large = false;  ///< Over `message_limit`: only the headers were read.

  Body body;                             ///< Empty for a bounce.
  std::vector<OrderFile> order_files;    ///< Those of a bounce or a forwarded message are not the sender's: left out.
  std::vector<std::string> other_files;  ///< The names of the other attachments.
  Bounce bounce;
};

/// Takes any bytes, with LF or CRLF and perhaps an mbox "From " line. Never throws, and takes bounded time.
Letter read_letter(std::string_view bytes);

}  // namespace sw::mail
