# A small board game of your own. `deckgen preview` shows it as you save this file or rules.md.
deckgen: 1

game:
  title: Island Run
  tagline: Race round the island, and fill your chest.
  about: Sail round the island, pick up its treasures, and be the richest captain in the harbour.
  players: [2, 4]
  age: 7
  minutes: 20
  colour: "#176b87"
  booklet: rules.md
  version: "0.1"    # add `stamp: true` to print it on every card and piece

decks:
  - id: winds
    name: Winds
    size: mini
    colour: "#176b87"
    emblem: swirl
    cards:    # or the path of a spreadsheet, such as winds.csv
      - {name: Breeze, text: Sail **1** or **2**., picture: cloud, count: 7}
      - {name: Gust, text: Sail **3** or **4**., picture: swirl, count: 7}
      - {name: Storm, text: Sail **5** or **6**., picture: wave, count: 4}
    balance:    # `deckgen check` holds the cards to these, and `deckgen report` shows their figures
      - {name: Storms are rare, count: cards, where: name == 'Storm', between: [2, 5]}

pieces:
  - id: island
    name: Island
    kind: board
    width_mm: 360
    height_mm: 360
    colour: "#176b87"
    front:
      - {shape: outline, fill: main}
      - {shape: circle, box: [70, 70, 220, 220], fill: "#f2dfae"}
    spaces:
      - id: coast
        grid: track    # clockwise round the edge
        across: 8
        box: [8, 8, 344, 344]
        rows:
          - {space: 1, name: Harbour, picture: star, colour: "#e8a400"}
          - {space: 5, name: Dig, picture: peak, colour: "#b0500f"}
          - {space: 8, name: Market, picture: ring, colour: "#a82a3c"}
          - {space: 12, name: Dig, picture: peak, colour: "#b0500f"}
          - {space: 15, name: Market, picture: ring, colour: "#a82a3c"}
          - {space: 19, name: Dig, picture: peak, colour: "#b0500f"}
          - {space: 22, name: Market, picture: ring, colour: "#a82a3c"}
          - {space: 26, name: Dig, picture: peak, colour: "#b0500f"}
      - {id: land, grid: hexagon, rings: 1, width_mm: 61, colour: "#c9a24b"}

  - id: finds
    name: Finds
    kind: tile
    shape: hexagon
    width_mm: 60    # across its flats
    colour: "{colour}"
    emblem: peak
    rows:
      - {name: Ruby, text: Worth 5, picture: diamond, colour: "#a82a3c", count: 1}
      - {name: Spring, text: Worth 3, picture: drop, colour: "#24508f", count: 2}
      - {name: Clover, text: Worth 2, picture: clover, colour: "#1f7548", count: 4}

  - id: coins
    name: Coins
    kind: token
    shape: circle
    width_mm: 20
    colour: "#e8a400"
    rows: [{name: "1", count: 24}, {name: "5", count: 8}]

  - id: ships
    name: Ships
    kind: standee
    rows:
      - {picture: star, colour: "#a82a3c"}
      - {picture: heart, colour: "#6b3fa0"}
      - {picture: clover, colour: "#1f7548"}
      - {picture: flame, colour: "#b0500f"}

  - id: chest
    name: Treasure chest
    kind: mat
    width_mm: 190
    height_mm: 125
    colour: "#b0500f"
    copies: 4
    spaces:
      - {id: hold, grid: hexagon, across: 2, down: 1, width_mm: 61, gap_mm: 6}
