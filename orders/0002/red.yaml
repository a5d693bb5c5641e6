campaign: narrow-sea
realm: red
month: 2

fleets:
  - name: Red Oars
    create: {at: 3, ships: {trireme: 9}}
    do:
      - load: {archers: 1530}
      - sail: King's Rest - Kingswater - The Deep
    weather: ride out
    serpents: fight
    passing: engage, retreat at 50%
    occupy: retreat at 50%

  - name: Serpent Spawn
    do:
      - load: all
      - patrol: 5-4
    weather: ride out
...
