#pragma once
// Players that the program provides. A bot sees only its realm's view, and writes an ordinary order file.

#include <array>
#include <string>
#include <string_view>

#include "view/view.hpp"

namespace sw::bots {

enum class Bot : std::uint8_t { raider, invader, caretaker };
constexpr std::array<std::string_view, 3> bot_ids{"raider", "invader", "caretaker"};

/// Orders for the month after the view's, with no key. They depend on the view's state alone, never on its events.
std::string orders_for(Bot bot, const View& view);

}  // namespace sw::bots
