# The faces of a deck or a piece that gives no layout. docs/layouts.md and docs/pieces.md explain them.

standard:
  extends: pictured
  scales: true
  cuts:
    body: {rows: [stage: rest, legend: 27 or 20 mm]}
  layers:
    - {id: emblem, colour: strong main}
    - {id: text, font: body, size_pt: 11}

standard-words:    # for a card with no picture
  extends: standard
  scales: true
  cuts:
    body: {rows: [stage: 19, legend: rest]}
    stage: {inset: [3.2], name: picture}
    legend: {inset: [3.5, 0], rows: [2, text: rest, 1]}
  layers:
    - {id: picture, picture: "{deck_emblem}", colour: strong main}
    - {id: text, size_pt: 15, leading: 1.25}

standard-name:    # for a card with only a name
  extends: standard-words
  scales: true
  layers:
    - {id: title, text: "{deck_name}"}
    - {id: text, text: "{name}", font: display, size_pt: 26, leading: 1.1, colour: strong main}
    - {id: caption, hide: true}

standard-picture:    # for a card with a picture and no text
  extends: standard
  cuts:
    body: {rows: [stage: rest, legend: 1]}

standard-back:
  extends: medallion-back
  layers:
    - {id: border, fill: field dark main}
    - {id: emblem, colour: strong main}

standard-piece-rim:    # a rim in its colour, which follows the cut
  layers:
    - {id: rim, shape: outline, fill: field main}
    - {id: inside, shape: safe-outline, fill: field light main, stroke: edge main, stroke_mm: 0.4}

standard-piece:    # sizes are for a piece whose box `middle` is 55.5 mm wide, and grow with it
  extends: standard-piece-rim
  scales: true
  cuts:
    middle: {rows: [picture: rest, 1, name: 11 or 2.6 mm, text: 15 or 4.6 mm]}
  layers:
    - {id: picture, picture: "{picture}", box: picture}
    - {id: caption, text: "{name}", box: name, font: display, size_pt: 26, leading: 1, align: centre}
    - {id: text, text: "{text}", box: text, font: bold, size_pt: 16, leading: 1.1, align: centre}

standard-piece-picture:    # for a piece with a picture and no text
  extends: standard-piece
  cuts:
    middle: {rows: [picture: rest, 1, name: 13 or 2.6 mm, text: 0]}

standard-piece-emblem:    # for a piece with only a picture
  extends: standard-piece-rim
  layers:
    - {id: picture, picture: "{picture}", box: middle}

standard-piece-words:    # for a piece with text and no picture
  extends: standard-piece-rim
  scales: true
  cuts:
    middle: {rows: [4, name: 20 or 2.6 mm, text: rest]}
  layers:
    - {id: caption, text: "{name}", box: name, font: display, size_pt: 34, leading: 1, align: centre}
    - {id: text, text: "{text}", box: text, font: bold, size_pt: 20, leading: 1.1, align: centre, valign: top}

standard-piece-name:    # for a piece with only a name
  extends: standard-piece-rim
  scales: true
  cuts:
    wide: {inset: [2, 0], name: name}
  layers:
    - {id: caption, text: "{name}", box: name, font: display, size_pt: 50, leading: 1, align: centre}

standard-piece-sign:    # for a name of one or two letters
  extends: standard-piece-rim
  scales: true
  cuts:
    middle: {inset: [5], name: name}
  layers:
    - {id: caption, text: "{name}", box: name, font: display, size_pt: 104, align: centre, wrap: false}

standard-piece-back:
  scales: true
  cuts:
    middle: {inset: [7], name: disc}
    disc: {inset: [8], name: emblem}
  layers:
    - {id: rim, shape: outline, fill: field dark main}
    - {id: inside, shape: safe-outline, fill: field main, stroke: edge main, stroke_mm: 0.4}
    - {id: rays, shape: rays, inside: inside, fill: main}
    - {id: disc, shape: circle, box: disc, fill: paper}
    - {id: emblem, picture: "{deck_emblem}", box: emblem, colour: strong main}

standard-board:    # and for a mat
  extends: standard-piece-rim
  layers:
    - {id: inside, fill: wash main}
    - {id: rays, shape: rays, inside: inside, fill: wash main}
    - {id: picture, picture: "{picture}", box: field}
    - {id: caption, text: "{name}", box: heading, font: display, size_pt: 90, wrap: false, colour: strong dark main}
    - {id: text, text: "{text}", box: foot, font: bold, size_pt: 14}
