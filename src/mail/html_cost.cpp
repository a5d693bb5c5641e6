#include "mail/html_cost.hpp"

#include <string>
#include <vector>

#include "mail/ascii.hpp"

namespace sw::mail {
namespace {

/// A few tenths of a second, and about ten thousand lines of a mail program's HTML.
constexpr std::size_t html_budget = 32'000'000;

struct Tag {
  std::string name;
  std::size_t size = 0;
  std::size_t attributes = 0;
};

/// `text` starts at a tag's name.
Tag measure_tag(std::string_view text) {
  const auto skip = [&](std::size_t at, std::string_view these) {
    return std::min(text.find_first_not_of(these, at), text.size());
  };
  const auto reach = [&](std::size_t at, std::string_view these) {
    return std::min(text.find_first_of(these, at), text.size());
  };
  std::size_t at = reach(0, " \t\r\n\f/>");
  Tag tag{.name = ascii::lower(text.substr(0, at))};
  for (at = skip(at, " \t\r\n\f/"); at < text.size() && text[at] != '>'; at = skip(at, " \t\r\n\f/")) {
    ++tag.attributes;
    at = skip(reach(at + 1, " \t\r\n\f/>="), " \t\r\n\f");
    if (!text.substr(at).starts_with('=')) continue;
    at = skip(at + 1, " \t\r\n\f");
    const auto first = text.substr(at, 1);
    at = first == "\"" || first == "'" ? reach(at + 1, first) + 1 : reach(at, " \t\r\n\f>");
  }
  tag.size = at;
  return tag;
}

}  // namespace

// The estimate errs on the high side: it counts tags in comments too, and believes only end tags that match.
bool is_quick_html(std::string_view html) {
  std::vector<Tag> open;
  std::size_t open_weight = 0;
  std::size_t page_attributes = 0;
  std::size_t work = 0;
  for (auto at = html.find('<'); at != ascii::npos && work < html_budget; at = html.find('<', at + 1)) {
    const bool closes = html.substr(at + 1).starts_with('/');
    const auto rest = html.substr(at + (closes ? 2 : 1));
    if (rest.empty() || !ascii::is_letter(rest[0])) continue;
    Tag tag = measure_tag(rest);
    // No mail program's editor makes these, and misplaced ones can fail Gumbo's assertions.
    if (ascii::is_any(tag.name, {"svg", "math", "template", "select", "frameset", "isindex"})) return false;
    // Each repeat of these adds its attributes to the first.
    if (tag.name == "html" || tag.name == "body") tag.attributes = page_attributes += tag.attributes;

    work += 200 + open_weight + tag.size + tag.attributes * tag.attributes;
    if (ascii::is_any(tag.name, {"br", "hr", "img", "meta", "link", "wbr", "col", "p", "li", "tr", "td"})) continue;
    if (!closes) {
      open_weight += 64 + tag.size;
      open.push_back(std::move(tag));
    } else if (!open.empty() && open.back().name == tag.name) {
      open_weight -= 64 + open.back().size;
      open.pop_back();
    }
  }
  return work < html_budget;
}

}  // namespace sw::mail
