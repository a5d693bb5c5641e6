#include <fmt/core.h>

#include <algorithm>

#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/utf8.hpp"
#include "yaml/advice.hpp"
#include "yaml/node.hpp"
#include "yaml/quotes.hpp"
#include "yaml/tidier.hpp"

namespace sw::yaml {
namespace {

bool is_entry_end(char c) { return c == ',' || c == ']' || c == '}'; }
bool is_opener(char c) { return c == '[' || c == '{'; }
char closer_of(char opener) { return opener == '[' ? ']' : '}'; }

}  // namespace

void Tidier::fail_unclosed() const {
  const auto& bracket = brackets_.back();
  throw Fault(fmt::format("the bracket {} is not closed; add the {}", bracket.opener, closer_of(bracket.opener)),
              bracket.line);
}

void Tidier::fail_in_line(const std::string& cause) const {
  const bool runs_over = !brackets_.empty() && brackets_.back().line != line_;
  if (runs_over && gap_at(in_, in_line_start_).columns <= parent_column_) fail_unclosed();
  const auto advice = spacing_advice(std::string_view(out_).substr(out_line_start_));
  throw Fault(advice.empty() ? cause : advice, line_);
}

void Tidier::read_token() {
  const char c = in_[at_];
  const bool inside = !brackets_.empty();
  if (c == ':' && (value_ == Value::closed || ends_plain(at_))) {
    read_colon();
  } else if (is_entry_end(c)) {
    end_entry();
  } else if (value_ == Value::plain && !is_opener(c)) {
    read_plain();
  } else if (has_value()) {
    if (out_.ends_with(':')) out_ += c;  // Lets the advice see the missing space in {ships:{.
    fail_in_line(fmt::format("{} follows a finished value; {}put quotes around the whole of a name with punctuation",
                             text::quoted(rest_of_line(in_, at_)), inside ? "add a comma before it, or " : ""));
  } else if (const auto size = inside || line_has_key_ ? 0 : list_marker_at(in_, at_)) {
    parent_column_ = column(out_.size());
    parent_is_key_ = line_needs_key_ = false;
    value_ = Value::awaited;
    out_ += '-';
    at_ += size;
  } else {
    read_value();
  }
}

void Tidier::read_colon() {
  if (value_ == Value::awaited) fail_in_line("a colon has no key before it; add the key, or remove the colon");
  ++at_;
  if (!brackets_.empty()) {
    if (brackets_.back().has_colon)
      fail_in_line("two colons have no comma between them; add the comma, or put quotes around a name with a colon");
    brackets_.back().has_colon = true;
    // JSON lets the colon stand on a later line than its key, and yaml-cpp does not.
    out_.insert(value_end_, ": ");
  } else {
    if (line_has_key_)
      fail_in_line("this line has a second colon; put quotes around a name with a colon, or each key on its own line");
    if (value_line_ != line_) fail_in_line("a key must be on one line; check the quotes and brackets before the colon");
    out_ += ':';
    if (!is_break(in_, at_)) out_ += ' ';
    parent_column_ = column(value_start_);
    parent_is_key_ = line_has_key_ = true;
    line_needs_key_ = false;
  }
  value_ = Value::awaited;
}

void Tidier::read_value() {
  if (value_ == Value::awaited) {
    value_start_ = out_.size();
    value_line_ = line_;
  }
  if (is_opener(in_[at_])) {
    open_bracket();
    return;
  }
  if (read_symbol()) return;

  const bool inside = !brackets_.empty();
  const auto start = out_.size();
  const Setting setting{line_, parent_column_, inside, inside ? !brackets_.back().has_colon : !line_has_key_};
  if (const auto end = copy_quoted(in_, at_, setting, out_)) {
    line_ += static_cast<int>(std::ranges::count(in_.substr(at_, *end - at_), '\n'));
    at_ = *end;
  } else {
    read_plain();
    const auto word = std::string_view(out_).substr(start);
    const bool null = word == "null" || word == "Null" || word == "NULL" || word == "~";
    // Inside brackets, yaml-cpp ends a bare value at a question mark.
    if (!null && (!inside || word.find('?') == std::string_view::npos)) return;
    if (null) notes_[value_start_] = {Note::Kind::null_word, line_};
    const std::string bare(word);
    out_.resize(start);
    append_quoted(out_, bare);
  }
  value_ = Value::closed;
  value_end_ = out_.size();
}

/// Reads a word that starts with a character that YAML reserves. False if there is none here.
bool Tidier::read_symbol() {
  const char c = in_[at_];
  if (brackets_.empty() && (c == '|' || c == '>')) {
    const auto end = in_.find_first_not_of("+-123456789", at_ + 1);
    if (is_line_end(in_, end) && !line_needs_key_) {
      out_ += in_.substr(at_, end - at_);
      at_ = end;
      read_block_text();
      return true;
    }
  }
  const bool lone_dash = c == '-' && (is_break(in_, at_ + 1) || ends_plain(at_ + 1));
  if (!lone_dash && std::string_view("!&*@`%|>?").find(c) == std::string_view::npos) return false;
  ++at_;
  while (in_[at_] != ' ' && !ends_plain(at_)) ++at_;
  if (value_ == Value::awaited) out_ += "&x ";
  value_ = Value::anchored;
  value_end_ = out_.size();
  return true;
}

bool Tidier::ends_plain(std::size_t at) const {
  const char c = in_[at];
  const bool inside = !brackets_.empty();
  if (c == ':') return is_break(in_, at + 1) || (inside && is_entry_end(in_[at + 1]));
  return c == '\n' || (inside && (is_entry_end(c) || is_opener(c)));
}

void Tidier::read_plain() {
  while (!ends_plain(at_)) {
    const auto [code, size] = text::character_at(in_, at_);
    if (text::is_space(code)) {
      const auto gap = gap_at(in_, at_);
      at_ = gap.end;
      if (in_[at_] == '#' || ends_plain(at_)) break;
      out_.append(static_cast<std::size_t>(gap.columns), ' ');
      continue;
    }
    if (code > ' ' && code < 0x7F)
      out_ += in_[at_];
    else if (!text::is_invisible(code))
      out_ += in_.substr(at_, size);
    at_ += size;
  }
  value_ = in_[at_] == '#' ? Value::closed : Value::plain;
  value_end_ = out_.size();
}

void Tidier::open_bracket() {
  if (std::ssize(brackets_) == depth_limit) fail_too_deep(line_);
  brackets_.push_back({in_[at_], line_, value_start_});
  out_ += in_[at_++];
  value_ = Value::awaited;
}

void Tidier::end_entry() {
  const char c = in_[at_++];
  if (brackets_.empty())
    fail_in_line(c == ',' ? "this comma is outside any brackets; remove it, or put quotes around the whole value"
                          : fmt::format("the bracket {} closes nothing; remove it, or add the opening one", c));
  auto& bracket = brackets_.back();
  if (c != ',' && c != closer_of(bracket.opener)) fail_unclosed();
  if (bracket.opener == '{' && !bracket.has_colon && has_value())
    notes_[value_start_] = {Note::Kind::no_colon, value_line_};
  out_ += c;
  bracket.has_colon = false;
  value_ = Value::awaited;
  if (c == ',') return;
  value_ = Value::closed;
  value_start_ = bracket.start;
  value_end_ = out_.size();
  value_line_ = bracket.line;
  brackets_.pop_back();
}

}  // namespace sw::yaml
