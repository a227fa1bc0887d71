# The layouts that every game starts from, written as a spec's `layouts` are. docs/layouts.md explains them.

front:
  scales: true
  cuts:
    card: {inset: [4.3 mm], rows: [header: 9.6, 1.4, panel: rest]}    # corners and outlines stay clear of the safe line
    header: {columns: [seal: 9.6, 2, title: rest]}
    seal: {inset: [1.7], name: emblem}
    panel: {rows: [body: rest, foot: 4.6 or 3.4 mm, 1.2]}
    foot: {inset: [2, 0], name: footer}    # which is shared out as `caption` and `badge`
  layers:
    - {id: frame, shape: rect, fill: field main}
    - {id: panel, shape: panel, box: panel, fill: paper}
    - {id: seal, shape: circle, box: seal, fill: paper, stroke: edge main, stroke_mm: 0.5}
    - {id: title, text: "{name}", box: title, font: display, size_pt: 15, leading: 1.1, colour: on-field main}

pictured:    # a picture over a few words
  extends: front
  scales: true
  cuts:
    body: {rows: [stage: rest, legend: 20 or 17 mm]}    # on small cards the words keep their size, and the picture gives way
    stage: {inset: [1.5], name: picture}
    legend: {inset: [2, 0], rows: [1, text: rest, 0.5]}
  layers:
    - {id: stage, shape: rect, box: stage, inside: panel, fill: wash main}
    - {id: rays, shape: rays, box: stage, inside: panel, fill: wash main}
    - {id: rim, shape: panel, box: panel, stroke: edge main, stroke_mm: 0.5}
    - {id: emblem, picture: "{deck_emblem}", box: emblem, mirror: false}
    - {id: picture, picture: "{picture}", box: picture}
    - {id: text, text: "{text}", box: text, font: bold, size_pt: 10.5, align: centre}
    - {id: caption, text: "{deck_name}", box: caption, font: bold, size_pt: 7, wrap: false}

back:    # the plain border is the same on every back of a game, so that drift or a crooked cut marks no card
  scales: true
  cuts:
    card: {inset: [4 mm], name: panel}
    panel: {inset: [1.4], name: keyline}
    keyline: {inset: [2.6, 0], name: body}
  layers:
    - {id: border, shape: rect, fill: field main, unless: game_backs}
    - {id: panel, shape: panel, box: panel, fill: field main, unless: game_backs}
    - {id: rays, shape: rays, box: panel, inside: panel, fill: main, unless: game_backs}
    - {id: keyline, shape: panel, box: keyline, corner_mm: -1.2, stroke: on-field main, stroke_mm: 0.45, unless: game_backs}
    - {id: underlay, shape: rect, fill: field main, when: game_backs}
    - {id: ground, picture: "{game_backs}"}

medallion-back:
  extends: back
  scales: true
  cuts:
    body: {rows: [rest, title: 14, 2.5, middle: 40, 2, label: 14, 0.5, rest]}
    middle: {square: 40, name: ring}
    ring: {inset: [1.7], name: disc}
    disc: {square: 28, name: number}
    number: {inset: [1.5], name: emblem}
  layers:
    - {id: ring, shape: circle, box: ring, fill: field gold, stroke: edge main, stroke_mm: 0.8}
    - {id: disc, shape: circle, box: disc, fill: paper}
    - {id: emblem, picture: "{deck_emblem}", box: emblem}
    - {id: title, text: "{game_title}", box: title, font: display, size_pt: 17, leading: 1.05, align: centre,
       colour: on-field main, fill: "{game_patch}", unless: game_logo}
    - {id: logo, picture: "{game_logo}", box: title, colour: on-field main}
    - {id: label, text: "{deck_name}", box: label, font: display, size_pt: 17, leading: 1.05, align: centre,
       colour: on-field main, fill: "{game_patch}"}
