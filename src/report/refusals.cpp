#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/land_refusals.hpp"
#include "report/story.hpp"
#include "report/words.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::report {
namespace {

using text::with_commas;

class RefusalWords {
 public:
  RefusalWords(const View& view, const Seen& seen, const Refused& why, bool suggests)
      : view_(view),
        why_(why),
        fleet_(seen.fleet.empty() ? "the fleet" : seen.fleet),
        at_(seen.where ? view.map.areas[*seen.where].id : ""),
        thing_(spoken(why.subject)),
        suggests_(suggests) {}

  std::string text() const {
    if (why_.cause < Cause::no_plans) return about_place();
    if (why_.cause < Cause::no_fleet) return about_work();
    if (why_.cause < Cause::not_a_country) return about_fleet();
    return why_.cause < Cause::after_fault ? land_refusal(view_, why_) : about_unreached_step();
  }

 private:
  /// "only 14 of the 15 triremes"
  std::string part_done(const std::string& things) const {
    return why_.done == 0
               ? "no " + things
               : fmt::format("only {} of the {} {}", with_commas(why_.done), with_commas(why_.wanted), things);
  }

  std::string about_place() const {
    switch (why_.cause) {
      case Cause::not_yours:
        return fmt::format("{} is not yours; this can be done only at a coast of your own", why_.subject);
      case Cause::no_coast: return fmt::format("{} has no coast", why_.subject);
      case Cause::two_fit:
        return fmt::format("{} could mean {}; say which", why_.subject, ids_for(view_.map, why_.areas, "or"));
      case Cause::no_lane:
        return fmt::format("no lane leads from {} to {}; {}", at_, why_.subject,
                           why_.areas.empty()
                               ? "none leads anywhere"
                               : "from there a fleet can sail to " + ids_for(view_.map, why_.areas, "or"));
      case Cause::already_there:
        return fmt::format("{} is at {} already; name the areas that it should sail to", fleet_, at_);
      case Cause::unchecked:
        return at_.empty() ? "unchecked: it lies beyond the map in your report"
                           : fmt::format("unchecked beyond {}, where the map in your report ends", at_);
      default: return fmt::format("{} would be in open sea at {}; this step needs a coast", fleet_, at_);
    }
  }

  std::string about_payment() const {
    if (why_.subject == "repair")
      return fmt::format("the treasury pays for {}, at {} each", part_done("points of repair"), words_for(why_.price));
    if (why_.wanted == 1) return fmt::format("the treasury cannot pay {} for the {}", words_for(why_.price), thing_);
    return fmt::format("the treasury pays for {}, at {} each", part_done(plural(thing_)), words_for(why_.price));
  }

  std::string about_work() const {
    switch (why_.cause) {
      case Cause::no_plans: return fmt::format("you have no plans for {}", plural(thing_));
      case Cause::no_yard: return fmt::format("there is no yard at {}", at_);
      case Cause::yard_unfinished: return fmt::format("the builders have not finished the yard at {}", at_);
      case Cause::yard_cannot_build:
        return fmt::format("the yard at {} is too small, or too damaged, to build {}", at_, plural(thing_));
      case Cause::slips_full: return fmt::format("the slips at {} have room for {}", at_, part_done(plural(thing_)));
      case Cause::cannot_pay: return about_payment();
      case Cause::too_many_ships:
        return fmt::format("a realm may have {} ships, which leaves room for {}", with_commas(view_.rules.most_ships),
                           part_done(plural(thing_)));
      case Cause::has_yard: return fmt::format("{} has a yard already; to make it larger, upgrade it", at_);
      case Cause::already_built:
        return why_.subject == id_of(Defence::catapults)
                   ? fmt::format("{} has all the catapults that can bear; give a count to post spares", at_)
                   : fmt::format("{} has its {} already, or is building them", at_, thing_);
      case Cause::cannot_upgrade:
        return fmt::format("the yard at {} cannot be upgraded to {}", at_, counted(1, thing_));
      case Cause::nothing_to_remove: return fmt::format("{} has {}", at_, part_done(thing_));
      case Cause::too_few_catapults:
        return fmt::format("your army behind {} has {} in one piece", at_, part_done("catapults"));
      case Cause::undamaged: return fmt::format("nothing of that sort at {} needs repair", at_);
      default:
        return fmt::format("{} cannot be repaired at {}: it takes a yard that could build them", plural(thing_), at_);
    }
  }

  std::string unknown_fleet() const {
    std::vector<std::string_view> names;
    if (suggests_)
      for (const Fleet& fleet : view_.realm.fleets)
        if (fleet.name != fleet_) names.push_back(fleet.name);
    const auto near = text::nearest(why_.subject, names);
    return fmt::format("you have no {}fleet {}; {}",
                       text::fold(why_.subject) == text::fold(fleet_) && !at_.empty() ? "other " : "",
                       text::quoted(why_.subject),
                       near && text::fold(*near) != text::fold(why_.subject) ? fmt::format("did you mean {}?", *near)
                                                                             : "a new one needs \"create\" first");
  }

