#pragma once
// Shared by the files that put events into words.

#include <fmt/core.h>

#include <initializer_list>

#include "report/story.hpp"
#include "report/words.hpp"

namespace sw::report {

/// One event being told to one witness.
struct Scene {
  const View& view;
  const Seen& seen;
  std::size_t turn_of_phrase;  ///< Differs from one telling to the next, and owes nothing to the dice.
  bool fair_weather;

  const Rules& rules() const { return view.rules; }
  std::string here() const { return words_for(view.map, *seen.where); }
  bool at_coast() const { return view.map.areas[*seen.where].country.has_value(); }
  bool in_log() const { return !seen.fleet.empty(); }

  /// One of several ways to say a thing. Each is a format for the same arguments.
  template <class... Args>
  std::string say(std::initializer_list<std::string_view> ways, const Args&... args) const {
    return capital(fmt::format(fmt::runtime(ways.begin()[turn_of_phrase % ways.size()]), args...));
  }
  Scene varied(std::size_t by) const { return {view, seen, turn_of_phrase + by, fair_weather}; }
};

// home_news.cpp
Entry tell(const Scene& scene, const event::FormPlayed& event);
Entry tell(const Scene& scene, const event::Declared& event);
Entry tell(const Scene& scene, const event::LaidDown& event);
Entry tell(const Scene& scene, const event::Launched& event);
Entry tell(const Scene& scene, const event::YardWork& event);
Entry tell(const Scene& scene, const event::DefenceWork& event);
Entry tell(const Scene& scene, const event::Repaired& event);
Entry tell(const Scene& scene, const event::Rotted& event);
Entry tell(const Scene& scene, const event::Reassembled& event);
Entry tell(const Scene& scene, const event::WreckStudied& event);
Entry tell(const Scene& scene, const event::Conquered& event);
Entry tell(const Scene& scene, const event::NotConquered& event);
Entry tell(const Scene& scene, const event::Invaded& event);
Entry tell(const Scene& scene, const event::Ruled& event);

// realm_news.cpp
Entry tell(const Scene& scene, const event::Recruited& event);
Entry tell(const Scene& scene, const event::BuildingWork& event);
Entry tell(const Scene& scene, const event::Researched& event);
Entry tell(const Scene& scene, const event::Forecast& event);
Entry tell(const Scene& scene, const event::SpyReturned& event);
Entry tell(const Scene& scene, const event::SpyCaught& event);
Entry tell(const Scene& scene, const event::HandedOver& event);
Entry tell(const Scene& scene, const event::Press& event);
Entry tell(const Scene& scene, const event::Proclaimed& event);
Entry tell(const Scene& scene, const event::ChangedHands& event);
Entry tell(const Scene& scene, const event::RealmFell& event);

// war_news.cpp
Entry tell(const Scene& scene, const event::Marched& event);
Entry tell(const Scene& scene, const event::LandBattle& event);
Entry tell(const Scene& scene, const event::Retreated& event);
Entry tell(const Scene& scene, const event::LostAshore& event);
Entry tell(const Scene& scene, const event::CaptivesTaken& event);
Entry tell(const Scene& scene, const event::Besieged& event);
Entry tell(const Scene& scene, const event::Appointed& event);
Entry tell(const Scene& scene, const event::Fated& event);
Entry tell(const Scene& scene, const event::Scouted& event);

// voyage_story.cpp
Entry tell(const Scene& scene, const event::Formed& event);
Entry tell(const Scene& scene, const event::Loaded& event);
Entry tell(const Scene& scene, const event::Landed& event);
Entry tell(const Scene& scene, const event::Sailed& event);
Entry tell(const Scene& scene, const event::Waited& event);
Entry tell(const Scene& scene, const event::OnPatrol& event);
Entry tell(const Scene& scene, const event::Parted& event);
Entry tell(const Scene& scene, const event::Merged& event);
Entry tell(const Scene& scene, const event::Disbanded& event);
Entry tell(const Scene& scene, const event::Sighted& event);
Entry tell(const Scene& scene, const event::Surveyed& event);
Entry tell(const Scene& scene, const event::Spiked& event);
Entry tell(const Scene& scene, const event::Captured& event);
Entry tell(const Scene& scene, const event::Lost& event);

// peril_story.cpp
Entry tell(const Scene& scene, const event::Storm& event);
Entry tell(const Scene& scene, const event::SerpentMet& event);

// battle_story.cpp
Entry tell(const Scene& scene, const event::Battle& event);
Entry tell(const Scene& scene, const event::Passed& event);
Entry tell(const Scene& scene, const event::FellBack& event);
Entry tell(const Scene& scene, const event::Chased& event);
Entry tell(const Scene& scene, const event::PrisonersTaken& event);
Entry tell(const Scene& scene, const event::Bombarded& event);
Entry tell(const Scene& scene, const event::CoastClear& event);

/// The sums of one round, from the side at `us`, under the given names for the two sides.
std::string round_sums(const Rules& rules, const battle::Round& round, std::size_t number, std::size_t us,
                       const std::array<std::string_view, 2>& names);

}  // namespace sw::report
