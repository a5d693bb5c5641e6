# The classic rules. The ships, yards, battles and coasts follow the naval rules on Mike Jones's page
# "Fantasy Gaming: Strategic or Role" (1998); the figures that it leaves open are chosen here.
# War ashore follows "Military and Battle (Part 2)", and cavalry charges "Cavalry Charge and Shock Tactics" (2011).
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
# gold, wood: to raise one.   pay: gold a month for a hundred.   worth: in a battle ashore.
# hit_dice:   the faces of a man's hit dice, and of his mount's: how many of the enemy a charge can reach.
troops:
  levies:    {one: levy, carried_as: foot, gold: 1, pay: 4, worth: 6, morale: poor, hit_dice: 6}
  pikemen:   {one: pikeman, carried_as: foot, gold: 1, pay: 8, worth: 10, morale: regular, hit_dice: 8, pikes: true}
  archers:   {one: archer, carried_as: foot, gold: 2, pay: 8, worth: 11, morale: regular, hit_dice: 8}
  guards:    {one: guard, carried_as: foot, gold: 5, pay: 25, worth: 18, morale: elite, hit_dice: 10}
  cavalry:   {one: rider, carried_as: horse, gold: 5, pay: 25, worth: 20, morale: regular, hit_dice: 32}
  catapults: {one: catapult, carried_as: engine, gold: 4, wood: 2, pay: 8, worth: 10}
  chariots:  {one: chariot, carried_as: engine, gold: 6, wood: 2, pay: 25, worth: 28}

# panic: the chance that a crew near land runs aground at the sight of a serpent.
# nerve: the most that it can roll on 2d6 and stand up to a charge, or press one home.
morale:
  poor:    {panic: 6%, nerve: 6}
  regular: {panic: 2%, nerve: 7}
  elite:   {panic: 0.2%, nerve: 9}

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

levy:
  recruits: 1000            # the most that a country gives in a month
  desertion: 25%            # of the men who go unpaid
  neutrals: {levies: 2, pikemen: 1, archers: 1}   # how a neutral country's garrison is made up

buildings:
  castle:  {gold: 4000, stone: 1000, months: 3}
  citadel: {gold: 6000, stone: 2000, months: 4}   # on top of a castle
  station: {gold: 1500, wood: 300, months: 1}     # on a coast; it needs meteorology

research:
  slots: 2                  # a month. Each takes one rung up the ships, in the order of their list above
  gold: 1500                # a slot
  meteorology: 2            # slots
  forecast_lanes: 6         # from a station

spies: {gold: 500, most: 3, succeeds: 60%, caught: 50%}   # `caught` is of those who fail

scouts:
  gold: 100                 # to scout a country, or to keep scouts from one
  always_seen: 10000        # men; besiegers are always seen too
  found_from: 11            # on a d20
  counter_scouted: 4        # off the roll
  errors: [50%, 25%, 10%]   # for the three grades. The best also gives the commonest kind of troops

# Each flank rolls a die and adds its bonuses. Most flanks win a phase.
field:
  die: 20
  phases_to_win: 2
  three_flanks_from: 300    # men on each side; with fewer there is one
  superiority_step: 25%     # +1 for each, by the troops' worth on that flank
  most_superiority: 5
  overrun: 10               # times the enemy's worth wins a flank with no roll, except at walls
  rough_terrain: 2          # to the defender anywhere but on plains
  no_orders: 2              # off an army that has no battle plan
  dead_commander: 2         # off an army until it is given another
  loser_losses: 3%          # of the flank, at each roll
  winner_losses: 1%

rout:
  least_reserve: 10%        # makes a rearguard
  pursuit: 7                # to the victor's roll against it
  rearguard_won: 5          # to the screen roll, if it wins even so
  screened_from: 11         # on a d20
  screened: [10%, 15%]      # lost in the flight
  overtaken: [20%, 25%]
  no_rearguard: [15%, 25%]

# On plains, horse can charge in the first phase. Each side rolls 2d6 against its nerve.
charge:
  pikes: 2                  # to the nerve of pikes who meet it
  retreat_from: 3           # failed by; with less, the charged withdraw. Riders who fail by this are thrown
  rout_from: 5              # for riders, their mounts bolt
  against_retreat: 2        # to the enemy's next roll on that flank
  against_rout: 4
  against_prone: 4

siege:
  holds: {castle: 4, citadel: 7}                  # months, once it is cut off from the sea
  garrison: {levies: 100, archers: 100}           # in every castle, and never out of it
  hours: {ladders: 6, ram: 6, catapult: 12, tower: 24}
  hours_a_month: 24
  hours_on_arrival: 12
  defender: 3               # these three are bonuses in an assault
  catapult: 1
  tower: 2
  relief: 2                 # against besiegers with no screen
  screen: 10%               # of the besiegers, who miss the assault

commanders:
  gold: 500
  most: 12
  bonus: {centre: 1, vanguard: 2, rear: 0}        # to every flank ashore
  exposure: {centre: 0, vanguard: -10, rear: 10}  # to the fate roll
  surrounded: -10
  # The highest d100 for each fate. Above the last, the commander is unhurt.
  fates: {dead: 2, disabled: 6, major_wound: 12, serious_wound: 20, minor_wound: 30, captured: 40}
  escape_from: 6            # on a d20, for a winner who is captured
  abed_months: 3
  wound_months: 2
  serious_wound: 3          # off the bonus
  minor_wound: 1
  crippled_arm: 3           # in the vanguard
  old_wound: 2              # in 20 to die each year, and as much again for each `old_wound_years`
  old_wound_years: 5

victory:
  countries: 51%            # of the map, to win by conquest. The last realm standing wins too
  last_month: 60            # then the most countries win
  landless_months: 3        # that a realm with no country lasts, if it has the men to take one

limits:
  ships: 50000              # in one realm
  press: 5                  # pieces a month

# For a realm that is given one of the map's starting positions. All but the goods are in its home country.
start:
  gold: 20000
  wood: 12000
  stone: 3000
  plans: [fishing-boat, pentaconter, bireme, trireme]
  yard: boatyard
  ships: {pentaconter: 2, bireme: 2}
  troops: {pikemen: 6000, archers: 2000, catapults: 100}
