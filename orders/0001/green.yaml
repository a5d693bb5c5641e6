campaign: narrow-sea
realm: green
month: 1

treaties: {gold: peace}

fleets:
  - name: Old Ox
    create: {at: 15-N, ships: {liburne: 1}}
    do:
      - load: {levies: 3400}
      - sail: 16
      - land: {levies: 1100}     # a liburne has no time left for this, so it comes back in the form
    weather: ride out

  - name: Minnow
    create: {at: 15-N, ships: {fishing boat: 1}}
    do:
      - load: {guards: 50}
      - sail: [D3, 26-W, D2]
    weather: ride out
    passing: flee
...
