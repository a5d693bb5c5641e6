#pragma once
// Private to the reader. yaml-cpp says nothing of much that it misreads, so one pass over the typed text first rewrites
// it as plain YAML, line for line, and notes or refuses what would go wrong.

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

namespace sw::yaml {

/// Something about a value that yaml-cpp's events do not show.
struct Note {
  enum class Kind {
    null_word,   ///< It was a bare null, Null, NULL or ~, and has been quoted to keep its spelling.
    no_colon,    ///< It stands as a key, but no colon followed.
    stray_item,  ///< A list item was indented under it, and has been left out.
  };
  Kind kind;
  int line;
};

/// Tags, aliases and other leading symbols have all become anchors: yaml-cpp reports those without acting on them.
struct Tidied {
  std::string text;
  std::unordered_map<std::size_t, Note> notes;  ///< By the offset of the value in `text`.
};

/// Takes the result of `typed_text`. Throws a Fault if the whole is unusable.
Tidied tidy(std::string_view typed);

[[noreturn]] void fail_too_deep(int line);

}  // namespace sw::yaml
