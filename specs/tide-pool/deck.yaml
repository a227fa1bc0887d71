# Tide Pool: an example game with cards, a board, tiles, tokens, mats and a rulebook.
# It has not been playtested or printed.
deckgen: 1

# A name here can be a cell's picture, or an icon in words: [shell].
pictures:
  shell: art/shell.svg
  wave: art/wave.svg
  bucket: art/bucket.svg
  swap: art/swap.svg
  box: art/box.svg
  snail: art/snail.svg
  crab: art/crab.svg
  shrimp: art/shrimp.svg
  anemone: art/anemone.svg
  starfish: art/starfish.svg
  urchin: art/urchin.svg
  goby: art/goby.svg
  octopus: art/octopus.svg
  rock:
    - {path: M8 82 L16 44 L38 20 L66 16 L86 42 L94 82 Z, fill: "#8d99a3", width: 3}
    - {path: M38 20 L46 46 L86 42 M46 46 L34 82, width: 2}

decks:
  - id: creatures
    name: Creatures
    cards: creatures.csv
    colour: "{colour}"
    front: creature
    back: creature-back
    balance:    # `deckgen check` fails at the row that breaks one of these
      - {name: Names differ, unique: name}
      - {name: Friends exist, values: friend, among: creatures.picture}
      - {name: Precious creatures are scarce, each: shells * count <= 12}
      - {name: Rare means three shells or more, each: rare == (shells >= 3)}
      - {name: Worth of a creature, mean: shells, between: [1.3, 1.8]}
      - {name: A rare one in the first five, draw: 5, where: rare, between: [0.4, 0.6]}
  - id: tides
    name: Tides
    cards: tides.csv
    size: square
    colour: "#24408e"
    front: tide
    back: tide-back
    balance:
      - {name: The pool fills slowly, mean: waves - buckets, between: [0.5, 1.5]}
      - name: Creatures for two rounds of tides
        each: 2 * washed_in <= creatures
        using: {washed_in: {sum: waves}, creatures: {count: cards, deck: creatures}}

pieces:
  - id: pool
    name: The pool
    kind: board
    width_mm: 400
    height_mm: 300
    colour: "#0e8088"
    front:
      - {shape: outline, fill: field main}
      - {id: water, shape: rect, box: [58, 58, 284, 184], corner_mm: 14, fill: "#cdeef5"}
      - {picture: art/pool.svg, box: [58, 58, 284, 184], fit: cover, inside: water}
      - {picture: "{game_logo}", box: [70, 66, 110, 30]}
    spaces:
      - id: day
        grid: track
        across: 8
        down: 6
        gap_mm: 2
        box: [6, 6, 388, 288]
        rows:
          - {space: 5, name: Rock, picture: rock, colour: "#b85c00"}
          - {space: 10, name: Rock, picture: rock, colour: "#b85c00"}
          - {space: 15, name: Rock, picture: rock, colour: "#b85c00"}
          - {space: 20, name: Rock, picture: rock, colour: "#b85c00"}
          - {space: 24, name: Home time, picture: bucket, colour: "#24408e"}
  - id: rocks
    name: Rocks
    kind: tile
    shape: hexagon
    width_mm: 50
    colour: "#b85c00"
    emblem: rock
    rows: [{name: Pebble, shells: 1, count: 3}, {name: Boulder, shells: 2, count: 2}, {name: Cave, shells: 3}]
    front:
      - standard-piece-rim
      - {picture: shell, repeat: "{shells}", box: [6, 16, 38, 14], align: centre}
      - {text: "{name}", box: [8, 33, 34, 8], font: display, size_pt: 15, align: centre}
  - id: shells
    name: Shells
    kind: token
    shape: circle
    width_mm: 20
    colour: "#0e8088"
    rows: [{picture: shell, count: 20}]
  - id: big-shells
    name: Big shells
    kind: token
    shape: art/shell.svg
    width_mm: 34
    copies: 4
    front:
      - {shape: outline, fill: "#ffd9a8", stroke: "#e07b39", stroke_mm: 1.6}
      - {text: "5", box: middle, font: display, size_pt: 36, align: centre}
  - id: crab
    name: Clock crab
    kind: standee
    width_mm: 34
    height_mm: 40
    corner_mm: 6
    colour: "#24408e"
    rows: [{picture: crab}]
  - id: buckets
    name: Bucket
    kind: mat
    width_mm: 190
    height_mm: 125
    corner_mm: 8
    colour: "#24408e"
    rows: [{name: My bucket, picture: bucket, text: "Keep your creatures here, face up. Each pair of friends earns a [shell].", count: 4}]

