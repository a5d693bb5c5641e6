#include "campaign/keys.hpp"

#include <algorithm>

namespace sw::campaign {
namespace {

constexpr std::string_view key_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t key_length = 16;

/// 0 for what cannot be part of a key.
char key_letter(char typed) {
  if (typed >= 'a' && typed <= 'z') typed = static_cast<char>(typed - 'a' + 'A');
  if (typed == 'O') return '0';
  if (typed == 'I' || typed == 'L') return '1';
  return (typed >= '0' && typed <= '9') || (typed >= 'A' && typed <= 'Z') ? typed : '\0';
}

std::string key_letters(std::string_view typed) {
  std::string letters;
  for (const char c : typed)
    if (const char letter = key_letter(c)) letters += letter;
  return letters;
}

/// The length of the key at the start of `text`, or 0. A few bytes of dash or space may come between its letters.
std::size_t key_at_start(std::string_view text, std::string_view letters) {
  constexpr std::size_t widest_gap = 5;
  std::size_t at = 0;
  for (const char letter : letters) {
    const std::size_t from = at;
    while (from > 0 && at < text.size() && at - from < widest_gap && key_letter(text[at]) == 0 && text[at] != '\n')
      ++at;
    if (at == text.size() || key_letter(text[at++]) != letter) return 0;
  }
  return at;
}

/// A mistyped or outdated key, which still gives most of a real one away.
std::size_t key_shape_at_start(std::string_view text) {
  const auto is_part = [](char c) { return key_letter(c) != 0 || c == '-'; };
  const std::string_view word(text.begin(), std::ranges::find_if_not(text.substr(0, 2 * key_length), is_part));
  return word.size() >= key_length && std::ranges::count(word, '-') >= 2 ? word.size() : 0;
}

bool follows_key_label(std::string_view before) {
  const std::string_view near = before.substr(before.size() - std::min<std::size_t>(before.size(), 12));
  const std::size_t end = near.find_last_not_of(" \t\"':");
  return end != std::string_view::npos && end >= 2 && near.find(':', end) != std::string_view::npos &&
         key_letters(near.substr(end - 2, 3)) == "KEY";
}

}  // namespace

std::string key_for(const Digest& secret, const archive::Player& player, int month) {
  const Digest digest = (Parts{} << secret << player.realm << player.key_issue << month).digest();
  std::string key;
  for (std::size_t i = 0; i < key_length; ++i) {
    if (i > 0 && i % 4 == 0) key += '-';
    key += key_alphabet[digest[i] % key_alphabet.size()];
  }
  return key;
}

bool is_same_key(std::string_view typed, std::string_view key) { return key_letters(typed) == key_letters(key); }

std::string without_keys(std::string_view text, std::span<const std::string> keys) {
  std::vector<std::string> wanted;
  for (const std::string& key : keys) wanted.push_back(key_letters(key));
  std::string kept;
  kept.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    std::size_t length = 0;
    if (const char letter = key_letter(text[at])) {
      for (const std::string& letters : wanted)
        if (letter == letters[0]) length = std::max(length, key_at_start(text.substr(at), letters));
      if (length == 0 && at > 0 && key_letter(text[at - 1]) == 0 && follows_key_label(text.substr(0, at)))
        length = key_shape_at_start(text.substr(at));
    }
    if (length == 0) kept += text[at];
    at += std::max<std::size_t>(length, 1);
  }
  return kept;
}

}  // namespace sw::campaign
