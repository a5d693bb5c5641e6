#pragma once

#include <optional>
#include <span>
#include <string>

#include "mail/quotes.hpp"

namespace sw::mail {

struct OrderBlock {
  std::string text;
  bool closed = false;     ///< By `...`.
  std::string postscript;  ///< The first line after that which might be an order.
};

/// The orders among the sender's own lines. Without `...` they end at a quotation, a signature or the end of the text.
/// Throws a Fault rather than choose between two blocks, or leave out lines that look like more orders.
std::optional<OrderBlock> find_orders(std::span<const Line> lines, bool may_be_wrapped);

/// Whether a text has a `campaign:` line with something like orders after it.
bool mentions_orders(std::string_view text);

}  // namespace sw::mail
