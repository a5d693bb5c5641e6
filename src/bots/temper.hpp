#pragma once
// The bots share all their parts, and differ only in these figures.

#include "bots/bots.hpp"

namespace sw::bots {

struct Temper {
  bool makes_war = true;  ///< Otherwise it attacks only neutrals, and those who come against it.
  bool raids = false;     ///< Its warships go out on their own, rather than as escorts.
  bool fortifies = false;
  Count odds = 0;      ///< In percent of the defenders' worth: the least that it attacks with.
  Count wariness = 0;  ///< In percent of an army seen over the border: what it leaves to face it.
  Count garrison = 0;  ///< In percent of the men who can conquer: what it leaves in every country.
  Count navy = 0;      ///< In percent of its income: the upkeep of its warships.
  Count payroll = 0;   ///< Likewise, all its upkeep and pay.

  // The balance study takes these away, to see what each is worth.
  bool buys_warships = true;
  bool buys_transports = true;
  bool buys_defences = true;
};

Temper temper_of(Bot bot);

std::string orders_for(const Temper& temper, const View& view);

}  // namespace sw::bots
