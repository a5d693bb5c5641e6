#include "mail/parts.hpp"

#include <gmime/gmime.h>

#include "mail/ascii.hpp"
#include "mail/gmime.hpp"
#include "mail/headers.hpp"
#include "text/decode.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

constexpr int deepest_nesting = 20;

[[noreturn]] void refuse_as_intricate() {
  throw Fault("the message has too many parts or headers to be read; send your orders in a new, simple message");
}

/// GMime has no limits of its own: its time grows with the square of nested parts and repeated address fields, and it
/// makes an object of each header. This counts every line that might be one of those, wherever it is.
bool is_quick_to_parse(std::string_view message) {
  std::size_t boundaries = 0;
  std::size_t fields = 0;
  std::size_t costly_fields = 0;
  std::size_t costly_bytes = 0;
  std::size_t field_bytes = 0;
  bool in_costly_field = false;
  while (!message.empty()) {
    const auto line = ascii::take_line(message);
    if (ascii::indent(line) == 0) {
      const auto colon = line.find(':');
      const auto name = colon == ascii::npos ? "" : ascii::trim_end(line.substr(0, colon));
      in_costly_field = ascii::begins(name, "content-") ||
                        ascii::is_any(name, {"from", "sender", "reply-to", "to", "cc", "bcc", "subject"});
      boundaries += line.starts_with("--");
      fields += !name.empty();
      costly_fields += in_costly_field;
      field_bytes = 0;
    }
    if (!in_costly_field) continue;
    costly_bytes += line.size();
    field_bytes += line.size();
    if (field_bytes > 8000) return false;
  }
  return boundaries <= 2000 && fields <= 50'000 && costly_fields <= 500 && costly_bytes <= 32'000;
}

std::string parameter_of(GMimeObject* object, const char* name) {
  const char* value = g_mime_object_get_content_type_parameter(object, name);
  return ascii::lower(printable(value ? value : ""));
}

Part leaf_of(GMimeObject* object, Part::Form form) {
  Part part;
  part.type = ascii::lower(adopt(g_mime_content_type_get_mime_type(g_mime_object_get_content_type(object))));
  part.charset = parameter_of(object, "charset");
  part.form = form;
  part.flowed = parameter_of(object, "format") == "flowed";
  part.delete_space = parameter_of(object, "delsp") == "yes";
  part.attached = part.type != "text/plain" && part.type != "text/html";

  const Owned<GMimeStream> out(g_mime_stream_mem_new());
  if (GMIME_IS_PART(object)) {
    GMimePart* leaf = GMIME_PART(object);
    if (const char* name = g_mime_part_get_filename(leaf)) part.name = printable(name);
    part.attached = part.attached || !part.name.empty() || g_mime_part_is_attachment(leaf);
    if (auto* content = g_mime_part_get_content(leaf)) g_mime_data_wrapper_write_to_stream(content, out.get());
  } else if (GMIME_IS_MESSAGE_PART(object)) {
    if (auto* enclosed = g_mime_message_part_get_message(GMIME_MESSAGE_PART(object)))
      g_mime_object_write_to_stream(GMIME_OBJECT(enclosed), nullptr, out.get());
  }
  part.bytes = bytes_of(out.get());
  return part;
}

void gather_parts(GMimeObject* object, Part::Form form, int depth, std::vector<Part>& parts) {
  if (depth > deepest_nesting) refuse_as_intricate();
  if (!GMIME_IS_MULTIPART(object)) {
    parts.push_back(leaf_of(object, form));
    return;
  }
  const auto is_type = [](GMimeObject* part, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype);
  };
  const bool offers_choice = form == Part::Form::both && is_type(object, "multipart", "alternative");
  for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(object)); ++i) {
    GMimeObject* child = g_mime_multipart_get_part(GMIME_MULTIPART(object), i);
    const auto own_form = is_type(child, "text", "plain") ? Part::Form::plain : Part::Form::rich;
    gather_parts(child, offers_choice ? own_form : form, depth + 1, parts);
  }
}

}  // namespace

std::string Part::decoded() const {
  if (charset.empty()) return text::decode(bytes, "UTF-8");
  // To iconv, a slash starts options such as //IGNORE.
  if (charset.size() > 40 || ascii::contains(charset, "/"))
    throw Fault("the text is in an unknown encoding; use UTF-8");
  // In mail, as on the web, this label stands for its superset, which has the curly quotes.
  if (charset == "iso-8859-1") return text::decode(bytes, "windows-1252");
  return text::decode(bytes, g_mime_charset_iconv_name(charset.c_str()));
}

std::vector<Part> parts_of(std::string_view message) {
  if (message.empty()) return {};
  if (!is_quick_to_parse(message)) refuse_as_intricate();
  need_gmime();
  const Owned<GMimeStream> in(g_mime_stream_mem_new_with_buffer(message.data(), message.size()));
  const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(in.get()));
  const Owned<GMimeObject> root(g_mime_parser_construct_part(parser.get(), nullptr));
  if (!root) throw Fault("the message is not in the form of mail; send it again from a mail program");

  std::vector<Part> parts;
  gather_parts(root.get(), Part::Form::both, 0, parts);
  return parts;
}

}  // namespace sw::mail
