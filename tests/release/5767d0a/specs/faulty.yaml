# One tower for each verdict.
extends: starter.yaml
flip_or_flop:
  shapes: {beam: {kind: box, width: 6, height: 0.5}}
  blocks:
    - {shape: cube, colour: red, count: 8}
    - {shape: cube, colour: yellow, count: 4}
    - {shape: brick, colour: blue, count: 4}
    - {shape: plank, colour: yellow, count: 4}
    - {shape: beam, colour: yellow, count: 2}
    - {shape: arch, colour: red, count: 2}
    - {shape: roof, colour: red, count: 2}
    - {shape: wedge, colour: blue, count: 1}
    - {shape: wedge, colour: yellow, count: 2}
  blueprints:
    - {id: overlap, level: 4, blocks: [{shape: cube, colour: red, x: 0, y: 0}, {shape: brick, colour: blue, x: 0.5, y: 0}]}
    - {id: floating, level: 4, blocks: [{shape: cube, colour: red, x: 0}, {shape: brick, colour: blue, x: 0, y: 1.5}]}
    - {id: on-a-point, level: 4, blocks: [{shape: roof, colour: red, x: 0}, {shape: cube, colour: red, x: 0.25}]}
    - {id: unstable, level: 4, blocks: [{shape: cube, colour: red, x: 0}, {shape: cube, colour: red, x: 0.75}]}
    - {id: wobbly, level: 4, blocks: [{shape: cube, colour: red, x: 0}, {shape: cube, colour: red, x: 0.45}]}
    - id: see-saw
      level: 6
      blocks:
        - {shape: cube, colour: red, x: 2.5}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: brick, colour: blue, x: 0}
        - {shape: brick, colour: blue, x: 4}
