#pragma once

#include <string>
#include <unordered_set>

#include "dice/dice.hpp"

namespace sw::mapgen {

/// Makes up names. No made-up word is used twice, so one name is never the beginning of another in a route.
class Namer {
 public:
  explicit Namer(Dice dice) : dice_(std::move(dice)) {}

  /// One word, such as Kelmark.
  std::string land();
  std::string sea(bool is_strait);
  /// A title for the realm that goes by `word`.
  std::string realm(std::string_view word, bool is_colour);

 private:
  Dice dice_;
  std::unordered_set<std::string> used_;
};

}  // namespace sw::mapgen
