# This game's card faces. docs/layouts.md explains them, and deckgen/spec/data/layouts.yaml has those that they extend.

head:
  extends: front
  cuts:
    body: {rows: [1, portrait: rest]}
    footer: {columns: [set_mark: 4.6 or 3.4 mm]}
  layers:
    - {id: tints, part: tints, box: panel, inside: panel}    # which meet at the middle of the head
    - {id: head, part: head, box: portrait, inside: panel}
    - {id: rim, shape: panel, box: panel, stroke: edge main, stroke_mm: 0.5}
    - {id: arrow, picture: arrow-up, box: emblem, mirror: false}
    - {id: set-mark, part: set-mark, box: set_mark}

reference:
  extends: front
  scales: true
  cuts:
    seal: {inset: [1.5], name: emblem}
    body: {inset: [2, 0], rows: [2, table: rest, legend: 17 or 16.5 mm]}
    legend: {rows: [1, text: rest]}
  layers:
    - {id: rim, shape: panel, box: panel, stroke: edge main, stroke_mm: 0.5}
    - {id: emblem, picture: star, box: emblem, mirror: false}
    - {id: heads, part: heads, box: table}
    - {id: text, text: "{text}", box: text, font: bold, size_pt: 8.5, leading: 1.4, align: centre}

rayed-two-way-back:    # the same after a half turn, so that a face-down card hides which way up it lies
  extends: back
  scales: true
  cuts:
    body: {rows: [half: rest, rest]}
    half: {rows: [rest, top: 21, 2.4, title: 11, 1.1]}
    top: {square: 21, name: disc}
    disc: {square: 13.5, name: emblem}
  layers:
    - {id: border, fill: field lagoon}
    - {id: disc, shape: circle, box: disc, fill: paper, stroke: accent main, stroke_mm: 1.2, both_ways: true}
    - {id: emblem, picture: "{deck_emblem}", box: emblem, colour: strong main, both_ways: true}
    - {id: title, text: "{game_title}", box: title, font: display, size_pt: 19, leading: 1, align: centre,
       colour: on-field main, fill: "{game_patch}", unless: game_logo, both_ways: true}
    - {id: logo, picture: "{game_logo}", box: title, colour: on-field main, both_ways: true}

two-way-back:
  extends: rayed-two-way-back
  scales: true
  cuts:
    half: {rows: [rest, top: 21, 1.4, title: 14, 0.4]}
  layers:
    - {id: rays, part: pattern}
    - {id: title, unless: game_sign}
    - {id: logo, part: logo}
