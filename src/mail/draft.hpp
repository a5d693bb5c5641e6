#pragma once

#include <string>
#include <vector>

#include "clock/time.hpp"

namespace sw::mail {

struct Attachment {
  std::string name;
  std::string type;  ///< Such as "application/json", or "text/plain; charset=utf-8".
  std::string bytes;
};

/// A message to send. The name, subject and file names may hold players' text: each is made one harmless line.
struct Draft {
  /// The first two tell other programs not to answer.
  enum class Origin { generated, reply, person };

  std::string from_name;
  std::string from;
  std::string to;
  std::string subject;
  std::string message_id;  ///< Without angle brackets: "report-3-red@example.org".
  clocks::Time date;
  std::string in_reply_to;  ///< A letter's `message_id`, or empty.
  std::string body;         ///< UTF-8 with LF. It arrives byte for byte, but for mail's CRLF.
  std::vector<Attachment> attachments;
  Origin origin = Origin::generated;
};

/// RFC 5322 in seven bits, with CRLF. The same draft always gives the same bytes.
/// Throws a Fault if an address fails `is_address`, or the Message-ID fails `is_message_id`.
std::string compose(const Draft& draft);

}  // namespace sw::mail
