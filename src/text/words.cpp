#include "text/words.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <numeric>
#include <vector>

#include "text/layout.hpp"
#include "text/utf8.hpp"

namespace sw::text {
namespace {

bool is_apostrophe(char32_t c) {
  return c == '\'' || c == '`' || c == U'’' || c == U'‘' || c == U'ʼ' || c == U'´' || c == U'′';
}

bool parts_words(char32_t c) {
  if (c < 0x80) return c == '-' || c == '_' || is_space(c);
  return is_space(c) || c == U'−' || utf8proc_category(static_cast<utf8proc_int32_t>(c)) == UTF8PROC_CATEGORY_PD;
}

void append_normalised(std::string& out, std::string_view piece) {
  constexpr int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(piece.data()), std::ssize(piece), &mapped,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  out.append(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size));
}

std::string normalised(std::string_view typed) {
  // Sorting a run of accents is quadratic, so text far longer than any name goes in pieces.
  constexpr std::size_t piece_size = 512;
  std::string result;
  std::string piece;
  for (std::size_t at = 0; at < typed.size();) {
    const auto [code, size] = character_at(typed, at);
    at += size;
    // An acute accent typed as an apostrophe would normalise to a space and a mark.
    if (!is_apostrophe(code)) append_character(piece, code);
    if (piece.size() >= piece_size || at == typed.size()) {
      append_normalised(result, piece);
      piece.clear();
    }
  }
  return result;
}

std::string hyphenated(std::string_view text) {
  std::string result;
  bool gap = false;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = character_at(text, at);
    at += size;
    if (parts_words(code)) {
      gap = !result.empty();
    } else if (!is_apostrophe(code) && !is_invisible(code)) {
      if (gap) result += '-';
      gap = false;
      if (code < 0x80)
        result += static_cast<char>(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
      else
        append_character(result, code);
    }
  }
  return result;
}

void append_singular(std::string& out, std::string_view word) {
  const auto swap_ending = [&](std::size_t cut, std::string_view ending) {
    out.append(word.substr(0, word.size() - cut)).append(ending);
  };
  if (word.ends_with("men"))
    swap_ending(2, "an");
  else if (word.size() < 4 || word.back() != 's' || word.ends_with("ss"))
    out += word;
  else if (word.size() > 4 && word.ends_with("ies"))
    swap_ending(3, "y");
  else if (word.ends_with("sses") || word.ends_with("xes") || word.ends_with("ches") || word.ends_with("shes"))
    swap_ending(2, "");
  else
    swap_ending(1, "");
}

/// Corrects the word that starts at `start`, by its beginning, so that compounds are corrected too.
void respell(std::string& text, std::size_t start) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> spellings{{
      {"penteconter", "pentaconter"},
      {"defense", "defence"},
      {"harbor", "harbour"},
      {"judge", "juge"},
      {"quardrireme", "quadrireme"},
      {"serpant", "serpent"},
  }};
  const auto word = std::string_view(text).substr(start);
  for (const auto& [other, ours] : spellings) {
    if (word.starts_with(other)) {
      text.replace(start, other.size(), ours);
      return;
    }
  }
}

constexpr std::size_t longest_slip = 64;

/// False if the word is too long to be worth comparing.
bool spell_out(std::string_view word, std::u32string& letters) {
  letters.clear();
  if (word.size() > 4 * longest_slip) return false;
  const auto folded = fold(word);
  for (std::size_t at = 0; at < folded.size();) {
    const auto [code, size] = character_at(folded, at);
    letters += code;
    at += size;
  }
  return letters.size() <= longest_slip;
}

/// Letters added, dropped, changed or swapped. Gives up with `most + 1` as soon as there must be more than `most`.
int slips_between(std::u32string_view a, std::u32string_view b, int most) {
  if (std::abs(std::ssize(a) - std::ssize(b)) > most) return most + 1;
  std::array<std::array<int, longest_slip + 1>, 3> rows;
  std::iota(rows[0].begin(), rows[0].begin() + std::ssize(b) + 1, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    int least = row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
      least = std::min(least, row[j]);
    }
    if (least > most) return most + 1;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string fold(std::string_view typed) { return is_ascii(typed) ? hyphenated(typed) : hyphenated(normalised(typed)); }

std::string stem(std::string_view typed) {
  const auto folded = fold(typed);
  std::string result;
  std::string_view before;
  for (std::string_view rest = folded; !rest.empty();) {
    auto word = rest.substr(0, rest.find('-'));
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    if (!before.empty() && (word == "till" || word == "til" || word == "until")) word = "to";
    if (before == "to" && word == "the") continue;
    // 1-3 is not 13.
    if (!before.empty() && is_digit(before.back()) && is_digit(word.front())) result += '-';
    const auto start = result.size();
    append_singular(result, word);
    respell(result, start);
    before = word;
  }
  return result;
}

std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> candidates) {
  std::u32string word;
  if (!spell_out(typed, word) || word.empty()) return std::nullopt;
  // Any very short word is a slip away from any other.
  int most = word.size() < 3 ? 0 : word.size() < 6 ? 1 : word.size() < 12 ? 2 : 3;
  std::optional<std::string_view> best;
  std::u32string other;
  for (const auto candidate : candidates) {
    if (std::ssize(candidate) + most < std::ssize(word) || !spell_out(candidate, other)) continue;
    const int slips = slips_between(word, other, most);
    if (slips > most) continue;
    best = candidate;
    if (slips == 0) break;
    most = slips - 1;
  }
  return best;
}

std::string no_such(std::string_view what, std::string_view typed, std::span<const std::string_view> candidates) {
  constexpr std::size_t few = 16;
  auto message = fmt::format("no {} {}", what, quoted(typed));
  if (const auto meant = nearest(typed, candidates)) return fmt::format("{}; did you mean {}?", message, *meant);
  if (candidates.empty() || candidates.size() > few) return message;
  const std::vector<std::string> choices(candidates.begin(), candidates.end());
  return fmt::format("{}; use {}", message, listed(choices, "or"));
}

}  // namespace sw::text
