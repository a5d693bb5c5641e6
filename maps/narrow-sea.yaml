# Two facing shores, with a chain of islands between them. Copy this file to make a map of your own.
#
#            2                     9                     11
#      1     3     4     5        6        7     8     10    12
#                D2              27              D5
#    D1     25        26         D4         29        30     D7
#                D3              28              D6
#      13    15    16    17       18       19    20    22    24
#            14                    21                    23
name: The Narrow Sea

# coasts:  the sides that face the water. Each is a sea area, such as 3-S.
# borders: by land. Naming a border once is enough.
# income:  each month, to the owner.
# terrain: plains, unless it says hills, forest, marsh or mountains.
# castle:  castle or citadel.   garrison: the men who defend it while it is neutral.
# at:      where it lies, with x to the east and y to the south. Storms drift by this.
countries:
  # The north shore
  - {id: 1, name: Highmark, coasts: [S], borders: [2, 3], income: {gold: 900, wood: 300}, at: [80, 140]}
  - {id: 2, name: Elderwood, borders: [3], income: {gold: 400, wood: 1100, stone: 200},
     terrain: forest, at: [140, 50]}
  - {id: 3, name: King's Rest, coasts: [S], borders: [4], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, at: [200, 130]}
  - {id: 4, name: King's Folly, coasts: [S], borders: [5], income: {gold: 700, wood: 400},
     garrison: 300, at: [300, 140]}
  - {id: 5, name: Saltmarch, coasts: [S], borders: [6], income: {gold: 900, stone: 300}, at: [400, 130]}
  - {id: 6, name: Cape Sorrow, coasts: [W, E], borders: [7, 9], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, garrison: 600, at: [500, 170]}
  - {id: 7, name: Ambergate, coasts: [S], borders: [8], income: {gold: 900, stone: 300},
     garrison: 300, at: [600, 130]}
  - {id: 8, name: Wyke, coasts: [S], borders: [10], income: {gold: 700, wood: 400},
     garrison: 300, at: [700, 140]}
  - {id: 9, name: The Fells, income: {gold: 400, wood: 1100, stone: 200},
     terrain: hills, garrison: 400, at: [500, 50]}
  - {id: 10, name: Bluewater, coasts: [S], borders: [11, 12], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, at: [800, 130]}
  - {id: 11, name: Pinehold, borders: [12], income: {gold: 400, wood: 1100, stone: 200},
     terrain: forest, at: [860, 50]}
  - {id: 12, name: Dawnhead, coasts: [S], income: {gold: 900, wood: 300}, at: [920, 140]}
  # The south shore
  - {id: 13, name: Fenland, coasts: [N], borders: [14, 15], income: {gold: 900, wood: 300}, at: [80, 660]}
  - {id: 14, name: Oakenshaw, borders: [15], income: {gold: 400, wood: 1100, stone: 200},
     terrain: forest, at: [140, 750]}
  - {id: 15, name: Greenhythe, coasts: [N], borders: [16], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, at: [200, 670]}
  - {id: 16, name: Reedmouth, coasts: [N], borders: [17], income: {gold: 700, wood: 400},
     garrison: 300, at: [300, 660]}
  - {id: 17, name: Whitestrand, coasts: [N], borders: [18], income: {gold: 900, stone: 300}, at: [400, 670]}
  - {id: 18, name: The Horn, coasts: [W, E], borders: [19, 21], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, garrison: 600, at: [500, 630]}
  - {id: 19, name: Cinder Bay, coasts: [N], borders: [20], income: {gold: 900, stone: 300},
     garrison: 300, at: [600, 670]}
  - {id: 20, name: Marl, coasts: [N], borders: [22], income: {gold: 700, wood: 400},
     garrison: 300, at: [700, 660]}
  - {id: 21, name: Stonewold, income: {gold: 400, wood: 1100, stone: 200},
     terrain: hills, garrison: 400, at: [500, 750]}
  - {id: 22, name: Goldport, coasts: [N], borders: [23, 24], income: {gold: 1500, wood: 600, stone: 100},
     castle: citadel, at: [800, 670]}
  - {id: 23, name: Cedar Vale, borders: [24], income: {gold: 400, wood: 1100, stone: 200},
     terrain: forest, at: [860, 750]}
  - {id: 24, name: Sunder, coasts: [N], income: {gold: 900, wood: 300}, at: [920, 660]}
  # The islands
  - {id: 25, name: Gannet Rock, coasts: [N, S], income: {gold: 1100, wood: 200}, at: [200, 400]}
  - {id: 26, name: Tern, coasts: [W, E], income: {gold: 1800},
     terrain: hills, castle: castle, garrison: 500, at: [370, 400]}
  - {id: 27, name: The Anvil, coasts: [N, S], income: {gold: 900, wood: 300}, at: [500, 280]}
  - {id: 28, name: The Loaf, coasts: [S, N], income: {gold: 900, wood: 300}, at: [500, 520]}
  - {id: 29, name: Petrel, coasts: [E, W], income: {gold: 1800},
     terrain: hills, castle: castle, garrison: 500, at: [630, 400]}
  - {id: 30, name: Seal Holm, coasts: [N, S], income: {gold: 1100, wood: 200}, at: [800, 400]}

seas:
  - {id: D1, name: The Western Gate, at: [60, 400]}
  - {id: D2, name: Kingswater, at: [280, 280]}
  - {id: D3, name: The Green Sound, at: [280, 520]}
  - {id: D4, name: The Deep, at: [500, 400]}
  - {id: D5, name: The Grey Reach, at: [720, 280]}
  - {id: D6, name: The Golden Road, at: [720, 520]}
  - {id: D7, name: The Eastern Gate, at: [940, 400]}

# Each list is a chain: a lane joins each area to the next, both ways, for one movement point.
lanes:
  - [D1, 1-S, 3-S, 4-S, 5-S, 6-W, 6-E, 7-S, 8-S, 10-S, 12-S, D7]
  - [D1, 13-N, 15-N, 16-N, 17-N, 18-W, 18-E, 19-N, 20-N, 22-N, 24-N, D7]
  - [3-S, D2, 4-S]
  - [8-S, D5, 10-S]
  - [15-N, D3, 16-N]
  - [20-N, D6, 22-N]
  - [D1, 25-N, D2, 26-W, D3, 25-S, D1]
  - [D7, 30-N, D5, 29-E, D6, 30-S, D7]
  - [25-N, 25-S]
  - [30-N, 30-S]
  - [26-W, 26-E, D4, 29-W, 29-E]
  - [D2, D4, D6]
  - [D3, D4, D5]
  - [6-W, 27-N, 6-E]
  - [18-W, 28-S, 18-E]
  - [27-N, 27-S, D4, 28-N, 28-S]

# Starting positions, each with its home country first. With fewer realms, the first ones are used.
starts:
  - [3, 1, 2]
  - [22, 24, 23]
  - [10, 12, 11]
  - [15, 13, 14]
  - [6, 27, 9]
  - [18, 28, 21]
