#pragma once
// The one reader of order files: `check`, receipts and the month all use it.

#include <string>
#include <unordered_map>

#include "orders/orders.hpp"
#include "read/gazetteer.hpp"
#include "read/terms.hpp"

namespace sw::read {

/// The names that orders can use, all of them public. The setting and banners must outlive this.
struct Lexicon {
  Lexicon(const Setting& setting, const Table<RealmId, Banner>& all_banners, bool every_realm = true);

  /// By id or name.
  std::optional<RealmId> find_realm(std::string_view typed) const;
  /// The same, but a Fault if there is none.
  RealmId realm(const yaml::Node& node) const;
  std::string no_such_realm(std::string_view typed) const;

  const Rules& rules;
  const Table<RealmId, Banner>& banners;
  bool knows_every_realm;
  Terms terms;
  Gazetteer places;

 private:
  std::unordered_map<std::string, RealmId> realms_;
};

/// The top of an order file. Reading it throws a Fault if the whole file is unusable.
struct Heading {
  explicit Heading(const yaml::Node& root);

  /// Throws a Fault unless the orders are for this campaign; gives their realm.
  RealmId realm_in(std::string_view campaign_name, const Lexicon& lexicon) const;

  yaml::Node campaign;
  yaml::Node realm;
  int month = 0;
  int month_line = 0;
  std::string key;  ///< Empty if none is given.
  int key_line = 0;
};

/// A fault in one order is noted in the result. Only a file of little but faults throws one.
Orders orders(const yaml::Node& root, const Lexicon& lexicon, RealmId realm);

}  // namespace sw::read
