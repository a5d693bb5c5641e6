#include "dice/dice.hpp"

#include <sodium.h>

#include <numeric>

namespace sw {

std::uint32_t Dice::next_word() {
  if (used_ == block_.size()) {
    std::array<unsigned char, crypto_stream_chacha20_NONCEBYTES> nonce{};
    for (std::size_t i = 0; i < nonce.size(); ++i) nonce[i] = static_cast<unsigned char>(blocks_ >> (8 * i));
    ++blocks_;
    crypto_stream_chacha20(block_.data(), block_.size(), nonce.data(), key_.data());
    used_ = 0;
  }
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) word |= std::uint32_t{block_[used_ + i]} << (8 * i);
  used_ += 4;
  return word;
}

int Dice::roll(int faces) {
  if (given_) {
    if (given_->empty()) throw OutOfDice{};
    const int given = given_->back();
    if (given > faces) throw OutOfDice{faces};
    given_->pop_back();
    return given;
  }
  // Words from the uneven end of the range are thrown again, so that every face is as likely.
  const auto range = static_cast<std::uint32_t>(faces);
  const std::uint32_t uneven = (0U - range) % range;
  std::uint32_t word = next_word();
  while (word < uneven) word = next_word();
  return static_cast<int>(word % range) + 1;
}

std::size_t Dice::weighted(std::span<const int> weights) {
  return place_by_weight(weights, roll(std::accumulate(weights.begin(), weights.end(), 0)));
}

std::size_t place_by_weight(std::span<const int> weights, int roll) {
  std::size_t found = 0;
  while (roll > weights[found]) roll -= weights[found++];
  return found;
}

}  // namespace sw
