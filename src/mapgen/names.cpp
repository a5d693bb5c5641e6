#include "mapgen/names.hpp"

#include <fmt/core.h>

#include <sstream>

namespace sw::mapgen {
namespace {

using WordList = std::vector<std::string>;

WordList word_list(const char* spaced) {
  WordList words;
  std::istringstream stream(spaced);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

const std::string& any_word(Dice& dice, const WordList& words) { return words[dice.place(words.size())]; }

}  // namespace

std::string Namer::land() {
  static const WordList heads = word_list(
      "Al Ar Ash Bal Bel Bran Bryn Cal Car Cor Dal Dar Dor Dun El Er Fal Fen Gal Gar Glen Hal Har Hel Il Is Jor Kar "
      "Kel Kir Lan Lin Lor Mal Mar Mer Mor Nar Ner Ol Or Os Pel Per Quen Ran Ros Sal Sar Sel Skar Sol Tal Tar Thal "
      "Thor Tir Tor Ul Val Var Vel Ver Wen Wyn Yar Zan Zel");
  static const WordList middles = word_list("a e i o an en in ar er or el am");
  static const WordList tails = word_list(
      "mark holm wick land mere dale ford haven garth moor fell ness wold by stead mouth gard heim via dor dora thia "
      "mont ria nia mar vik sey ton dun lis mos tos kos dria vane gate mond ver lia");
  std::string name;
  // Short names are tried first; a large world runs out of them.
  for (int tries = 0; name.empty() || !used_.insert(name).second; ++tries) {
    name = any_word(dice_, heads);
    if (tries > 1 || dice_.roll(4) == 1) name += any_word(dice_, middles);
    const std::string& tail = any_word(dice_, tails);
    name += name.back() == tail[0] ? "a" + tail : tail;
  }
  return name;
}

std::string Namer::sea(bool is_strait) {
  static const WordList moods = word_list(
      "Amber Ashen Bitter Black Bright Cold Drowned Glass Green Grey Hollow Hungry Iron Lonely Misty Pale Pearl Quiet "
      "Restless Salt Shining Silver Sleeping Sunless Weeping Whale White Wild");
  static const WordList narrows = word_list("Strait Sound Narrows Channel Passage");
  static const WordList opens = word_list("Sea Sea Deep Reach Main Waters");
  const std::string& kind = any_word(dice_, is_strait ? narrows : opens);
  const std::string& mood = any_word(dice_, moods);
  if (dice_.roll(2) == 1 && used_.insert(mood).second) return fmt::format("The {} {}", mood, kind);
  if (kind == "Sea" || kind == "Strait") return fmt::format("{} of {}", kind, land());
  return fmt::format("{} {}", land(), kind);
}

std::string Namer::realm(std::string_view word, bool is_colour) {
  static const WordList crowns = word_list("Kingdom Duchy Republic Crown Principality Commonwealth");
  static const WordList leagues = word_list("League Compact Dominion Admiralty Crown Throne Republic Empire");
  return !is_colour && dice_.roll(2) == 1 ? fmt::format("The {} of {}", any_word(dice_, crowns), word)
                                          : fmt::format("The {} {}", word, any_word(dice_, leagues));
}

}  // namespace sw::mapgen
