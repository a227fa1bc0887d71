# Where things go on each card. deckgen/layout/data/layouts.yaml explains the notation, and has `front` and `back`.

head:
  extends: front
  seal: {inset: 1.7, as: arrow}
  body: {rows: [1, portrait: rest]}
  footer: {columns: [set_mark: 4.6 or 3.4 mm]}

reference:
  extends: front
  seal: {inset: 1.5, as: emblem}
  body: {inset: [2, 0], rows: [2, table: rest, legend: 17 or 16.5 mm]}
  legend: {rows: [1, text: rest]}

two-way-back:    # the upper half, which is repeated half turned
  extends: back
  body: {rows: [half: rest, rest]}
  half: {rows: [rest, top: 21, 2.4, title: 11, 1.1]}
  top: {square: 21, as: disc}
  disc: {square: 13.5, as: emblem}
