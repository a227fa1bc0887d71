# This game's card faces. docs/layouts.md explains them, and deckgen/spec/data/layouts.yaml has those that they extend.

blueprint:
  extends: front
  scales: true
  cuts:
    seal: {inset: [0.8], name: number}
    body: {rows: [sky: rest, earth: 7.2]}
    sky: {inset: [1.2, 0], rows: [1.5, tower: rest]}
    earth: {rows: [1.9, shelf: 4.6]}
    shelf: {inset: [2, 0], name: block_list}
  layers:
    - {id: panel, fill: sky}
    - {id: setting, part: setting, box: panel, inside: panel}
    - {id: grid, part: grid, box: panel, inside: panel}    # down to the tower's foot
    - {id: ground, part: ground, box: panel, inside: panel}    # from the tower's foot down
    - {id: horizon, part: horizon, box: panel}    # at the tower's foot
    - {id: tower, part: tower, box: tower}
    - {id: rim, shape: panel, box: panel, stroke: edge main, stroke_mm: 0.5}
    - {id: number, text: "{level}", box: number, font: display, size_pt: 19, align: centre, wrap: false, colour: legible main}
    - {id: caption, text: "{caption}", box: caption, font: bold, size_pt: 7, wrap: false}
    - {id: block-list, part: block-list, box: block_list}

blueprint-with-solids:    # where blocks differ in depth, the list shows each sort whole
  extends: blueprint
  cuts:
    body: {rows: [sky: rest, earth: 14]}
    earth: {rows: [1.9, shelf: 12]}

blueprint-without-list:
  extends: blueprint
  cuts:
    body: {rows: [sky: rest, earth: 1]}

action:    # cheats and muddles
  extends: pictured

action-on-art:    # those with a `front`
  scales: true
  cuts:
    card: {inset: [3.5 mm], rows: [top: 11.2, 0.6, panel: rest, 0.8 mm]}
    top: {inset: [0.8], columns: [seal: 9.6, 2, title: rest, 1]}
    seal: {inset: [1.7], name: emblem}
    panel: {inset: [0.8 mm, 0], rows: [stage: rest, patch: 25.8 or 21.5 mm]}
    stage: {inset: [1.5], name: picture}
    patch: {inset: [2, 0], rows: [1, text: rest, 0.5, footer: 4.6 or 3.4 mm, 1.2]}
  layers:
    - {id: frame, shape: rect, fill: field main}
    - {id: front, picture: "{front}"}
    - {id: header, shape: rect, box: top, corner_mm: 10, fill: field main, stroke: edge main, when: name}
    - {id: seal, shape: circle, box: seal, fill: paper}
    - {id: patch, shape: panel, box: patch, fill: paper, stroke: main, stroke_mm: 0.6}
    - {id: emblem, picture: "{deck_emblem}", box: emblem, mirror: false}
    - {id: title, text: "{name}", box: title, font: display, size_pt: 15, leading: 1.1, colour: on-field main}
    - {id: picture, picture: "{picture}", box: picture}
    - {id: text, text: "{text}", box: text, font: bold, size_pt: 10.5, align: centre}
    - {id: caption, text: "{deck_name}", box: caption, font: bold, size_pt: 7, wrap: false}

rayed-pile-back:
  extends: medallion-back
  scales: true
  layers:
    - {id: border, fill: field night}
    - {id: number, text: "{level}", box: number, font: display, size_pt: 92, align: centre, wrap: false, colour: legible main}

pile-back:
  extends: rayed-pile-back
  scales: true
  cuts:
    body: {rows: [rest, title: 19, 1.5, middle: 40, 1, label: 12, rest]}
  layers:
    - {id: rays, part: pattern}
    - {id: title, unless: game_sign}
    - {id: logo, part: logo}
