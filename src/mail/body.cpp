#include "mail/body.hpp"

#include "mail/ascii.hpp"
#include "mail/html.hpp"
#include "mail/order_blocks.hpp"
#include "mail/quotes.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

constexpr std::size_t body_limit = 2 * text::megabyte;
constexpr int most_html_parts = 8;

/// RFC 3676. It must come before no-break spaces become spaces, which would be taken for stuffing or soft breaks.
std::string unflowed(std::string_view flowed, bool delete_space) {
  std::string whole;
  bool continues = false;
  std::size_t last_depth = 0;
  while (!flowed.empty()) {
    auto line = ascii::take_line(flowed);
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth);
    if (line.starts_with(' ')) line.remove_prefix(1);

    const bool joins = continues && depth == last_depth && line != "-- ";
    if (continues && !joins) whole += '\n';
    if (!joins && depth > 0) whole += "> ";
    continues = line.ends_with(' ') && line != "-- ";
    if (continues && delete_space) line.remove_suffix(1);
    whole.append(line).append(continues ? "" : "\n");
    last_depth = depth;
  }
  return whole;
}

struct TypedText {
  std::string text;
  bool may_be_wrapped = false;
};

TypedText typed_text(std::span<const Part> parts, Part::Form form) {
  TypedText typed;
  std::size_t size = 0;
  int html_parts = 0;
  for (const Part& part : parts) {
    if (part.attached || (part.form != form && part.form != Part::Form::both)) continue;
    const bool is_html = part.type == "text/html";
    size += part.bytes.size();
    html_parts += is_html;
    if (size > body_limit || html_parts > most_html_parts)
      throw Fault("the text of the message is too long to be read; attach your orders as a file");

    const std::string decoded = part.decoded();
    typed.text += is_html ? text_of_html(decoded) : part.flowed ? unflowed(decoded, part.delete_space) : decoded;
    if (!typed.text.ends_with('\n')) typed.text += '\n';
    if (!is_html && !part.flowed && !ascii::trim(decoded).empty()) typed.may_be_wrapped = true;
  }
  typed.text = ascii::replaced(typed.text, "\u00A0", " ");
  // Phones leave these unseen marks at the start of the text and in the place of an attachment.
  for (const auto* mark : {"\uFEFF", "\uFFFC", "\u200B"}) typed.text = ascii::replaced(typed.text, mark, "");
  return typed;
}

Body body_in_form(std::span<const Part> parts, Part::Form form) {
  Body body;
  try {
    const TypedText typed = typed_text(parts, form);
    const std::vector<Line> lines = sorted_lines(typed.text);
    std::string own;
    std::string quoted;
    for (const Line& line : lines) (line.quoted ? quoted : own).append(line.text).append("\n");
    body.text = ascii::trim(own).empty() ? "" : std::string(ascii::trim_end(own)) + "\n";

    if (auto block = find_orders(lines, typed.may_be_wrapped)) {
      body.orders = std::move(block->text);
      body.unclosed = !block->closed;
      body.postscript = std::move(block->postscript);
    } else {
      body.only_quoted_orders = mentions_orders(quoted);
    }
  } catch (const Fault& fault) {
    body.fault = fault.what();
  }
  return body;
}

bool has_indented_orders(const Body& body) { return body.orders && ascii::contains(*body.orders, "\n "); }

}  // namespace

Body read_body(std::span<const Part> parts) {
  const bool has_rich_form =
      std::ranges::any_of(parts, [](const Part& part) { return !part.attached && part.form == Part::Form::rich; });
  Body plain = body_in_form(parts, Part::Form::plain);
  if (!has_rich_form) return plain;

  // HTML keeps lines whole and marks quotes surely, but careless programs let it lose the indentation.
  Body rich = body_in_form(parts, Part::Form::rich);
  const bool lost_indentation = has_indented_orders(plain) && !ascii::contains(rich.orders.value_or(rich.text), "\n ");
  if (lost_indentation && !rich.only_quoted_orders) return plain;
  if (rich.orders) return rich;
  const bool was_read = !rich.text.empty();
  if (rich.only_quoted_orders || (was_read && !rich.fault.empty())) return rich;
  const bool plain_has_more = plain.orders || plain.only_quoted_orders || (!was_read && !plain.text.empty());
  return plain_has_more || (!was_read && !plain.fault.empty()) ? plain : rich;
}

}  // namespace sw::mail
