# The sample campaign, which `serpentwake demo` plays. Its orders are in the folders beside this file, and the
# reports that they lead to are in turns/. It is started with the seed "wake210".
name: narrow-sea
ruleset: classic
map: narrow-sea
referee: referee@example.org

realms:
  - id: red
    name: The Red League
    email: red@example.org
    gold: 30000
    wood: 14000
    countries: [1, 2, 3]
    plans: [fishing-boat, pentaconter, bireme, trireme]
    yards: [{at: 3-S, kind: shipyard}]
    defences: [{at: 3-S, catapults: 150}]
    harbours: [{at: 1-S, ships: {pentaconter: 1, bireme: 1, trireme: 1}}]
    armies:
      - {at: 1, troops: {pikemen: 1200}}
      - {at: 3, troops: {archers: 2000}}
      - {at: 5, troops: {pikemen: 900}}

  - id: blue
    name: The Blue Crown
    email: blue@example.org
    gold: 24000
    wood: 12000
    countries: [10, 11, 12]
    plans: [fishing-boat, pentaconter, bireme, trireme, quadrireme]
    yards: [{at: 10-S, kind: shipyard}, {at: 12-S, kind: shipyard}]
    defences: [{at: 12-S, catapults: 100}]
    armies: [{at: 10, troops: {pikemen: 2500, catapults: 150}}]
    fleets: [{name: Pike Shoal, at: 7-S, ships: {bireme: 2}, troops: {pikemen: 200}}]

  - id: green
    name: The Green Hanse
    email: green@example.org
    gold: 18000
    wood: 9000
    countries: [13, 14, 15]
    plans: [fishing-boat, pentaconter, bireme, liburne]
    yards: [{at: 15-N, kind: jugeyard}]
    harbours: [{at: 15-N, ships: {liburne: 1, fishing-boat: 1}}]
    armies: [{at: 15, troops: {levies: 3600, guards: 50}}]

  - id: gold
    name: The Golden Throne
    email: gold@example.org
    gold: 26000
    wood: 10000
    stone: 4000
    countries: [22, 23, 24]
    plans: [fishing-boat, pentaconter, bireme, trireme, quadrireme, quinquereme]
    yards: [{at: 22-N, kind: shipyard}]
    harbours: [{at: 22-N, ships: {trireme: 2}}]
    armies: [{at: 22, troops: {guards: 1500, archers: 1200}}]
