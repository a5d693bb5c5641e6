#include "text/decode.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "text/fault.hpp"

namespace sw::text {

std::string decode(std::string_view bytes, const std::string& charset) {
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Fault(fmt::format("the text is in an unknown encoding, {}; use UTF-8", charset));

  std::string result(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  result.resize(result.size() - out_left);

  if (in_left > 0)
    throw Fault(fmt::format("the text is not in the {} encoding (byte 0x{:02X}); save it as UTF-8", charset,
                            static_cast<unsigned char>(*in)),
                static_cast<int>(std::ranges::count(result, '\n')) + 1);
  return result;
}

std::string decode_file(std::string_view bytes) {
  return decode(bytes, bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? "UTF-16" : "UTF-8");
}

}  // namespace sw::text
