campaign: narrow-sea
realm: blue
month: 2

build:
  - {ship: quadrireme, count: 7, at: 12}

recruit:
  - {troops: cavalry, count: 300, at: 10}

scouts: [8]

fleets:
  - name: Blue Watch
    create: {at: 10, ships: {trireme: 4}}
    do:
      - load: {pikemen: 680}
      - patrol
    weather: ride out
    occupy: retreat at 75%
...
