#include "dice/digest.hpp"

#include <sodium.h>

#include <stdexcept>

namespace sw {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

Digest digest_of(std::string_view bytes) {
  start_sodium();
  Digest digest;
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                     nullptr, 0);
  return digest;
}

Parts& Parts::operator<<(std::string_view part) {
  *this << static_cast<std::int64_t>(part.size());
  bytes_ += part;
  return *this;
}

Parts& Parts::operator<<(std::int64_t part) {
  for (int shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(static_cast<std::uint64_t>(part) >> shift);
  return *this;
}

Parts& Parts::operator<<(const Digest& part) {
  bytes_ += bytes_of(part);
  return *this;
}

Digest random_secret() {
  start_sodium();
  Digest secret;
  randombytes_buf(secret.data(), secret.size());
  return secret;
}

std::string to_hex(const Digest& digest) {
  std::array<char, sizeof(Digest) * 2 + 1> hex;
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

}  // namespace sw
