campaign: narrow-sea
realm: green
month: 3

fleets:
  - name: Old Ox
    do:
      - land: {levies: 1100}
      - sail: 18
    weather: ride out
...
