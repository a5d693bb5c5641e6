campaign: narrow-sea
realm: green
month: 2

fleets:
  - name: Old Ox
    do:
      - land: {levies: 1100}
      - sail: 17
    weather: ride out

  - name: Minnow
    do:
      - sail: 3-S                # a coast lets a fishing boat come and look
    weather: ride out
    passing: run
    occupy: retreat
...
