#include "mail/order_blocks.hpp"

#include <fmt/core.h>

#include <vector>

#include "mail/ascii.hpp"
#include "mail/unwrap.hpp"
#include "mail/yaml_lines.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

bool is_campaign_line(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t{"), line.size()));
  return ascii::begins(line, "campaign") && ascii::trim(line.substr(8)).starts_with(':');
}

bool has_realm_too(std::string_view campaign_line) { return ascii::contains(ascii::lower(campaign_line), "realm:"); }

bool is_end_mark(std::string_view line) {
  line = ascii::trim(line.substr(0, line.find(" #")));
  return line == "..." || line == "…";
}

bool may_be_order(std::string_view line) { return key_line(line) || is_item_line(line); }

/// Stricter, for places where a postscript or a signature's "Tel: 123" is likelier than orders.
bool is_surely_order(std::span<const Line> lines) {
  const auto line = ascii::trim(lines[0].text);
  const auto entry = key_line(line);
  if (!entry) return line.starts_with("- {") || (is_item_line(line) && ascii::begins(line.substr(2), "name:"));
  if (!entry->value.empty())
    return entry->value.starts_with('{') ||
           (entry->value.starts_with('[') && entry->value.ends_with(']') && !ascii::contains(entry->value, ":"));
  if (lines.size() < 2 || lines[1].quoted) return false;
  const auto child = ascii::trim(lines[1].text);
  return is_item_line(child) ? key_line(child.substr(2)).has_value()
                             : ascii::indent(lines[1].text) > ascii::indent(lines[0].text) && key_line(child);
}

/// "Campaign: going well" in a letter is not the start of orders.
bool starts_orders(std::span<const Line> lines) {
  if (lines[0].quoted || !is_campaign_line(lines[0].text)) return false;
  const auto following = lines.subspan(1, std::min<std::size_t>(lines.size() - 1, 200));
  return has_realm_too(lines[0].text) ||
         std::ranges::any_of(following, [](const Line& line) { return !line.quoted && may_be_order(line.text); });
}

/// Outlook writes "red@example.org<mailto:red@example.org>" for an address, and the like for a link.
std::string without_links(std::string_view line) {
  std::string result;
  for (auto at = line.find('<'); at != ascii::npos; at = line.find('<')) {
    const auto end = line.find_first_of("<> ", at + 1);
    const bool attached = at > 0 && line[at - 1] != ' ';
    const bool is_link = end != ascii::npos && line[end] == '>' &&
                         (line.substr(at).starts_with("<mailto:") ||
                          (attached && ascii::begins_any(line.substr(at), {"<http://", "<https://", "<tel:"})));
    result += is_link ? ascii::trim_end(line.substr(0, at)) : line.substr(0, at + 1);
    line.remove_prefix(is_link ? end + 1 : at + 1);
  }
  return result.append(line);
}

std::string restored(std::span<const std::string_view> typed, bool may_be_wrapped) {
  if (has_realm_too(typed[0].substr(0, typed[0].find_first_of("{#"))))
    throw Fault("your mail program ran the lines of the orders together; attach them as a file");
  const auto lines = may_be_wrapped ? unwrapped(typed) : std::vector<std::string>(typed.begin(), typed.end());

  std::size_t margin = ascii::indent(lines[0]);
  for (const auto& line : lines)
    if (!is_blank_or_comment(line)) margin = std::min(margin, ascii::indent(line));
  std::string text;
  for (const std::string_view line : lines) {
    const std::size_t cut = text.empty() ? ascii::indent(line) : std::min(margin, ascii::indent(line));
    text.append(without_links(line.substr(cut))).append("\n");
  }
  return text;
}

/// Takes the block that starts at `lines[0]` off `lines`.
OrderBlock take_block(std::span<const Line>& lines, bool may_be_wrapped) {
  const std::size_t margin = ascii::indent(lines[0].text);
  std::vector<std::string_view> typed;
  bool closed = false;
  for (; !lines.empty() && !closed; lines = lines.subspan(1)) {
    const auto [text, quoted] = lines[0];
    const bool outermost = ascii::indent(text) <= margin;
    if (quoted || starts_signature(text) || (!typed.empty() && outermost && is_campaign_line(text))) break;
    closed = outermost && is_end_mark(text);
    if (!closed) typed.push_back(text);
  }
  // An editor may have indented the closing mark, but further up an indented one is part of a text.
  while (typed.back().empty()) typed.pop_back();
  if (!closed && is_end_mark(typed.back())) {
    typed.pop_back();
    closed = true;
  }
  return {restored(typed, may_be_wrapped), closed};
}

[[noreturn]] void refuse_stray(std::string_view line, std::string_view where) {
  throw Fault(
      fmt::format("{} looks like part of your orders, but comes {}; keep them all together, from the "
                  "\"campaign:\" line to a last line of \"...\"",
                  text::quoted(line), where));
}

/// Checks the lines between a block and the next one, or the end.
void check_after_block(std::span<const Line> lines, bool closed) {
  bool in_signature = false;
  bool quotes_other_orders = false;
  for (; !lines.empty() && !starts_orders(lines); lines = lines.subspan(1)) {
    const auto [text, quoted] = lines[0];
    quotes_other_orders = quotes_other_orders || is_campaign_line(text);
    if (quoted) {
      // Then what was taken for the heading of a quotation may be a text within the orders.
      if (!closed && !quotes_other_orders && is_end_mark(text))
        refuse_stray(text, "after what seems to be a quotation");
      continue;
    }
    in_signature = in_signature || starts_signature(text);
    if (closed && is_surely_order(lines)) refuse_stray(text, "after the \"...\" that ends them");
    if (!closed && (is_surely_order(lines) || is_end_mark(text) || (!in_signature && may_be_order(text))))
      refuse_stray(text, "after a quotation or a signature");
  }
}

std::string postscript_in(std::span<const Line> lines) {
  for (; !lines.empty() && !starts_orders(lines) && !starts_signature(lines[0].text); lines = lines.subspan(1))
    if (!lines[0].quoted && may_be_order(lines[0].text)) return text::quoted(lines[0].text);
  return {};
}

void check_before_block(std::span<const Line> lines) {
  for (; !lines.empty(); lines = lines.subspan(1))
    if (!lines[0].quoted && is_surely_order(lines)) refuse_stray(lines[0].text, "before their start");
}

}  // namespace

std::optional<OrderBlock> find_orders(std::span<const Line> lines, bool may_be_wrapped) {
  std::optional<OrderBlock> found;
  for (auto rest = lines; !rest.empty();) {
    if (!starts_orders(rest)) {
      rest = rest.subspan(1);
      continue;
    }
    if (!found) check_before_block(lines.first(lines.size() - rest.size()));
    OrderBlock block = take_block(rest, may_be_wrapped);
    if (found && found->text != block.text)
      throw Fault("the message holds two different sets of orders; send it again with just one");
    check_after_block(rest, block.closed);
    block.postscript = postscript_in(rest);
    found = std::move(block);
  }
  return found;
}

bool mentions_orders(std::string_view text) {
  // Orders may be written as JSON. So are reports, but they have no key.
  if (ascii::trim(text).starts_with('{') && ascii::contains(text, "\"campaign\"") && ascii::contains(text, "\"key\""))
    return true;
  bool started = false;
  while (!text.empty()) {
    const auto line = ascii::take_line(text);
    if (started ? is_heading_line(line) || is_item_line(line) : is_campaign_line(line) && has_realm_too(line))
      return true;
    started = started || is_campaign_line(line);
  }
  return false;
}

}  // namespace sw::mail
