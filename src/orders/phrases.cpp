#include "orders/phrases.hpp"

#include <fmt/core.h>

namespace sw {
namespace {

std::string phrase_for(const BattleStance& stance, bool occupying) {
  std::string tactic(tactic_phrases[static_cast<std::size_t>(stance.tactic)]);
  const bool plain = occupying && stance.tactic == Tactic::engage;
  if (!stance.retreat_at) return plain ? "fight to the death" : tactic;
  return fmt::format("{}retreat at {}", plain ? "" : tactic + ", ", to_text(*stance.retreat_at));
}

}  // namespace

StancePhrases phrases_for(const Stances& stances) {
  return {weather_phrases[static_cast<std::size_t>(stances.weather.value_or(WeatherStance{}))],
          serpent_phrases[static_cast<std::size_t>(stances.serpents.value_or(SerpentStance{}))],
          phrase_for(stances.passing.value_or(BattleStance{}), false),
          phrase_for(stances.occupy.value_or(BattleStance{}), true),
          stances.land_apart.value_or(false) ? "apart" : "join"};
}

std::string to_text(Percent percent) {
  const int part = percent.hundredths % 100;
  if (part == 0) return fmt::format("{}%", percent.hundredths / 100);
  if (part % 10 == 0) return fmt::format("{}.{}%", percent.hundredths / 100, part / 10);
  return fmt::format("{}.{:02}%", percent.hundredths / 100, part);
}

std::string to_text(Points points) {
  return fmt::format("{}{}", points.halves / 2, points.halves % 2 == 0 ? "" : ".5");
}

}  // namespace sw
