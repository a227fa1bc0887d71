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
spades: [{path: "M50 2 C60 24 93 37 93 60 C93 83 64 87 54 69 C55 83 59 91 67 98 H33 C41 91 45 83 46 69 C36 87 7 83 7 60 C7 37 40 24 50 2Z", fill: main, stroke: none}]
hearts: [{path: "M50 97 C40 74 5 56 5 30 C5 0 43 -5 50 25 C57 -5 95 0 95 30 C95 56 60 74 50 97Z", fill: main, stroke: none}]
diamonds: [{path: "M50 1 C61 19 74 35 89 50 C74 65 61 81 50 99 C39 81 26 65 11 50 C26 35 39 19 50 1Z", fill: main, stroke: none}]
clubs:
  - path: >-
      M35.5 40 C21 27 30 2.5 50 2.5 C70 2.5 79 27 64.5 40 C79 32 96.5 42 96.5 59 C96.5 82 64 89 54 66 C55 82 59 91 67 98
      H33 C41 91 45 82 46 66 C36 89 3.5 82 3.5 59 C3.5 42 21 32 35.5 40Z
    fill: main
    stroke: none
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
stopwatch:
  - {rect: [38, 0, 24, 12, 3], fill: main, width: 5}
  - {circle: [50, 57, 41], fill: paper, width: 5}
  - {path: "M50 57 V22 Q69 22 80 39Z", fill: gold, stroke: none}
  - {path: "M50 24 V57 L78 41", width: 5}
book:
  - {path: "M46 24 Q26 10 4 16 V80 Q26 74 46 88Z M54 24 Q74 10 96 16 V80 Q74 74 54 88Z", fill: main, stroke: none}

# The children in the booklets. A head is hair from behind, a face, a look and hair in front; `main` is skin or hair.
kid-face:
  - {circle: [16, 60, 7.5], fill: main, width: 1.8}
  - {circle: [84, 60, 7.5], fill: main, width: 1.8}
  - {path: "M17 52 C17 10 83 10 83 52 C83 78 70 91 50 91 C30 91 17 78 17 52Z", fill: main, width: 1.8}
  - {ellipse: [27.5, 70, 6, 4.4], fill: "#e9827c", stroke: none}
  - {ellipse: [72.5, 70, 6, 4.4], fill: "#e9827c", stroke: none}
  - {path: "M47 66 Q50.5 69.5 54 66", width: 1.6}
kid-eyes:
  - {ellipse: [37, 56, 6.4, 7.2], fill: paper, width: 1.2}
  - {ellipse: [63, 56, 6.4, 7.2], fill: paper, width: 1.2}
  - {circle: [38.8, 57.4, 4], fill: ink, stroke: none}
  - {circle: [64.8, 57.4, 4], fill: ink, stroke: none}
  - {circle: [40.2, 55.6, 1.4], fill: paper, stroke: none}
  - {circle: [66.2, 55.6, 1.4], fill: paper, stroke: none}
kid-smiling:
  - kid-eyes
  - {path: "M39 74 Q50 77 62 73 C60 87 42 87 39 74Z", fill: "#7a1f2b", width: 1.5}
  - {path: "M41 75.3 Q50 77.8 60 74.6 L59 77.6 Q50 80.4 42 78Z", fill: paper, stroke: none}
kid-thinking:
  - kid-eyes
  - {path: "M52 78 C52 86 62 85 60 76Z", fill: "#ee6a7c", width: 1.3}
  - {path: "M41 77 Q51 81 62 75", width: 1.7}
kid-cheering:
  - {path: "M30 59 Q37 49 44 59 M56 59 Q63 49 70 59", width: 2.4}
  - {path: "M38 72 H62 C62 92 38 92 38 72Z", fill: "#7a1f2b", width: 1.5}
  - {path: "M43.5 83.5 Q50 78 56.5 83.5 Q50 89 43.5 83.5Z", fill: "#ee6a7c", stroke: none}
kid-waiting:
  - {path: "M30 56 Q37 63 44 56 M56 56 Q63 63 70 56", width: 2.2}
  - {path: "M42 76 Q50 83 58 76", width: 1.8}
kid-puffs-behind:
  - {path: "M4 30 C-4 22 0 10 8 9 C10 -1 24 -2 28 5 C38 6 40 18 34 24 L18 40 C10 42 4 37 4 30Z", fill: main, width: 1.8}
  - {path: "M96 30 C104 22 100 10 92 9 C90 -1 76 -2 72 5 C62 6 60 18 66 24 L82 40 C90 42 96 37 96 30Z", fill: main, width: 1.8}
kid-puffs:
  - {path: "M16 55 C8 4 92 4 84 55 C76 46 60 42 50 30 C40 42 24 46 16 55Z", fill: main, width: 1.8}
  - {path: "M19 33 L30 22 M81 33 L70 22", stroke: gold, width: 5}
kid-tousled-behind:
  - {path: "M46 18 C42 8 46 2 54 1 C51 6 53 9 56 11 C60 6 66 6 70 9 C65 11 63 14 63 19Z", fill: main, width: 1.8}
kid-tousled:
  - {path: "M16 56 C2 2 98 2 84 56 C79 51 77 45 76 38 C70 44 62 44 57 42 L60 35 C52 44 40 45 33 42 L35 35 C30 42 22 44 16 56Z", fill: main, width: 1.8}
kid-bob-behind:
  - {path: "M8 82 C0 30 20 11 50 11 C80 11 100 30 92 82 Q50 98 8 82Z", fill: main, width: 1.8}
kid-bob:
  - {path: "M15 54 C10 4 90 4 85 54 L79 43 Q50 39 21 43Z", fill: main, stroke: none}
  - {path: "M66 25 L82 34", stroke: "#ff7aa8", width: 5}
kid-curls-behind:
  - {path: "M14 54 C4 50 4 38 10 34 C6 24 14 14 23 16 C25 6 38 3 44 8 C50 1 64 3 67 10 C77 7 87 14 86 23 C96 27 96 38 92 42 C96 48 92 54 86 55Z", fill: main, width: 1.8}
kid-curls:
  - {path: "M15 50 C10 6 90 6 85 50 C78 52 75 46 76 41 C70 45 63 43 62 37 C56 43 47 42 45 36 C40 43 32 43 29 38 C28 46 22 52 15 50Z", fill: main, stroke: none}
kid-hand:    # from a wrist at the middle, pointing right
  - {path: "M44 38 Q50 36 53 31 C54 20 62 15 67 20 C71 24 68 30 66 33 C84 28 92 38 92 50 C92 66 78 71 64 69 Q52 68 44 62Z", fill: main, width: 4}
  - {path: "M80 42 L90 42 M81 51 H92 M79 60 L88 61", width: 2.4}
cloud:
  - {path: "M16 66 C0 66 0 46 15 46 C14 32 32 26 40 36 C46 18 76 22 76 42 C98 36 104 66 84 66Z", fill: main, stroke: none}
sparkle: [{path: "M50 2 Q56 44 98 50 Q56 56 50 98 Q44 56 2 50 Q44 44 50 2Z", fill: main, stroke: none}]
