#pragma once

#include <optional>

#include "archive/months.hpp"
#include "read/orders.hpp"
#include "report/gazette.hpp"

namespace sw::campaign {

/// A month's chapter, with what is worked out from it on first use. It stays in place, since those point into it.
/// Threads may share only what has been asked for already.
class Board {
 public:
  Board(Masthead masthead, archive::Chapter chapter) : masthead_(std::move(masthead)), chapter_(std::move(chapter)) {}
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  const Masthead& masthead() const { return masthead_; }
  const archive::Chapter& chapter() const { return chapter_; }
  const World& world() const { return chapter_.world; }

  const read::Lexicon& lexicon() const {
    if (!lexicon_) lexicon_.emplace(*chapter_.setting, world().banners);
    return *lexicon_;
  }

  const Table<RealmId, View>& views() const {
    if (!views_) views_ = views_of(masthead_, chapter_.setting->rules, chapter_.setting->map, world(), chapter_.events);
    return *views_;
  }

  const std::string& gazette() const {
    if (gazette_.empty())
      gazette_ = report::gazette(
          public_view(masthead_, chapter_.setting->rules, chapter_.setting->map, world(), chapter_.events));
    return gazette_;
  }

  /// Null if the realm had not joined by this month.
  const View* view_of(std::string_view realm) const {
    const auto found = lexicon().find_realm(realm);
    return found ? &views()[*found] : nullptr;
  }

 private:
  Masthead masthead_;
  archive::Chapter chapter_;
  mutable std::optional<read::Lexicon> lexicon_;
  mutable std::optional<Table<RealmId, View>> views_;
  mutable std::string gazette_;
};

}  // namespace sw::campaign
