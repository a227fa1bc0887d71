# The pictures that come with every game; each game adds its own. Each is 100 by 100.

# Marks and emblems
dot: [{circle: [50, 50, 38], fill: main, stroke: none}]
star: [{path: "M50 3 L64 34 L98 38 L73 61 L80 95 L50 78 L20 95 L27 61 L2 38 L36 34Z", fill: main, stroke: none}]
cross: [{path: "M36 6 H64 V36 H94 V64 H64 V94 H36 V64 H6 V36 H36Z", fill: main, stroke: none}]
diamond: [{path: "M50 1 L90 50 L50 99 L10 50Z", fill: main, stroke: none}]
heart: [{path: "M50 93 C14 66 4 50 4 33 C4 6 38 1 50 26 C62 1 96 6 96 33 C96 50 86 66 50 93Z", fill: main, stroke: none}]
ring: [{circle: [50, 50, 35], stroke: main, width: 19}]
peak: [{path: "M50 6 L97 88 H3Z", fill: main, stroke: none}]
bars: [{path: "M6 16 H94 V40 H6Z M6 60 H94 V84 H6Z", fill: main, stroke: none}]
clover:
  - {circle: [50, 28, 24], fill: main, stroke: none}
  - {circle: [26, 68, 24], fill: main, stroke: none}
  - {circle: [74, 68, 24], fill: main, stroke: none}
  - {circle: [50, 54, 14], fill: main, stroke: none}
drop: [{path: "M50 2 C62 26 84 44 84 65 C84 108 16 108 16 65 C16 44 38 26 50 2Z", fill: main, stroke: none}]
square: [{rect: [14, 14, 72, 72, 6], fill: main, stroke: none}]
bow: [{path: "M4 14 L50 42 L96 14 V86 L50 58 L4 86Z", fill: main, stroke: none}]
flame:
  - {path: "M52 1 C56 24 86 36 86 65 C86 110 14 110 14 65 C14 52 20 42 28 35 C29 44 33 48 37 50 C34 30 40 14 52 1Z", fill: main, stroke: none}
  - {path: "M51 52 C55 63 67 68 67 78 C67 98 33 98 33 78 C33 68 46 64 51 52Z", fill: gold, stroke: none}
wave:
  - {path: "M3 74 C20 70 18 14 60 14 C80 14 90 28 88 42 C80 32 62 34 62 50 C62 66 82 74 97 72 C92 104 10 106 3 74Z", fill: main, stroke: none}
  - {path: "M24 76 C36 68 34 38 54 29", stroke: paper, width: 6}
swirl:
  - {path: "M52 50 C52 41 38 42 38 53 C38 70 66 70 67 50 C68 22 24 22 23 53 C22 90 82 92 84 50 C85 26 68 10 46 11", stroke: main, width: 9}
arrow-up: [{path: "M50 4 L92 52 H65 V92 H35 V52 H8Z", fill: main, stroke: none}]

# Small signs
mirror:
  - {path: "M40 16 V84 H2Z", fill: ink, stroke: none}
  - {path: "M62 22 V81 H94Z", fill: paper, width: 7}
tick:
  - {circle: [50, 50, 46], fill: "#1f9d55", stroke: paper, width: 5}
  - {path: "M28 52 L44 68 L73 34", stroke: paper, width: 12}
wrong:
  - {circle: [50, 50, 46], fill: alert, stroke: paper, width: 5}
  - {path: "M33 33 L67 67 M67 33 L33 67", stroke: paper, width: 12}
players:
  - {circle: [70, 34, 14], fill: light, stroke: none}
  - {path: "M44 84 C44 42 98 42 98 84Z", fill: light, stroke: none}
  - {circle: [36, 28, 18], fill: main, stroke: none}
  - {path: "M2 92 C2 38 70 38 70 92Z", fill: main, stroke: none}
cake:
  - {rect: [10, 52, 80, 42, 7], fill: main, stroke: none}
  - {path: "M10 68 Q20 80 30 68 Q40 58 50 68 Q60 80 70 68 Q80 58 90 68", stroke: paper, width: 6}
  - {path: "M50 34 V50", stroke: main, width: 9}
  - {use: drop, fill: gold, at: [37, 1, 0.26, 0]}
clock:
  - {circle: [50, 50, 40], stroke: main, width: 10}
  - {path: "M50 27 V52 L66 62", stroke: main, width: 9}
book:
  - {path: "M46 24 Q26 10 4 16 V80 Q26 74 46 88Z M54 24 Q74 10 96 16 V80 Q74 74 54 88Z", fill: main, stroke: none}
