campaign: narrow-sea
realm: gold
month: 2

press:
  - {to: all, text: The eastern seas are ours. Blue may keep the puddles.}

fleets:
  - name: Hammer
    do:
      - sail: D7-12
      - bombard: 1
      - sail: 12-D7
    weather: ride out
    serpents: fight
    occupy: retreat at 50%
...
