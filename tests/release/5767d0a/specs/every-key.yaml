# Every key of format version 1 but `extends` and `theme.fonts`.
deckgen: 1
date: 2026-01-31
colours:
  oak: {hex: "#c89b5a", name: Oak, cmyk: [10, 35, 70, 10], mark: none}
  navy: {hex: "#234", mark: kite}
  plum: "#8a4fc4"
cards: {width_mm: 70, height_mm: 100, thickness_mm: 0.4}
waive: [unbalanced, head-ambiguous, print-colours]
theme:
  base: low-ink
  palette: {night: "#3b1d53", lagoon: "#14532d", level_2: "#7a1f1f"}
  least_text_pt: 5
  furniture: {solid: true, grid: false, block_list: false, ids: false, corner_mm: 1}
pictures:
  kite:
    - {path: "M50 5 L80 40 Q60 60 50 80 C40 60 30 50 20 40 H22 V38Z", fill: main, stroke: dark, width: 3}
    - {circle: [50, 40, 8], fill: light, stroke: none}
    - {ellipse: [50, 88, 10, 4], fill: "#fc0"}
    - {rect: [45, 92, 10, 6, 1], fill: night}
    - {use: crab, fill: gold, at: [38, 28, 0.24, 10], flip: true}
vendors:
  corner-shop: {name: Corner Shop, delivers: pdf, card_mm: [70, 100], bleed_mm: 2, first: back, pdfx: x1a,
                condition: FOGRA39, ink_limit: 260, note: Bring the files on a stick.}
  game-crafter: {card_mm: [70, 100], dpi: 72, backs: each}
wording: {level: "Stufe {number}", decimal_point: ",", box_heads_up: "{cards} Karten"}
flip_or_flop:
  title: Stack Up
  tagline: Build it backwards
  players: [2, 4]
  age: 5
  minutes: 15
  rounds: 3
  unit_mm: 25
  depth: 1.2
  min_margin_mm: 2
  shapes:
    cube: {kind: box, width: 1, height: 1, name: Würfel}
    plank: {kind: box, width: 3, height: 1/2}
    post: {kind: cylinder, width: 1.2, height: 2}
    roof: {kind: triangle, width: 2, height: 1}
    ramp: {kind: wedge, width: 2, height: 1}
    arch: {kind: arch, width: 3, height: 1.5, opening: 2}
    cap: {kind: half-round, width: 1, height: 0.5}
  blocks:
    - {shape: cube, colour: oak, count: 6}
    - {shape: cube, colour: navy, count: 2}
    - {shape: plank, colour: plum, count: 4}
    - {shape: post, colour: oak, count: 2}
    - {shape: roof, colour: navy, count: 2}
    - {shape: ramp, colour: plum, count: 2}
    - {shape: arch, colour: oak, count: 2}
    - {shape: cap, colour: navy, count: 2}
  levels:
    - {number: 1, cards: 2, difficulty: [0, 40], blocks: 3, scale_mm: 9, colour: night}
    - {number: 2, cheats: false, colour: "#7a1f1f"}
  scoring:
    model: 1
    weights: {forced_order: 1, blocks: 2, shapes: 0.25, colours: 1, asymmetry: 0.5, handed: 2, offsets: 1,
              overhang: 4, spans: 1.5, tightness: 2}
  teams:
    - {id: owls, name: Owls, colour: navy, emblem: kite}
    - {id: foxes, colour: alert}
  cheats:
    - {id: peek, name: Peek, text: Look once more., detail: Only once., picture: eye}
  muddles:
    - {id: slow, name: Slow, text: Count to five., detail: Aloud., picture: top-chef}
    - {id: hush, name: Hush, text: No talking.}
  blueprints:
    - id: hut
      name: Hut
      level: 1
      difficulty: 6.8
      waive: [symmetric]
      blocks:
        - {shape: arch, colour: oak, x: 0}
        - {shape: roof, colour: navy, x: 0.5}
    - id: slide
      level: 1
      blocks:
        - {shape: cap, colour: navy, x: 0, y: 1}
        - {shape: cube, colour: oak, x: 0, y: 0}
        - {shape: ramp, colour: plum, x: -2, flip: true}
    - id: crane
      name: Crane
      level: 2
      blocks:
        - {shape: post, colour: oak, x: 0}
        - {shape: plank, colour: plum, x: -0.6}
        - {shape: cube, colour: navy, x: -0.6}
        - {shape: ramp, colour: plum, x: 0.4, turn: 90}
  booklet:
    - id: all
      heading: "{title}"
      text: >-
        {rounds} {blueprints} {blocks} {piles} {lowest_level} {top_level} {closed_levels} {cheats} {muddles}
        {muddles_each} {team_size} {first_team} {second_team} {example_level} {first_card} {second_card} {{braces}}
      figure: contents
      steps: [First., {text: Second., needs: cheats}]
      terms: [{id: one, term: Term, text: Meaning., needs: muddles}]
      note: A note.
      needs: blueprints
      new_page: true
    - {id: back, text: The end., needs: closed-levels, on_back: true}
heads_up:
  title: Hat Swap
  tagline: Who moved?
  players: [2, 2]
  age: 4
  minutes: 10
  tokens: 6
  target: 3
  tops: [{id: a, colour: gold, picture: top-chef}, {id: b, colour: navy}]
  bottoms: [{id: x, colour: "#f58220", picture: bottom-ruff}]
  heads: [{id: ax, name: Cook, top: a, bottom: x}, {id: bx, top: b, bottom: x}]
  sets: [{id: ann, name: Ann, colour: plum, emblem: kite}, {id: bo, colour: lagoon}]
  reference: {name: Scoring, text: One token each.}
  booklet:
    - id: all
      text: "{title} {heads} {tops} {bottoms} {sets} {cards} {tokens} {target} {first_head} {second_head}"
      figure: swap
      needs: reference