  std::string about_fleet() const {
    const bool all = why_.subject.empty();
    switch (why_.cause) {
      case Cause::no_fleet: return unknown_fleet();
      case Cause::name_taken:
        return fmt::format("you have a fleet named {} already; a new one needs a new name", text::quoted(why_.subject));
      case Cause::ordered_twice: return fmt::format("{} has orders above; only the first stand", fleet_);
      case Cause::never_formed: return fmt::format("the split that was to form {} was not made", fleet_);
      case Cause::too_few_ships:
        return fmt::format("{} found {} to take at {}", fleet_, part_done(all ? "ships" : plural(thing_)), at_);
      case Cause::too_few_ashore:
        return fmt::format("{} found {} of yours ashore at {}", fleet_, part_done(all ? "troops" : thing_), at_);
      case Cause::too_few_aboard:
        return fmt::format("{} has {} aboard to land", fleet_, part_done(all ? "troops" : thing_));
      case Cause::no_room:
        return fmt::format("{} has room for {}{}", fleet_, part_done(all ? "more troops" : thing_), barge_hint());
      case Cause::cannot_share:
        return fmt::format("the troops cannot be shared out so; {} takes {} in all", why_.subject,
                           with_commas(why_.done));
      case Cause::nothing_left: return fmt::format("that split would leave {} with no ships", fleet_);
      case Cause::cannot_move:
        return fmt::format("no ship of {} has the crew to move or fight; load more men first", fleet_);
      case Cause::no_catapult_ships: return fmt::format("no crewed ship of {} carries a catapult", fleet_);
      case Cause::not_an_enemy: return fmt::format("{} is a friendly coast", at_);
      case Cause::at_peace:
        return fmt::format("{} belongs to {}, and you are at peace; a war begins the month after it is declared", at_,
                           why_.subject);
      case Cause::barred: return fmt::format("enemy ships or engines still bar {} from the shore at {}", fleet_, at_);
      default:
        return fmt::format("to avoid storms takes a weather station, and you have none; {} rides them out", fleet_);
    }
  }

  std::string_view barge_hint() const {
    const auto kind = std::ranges::find(view_.rules.troops.rows, why_.subject, &TroopKind::id);
    return kind != view_.rules.troops.end() && kind->carriage != Carriage::foot ? "; they travel only in barges" : "";
  }

  std::string about_unreached_step() const {
    switch (why_.cause) {
      case Cause::after_fault: return "skipped, because of the fault before it";
      case Cause::no_time:
        return why_.wanted > 0 ? fmt::format("the month ends with {} at {} and {} of this route still to sail", fleet_,
                                             at_, why_.wanted == 1 ? "one lane" : counted(why_.wanted, "lane"))
                               : fmt::format("the month ends before {} can finish this step", fleet_);
      case Cause::never_met:
        return fmt::format("{} waits at {}, but {} is not there to be joined this month", fleet_, at_, why_.subject);
      case Cause::broke_off: return fmt::format("{} gave up this step to fall back or to chase", fleet_);
      case Cause::blown_astray: return fmt::format("a storm drove {} off course before this step was done", fleet_);
      default: return fmt::format("{} was lost before this step", fleet_);
    }
  }

  const View& view_;
  const Refused& why_;
  std::string_view fleet_;
  std::string at_;
  std::string thing_;
  bool suggests_;
};

}  // namespace

std::vector<RefusedOrder> refusals_of(const View& view) {
  // Looking for the name that was meant goes through every fleet, so only so many get the help.
  int suggestions_left = 20;
  std::vector<RefusedOrder> refusals;
  for (const Seen& seen : view.events) {
    if (const auto* why = std::get_if<Refused>(seen.what))
      refusals.push_back(
          {seen.order, RefusalWords(view, seen, *why, why->cause == Cause::no_fleet && suggestions_left-- > 0).text(),
           is_sound(why->cause)});
    if (const auto* fault = std::get_if<Misread>(seen.what))
      refusals.push_back({seen.order, fault->text, fault->unchecked});
  }
  // Refusals of one order stay in the order that they came.
  std::multimap<std::pair<int, int>, RefusedOrder> by_line;
  for (RefusedOrder& one : std::exchange(refusals, {})) {
    const std::pair place{one.order.line, one.order.number};
    by_line.emplace(place, std::move(one));
  }
  for (auto& entry : by_line) refusals.push_back(std::move(entry.second));
  return refusals;
}

}  // namespace sw::report
