#pragma once

#include <string>
#include <string_view>

namespace sw::text {

/// Bytes in the named charset as UTF-8. Throws a Fault with the line of the first byte that does not fit.
std::string decode(std::string_view bytes, const std::string& charset);

/// A saved file as UTF-8: it is UTF-16 if it has that byte-order mark, and otherwise UTF-8.
std::string decode_file(std::string_view bytes);

}  // namespace sw::text
