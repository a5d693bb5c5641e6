campaign: narrow-sea
realm: blue
month: 3

build:
  - {yard: boatyard, at: 12-S}

fleets:
  - name: Blue Watch
    do:
      - patrol
    weather: ride out
    occupy: retreat at 75%
...
