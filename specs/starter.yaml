# A small game to make your own.
#   deckgen preview deck.yaml    see every card, and each edit as you save it
#   deckgen check deck.yaml      prove that every tower can be built
#   deckgen build deck.yaml      write the sheets to print, in ./output
deckgen: 1

colours:                # keep the quotes: without them, # starts a comment
  red: "#e03a2f"
  yellow: "#ffcf33"
  blue: "#1f6fd0"

flip_or_flop:
  title: Flip or Flop
  rounds: 2
  unit_mm: 30           # the side of your smallest cube; a bare length below is in these units
  depth: 1              # front to back; a shape can have its own
  scoring: {model: 2}

  shapes:               # kinds: box, cylinder, triangle, wedge, arch, half_round, quarter_round, outline
                        # lengths can also be as measured: 35 mm, 14 cm, 5 1/2 in
    cube:  {kind: box, width: 1, height: 1}
    brick: {kind: box, width: 2, height: 1}
    plank: {kind: box, width: 3, height: 0.5}
    arch:  {kind: arch, width: 2, height: 1}
    roof:  {kind: triangle, width: 2, height: 1}
    wedge: {kind: wedge, width: 1, height: 1}

  blocks:               # what is in your toy box; both teams build from it at once
    - {shape: cube, colour: red, count: 4}
    - {shape: cube, colour: yellow, count: 4}
    - {shape: brick, colour: blue, count: 4}
    - {shape: plank, colour: yellow, count: 4}
    - {shape: arch, colour: red, count: 2}
    - {shape: roof, colour: red, count: 2}
    - {shape: wedge, colour: blue, count: 2}
    - {shape: wedge, colour: yellow, count: 2}

  levels:               # easiest first; `deckgen generate deck.yaml --seed 1 -o more.yaml` fills them with new towers
    - {number: 4}
    - {number: 6}

  blueprints:           # blocks drop into place in the order listed; x is a block's left edge
    - id: house
      name: Little House
      level: 4
      blocks:
        - {shape: arch, colour: red, x: 0}
        - {shape: brick, colour: blue, x: 0}
        - {shape: roof, colour: red, x: 0}
        - {shape: wedge, colour: yellow, x: 2}
    - id: gate
      name: Garden Gate
      level: 4
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: plank, colour: yellow, x: 0}
        - {shape: wedge, colour: blue, x: 0, flip: true}    # flip reflects it
    - id: cat
      name: Cat
      level: 6
      blocks:
        - {shape: cube, colour: red, x: 1.5}
        - {shape: plank, colour: yellow, x: 2.5, turn: 90}  # turn stands it on end
        - {shape: brick, colour: blue, x: 0.5, turn: 90}
        - {shape: brick, colour: blue, x: 0}
        - {shape: wedge, colour: yellow, x: 0}
        - {shape: wedge, colour: blue, x: 1, flip: true}
    - id: boat
      name: Tugboat
      level: 6
      blocks:
        - {shape: brick, colour: blue, x: 0.5}
        - {shape: plank, colour: yellow, x: 0}
        - {shape: cube, colour: red, x: 0.5}
        - {shape: cube, colour: yellow, x: 0.5}
        - {shape: wedge, colour: yellow, x: 0.5, flip: true}
        - {shape: wedge, colour: blue, x: 2}
