campaign: narrow-sea
realm: red
month: 3

treaties: {gold: alliance}

build:
  - {ship: triremes, count: 12, at: 3-S}    # two more than the slips hold

fleets:
  - name: Red Oars
    do:
      - sail: D5-10
      - assault
    weather: ride out
    serpents: fight
    occupy: retreat at 50%

  - name: Serpent Spawn
    do:
      - patrol
    weather: ride out
...
