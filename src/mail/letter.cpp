#include "mail/letter.hpp"

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "mail/body.hpp"
#include "mail/headers.hpp"
#include "mail/notices.hpp"
#include "mail/order_blocks.hpp"
#include "mail/parts.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

bool holds_orders(const Part& file) {
  // A Mac sends a file's resource fork under the same name, and a forwarded message is not the sender's own.
  if (file.type == "application/applefile" || file.type.starts_with("message/")) return false;
  const std::string name = ascii::lower(file.name);
  if (name.ends_with(".yaml") || name.ends_with(".yml")) return true;

  // Only the ASCII letters matter here, and these are the same in UTF-16 once its zeros are gone.
  std::string letters = file.bytes.substr(0, 2 * text::megabyte);
  std::erase_if(letters, [](unsigned char c) { return c == 0 || c > 127; });
  return mentions_orders(letters);
}

void read_files(std::span<const Part> parts, Letter& letter) {
  for (const Part& part : parts) {
    if (!part.attached) continue;
    if (!holds_orders(part)) {
      letter.other_files.push_back(part.name);
      continue;
    }
    try {
      letter.order_files.push_back({part.name, part.charset.empty() ? part.bytes : part.decoded()});
    } catch (const Fault& fault) {
      letter.order_files.push_back({.name = part.name, .fault = fault.what()});
    }
  }
}

bool forwards_orders(std::span<const Part> parts) {
  return std::ranges::any_of(
      parts, [](const Part& part) { return part.type == "message/rfc822" && mentions_orders(part.bytes); });
}

}  // namespace

Letter read_letter(std::string_view bytes) {
  Letter letter;
  letter.too_large = bytes.size() > message_limit;
  const std::string_view envelope = bytes.starts_with("From ") ? ascii::take_line(bytes) : "";

  const Headers headers(bytes);
  if (const auto from = headers.addresses("from"); from.size() == 1 && is_address(from[0])) letter.from = from[0];
  letter.date = headers.date();
  letter.message_id = headers.message_id();
  letter.subject = headers.subject();

  std::vector<Part> parts;
  try {
    if (!letter.too_large) parts = parts_of(bytes);
  } catch (const Fault& fault) {
    letter.body.fault = fault.what();
  }

  if (auto bounce = bounce_in(headers, parts)) {
    letter.kind = Letter::Kind::bounce;
    letter.bounce = std::move(*bounce);
    return letter;
  }
  if (is_automatic(headers, parts) || ascii::begins_any(envelope, {"from mailer-daemon", "from <>"}))
    letter.kind = Letter::Kind::automatic;
  letter.declared_reply = ascii::begins(headers["auto-submitted"], "auto-replied");
  if (parts.empty()) return letter;

  letter.body = read_body(parts);
  if (!letter.body.orders && letter.body.fault.empty() && forwards_orders(parts)) letter.body.only_quoted_orders = true;
  read_files(parts, letter);
  return letter;
}

}  // namespace sw::mail
