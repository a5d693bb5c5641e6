#include "read/stances.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include "orders/phrases.hpp"
#include "read/terms.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

template <class Stance>
using Synonyms = std::initializer_list<std::pair<std::string_view, Stance>>;

yaml::Node with_text(const yaml::Node& node, std::string text) {
  yaml::Node copy{yaml::Node::Kind::scalar, node.line, node.key, std::move(text)};
  copy.file = node.file;
  return copy;
}

std::string trimmed(const std::string& words) {
  constexpr std::string_view loose = " ,;:.!()-";
  const std::size_t first = words.find_first_not_of(loose);
  return first == std::string::npos ? "" : words.substr(first, words.find_last_not_of(loose) - first + 1);
}

template <class Stance>
Stance stance_from(const yaml::Node& node, std::string_view what, std::span<const std::string_view> phrases,
                   Synonyms<Stance> synonyms) {
  if (const auto exact = std::ranges::find(phrases, yaml::scalar(node)); exact != phrases.end())
    return static_cast<Stance>(exact - phrases.begin());
  const yaml::Node words = with_text(node, trimmed(node.text));
  const std::string stem = text::stem(words.text);
  for (const auto& [phrase, stance] : synonyms)
    if (text::stem(phrase) == stem) return stance;
  return static_cast<Stance>(yaml::choice(words, what, phrases));
}

/// What follows the word "retreat".
Percent retreat_limit(const yaml::Node& node, std::string rest) {
  const std::size_t figure = rest.find_first_of("0123456789");
  const std::string link = text::fold(rest.substr(0, figure));
  if (figure == std::string::npos && link.empty()) return {0};
  if (figure == std::string::npos || (!link.empty() && link != "at" && link != "after"))
    yaml::fail(node, "a retreat is written as: retreat at 50%");
  // A sign or a point before the figure is part of it, for the reader of percentages to refuse or weigh.
  const bool marked =
      figure > 0 && (rest[figure - 1] == '.' || (rest[figure - 1] == '-' && figure > 1 && rest[figure - 2] == ' '));
  rest.erase(0, marked ? figure - 1 : figure);
  rest.erase(rest.find_last_not_of(" .!)") + 1);
  for (const std::string_view ending : {" losses", " loss", " lost", " sunk", " of ships"})
    if (rest.ends_with(ending)) rest.resize(rest.size() - ending.size());
  return percent(with_text(node, rest));
}

}  // namespace

WeatherStance weather_stance(const yaml::Node& node) {
  using enum WeatherStance;
  if (text::stem(yaml::scalar(node)) == text::stem("put to shore"))
    yaml::fail(node, "say what the men do ashore: put to shore and fight, or put to shore and surrender");
  return stance_from<WeatherStance>(node, "weather stance", weather_phrases,
                                    {{"ride it out", ride_out},
                                     {"ride out any storm", ride_out},
                                     {"ride out the storm", ride_out},
                                     {"ride out storms", ride_out},
                                     {"ride out storm", ride_out},
                                     {"rough it out", ride_out},
                                     {"surrender", surrender},
                                     {"put ashore and surrender", surrender},
                                     {"put to shore, surrender", surrender},
                                     {"put ashore and fight", fight_ashore},
                                     {"put to shore, fight", fight_ashore}});
}

SerpentStance serpent_stance(const yaml::Node& node) {
  using enum SerpentStance;
  return stance_from<SerpentStance>(node, "serpent stance", serpent_phrases,
                                    {{"flee", run},
                                     {"run away", run},
                                     {"attack", fight},
                                     {"run for a harbour", run_a_harbour},
                                     {"run to harbour", run_a_harbour},
                                     {"run for harbour", run_a_harbour}});
}

BattleStance battle_stance(const yaml::Node& node) {
  std::string words;
  for (const yaml::Node& part : yaml::items(node)) words += yaml::name(part, 100) + " ";
  std::ranges::transform(words, words.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });

  constexpr std::string_view retreat = "retreat";
  const std::size_t clause = words.find(retreat);
  std::string head = trimmed(words.substr(0, clause));
  const auto drop = [&](std::string_view link) {
    const bool found = clause != std::string::npos && head.ends_with(link);
    if (found) head = trimmed(head.substr(0, head.size() - link.size()));
    return found;
  };
  const bool never = std::ranges::any_of(std::array{"never", "no", "do not", "don't", "don’t"}, drop);
  for (const std::string_view link : {" then", " and", " but"}) drop(link);
  if (trimmed(words) == retreat && text::stem(node.key) == "passing")
    yaml::fail(node, "say when: flee to keep out of battle, or engage, retreat at 50%");

  BattleStance stance;
  if (clause != std::string::npos) stance.retreat_at = retreat_limit(node, words.substr(clause + retreat.size()));
  const bool to_the_death = text::stem(head) == text::stem("fight to the death");
  if (never && stance.retreat_at == Percent{0}) stance.retreat_at.reset();
  if ((never || to_the_death) && stance.retreat_at)
    yaml::fail(node, fmt::format("{} both retreats and does not; give one or the other", text::quoted(words)));
  if (to_the_death || (head.empty() && clause != std::string::npos)) return stance;
  stance.tactic = stance_from<Tactic>(with_text(node, head), "battle stance", tactic_phrases,
                                      {{"fight", Tactic::engage},
                                       {"fight to death", Tactic::engage},
                                       {"attack", Tactic::engage},
                                       {"run past", Tactic::run},
                                       {"chase", Tactic::chase},
                                       {"engage, chase", Tactic::chase},
                                       {"fight and chase", Tactic::chase},
                                       {"engage & chase", Tactic::chase}});
  return stance;
}

bool lands_apart(const yaml::Node& node) { return yaml::choice(node, "way to land", {"join", "apart"}) == 1; }

}  // namespace sw::read
