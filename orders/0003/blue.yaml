campaign: narrow-sea
realm: blue
month: 3

repair:
  - {yard: 12-S}

fleets:
  - name: Blue Watch
    do:
      - patrol
    weather: ride out
    occupy: retreat at 75%
...
