#pragma once
// Ids are places in the campaign's frozen tables. Players never see them, and dice are never keyed by a realm's.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace sw {

enum class RealmId : std::uint32_t {};
enum class CountryId : std::uint32_t {};
enum class AreaId : std::uint32_t {};
enum class ShipClassId : std::uint32_t {};
enum class TroopId : std::uint32_t {};
enum class YardKindId : std::uint32_t {};

/// Rows that only their own sort of id can reach.
template <class Id, class Row>
struct Table {
  std::vector<Row> rows;

  Table() = default;
  explicit Table(std::size_t size) : rows(size) {}

  Row& operator[](Id id) { return rows[static_cast<std::size_t>(id)]; }
  const Row& operator[](Id id) const { return rows[static_cast<std::size_t>(id)]; }

  Id add(Row row) {
    rows.push_back(std::move(row));
    return static_cast<Id>(rows.size() - 1);
  }

  struct Ids {
    struct Cursor {
      std::uint32_t place;
      Id operator*() const { return Id{place}; }
      void operator++() { ++place; }
      bool operator==(const Cursor&) const = default;
    };
    std::uint32_t count;
    Cursor begin() const { return {0}; }
    Cursor end() const { return {count}; }
  };
  Ids ids() const { return {static_cast<std::uint32_t>(rows.size())}; }

  std::size_t size() const { return rows.size(); }
  auto begin() { return rows.begin(); }
  auto end() { return rows.end(); }
  auto begin() const { return rows.begin(); }
  auto end() const { return rows.end(); }
};

}  // namespace sw
