#include <fmt/core.h>

#include <algorithm>

#include "text/fault.hpp"
#include "text/layout.hpp"
#include "yaml/advice.hpp"
#include "yaml/node.hpp"
#include "yaml/tidier.hpp"

namespace sw::yaml {

Tidied tidy(std::string_view typed) { return Tidier(typed).run(); }

void fail_too_deep(int line) {
  throw Fault(fmt::format("lists and maps are nested more than {} deep, which is the limit", depth_limit), line);
}

Tidied Tidier::run() && {
  out_.reserve(in_.size() + in_.size() / 8);
  while (at_ < in_.size()) {
    read_line();
    next_line();
  }
  if (!brackets_.empty()) fail_unclosed();
  return {std::move(out_), std::move(notes_)};
}

void Tidier::next_line() {
  in_line_start_ = at_ = in_.find('\n', at_) + 1;
  out_ += '\n';
  out_line_start_ = out_.size();
  ++line_;
}

void Tidier::read_line() {
  const auto indent = gap_at(in_, at_);
  at_ = indent.end;
  if (in_[at_] == '#' && value_ == Value::plain) value_ = Value::closed;
  if (in_[at_] == '\n' || in_[at_] == '#' || read_document_marker(indent.columns)) return;
  if (closing_line_ > 0)
    throw Fault(fmt::format("this text comes after the end marker on line {}, and a second document would not be "
                            "read; move it above the marker, or remove it",
                            closing_line_),
                line_);
  if (root_column_ < 0) root_column_ = indent.columns;
  out_.append(static_cast<std::size_t>(indent.columns), ' ');

  if (!brackets_.empty()) {
    if (list_marker_at(in_, at_) > 0) fail_unclosed();
  } else {
    if (stray_column_ >= 0 && indent.columns > stray_column_) return;
    stray_column_ = -1;
    if (indent.has_tab && (parent_column_ >= 0 || (in_[at_] != '{' && in_[at_] != '[')))
      throw Fault("this line is indented with a tab, which has no fixed width; use spaces", line_);
    if (in_[at_] == '>' && !is_line_end(in_, at_ + 1))
      throw Fault("this line starts with >, like quoted mail; remove the > from each line", line_);
    if (has_value() && read_line_under_value(indent.columns)) return;
    value_ = Value::awaited;
    line_has_key_ = false;
    line_needs_key_ = indent.columns <= parent_column_;
  }
  read_tokens();
}

/// True if nothing is left of the line.
bool Tidier::read_document_marker(int indent) {
  const bool started = root_column_ >= 0;
  if (started && indent > root_column_) return false;
  if (!started && in_.substr(at_).starts_with("%YAML")) return true;
  auto opening = opening_marker_at(in_, at_);
  // Autocorrect also turns --- into one long dash.
  if (!started && rest_of_line(in_, at_) == "—") opening = rest_of_line(in_, at_).size();
  if (rest_of_line(in_, at_) == "```") opening = 3;
  const auto size = opening + closing_marker_at(in_, at_);
  if (size == 0) return false;
  if (!brackets_.empty()) fail_unclosed();
  if (closing_line_ == 0 && (started || opening == 0)) closing_line_ = line_;
  at_ = gap_at(in_, at_ + size).end;
  if (opening_marker_at(in_, at_) + closing_marker_at(in_, at_) > 0)
    throw Fault("this line has two document markers; remove one", line_);
  return in_[at_] == '\n' || in_[at_] == '#';
}

/// Deals with a line that is indented as if it belonged to a value that has been given. False for any other line.
bool Tidier::read_line_under_value(int indent) {
  const auto typed = rest_of_line(in_, at_);
  if (list_marker_at(in_, at_) > 0 && indent >= parent_column_ + (parent_is_key_ ? 0 : 1)) {
    // A whole section has lost its heading, and the value above it may be one that nobody reads.
    if (parent_is_key_ && parent_column_ == root_column_ &&
        (indent == root_column_ || value_ == Value::closed || typed.find(':') != std::string_view::npos))
      throw Fault(fmt::format("this list item has no heading, since the key on line {} already has a value; add the "
                              "heading, or check the indentation",
                              value_line_),
                  line_);
    auto& note = notes_[value_start_];
    if (note.kind != Note::Kind::stray_item) note = {Note::Kind::stray_item, line_};
    stray_column_ = indent;
    return true;
  }
  if (indent <= parent_column_) return false;

  const auto end_before = value_end_;
  if (value_ == Value::plain) {
    read_plain();
    if (in_[at_] != ':') return true;
    const auto before = std::string_view(out_).substr(value_start_, end_before - value_start_);
    if (auto advice = spacing_advice(before); !advice.empty()) throw Fault(std::move(advice), value_line_);
    if (!line_has_key_)
      throw Fault(fmt::format("{} has no colon; write key: value, or start a comment with #", text::quoted(before)),
                  value_line_);
  }
  throw Fault(fmt::format("{} stands under line {}, which already has its value; check the indentation",
                          text::quoted(typed), value_line_),
              line_);
}

void Tidier::read_tokens() {
  while (in_[at_] != '\n' && in_[at_] != '#') {
    read_token();
    const auto gap = gap_at(in_, at_);
    if (in_[gap.end] != '\n') out_.append(static_cast<std::size_t>(gap.columns), ' ');
    at_ = gap.end;
  }
  if (in_[at_] == '#' && value_ == Value::plain) value_ = Value::closed;
  if (brackets_.empty() && line_needs_key_) finish_keyless_line();
}

/// A line such as count:9 spoils only its own map. Any other could belong anywhere.
void Tidier::finish_keyless_line() {
  const auto typed = text::one_line(in_.substr(in_line_start_, at_ - in_line_start_));
  const auto advice = spacing_advice(typed);
  if (advice.empty())
    throw Fault(fmt::format("{} is neither key: value nor a list item; add the colon or the dash, or if mail has "
                            "wrapped a long line, join it to the line above",
                            text::quoted(typed)),
                value_line_);
  if (value_ != Value::plain || typed.starts_with('-')) throw Fault(advice, value_line_);
  notes_[value_start_] = {Note::Kind::no_colon, line_};
  out_ += ':';
  parent_column_ = column(value_start_);
  parent_is_key_ = true;
  value_ = Value::awaited;
}

/// Copies the lines under | or >, where only the indentation is YAML's.
void Tidier::read_block_text() {
  int margin = 0;
  for (auto next = in_.find('\n', at_) + 1; next < in_.size(); next = at_ + 1) {
    const auto indent = gap_at(in_, next);
    const bool blank = in_[indent.end] == '\n';
    if (!blank && indent.columns < std::max({parent_column_ + 1, margin, 1})) break;
    next_line();
    const auto words = rest_of_line(in_, indent.end);
    if (!blank) out_.append(static_cast<std::size_t>(indent.columns), ' ').append(words);
    if (!blank && margin == 0) margin = indent.columns;
    at_ = indent.end + words.size();
  }
  value_ = Value::closed;
}

}  // namespace sw::yaml
