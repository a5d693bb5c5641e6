#pragma once

#include <array>
#include <exception>
#include <optional>
#include <span>
#include <vector>

#include "dice/digest.hpp"
#include "world/amounts.hpp"

namespace sw {

/// Given dice have all been used, or the next is too high for the die that is wanted.
class OutOfDice : public std::exception {
 public:
  explicit OutOfDice(int wanted = 0) : faces(wanted) {}
  int faces;  ///< 0 if they have run out.
};

/// One stream of rolls: ChaCha20 under a key, or rolls given beforehand.
class Dice {
 public:
  explicit Dice(const Digest& key) : key_(key) {}
  explicit Dice(const std::vector<int>& given) : given_(std::in_place, given.rbegin(), given.rend()) {}

  /// From 1 to `faces`.
  int roll(int faces);

  bool chance(Percent percent) { return roll(Percent::all) <= percent.hundredths; }

  /// A place in a list of `size`.
  std::size_t place(std::size_t size) { return static_cast<std::size_t>(roll(static_cast<int>(size)) - 1); }

  /// A place in `weights`, each as likely as it is heavy. They must not all be 0.
  std::size_t weighted(std::span<const int> weights);

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[place(left)]);
  }

  std::size_t given_left() const { return given_ ? given_->size() : 0; }

 private:
  std::uint32_t next_word();

  Digest key_{};
  std::array<unsigned char, 256> block_{};
  std::size_t used_ = block_.size();
  std::uint64_t blocks_ = 0;
  std::optional<std::vector<int>> given_;  ///< Last first.
};

/// Where a roll from 1 to the sum of the weights falls among them.
std::size_t place_by_weight(std::span<const int> weights, int roll);

/// The source of a month's dice. A stream depends only on the secret, the month, its purpose and its parties, so no
/// realm's orders can shift the rolls of another.
class Fate {
 public:
  Fate(const Digest& secret, int month) : month_key_((Parts{} << secret << month).digest()) {}

  template <class... Party>
  Dice dice(std::string_view purpose, const Party&... parties) const {
    Parts parts;
    ((parts << month_key_ << purpose) << ... << parties);
    return Dice(parts.digest());
  }

 private:
  Digest month_key_;
};

/// The dice secret that a typed seed stands for.
inline Digest secret_from(std::string_view seed) { return (Parts{} << "seed" << seed).digest(); }

/// What reports show of the secret: its hash, which binds the referee to it and gives nothing away.
inline std::string commitment_to(const Digest& secret) { return to_hex(digest_of(bytes_of(secret))); }

}  // namespace sw
