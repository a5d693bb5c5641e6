#include "mail/unwrap.hpp"

#include <fmt/core.h>

#include "mail/ascii.hpp"
#include "mail/yaml_lines.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

constexpr std::size_t narrowest_wrap = 72;
constexpr std::size_t widest_wrap = 80;

std::size_t characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0) != 0x80; }));
}

/// A mail program that wraps would have broken this line.
bool shows_no_wrapping(std::string_view line) {
  return characters(line) > widest_wrap && ascii::contains(ascii::trim(line), " ") && !ascii::contains(line, "<");
}

/// Follows YAML just far enough to know what is still open at the end of a line.
class OpenEnds {
 public:
  void start_line(std::string_view line) {
    if (line.empty()) return;
    in_comment = false;
    in_text = text_margin_ && ascii::indent(line) > *text_margin_;
    if (in_text) return;
    text_margin_.reset();
    last_ = ':';
    continue_line(line);
    if (!in_value() && !is_blank_or_comment(line) && opens_text_) text_margin_ = ascii::indent(line);
  }

  void continue_line(std::string_view piece) {
    for (std::size_t i = 0; i < piece.size() && !in_comment && !in_text; ++i) {
      const char c = piece[i];
      if (quote_) {
        if (quote_ == '"' && c == '\\')
          ++i;
        else if (c == quote_)
          quote_ = 0;
      } else if (c == '#' && (i == 0 || piece[i - 1] == ' ' || piece[i - 1] == '\t')) {
        in_comment = true;
      } else if (c != ' ') {
        note(c);
      }
    }
  }

  bool in_value() const { return quote_ || brackets_ > 0; }
  bool in_quotes() const { return quote_; }
  bool just_closed() const { return !in_value() && (last_ == '}' || last_ == ']'); }

  bool in_comment = false;
  bool in_text = false;  ///< Within a `|` or `>` block.

 private:
  void note(char c) {
    const bool starts_value = std::string_view(":-,[{'").find(last_) != ascii::npos;
    if ((c == '"' || c == '\'') && starts_value) quote_ = c;
    if ((c == '{' || c == '[') && (starts_value || brackets_ > 0)) ++brackets_;
    if ((c == '}' || c == ']') && brackets_ > 0) --brackets_;
    opens_text_ = ((c == '|' || c == '>') && starts_value) || (opens_text_ && (c == '-' || c == '+'));
    last_ = c;
  }

  int brackets_ = 0;
  char quote_ = 0;
  char last_ = ':';
  bool opens_text_ = false;
  std::optional<std::size_t> text_margin_;
};

enum class Fit { own_line, continues, either };

/// For `lines[0]`, which starts at column 0 under a full line. `list_at_margin`: a `- ` item could stand there.
Fit fit_of(std::span<const std::string_view> lines, const OpenEnds& open, bool list_at_margin) {
  const auto line = lines[0];
  const bool in_prose = open.in_comment || open.in_text;
  if (open.in_quotes()) return Fit::continues;
  if (line.starts_with("# ") || line == "#") return Fit::own_line;
  if (open.in_value()) return open.in_comment ? Fit::either : Fit::continues;

  const auto entry = key_line(line);
  if (!entry && !(is_item_line(line) && list_at_margin))
    return in_prose || !open.just_closed() ? Fit::continues : Fit::own_line;
  if (!in_prose || is_heading_line(line)) return Fit::own_line;
  if (!entry) return Fit::either;

  const auto next = std::find_if_not(lines.begin() + 1, lines.end(), is_blank_or_comment);
  const bool has_children = next != lines.end() && (ascii::indent(*next) > 0 || is_item_line(*next));
  if (entry->value.empty()) return Fit::own_line;
  const bool runs_on = entry->value.find_first_of("|>[{\"'") == 0;
  return has_children && !runs_on ? Fit::continues : Fit::either;
}

}  // namespace

std::vector<std::string> unwrapped(std::span<const std::string_view> lines) {
  if (std::ranges::any_of(lines, shows_no_wrapping)) return {lines.begin(), lines.end()};

  std::vector<std::string> whole;
  OpenEnds open;
  bool list_at_margin = false;
  bool under_key = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto line = lines[i];
    const bool may_continue =
        i > 0 && !line.empty() && ascii::indent(line) == 0 && !lines[i - 1].empty() &&
        characters(lines[i - 1]) + 1 + characters(line.substr(0, line.find(' '))) > narrowest_wrap;
    const Fit fit = may_continue ? fit_of(lines.subspan(i), open, list_at_margin) : Fit::own_line;
    if (fit == Fit::either)
      throw Fault(fmt::format("{} may be an order, or the end of the long line above it, broken by your mail program; "
                              "put an empty line before it or shorten that line, or attach your orders as a file",
                              text::quoted(line)),
                  static_cast<int>(whole.size()) + 1);
    if (fit == Fit::continues) {
      whole.back().append(" ").append(line);
      open.continue_line(line);
      continue;
    }
    if (!is_blank_or_comment(line) && !open.in_value()) {
      // The first line under a section's key shows whether its items are indented.
      const auto entry = key_line(line);
      const bool at_margin = ascii::indent(line) == 0;
      const bool opens_section = at_margin && entry && entry->value.empty();
      if (at_margin || under_key) list_at_margin = opens_section || (at_margin && is_item_line(line));
      under_key = opens_section;
    }
    whole.emplace_back(line);
    open.start_line(line);
  }
  return whole;
}

}  // namespace sw::mail
