campaign: narrow-sea
realm: blue
month: 1

build:
  - {ship: trireme, count: 4, at: Bluewater}
  - {defence: catapults, count: 150, at: Bluewater}
  - {defence: trebuchets, at: Bluewater}

research: [ships]

commanders:
  - {name: Marshal Oriel, army: 10, post: vanguard}

fleets:
  - name: Pike Shoal
    do:
      - sail: 7-6-6-5
    weather: ride out
    serpents: run a harbour
...
