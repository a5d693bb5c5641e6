campaign: narrow-sea
realm: red
month: 1

build:
  - {yard: jugeyard, at: 1}
  - {ship: trireme, count: 9, at: 3-S}

fleets:
  - name: Serpent Spawn
    create: {at: 1, ships: {pentaconter: 1, bireme: 1, trireme: 1}}
    do:
      - load: {pikemen: 320}
      - sail: 1-3-4-5
      - land: all
    weather: ride out
    serpents: run
    passing: engage and chase, retreat at 66%
    occupy: fight to the death
    landing: join
...
