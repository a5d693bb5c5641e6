#include "campaign/keys.hpp"

#include <algorithm>

namespace sw::campaign {
namespace {

constexpr std::string_view key_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t key_length = 16;
constexpr std::size_t printed_key_length = key_length + 3;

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

/// The length of the key at the start of `text`, or 0. Dashes, spaces and line breaks may come between its letters.
std::size_t key_at_start(std::string_view text, std::string_view letters) {
  std::size_t at = 0;
  for (const char letter : letters) {
    while (at > 0 && at < text.size() && key_letter(text[at]) == 0) ++at;
    if (at == text.size() || key_letter(text[at]) != letter) return 0;
    ++at;
  }
  return at;
}

/// Four groups of four, as on a form.
bool starts_as_printed_key(std::string_view text) {
  if (text.size() < printed_key_length) return false;
  for (std::size_t i = 0; i < printed_key_length; ++i)
    if (i % 5 == 4 ? text[i] != '-' : key_alphabet.find(text[i]) == std::string_view::npos) return false;
  return true;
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

/// `length_at` gives the length of a key that starts at a letter. Line breaks stay, so that lines keep their numbers.
std::string without(std::string_view text, const auto& length_at) {
  std::string kept;
  kept.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = key_letter(text[at]) == 0 ? 0 : length_at(at);
    if (length == 0) kept += text[at];
    kept.append(static_cast<std::size_t>(std::ranges::count(text.substr(at, length), '\n')), '\n');
    at += std::max<std::size_t>(length, 1);
  }
  return kept;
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

bool has_key(std::string_view text, std::string_view key) {
  const std::string letters = key_letters(key);
  for (std::size_t at = 0; at < text.size(); ++at)
    if (key_at_start(text.substr(at), letters) > 0) return true;
  return false;
}

std::string without_keys(std::string_view text, std::span<const std::string> keys) {
  std::vector<std::string> wanted;
  for (const std::string& key : keys) wanted.push_back(key_letters(key));
  return without(text, [&](std::size_t at) {
    for (const std::string& letters : wanted)
      if (const std::size_t length = key_at_start(text.substr(at), letters)) return length;
    const bool labelled = at > 0 && key_letter(text[at - 1]) == 0 && follows_key_label(text.substr(0, at));
    return labelled ? key_shape_at_start(text.substr(at)) : 0;
  });
}

std::string without_key_shapes(std::string_view words) {
  const std::string text = without_keys(words, {});
  return without(text, [&](std::size_t at) {
    return starts_as_printed_key(std::string_view(text).substr(at)) ? printed_key_length : 0;
  });
}

}  // namespace sw::campaign
