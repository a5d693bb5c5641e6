campaign: narrow-sea
realm: gold
month: 3

treaties: {red: alliance}

fleets:
  - name: Hammer
    do:
      - sail: 30-S
      - land: {guards: 1000}
    weather: ride out
    serpents: fight
...
