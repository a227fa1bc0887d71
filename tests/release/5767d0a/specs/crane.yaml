# crane.yaml
deckgen: 1
colours: {red: "#e03a2f", blue: "#1f6fd0"}
flip_or_flop:
  shapes:
    brick: {kind: box, width: 2, height: 1}
    plank: {kind: box, width: 3, height: 0.5}
  blocks:
    - {shape: brick, colour: blue, count: 4}
    - {shape: plank, colour: red, count: 2}
  levels: [{number: 1}]
  blueprints:
    - id: crane
      level: 1
      blocks:
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: plank, colour: red, x: -0.55}
