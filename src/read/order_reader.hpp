#pragma once
// Shared by the files that read the sections of an order file.

#include "read/orders.hpp"
#include "read/realm_orders.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"
#include "yaml/values.hpp"

namespace sw::read {

class OrderReader {
 public:
  explicit OrderReader(const Lexicon& known) : lexicon(known) {}

  const Lexicon& lexicon;
  Orders orders;

  /// Numbers the next order.
  Source source(const yaml::Node& node) { return {node.line, ++count_}; }

  /// Reads one order. A fault in it is noted, with `consequence` after it, and spoils nothing else.
  template <class Read>
  bool attempt(const Read& read, std::string_view consequence = {}) {
    try {
      read();
      return true;
    } catch (const UnlistedRealm& realm) {
      orders.faults.push_back(
          {realm.line, "unchecked: your report does not list a realm " + text::quoted(realm.typed), true});
      return false;
    } catch (const Fault& fault) {
      if (orders.faults.size() >= most_faults)
        throw Fault("more than 1,000 orders cannot be read; the first fault is: " + orders.faults[0].text,
                    orders.faults[0].line);
      orders.faults.push_back({fault.line(), fault.cause() + std::string(consequence)});
      return false;
    }
  }

 private:
  /// Each fault searches for a likely fix, so a file of nothing else could be slow. No such file is meant as orders.
  static constexpr std::size_t most_faults = 1000;

  int count_ = 0;
};

/// A fleet's name where one is referred to. Those that the engine gives to parts are longer than a new one may be.
inline std::string fleet_name(const yaml::Node& node) { return yaml::name(node, 60); }

Work build_order(const Lexicon& lexicon, const yaml::Node& node);
Work upgrade_order(const Lexicon& lexicon, const yaml::Node& node);
Work repair_order(const Lexicon& lexicon, const yaml::Node& node);
Work remove_order(const Lexicon& lexicon, const yaml::Node& node);
void read_fleet_order(OrderReader& reader, const yaml::Node& node);

}  // namespace sw::read
