extends: shipped
flip_or_flop:
  booklet:
  - {id: idea, remove: true}
  - {id: contents, remove: true}
  - {id: card, remove: true}
  - {id: set-up, remove: true}
  - {id: round, remove: true}
  - {id: end, remove: true}
  - {id: example, remove: true}
  - {id: judging, remove: true}
  - {id: cheats, remove: true}
  - {id: no-cheats, remove: true}
  - {id: muddles, remove: true}
  - {id: mirrored, remove: true}
  - {id: tips, remove: true}
  - {id: rulings, remove: true}
  - {id: credits, remove: true}
  - {id: scores, remove: true}
  - {id: reference, remove: true}
  - {id: mine, text: Play.}
heads_up:
  booklet:
  - {id: idea, remove: true}
  - {id: contents, remove: true}
  - {id: making, remove: true}
  - {id: heads, remove: true}
  - {id: set-up, remove: true}
  - {id: game-1, remove: true}
  - {id: game-1-example, remove: true}
  - {id: game-2, remove: true}
  - {id: game-2-example, remove: true}
  - {id: end, remove: true}
  - {id: rulings, remove: true}
  - {id: mirrored, remove: true}
  - {id: credits, remove: true}
  - {id: reference, remove: true}
  - {id: mine, text: Play.}
