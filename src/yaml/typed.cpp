#include "yaml/typed.hpp"

#include <algorithm>
#include <initializer_list>

#include "text/decode.hpp"
#include "text/fault.hpp"
#include "text/utf8.hpp"

namespace sw::yaml {
namespace {

std::size_t marker_at(std::string_view text, std::size_t at, std::initializer_list<std::string_view> forms) {
  for (const auto form : forms)
    if (text[at] == form[0] && text.substr(at).starts_with(form) && is_break(text, at + form.size()))
      return form.size();
  return 0;
}

}  // namespace

std::string typed_text(std::string_view bytes) {
  auto typed = text::decode_file(bytes);
  std::size_t kept = 0;
  int line = 1;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const char c = typed[at] == '\r' ? '\n' : typed[at];
    if (c == '\0') throw Fault("the text holds a NUL byte, so it is not in the UTF-8 encoding; save it as UTF-8", line);
    // yaml-cpp takes control-D for the end of the file.
    if (c == '\x04' || (typed[at] == '\r' && typed[at + 1] == '\n')) continue;
    if (c == '\n') ++line;
    typed[kept++] = c;
  }
  typed.resize(kept);
  if (!typed.ends_with('\n')) typed += '\n';
  return typed;
}

Gap gap_at(std::string_view text, std::size_t at) {
  Gap gap{at};
  while (text[gap.end] != '\n') {
    const auto [code, size] = text::character_at(text, gap.end);
    const bool joiner = code == 0x200C || code == 0x200D;
    if (text::is_space(code))
      ++gap.columns;
    else if (!text::is_invisible(code) && !joiner)
      break;
    if (code == '\t') gap.has_tab = true;
    gap.end += size;
  }
  return gap;
}

bool is_break(std::string_view text, std::size_t at) {
  if (text[at] == ' ') return true;
  const auto gap = gap_at(text, at);
  return gap.columns > 0 || text[gap.end] == '\n';
}

bool is_line_end(std::string_view text, std::size_t at) {
  const auto gap = gap_at(text, at);
  return text[gap.end] == '\n' || (text[gap.end] == '#' && gap.columns > 0);
}

std::string_view rest_of_line(std::string_view text, std::size_t at) {
  return text.substr(at, text.find('\n', at) - at);
}

std::size_t list_marker_at(std::string_view text, std::size_t at) {
  return marker_at(text, at, {"-", "‐", "‑", "–", "—", "−", "•", "◦", "▪", "●", "‣", "⁃", "·"});
}

std::size_t opening_marker_at(std::string_view text, std::size_t at) {
  return marker_at(text, at, {"---", "—-", "–-", "```yaml", "```yml"});
}

std::size_t closing_marker_at(std::string_view text, std::size_t at) { return marker_at(text, at, {"...", "…"}); }

}  // namespace sw::yaml
