campaign: narrow-sea
realm: gold
month: 1

treaties: {green: peace}

build:
  - {ship: quinquereme, count: 2, at: 22}
  - {defence: spikes, at: 24}

fleets:
  - name: Hammer
    create: {at: 22, ships: {trireme: 2, quinquereme: 2}}
    do:
      - load: {guards: 1440}
      - sail: 22-24-D7
    weather: ride out
    serpents: fight
...
