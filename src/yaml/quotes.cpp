#include "yaml/quotes.hpp"

#include <fmt/core.h>

#include <charconv>

#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/utf8.hpp"
#include "yaml/typed.hpp"

namespace sw::yaml {
namespace {

bool is_double_quote(char32_t c) { return c == '"' || c == U'“' || c == U'”' || c == U'„'; }
bool is_single_quote(char32_t c) { return c == '\'' || c == U'‘' || c == U'’' || c == U'‚'; }

bool ends_value(std::string_view text, std::size_t at, const Setting& setting) {
  if (is_line_end(text, at)) return true;
  const auto next = gap_at(text, at).end;
  if (text[next] == ':') return setting.may_be_key;
  return setting.in_brackets && (text[next] == ',' || text[next] == ']' || text[next] == '}');
}

/// Whether a quoted value can run on past this newline. It cannot if the next line reads as an order or a comment:
/// that is how a quote left open swallows the file as far as some later apostrophe.
bool runs_on(std::string_view text, std::size_t newline, const Setting& setting) {
  if (newline + 1 == text.size()) return false;
  const auto gap = gap_at(text, newline + 1);
  const auto line = rest_of_line(text, gap.end);
  if (line.starts_with('#') || list_marker_at(text, gap.end) > 0) return false;
  if (gap.columns == 0 && closing_marker_at(text, gap.end) + opening_marker_at(text, gap.end) > 0) return false;
  if (!setting.may_be_key && !setting.in_brackets && gap.columns > setting.parent_column) return true;
  for (std::size_t i = 0; i < line.size(); ++i)
    if (line[i] == ':' && is_break(text, gap.end + i + 1)) return false;
  return true;
}

/// The closing quote by YAML's own rules, if the value ends there.
std::optional<std::size_t> strict_closer(std::string_view text, std::size_t open, const Setting& setting) {
  const char quote = text[open];
  for (auto at = open + 1; text[at] != '\n' || runs_on(text, at, setting); ++at) {
    const bool escape =
        quote == '"' ? text[at] == '\\' && text[at + 1] != '\n' : text[at] == quote && text[at + 1] == quote;
    if (escape)
      ++at;
    else if (text[at] == quote)
      return ends_value(text, at + 1, setting) ? std::optional(at) : std::nullopt;
  }
  return std::nullopt;
}

/// The closing quote as a reader would see it, passing over apostrophes and inner pairs. A double quote is given even
/// if the value goes on after it.
std::optional<std::size_t> loose_closer(std::string_view text, std::size_t open, const Setting& setting) {
  const auto opener = text::character_at(text, open);
  const bool doubled = is_double_quote(opener.code);
  int inner = 0;
  bool after_space = false;
  for (auto at = open + opener.size; text[at] != '\n' || runs_on(text, at, setting);) {
    const auto [code, size] = text::character_at(text, at);
    if (doubled ? is_double_quote(code) : is_single_quote(code)) {
      const bool last = ends_value(text, at + size, setting);
      if (after_space && !last)
        ++inner;
      else if (inner > 0)
        --inner;
      else if (last || doubled)
        return at;
    }
    after_space = text::is_space(code);
    at += size;
  }
  return std::nullopt;
}

/// The value of a leading \uXXXX, or 0.
unsigned escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() >= 6 && text.starts_with("\\u")) std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
  return unit;
}

/// Copies one escape and gives its size. yaml-cpp refuses JSON's surrogate pairs, and makes bad UTF-8 of \N and \_.
std::size_t copy_escape(std::string_view text, std::string& out) {
  const auto high = escaped_unit(text);
  const auto low = high >> 10 == 0xD800 >> 10 ? escaped_unit(text.substr(6)) : 0;
  if (low >> 10 == 0xDC00 >> 10) {
    out += fmt::format("\\U{:08X}", 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF));
    return 12;
  }
  out += text[1] == 'N' ? "\\x85" : text[1] == '_' ? "\\xA0" : text.substr(0, 2);
  return 2;
}

/// Copies from `at` to `end`, with plain spaces for the indentation of any later lines.
void copy_span(std::string_view text, std::size_t at, std::size_t end, bool escapes, std::string& out) {
  while (at < end) {
    if (escapes && text[at] == '\\' && text[at + 1] != '\n') {
      at += copy_escape(text.substr(at), out);
    } else if (text[at] == '\n') {
      out += "\n ";
      at = gap_at(text, at + 1).end;
    } else {
      out += text[at++];
    }
  }
}

}  // namespace

void append_quoted(std::string& out, std::string_view value) {
  out += '\'';
  for (const char c : value) out.append(c == '\'' ? 2 : 1, c);
  out += '\'';
}

std::optional<std::size_t> copy_quoted(std::string_view text, std::size_t at, const Setting& setting,
                                       std::string& out) {
  const auto [opener, opener_size] = text::character_at(text, at);
  // A leading ’ is the apostrophe of ’Tis.
  if (opener == U'’' || (!is_double_quote(opener) && !is_single_quote(opener))) return std::nullopt;
  const bool straight = opener_size == 1;
  if (const auto close = straight ? strict_closer(text, at, setting) : std::nullopt) {
    copy_span(text, at, *close + 1, opener == '"', out);
    return *close + 1;
  }
  if (const auto close = loose_closer(text, at, setting); close && (!straight || text[*close] != text[at])) {
    const auto end = *close + text::character_at(text, *close).size;
    if (ends_value(text, end, setting)) {
      std::string value;
      copy_span(text, at + opener_size, *close, false, value);
      append_quoted(out, value);
      return end;
    }
    // “Aye” she said: these quotes are part of the text.
    if (!straight && !setting.in_brackets && end < text.find('\n', at)) return std::nullopt;
  }
  throw Fault(
      fmt::format("the quote that opens {} is not closed where the value ends; close it, or if it is part of "
                  "the text, put the whole value in {} quotes",
                  text::quoted(rest_of_line(text, at + opener_size)), is_double_quote(opener) ? "single" : "double"),
      setting.line);
}

}  // namespace sw::yaml
