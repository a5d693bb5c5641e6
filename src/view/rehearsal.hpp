#pragma once

#include "view/view.hpp"

namespace sw {

/// The next month as the engine itself plays it, on only what a realm knows, in calm and empty seas.
class Rehearsal {
 public:
  Rehearsal(const View& before, const Orders& orders);
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;

  const View& after() const { return views_[realm_]; }

 private:
  RealmId realm_;
  Rules rules_;
  World world_;
  std::vector<Event> events_;
  Table<RealmId, View> views_;
};

}  // namespace sw
