#pragma once
// Ownership of GLib's objects. For this layer's sources only.

#include <memory>
#include <string>

namespace sw::mail {

/// Sets GMime up, the first time that it is called.
void need_gmime();

struct Unref {
  void operator()(void* object) const;
};
template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Copies and frees a string that GLib allocated. Null is the empty string.
std::string adopt(char* text);

/// The contents of a GMime memory stream.
std::string bytes_of(void* memory_stream);

}  // namespace sw::mail
