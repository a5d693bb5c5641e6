campaign: narrow-sea
realm: blue
month: 3

build:
  - {yard: boatyard, at: 12-S}

armies:
  - at: 10
    march: 8
    troops: {pikemen: 1200, cavalry: 300}
    battle: {left: 20%, centre: 40%, right: 30%, reserve: 10%, charge: left}

fleets:
  - name: Blue Watch
    do:
      - patrol
    weather: ride out
    occupy: retreat at 75%
...
