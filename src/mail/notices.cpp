#include "mail/notices.hpp"

#include "mail/address.hpp"
#include "mail/ascii.hpp"

namespace sw::mail {
namespace {

constexpr std::size_t notice_limit = std::size_t{64} << 10;

bool is_from_daemon(const Headers& headers) {
  return std::ranges::any_of(headers.addresses("from"),
                             [](const auto& address) { return address.starts_with("mailer-daemon"); });
}

bool is_delivery_report(const Part& part) { return part.type.ends_with("delivery-status"); }

/// The value of a field such as "rfc822; red@example.org".
std::string_view after_type(std::string_view field) { return ascii::trim(field.substr(field.find(';') + 1)); }

void add_recipient(Bounce& bounce, std::string_view address) {
  if (address.starts_with('<') && address.ends_with('>')) address = address.substr(1, address.size() - 2);
  const std::string plain = ascii::lower(address);
  if (is_address(plain) && std::ranges::count(bounce.recipients, plain) == 0) bounce.recipients.push_back(plain);
}

/// RFC 3464: a block of fields for each recipient.
std::optional<Bounce> reported_bounce(std::string_view report) {
  std::optional<Bounce> bounce;
  for (report = report.substr(0, notice_limit); !report.empty(); report.remove_prefix(head_of(report).size())) {
    const Headers fields(report);
    if (!ascii::begins(fields["action"], "failed")) continue;
    if (!bounce) bounce.emplace();
    // They differ when the address that we wrote to forwards to another.
    add_recipient(*bounce, after_type(fields["original-recipient"]));
    add_recipient(*bounce, after_type(fields["final-recipient"]));
    if (bounce->reason.empty())
      bounce->reason = printable(after_type(fields.find("diagnostic-code").value_or(fields["status"])));
  }
  return bounce;
}

/// Exim and qmail write prose: the address on a line of its own, the reason under it, and then the message.
std::optional<Bounce> prose_bounce(const Headers& headers, std::string_view prose) {
  Bounce bounce;
  for (const auto& address : headers.addresses("x-failed-recipients")) add_recipient(bounce, address);
  const std::string subject = ascii::lower(headers.subject());
  const bool warns = ascii::contains(subject, "delay") || ascii::contains(subject, "warning");
  if (bounce.recipients.empty() && (warns || !is_from_daemon(headers))) return std::nullopt;

  for (prose = prose.substr(0, notice_limit); !prose.empty();) {
    const auto line = ascii::trim(ascii::take_line(prose));
    if (line.starts_with("---")) break;
    if (line.starts_with('<') && line.ends_with(">:"))
      add_recipient(bounce, line.substr(0, line.size() - 1));
    else if (!is_address(line))
      continue;
    if (bounce.reason.empty()) bounce.reason = printable(head_of(prose));
  }
  return bounce;
}

std::string bounced_id(std::span<const Part> parts) {
  for (const Part& part : parts) {
    const auto start = std::string_view(part.bytes).substr(0, notice_limit);
    if (const auto at = ("\n" + ascii::lower(start)).find("\nmessage-id:"); at != ascii::npos)
      return Headers(start.substr(at)).message_id();
  }
  return {};
}

}  // namespace

bool is_automatic(const Headers& headers, std::span<const Part> parts) {
  const auto says_other_than = [&](std::string_view name, std::string_view harmless) {
    return headers.find(name) && !ascii::begins(headers[name], harmless);
  };
  for (const auto* name : {"x-autoreply", "x-autorespond", "x-failed-recipients", "list-id", "list-unsubscribe"})
    if (headers.find(name)) return true;
  for (const Part& part : parts)
    if (is_delivery_report(part) || part.type.ends_with("disposition-notification")) return true;
  return says_other_than("auto-submitted", "no") || says_other_than("x-auto-response-suppress", "none") ||
         (headers.find("return-path") && ascii::is_any(headers["return-path"], {"", "<>", "<mailer-daemon>"})) ||
         ascii::begins(headers["x-apple-action"], "vacation") ||
         ascii::is_any(headers["precedence"], {"bulk", "junk", "list", "auto_reply"}) || is_from_daemon(headers) ||
         ascii::begins_any(headers.subject(),
                           {"automatic reply:", "auto:", "autoreply", "auto-reply", "out of office"});
}

std::optional<Bounce> bounce_in(const Headers& headers, std::span<const Part> parts) {
  const auto report = std::ranges::find_if(parts, is_delivery_report);
  auto bounce = report != parts.end() ? reported_bounce(report->bytes)
                                      : prose_bounce(headers, parts.empty() ? std::string_view() : parts.front().bytes);
  if (!bounce) return std::nullopt;
  bounce->message_id = bounced_id(parts);
  if (bounce->reason.empty()) bounce->reason = headers.subject();
  return bounce;
}

}  // namespace sw::mail
