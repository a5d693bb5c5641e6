#include "mail/gmime.hpp"

#include <gmime/gmime.h>

#include <mutex>

namespace sw::mail {

void need_gmime() {
  static std::once_flag once;
  std::call_once(once, g_mime_init);
}

void Unref::operator()(void* object) const { g_object_unref(object); }

std::string adopt(char* text) {
  const std::unique_ptr<char, decltype(&g_free)> owner(text, g_free);
  return text ? text : "";
}

std::string bytes_of(void* memory_stream) {
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(static_cast<GMimeStreamMem*>(memory_stream));
  return {bytes->data, bytes->data + bytes->len};
}

}  // namespace sw::mail
