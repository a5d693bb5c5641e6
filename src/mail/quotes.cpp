#include "mail/quotes.hpp"

#include <span>
#include <string>

#include "mail/ascii.hpp"

namespace sw::mail {
namespace {

bool has_time_of_day(std::string_view text) {
  for (std::size_t i = 1; i + 2 < text.size(); ++i)
    if (text[i] == ':' && ascii::is_digit(text[i - 1]) && ascii::is_digit(text[i + 1]) && ascii::is_digit(text[i + 2]))
      return true;
  return false;
}

/// The word before the colon of an unindented line such as "Sent: Monday", which Gmail may put in *stars*.
std::string_view heading_label(std::string_view line) {
  if (line.starts_with('*')) line.remove_prefix(1);
  const auto colon = line.substr(0, 24).find(':');
  if (colon == ascii::npos || line.find_first_of(" #-") == 0) return {};
  return ascii::trim_end(line.substr(0, colon));
}

/// Outlook's From, Sent, To and Subject. In other languages it is known by its shape: an address, and then a time.
bool starts_header_block(std::span<const Line> lines) {
  const auto first = heading_label(lines[0].text);
  if (first.empty() || lines.size() < 3) return false;
  if (ascii::is_any(first, {"from", "von", "de", "van", "da", "fra", "od"}) || first == "Från" || first == "От") {
    int labelled = 0;
    for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 5)))
      labelled += !heading_label(line.text).empty();
    return labelled >= 3;
  }
  return ascii::contains(lines[0].text, "@") && !ascii::contains(lines[0].text, "#") &&
         has_time_of_day(lines[1].text) && !heading_label(lines[1].text).empty() &&
         !heading_label(lines[2].text).empty();
}

bool announces_message(std::string_view line) {
  if (ascii::is_any(line, {"begin forwarded message:"})) return true;
  if (!line.starts_with("---") || !line.ends_with("---")) return false;
  const auto words = line.substr(std::min(line.find_first_not_of("- "), line.size()));
  return ascii::begins_any(words, {"original", "forwarded", "ursprüngliche", "message d'origine", "mensaje original"});
}

bool is_ruled_line(std::string_view line) { return line.size() >= 10 && line.find_first_not_of("_-") == ascii::npos; }

bool marks_follow(std::span<const Line> lines) {
  const auto next = std::ranges::find_if(lines, [](const Line& line) { return line.quoted || !line.text.empty(); });
  return next != lines.end() && next->quoted;
}

/// How many lines "On Monday at 10:00, Turns <turns@example.org> wrote:" takes up here, if it starts here.
std::size_t attribution_length(std::span<const Line> lines) {
  const auto first = ascii::trim(lines[0].text);
  if (first.empty() || first.size() > 300 || first[0] == '#' || first[0] == '-') return 0;
  const bool may_wrap = ascii::begins_any(first, {"on ", "am ", "le ", "el ", "op ", "il ", "em ", "den "});
  // An order's key ends in a colon and a space, as no part of an attribution does.
  if (ascii::contains(first, ": ")) return 0;

  std::string whole;
  for (std::size_t length = 1; length <= std::min<std::size_t>(lines.size(), may_wrap ? 3 : 1); ++length) {
    const Line& line = lines[length - 1];
    if (line.quoted || line.text.empty()) break;
    whole.append(line.text).append(" ");
    if (!line.text.ends_with(':')) continue;
    const bool wrote = line.text.ends_with("wrote:");
    const bool addressed = ascii::contains(whole, "@");
    const bool timed = has_time_of_day(whole);
    const bool sure = marks_follow(lines.subspan(length))
                          ? wrote || addressed || timed
                          : may_wrap && timed && (addressed || (wrote && ascii::indent(lines[0].text) == 0));
    return sure ? length : 0;
  }
  return 0;
}

}  // namespace

std::vector<Line> sorted_lines(std::string_view text) {
  std::vector<Line> lines;
  while (!text.empty()) {
    auto line = ascii::trim_end(ascii::take_line(text));
    const bool marked = line.starts_with('>');
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    lines.push_back({line, marked});
  }

  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].quoted) continue;
    const auto rest = std::span(lines).subspan(i);
    std::size_t length = announces_message(ascii::trim(rest[0].text)) ? 1 : attribution_length(rest);
    if (starts_header_block(rest) || (length > 0 && !marks_follow(rest.subspan(length)))) length = rest.size();
    if (length == 0) continue;

    for (Line& line : rest.first(length)) line.quoted = true;
    std::size_t above = i;
    while (above > 0 && lines[above - 1].text.empty()) --above;
    if (above > 0 && is_ruled_line(lines[above - 1].text)) lines[above - 1].quoted = true;
  }
  return lines;
}

bool starts_signature(std::string_view line) {
  return line == "--" ||
         ascii::begins_any(
             line, {"sent from my ", "sent from yahoo", "sent from outlook", "sent from mail for", "sent from proton",
                    "sent with proton", "get outlook for ", "von meinem i", "envoyé de mon ", "enviado desde mi "});
}

}  // namespace sw::mail