# Boxes are left, top, width and height in mm. {name} is the card's cell in that column.
layouts:
  frame:    # what both fronts share
    boxes: {title: [5, 4, 53.5, 10], window: [4, 15, 55.5, 53], strip: [4, 70, 55.5, 14.9]}
    layers:
      - {shape: rect, fill: field main}
      - {text: "{name}", box: title, font: display, size_pt: 20, align: centre, colour: on-field main}
      - {id: window, shape: panel, box: window, fill: "#cdeef5"}
      - {id: scene, picture: art/pool.svg, box: window, fit: cover, inside: window}
      - {shape: panel, box: strip, fill: paper, stroke: edge main}
  creature:
    extends: frame
    layers:
      - {picture: "{picture}", box: [12.25, 24, 39, 39]}
      - {picture: shell, repeat: "{shells}", box: [6, 16.5, 40, 7.5]}
      - {text: "*{fact}*", box: [6, 63, 51.5, 4.5], size_pt: 9, align: centre}
      - {text: RARE, when: rare, box: [52, 16.5, 5, 14], turn: 90, font: bold, align: centre, fill: gold}
      - {text: Friends make an extra shell, box: [6, 70.7, 51.5, 4], font: bold, size_pt: 8, align: centre}
      - {text: "[{picture}] + [{friend}] = [shell]", box: [6, 74, 51.5, 10.8], size_pt: 25, leading: 1, align: centre}
  tide:
    extends: frame
    boxes: {title: [5, 4, 60, 10], window: [4, 15, 31, 37], strip: [4, 54, 62, 12]}
    layers:
      - {id: scene, picture: "{picture}"}
      - {shape: panel, box: [37, 15, 29, 37], fill: paper, stroke: edge main}
      - {picture: wave, repeat: "{waves}", box: [38.5, 17.5, 26, 8], align: centre}
      - {text: "Add **{waves}**", box: [38, 26, 27, 6], size_pt: 12, align: centre}
      - {picture: bucket, repeat: "{buckets}", box: [38.5, 34.5, 26, 9], align: centre}
      - {text: "Take **{buckets, plural, one {# kind} other {# kinds}}**", box: [38, 44, 27, 6], size_pt: 12, align: centre}
      - {text: "{text}", box: [6, 55, 58, 10], size_pt: 12, align: centre}
  creature-back:
    boxes: {logo: [6, 13, 51.5, 12], disc: [13.75, 28, 36, 36], sign: [18.75, 32.5, 26, 26], label: [5, 66, 53.5, 10]}
    layers:
      - {id: ground, picture: art/creature-back.svg}
      - {picture: "{game_logo}", box: logo}
      - {shape: circle, box: disc, fill: "#fff0bf", stroke: white, stroke_mm: 1}
      - {id: sign, picture: bucket, box: sign}
      - {text: "{deck_name}", box: label, font: display, size_pt: 18, align: centre, colour: white}
  tide-back:    # the same back, with other art and boxes
    extends: creature-back
    boxes: {logo: [10, 7, 50, 11], disc: [19, 21, 32, 32], sign: [24.5, 26, 21, 21], label: [5, 55, 60, 9]}
    layers:
      - {id: ground, picture: art/tide-back.svg}
      - {id: sign, picture: wave}

game:
  title: Tide Pool
  tagline: What will the waves wash in?
  players: [2, 4]
  age: 6
  colour: "#0e8088"
  logo: art/logo.svg
  cover: art/cover.svg
  about: Turn the tide, see who washes in, and scoop them into your bucket. Pair up friends and collect the most shells to win!
  booklet: rules.md
