#include "report/land_refusals.hpp"

#include <fmt/core.h>

#include "report/words.hpp"
#include "text/layout.hpp"

namespace sw::report {

std::string land_refusal(const View& view, const Refused& why) {
  const std::string& subject = why.subject;
  const std::string some = why.done == 0 ? "no " + spoken(subject)
                                         : fmt::format("only {} of the {} {}", text::with_commas(why.done),
                                                       text::with_commas(why.wanted), spoken(subject));
  switch (why.cause) {
    case Cause::not_a_country: return subject + " is open sea; name a country";
    case Cause::not_your_country: return subject + " is not a country of yours";
    case Cause::no_border: return subject + " have no border; an army marches over one border a month";
    case Cause::border_closed:
      return fmt::format(
          "you are at peace with {}, so its borders are closed; a war begins the month after it is declared", subject);
    case Cause::besieged: return subject + " is under siege";
    case Cause::no_army: return fmt::format("you have no men in {}", subject);
    case Cause::too_few_to_march: return fmt::format("the army has {} to march", some);
    case Cause::too_few_recruits:
      return fmt::format("a country gives {} recruits a month, so you get {}",
                         text::with_commas(view.rules.land.recruits), some);
    case Cause::cannot_pay_recruits:
      return fmt::format("the treasury pays for {}, at {} each", some, words_for(why.price));
    case Cause::commander_unfit: return subject + " is abed or a captive, and can take no post";
    case Cause::over_the_limit: return fmt::format("a realm may have only {} {}", why.wanted, subject);
    case Cause::no_ladders:
      return fmt::format("the assault on {} needs ladders or a tower, and neither is ready", subject);
    case Cause::out_of_reach:
      return fmt::format(
          "{} is out of reach; it takes land or an army on its border, or a crewed fleet off its coast, at the month's "
          "end",
          subject);
    case Cause::builders_busy: return fmt::format("the builders in {} are at other work", subject);
    case Cause::no_meteorology: return "a weather station needs meteorology; research it first";
    case Cause::has_building: return subject + " has one already";
    case Cause::no_castle: return fmt::format("a citadel is built on a castle, and {} has none", subject);
    case Cause::known_already: return "you know that already";
    case Cause::not_next:
      return fmt::format("research climbs one rung at a time, and the next is {}", plural(spoken(subject)));
    case Cause::realm_fallen: return subject + " is out of the campaign";
    case Cause::cannot_give:
      return fmt::format("you do not have all that this would give to {}, so none of it goes", subject);
    default:
      return fmt::format(
          "this trade needs {} to order the same from its side, and to be able to give it; without that nothing goes",
          subject);
  }
}

}  // namespace sw::report
