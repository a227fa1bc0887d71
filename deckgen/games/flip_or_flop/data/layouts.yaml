# Where things go on each card. deckgen/layout/data/layouts.yaml explains the notation, and has `front` and `back`.

blueprint:
  extends: front
  seal: {inset: 0.8, as: number}
  body: {rows: [sky: rest, earth: 7.2]}
  sky: {inset: [1.2, 0], rows: [1.5, tower: rest]}
  earth: {rows: [horizon: 0.6, 1.3, shelf: 4.6]}
  shelf: {inset: [2, 0], as: block_list}

blueprint-with-solids:    # where blocks differ in depth, the list shows each sort whole
  extends: blueprint
  body: {rows: [sky: rest, earth: 14]}
  earth: {rows: [horizon: 0.6, 1.3, shelf: 12]}

blueprint-without-list:
  extends: blueprint
  body: {rows: [sky: rest, earth: 1]}

action:    # cheats and muddles
  extends: front
  seal: {inset: 1.7, as: emblem}
  body: {rows: [stage: rest, legend: 20 or 17 mm]}    # on small cards the words keep their size, and the picture gives way
  stage: {inset: 1.5, as: picture}
  legend: {inset: [2, 0], rows: [1, text: rest, 0.5]}

medallion-back:
  extends: back
  body: {rows: [rest, title: 14, 2.5, middle: 40, 2, label: 14, 0.5, rest]}
  middle: {square: 40, as: ring}
  ring: {inset: 1.7, as: disc}
  disc: {square: 28, as: number}
  number: {inset: 1.5, as: emblem}
