CLEAN = """\
deckgen: 1
colours:
  red: "#c8102e"
  yellow: "#ffd23f"
flip_or_flop:
  unit_mm: 30
  shapes:
    cube: {kind: box, width: 1, height: 1}
    plank: {kind: box, width: 3, height: 0.5}
    ramp: {kind: wedge, width: 1, height: 1}
  blocks:
    - {shape: cube, colour: red, count: 4}
    - {shape: plank, colour: yellow, count: 2}
    - {shape: ramp, colour: red, count: 2}
  levels:
    - {number: 5}
  blueprints:
    - id: gate
      name: Café Gate
      level: 5
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: plank, colour: yellow, x: 0}
        - {shape: ramp, colour: red, x: 1.5, flip: true}
"""


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)
