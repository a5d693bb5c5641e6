# The classic rules. The ships, yards, battles and coasts follow the naval rules on Mike Jones's page
# "Fantasy Gaming: Strategic or Role" (1998); the figures that it leaves open are chosen here.
#
# To change a few numbers, give them under `rules:` in campaign.yaml. For a ruleset of your own, start a file
# with `extends: classic` and give only what differs.

calendar:
  first_month: 3            # month 1 of a campaign is March

# number:  room on the slips, damage dealt each round, and the order in which ships are hit
# men:     the most it carries. It needs all for full speed, unless `rowers` says how many, no more and no fewer
# loading: movement points to load, and again to land
ships:
  fishing-boat: {number: 1, men: 50, gold: 200, wood: 50, upkeep: 40, move: 3, loading: 0,
                 catapults: 0, strength: 2, attack: 2, needs_yard: false, ignored_by_coasts: true}
  pentaconter:  {number: 2, men: 50, gold: 300, wood: 100, upkeep: 60, move: 4, loading: 0,
                 catapults: 0, strength: 5, attack: 5, needs_yard: false}
  bireme:       {number: 3, men: 100, gold: 400, wood: 400, upkeep: 80, move: 4, loading: 0.5,
                 catapults: 0, strength: 10, attack: 10}
  trireme:      {number: 4, men: 170, gold: 500, wood: 750, upkeep: 100, move: 5, loading: 0.5,
                 catapults: 1, strength: 20, attack: 42}
  quadrireme:   {number: 5, men: 400, gold: 750, wood: 1250, upkeep: 150, move: 4, loading: 1,
                 catapults: 2, strength: 30, attack: 54, tows: true}
  quinquereme:  {number: 6, men: 550, gold: 1000, wood: 2000, upkeep: 200, move: 3, loading: 1,
                 catapults: 4, strength: 50, attack: 73, tows: true}
  liburne:      {number: 7, men: 4000, gold: 2000, wood: 3000, upkeep: 400, move: 2, loading: 1,
                 catapults: 0, strength: 100, attack: 30, tows: true, rowers: 200}
  # A barge has no crew and needs a tug of its own. Horses take the room of both men and engines.
  horse-barge:  {number: 8, men: 4000, gold: 1500, wood: 3000, upkeep: 500, move: 2, loading: 1,
                 catapults: 0, strength: 30, attack: 0, barge: {horses: 2000, engines: 1000}}

crews:
  least: 50%                # of a ship's men; with fewer it neither moves nor fights
  short_speed: 50%          # of its move, when it has that many but not all
  forced_march: 1           # the most points next month, for ships that fall back with none left

upkeep:
  rot: 25%                  # of its full strength, lost by a ship each month that it goes unpaid

# Foot can row, and sail in any ship. Horses and engines need barges.
troops:
  levies:    {one: levy, carried_as: foot, morale: poor}
  pikemen:   {one: pikeman, carried_as: foot, morale: regular}
  archers:   {one: archer, carried_as: foot, morale: regular}
  guards:    {one: guard, carried_as: foot, morale: elite}
  cavalry:   {one: rider, carried_as: horse, morale: regular}
  catapults: {one: catapult, carried_as: engine}
  chariots:  {one: chariot, carried_as: engine}

# The chance that a crew near land runs aground at the sight of a serpent.
morale: {poor: 6%, regular: 2%, elite: 0.2%}

# Smallest first. `material` is wood or stone. Below `works_from` in strength a yard builds as the kind before it.
yards:
  boatyard: {strength: 20, works_from: 1, months: 1, gold: 5000, material: 1000,
             builds: [bireme, trireme]}
  shipyard: {strength: 40, works_from: 20, months: 2, gold: 9000, material: 2000,
             builds: [bireme, trireme, quadrireme, quinquereme], upgrade_from: {boatyard: 5000}}
  jugeyard: {strength: 56, works_from: 40, months: 3, gold: 12000, material: 3000,
             builds: [bireme, trireme, quadrireme, quinquereme, liburne, horse-barge],
             upgrade_from: {boatyard: 10000, shipyard: 5000}}
upgrade_months: 1

repairs: {yard: 100, ship: 10, trebuchets: 100}   # gold for a point of strength

coasts:
  # These are the figures for `most`. Fewer count pro rata, under `least` not at all; more are spares.
  catapults:  {troops: catapults, attack: 25, strength: 12, number: 3, most: 150, least: 25}
  trebuchets: {attack: 75, strength: 25, number: 7, gold: 4000, wood: 1500, months: 2}
  spikes:     {gold: 500, wood: 1000, months: 1, removal: 250, deaths: 10%}
  bombard_damage: 4         # from each catapult of a ship, on top of its number

battle:
  model: classic
  die: 100
  most_rounds: 100          # then it is a draw
  prisoners: 25%            # of the men from sunk ships, taken by the side that holds the sea

conquest:
  men: 1000

weather:
  storm_chance: 6%          # how much of the sea is under storm in an average week
  # How the odds of a storm vary, from January.
  seasons: [200%, 170%, 120%, 80%, 50%, 30%, 30%, 50%, 90%, 130%, 170%, 200%]
  blows_out: 50%            # each week; a storm that lasts drifts one lane with the wind
  wind_shifts: 50%          # each week, by one point of the compass
  strongest: 3              # a storm's force is from 1 to this
  # How likely each result is for a fleet that rides a storm out, once a week. One that cannot happen
  # where the fleet is (wrecked needs a wind blowing onto a shore, serpent the open sea) becomes damage.
  outcomes: {unharmed: 34, damage: 25, men_overboard: 12, astray: 13, sinking: 7, wrecked: 5, serpent: 4}
  damage: 10%               # of each ship's full strength, for each point of force
  overboard: 2%             # of the men, for each point of force
  sinking: 5%               # of the ships, for each point of force, rounded up; the weakest go first
  wrecked: 20%              # likewise; their men get ashore as if run aground
  wrong_coast: 50%          # that a fleet blown astray makes its landing where it ends up

serpents:
  count: 3
  move: 2                   # lanes a month
  deep_liking: 6            # times as likely to swim to open sea as to a coast
  surfaces: 10%             # that it is up when a fleet is in its area
  attack: 760
  strength: 300             # it heals between months
  bite: 50                  # the most damage in a round, all to one ship
  appetite: 5               # ships; then it dives
  gives_up: 91%             # after a ship has withstood a whole bite
  escape: [0%, 0%, 5%, 10%, 20%, 80%]   # before each round, for a fleet that runs at move 0, 1, 2 and so on
  replaced_after: 12        # months
  aground_deaths: 10%
  harbour:
    rounds: 1               # that it gets while the fleet makes for cover
    followed: 10%           # that it finds the fleet there, which must then run
    attacked: 10%           # that the people of a foreign shore fall on the crews
    deaths: 10%             # if they do
    delay: 1                # movement points

wrecks:
  found: 50%                # each month, by a realm that owns the shore or has men there
  months: 6

lookouts:
  forces: 8                 # the most realms that they tell apart in one area
  memory: 6                 # months that a sighting stays in reports

limits:
  ships: 50000              # in one realm

# For a realm that is given one of the map's starting positions. All but the goods are in its home country.
start:
  gold: 20000
  wood: 12000
  stone: 3000
  plans: [fishing-boat, pentaconter, bireme, trireme]
  yard: boatyard
  ships: {pentaconter: 2, bireme: 2}
  troops: {pikemen: 3000, archers: 1000, catapults: 100}
