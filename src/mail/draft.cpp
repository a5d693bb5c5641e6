#include "mail/draft.hpp"

#include <fmt/core.h>
#include <gmime/gmime.h>

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "mail/gmime.hpp"
#include "mail/headers.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

// Neither quoted-printable nor base64 can produce "=_", so one boundary serves for every message.
constexpr const char* part_boundary = "=_next_part";

/// The recipient's program would decode a typed "=?utf-8?q?...?=" into anything, line breaks included.
std::string header_text(std::string_view typed) { return ascii::replaced(printable(typed), "=?", "= ?"); }

std::string file_name(std::string_view typed) {
  std::string name = header_text(typed);
  std::ranges::replace_if(name, [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != ascii::npos; }, '_');
  name.erase(0, name.find_first_not_of(". "));
  return name.empty() ? "attachment" : name;
}

GMimeContentEncoding encoding_for(std::string_view body) {
  // Only base64 keeps a CR, or a last line without its end.
  if (ascii::contains(body, "\r") || !body.ends_with('\n')) return GMIME_CONTENT_ENCODING_BASE64;
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  while (!body.empty()) {
    const auto line = ascii::take_line(body);
    if (line.size() > 78 || line.ends_with(' ') || line.starts_with("From ") || ascii::contains(line, part_boundary) ||
        !std::ranges::all_of(line, is_plain))
      return GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
  }
  return GMIME_CONTENT_ENCODING_7BIT;
}

Owned<GMimePart> part_with(const std::string& type, const std::string& bytes, GMimeContentEncoding encoding) {
  Owned<GMimePart> part(g_mime_part_new());
  const Owned<GMimeContentType> content_type(g_mime_content_type_parse(nullptr, printable(type).c_str()));
  g_mime_object_set_content_type(GMIME_OBJECT(part.get()), content_type.get());
  const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
  const Owned<GMimeDataWrapper> content(
      g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
  g_mime_part_set_content(part.get(), content.get());
  g_mime_part_set_content_encoding(part.get(), encoding);
  return part;
}

void set_content(GMimeMessage* message, const Draft& draft) {
  const auto body = part_with("text/plain; charset=utf-8", draft.body, encoding_for(draft.body));
  if (draft.attachments.empty()) {
    g_mime_message_set_mime_part(message, GMIME_OBJECT(body.get()));
    return;
  }
  const Owned<GMimeMultipart> mixed(g_mime_multipart_new_with_subtype("mixed"));
  g_mime_multipart_set_boundary(mixed.get(), part_boundary);
  g_mime_multipart_add(mixed.get(), GMIME_OBJECT(body.get()));
  for (const auto& [name, type, bytes] : draft.attachments) {
    const auto file = part_with(type, bytes, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_part_set_filename(file.get(), file_name(name).c_str());
    g_mime_multipart_add(mixed.get(), GMIME_OBJECT(file.get()));
  }
  g_mime_message_set_mime_part(message, GMIME_OBJECT(mixed.get()));
}

void set_headers(GMimeMessage* message, const Draft& draft) {
  const auto set = [&](const char* name, const std::string& value) {
    g_mime_object_set_header(GMIME_OBJECT(message), name, value.c_str(), "utf-8");
  };
  g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, header_text(draft.from_name).c_str(),
                             draft.from.c_str());
  g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, nullptr, draft.to.c_str());
  g_mime_message_set_subject(message, header_text(draft.subject).c_str(), "utf-8");
  GDateTime* date = g_date_time_new_from_unix_utc(draft.date.time_since_epoch().count());
  g_mime_message_set_date(message, date);
  g_date_time_unref(date);
  g_mime_message_set_message_id(message, draft.message_id.c_str());
  if (is_message_id(draft.in_reply_to)) {
    set("In-Reply-To", "<" + draft.in_reply_to + ">");
    set("References", "<" + draft.in_reply_to + ">");
  }
  if (draft.origin != Draft::Origin::person) {
    set("Auto-Submitted", draft.origin == Draft::Origin::reply ? "auto-replied" : "auto-generated");
    // Not "All", with which Exchange would hold back its bounces too.
    set("X-Auto-Response-Suppress", "OOF, AutoReply, DR, RN, NRN");
  }
}

}  // namespace

std::string compose(const Draft& draft) {
  for (const auto& address : {draft.from, draft.to})
    if (!is_address(address)) throw Fault(fmt::format("{} is not a mail address", text::quoted(address)));
  if (!is_message_id(draft.message_id))
    throw Fault(fmt::format("{} cannot be a Message-ID", text::quoted(draft.message_id)));

  need_gmime();
  const Owned<GMimeMessage> message(g_mime_message_new(FALSE));
  set_headers(message.get(), draft);
  set_content(message.get(), draft);

  const Owned<GMimeStream> out(g_mime_stream_mem_new());
  g_mime_object_write_to_stream(GMIME_OBJECT(message.get()), nullptr, out.get());
  return ascii::replaced(bytes_of(out.get()), "\n", "\r\n");
}

}  // namespace sw::mail
