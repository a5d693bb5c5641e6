#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace sw {

using Digest = std::array<unsigned char, 32>;

/// BLAKE2b-256 of the bytes.
Digest digest_of(std::string_view bytes);

/// Joins parts so that no other list of parts gives the same bytes.
class Parts {
 public:
  Parts& operator<<(std::string_view part);
  Parts& operator<<(std::int64_t part);
  Parts& operator<<(const Digest& part);
  Digest digest() const { return digest_of(bytes_); }

 private:
  std::string bytes_;
};

/// From the system's source of randomness.
Digest random_secret();

std::string to_hex(const Digest& digest);

inline std::string_view bytes_of(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), digest.size()};
}

}  // namespace sw
