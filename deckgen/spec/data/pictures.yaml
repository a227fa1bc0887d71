# The bundled pictures. Each is 100 by 100; the halves of heads are 100 by 70.

# Marks for block colours and emblems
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

# Parts of other pictures
goggles:
  - {rect: [2, 43, 96, 13, 4], fill: dark}
  - {path: "M24 29 H76 Q91 29 91 44 V56 Q91 71 76 71 H64 Q59 71 56 65 Q50 55 44 65 Q41 71 36 71 H24 Q9 71 9 56 V44 Q9 29 24 29Z", fill: main}
  - {circle: [29, 49.5, 14.5], fill: "#d8f1fb"}
  - {circle: [71, 49.5, 14.5], fill: "#d8f1fb"}
  - {path: "M19.5 49.5 L29 41 V46 H37.5 V53 H29 V58Z M80.5 49.5 L71 41 V46 H62.5 V53 H71 V58Z", fill: night, stroke: none}
little-tower:
  - {rect: [14, 64, 72, 30, 1], fill: "#2f9e4f", width: 4}
  - {rect: [14, 34, 36, 30, 1], fill: "#1f6fd0", width: 4}
  - {path: "M14 34 L32 6 L50 34Z", fill: alert, width: 4}
  - {path: "M50 64 V34 L86 64Z", fill: gold, width: 4}
little-card:
  - {rect: [16, 2, 68, 96, 8], fill: paper, width: 4}
  - {use: little-tower, at: [19, 22, 0.62, 0]}
child:
  - {circle: [11, 56, 8], fill: skin, width: 2.5}
  - {circle: [89, 56, 8], fill: skin, width: 2.5}
  - {ellipse: [50, 54, 39, 41], fill: skin, width: 2.5}
  - {path: "M11 48 C4 2 96 2 89 48 Q80 40 76 28 Q62 38 46 28 Q34 36 24 30 Q20 42 11 48Z", fill: "#6b3f22", width: 2.5}
  - {circle: [25, 70, 6], fill: blush, stroke: none}
  - {circle: [75, 70, 6], fill: blush, stroke: none}
hand:
  - {path: "M30 82 C24 72 12 62 7 52 C4 44 13 41 18 47 L27 57 V20 C27 11 39 11 39 20 V42 V11 C39 2 52 2 52 11 V42 V15 C52 6 64 6 64 15 V44 V27 C64 19 75 19 75 27 V60 C75 70 72 76 69 82Z", fill: skin, width: 3}
  - {rect: [26, 81, 47, 16, 3], fill: main, width: 3}
eye:
  - {path: "M3 50 Q50 0 97 50 Q50 100 3 50Z", fill: paper, width: 3.5}
  - {circle: [50, 50, 19], fill: main, width: 3}
  - {circle: [50, 50, 9], fill: ink, stroke: none}
  - {circle: [56, 43, 4.5], fill: paper, stroke: none}
  - {path: "M22 33 L14 22 M39 26 L36 13 M61 26 L64 13 M78 33 L86 22", width: 3.5}
stopwatch:
  - {rect: [38, 0, 24, 12, 3], fill: main, width: 5}
  - {circle: [50, 57, 41], fill: paper, width: 5}
  - {path: "M50 57 V22 Q69 22 80 39Z", fill: gold, stroke: none}
  - {path: "M50 24 V57 L78 41", width: 5}

# Cheat cards
reverse-peek:
  - {path: "M-8 98 C-8 62 52 62 52 98Z", fill: main}
  - {use: child, at: [-10, 14, 0.64, 0]}
  - {use: goggles, at: [-12, 13, 0.68, 0]}
  - {path: "M15 65 Q23 72 31 64", width: 2}
  - {use: little-card, at: [62, 8, 0.56, 10]}
  - {path: "M57 38 L63 34 M58 47 H63", stroke: dark, width: 2.4}
  - {use: tick, at: [74, 66, 0.26, 0]}
shout-out:
  - {path: "M-10 98 C-10 70 44 70 44 98Z", fill: main}
  - {use: child, at: [-11, 30, 0.56, 0]}
  - {circle: [10, 59, 2.6], fill: ink, stroke: none}
  - {circle: [26, 59, 2.6], fill: ink, stroke: none}
  - {ellipse: [20, 73, 6.5, 7], fill: "#7a1f2b", width: 1.6}
  - {path: "M28 70 L60 57 V95 L28 79Z", fill: gold}
  - {ellipse: [60, 76, 6, 19], fill: main}
  - {path: "M73 68 L83 64 M74 77 H86 M73 86 L83 91", stroke: dark, width: 2.6}
  - {path: "M62 3 H98 Q108 3 108 13 V40 Q108 50 98 50 H82 L68 60 L70 50 H62 Q52 50 52 40 V13 Q52 3 62 3Z", fill: paper}
  - {use: little-tower, at: [60, 6, 0.4, 0]}
level-down:
  - {rect: [-4, 52, 52, 44, 3], fill: main}
  - {rect: [52, 76, 52, 20, 3], fill: light}
  - {use: star, fill: paper, at: [-1, 66, 0.15, 0]}
  - {use: star, fill: paper, at: [14.5, 66, 0.15, 0]}
  - {use: star, fill: paper, at: [30, 66, 0.15, 0]}
  - {use: star, fill: dark, at: [62, 78.5, 0.15, 0]}
  - {use: star, fill: dark, at: [78, 78.5, 0.15, 0]}
  - {rect: [4, 39, 36, 13, 0.5], fill: "#2f9e4f"}
  - {rect: [4, 26, 13, 13, 0.5], fill: "#1f6fd0"}
  - {rect: [27, 26, 13, 13, 0.5], fill: gold}
  - {rect: [1, 19, 39, 7, 0.5], fill: alert}
  - {path: "M8 19 L21 4 L34 19Z", fill: gold}
  - {rect: [62, 63, 28, 13, 0.5], fill: "#2f9e4f"}
  - {path: "M62 63 L69 51 L76 63Z", fill: alert}
  - {path: "M48 10 Q86 6 88 30 H98 L81 49 L64 30 H74 Q72 20 48 22Z", fill: gold}

# Muddle cards
wrong-hand:
  - {use: hand, flip: true, at: [-14, 20, 0.74, -8]}
  - {use: hand, fill: light, at: [50, 22, 0.6, 8]}
  - {use: tick, at: [-8, 68, 0.27, 0]}
  - {use: wrong, at: [76, 66, 0.3, 0]}
one-look:
  - {use: eye, at: [-8, -4, 0.56, 0]}
  - {use: tick, at: [32, 27, 0.2, 0]}
  - {use: eye, fill: light, at: [-8, 46, 0.56, 0]}
  - {use: wrong, at: [30, 75, 0.24, 0]}
  - {use: little-card, at: [54, 10, 0.68, 8]}
hourglass:
  - {path: "M14 12 C14 36 32 42 32 50 C32 58 14 64 14 88 H58 C58 64 40 58 40 50 C40 42 58 36 58 12Z", fill: paper}
  - {path: "M21 29 H51 Q45 39 36 46 Q27 39 21 29Z M18 87 Q26 72 36 69 Q46 72 54 87Z", fill: gold, stroke: none}
  - {path: "M36 46 V70", stroke: gold, width: 2}
  - {rect: [7, 4, 58, 9, 4], fill: main}
  - {rect: [7, 87, 58, 9, 4], fill: main}
  - {use: little-card, at: [62, 40, 0.52, 8]}
  - {use: eye, at: [66, 2, 0.42, 0]}
crab:
  - {path: "M26 72 L8 76 L3 86 M30 79 L18 86 L16 95 M74 72 L92 76 L97 86 M70 79 L82 86 L84 95 M28 62 Q10 58 12 42 M72 62 Q90 58 88 42 M42 54 V40 M58 54 V40", width: 3}
  - {path: "M12 46 C-8 42 -6 16 7 11 L12 29 L22 13 C33 22 30 44 12 46Z", fill: "#f0603c"}
  - {rect: [80, 3, 16, 19, 0.5], fill: "#1f6fd0"}
  - {path: "M88 46 C68 42 68 20 79 14 L88 30 L97 14 C108 20 108 42 88 46Z", fill: "#f0603c"}
  - {ellipse: [50, 69, 29, 20], fill: "#f0603c"}
  - {circle: [41, 39, 7.5], fill: paper}
  - {circle: [59, 39, 7.5], fill: paper}
  - {circle: [43, 38, 3.2], fill: ink, stroke: none}
  - {circle: [61, 38, 3.2], fill: ink, stroke: none}
  - {path: "M38 68 Q50 81 62 68", width: 2.4}
snail:
  - {path: "M80 44 L75 28 M90 44 L96 29", width: 2.4}
  - {path: "M-6 92 Q10 76 40 76 H66 Q72 72 72 56 C72 36 99 36 99 57 C99 80 92 92 72 92Z", fill: "#b5d96a"}
  - {circle: [38, 55, 29], fill: main}
  - {use: swirl, fill: light, at: [14, 31, 0.47, 0]}
  - {circle: [75, 26, 5.5], fill: paper}
  - {circle: [96, 27, 5.5], fill: paper}
  - {circle: [76, 27, 2.3], fill: ink, stroke: none}
  - {circle: [97, 28, 2.3], fill: ink, stroke: none}
  - {path: "M81 57 Q87 65 93 56", width: 2}
  - {use: stopwatch, at: [-10, 0, 0.36, 0]}
pirate:
  - {use: child, at: [6, 8, 0.88, 0]}
  - {path: "M84 36 L103 26 L100 44Z M84 38 L102 52 L88 58Z", fill: main}
  - {path: "M14 46 C8 -2 92 -2 86 44 Q50 28 14 46Z", fill: main}
  - {circle: [34, 24, 3.4], fill: paper, stroke: none}
  - {circle: [52, 19, 3.4], fill: paper, stroke: none}
  - {circle: [69, 26, 3.4], fill: paper, stroke: none}
  - {path: "M42 37 L84 62", width: 2.6}
  - {path: "M53 49 H76 C76 70 53 70 53 49Z", fill: ink}
  - {circle: [36, 55, 7.5], fill: paper}
  - {circle: [37.5, 55, 3.6], fill: ink, stroke: none}
  - {path: "M37 73 Q50 76 63 72 Q60 85 50 85 Q40 85 37 73Z", fill: paper}

# Heads. A top ends, and a bottom starts, with a face that runs from x = 19 to x = 81.
upper-face:
  - {ellipse: [16, 61, 7, 8.5], fill: skin, width: 1.4}
  - {ellipse: [84, 61, 7, 8.5], fill: skin, width: 1.4}
  - {path: "M19 71 V52 C19 18 81 18 81 52 V71", fill: skin, width: 1.4}
  - {path: "M16.5 58 Q13 61 16.5 64.5 M83.5 58 Q87 61 83.5 64.5", width: 1}
open-eye:
  - {ellipse: [0, 0, 7, 8], fill: paper, width: 1.2}
  - {circle: [1.6, 0.8, 4], fill: ink, stroke: none}
  - {circle: [3, -1, 1.4], fill: paper, stroke: none}
lower-face:
  - {path: "M19 0 V8 C19 58 81 58 81 8 V0", fill: skin, width: 1.4}
  - {ellipse: [29, 10, 6.5, 4.8], fill: blush, stroke: none}
  - {ellipse: [71, 10, 6.5, 4.8], fill: blush, stroke: none}
nose:
  - {ellipse: [51, 5, 8, 6.6], fill: blush, width: 1.3}
  - {ellipse: [53.5, 2.8, 2.4, 1.5], fill: paper, stroke: none}
top-crown:
  - {path: "M20 56 C2 56 4 42 12 40 C6 30 18 24 26 30 H74 C82 24 94 30 88 40 C96 42 98 56 80 56Z", fill: "#8a5226", width: 1.4}
  - {use: upper-face}
  - {path: "M20 38 L11 11 L32 22 L48 5 L66 21 L87 9 L80 38Z", fill: main, width: 1.4}
  - {circle: [11, 10, 3.8], fill: main, width: 1.3}
  - {circle: [48, 5.5, 3.8], fill: main, width: 1.3}
  - {circle: [87, 8, 3.8], fill: main, width: 1.3}
  - {path: "M17 33 Q50 27 83 33 L82 43 Q50 37 18 43Z", fill: light, width: 1.4}
  - {path: "M49 15 L54 22 L49 28 L44 22Z", fill: paper, width: 1.1}
  - {circle: [32, 36, 2.2], fill: dark, stroke: none}
  - {circle: [50, 35, 2.2], fill: dark, stroke: none}
  - {circle: [68, 36, 2.2], fill: dark, stroke: none}
  - {use: open-eye, at: [38, 59, 1, 0]}
  - {use: open-eye, at: [62, 59, 1, 0]}
  - {path: "M30 48.5 Q37 44 44 47.5 M56 46.5 Q63 42 70 46.5", stroke: "#8a5226", width: 2.2}
top-wizard:
  - {path: "M22 42 Q4 50 3 66 L10 61 L9 69 L22 60Z M78 42 Q96 50 97 66 L90 61 L91 69 L78 60Z", fill: paper, width: 1.3}
  - {use: upper-face}
  - {path: "M24 38 C32 22 38 4 56 2 C68 1 78 7 84 17 C76 14 70 13 66 15 C68 23 73 31 76 38Z", fill: main, width: 1.4}
  - {path: "M3 43 C14 28 86 28 97 43 C86 49 70 43 50 43 C30 43 14 49 3 43Z", fill: main, width: 1.4}
  - {path: "M27 32 Q50 27 73 32", stroke: light, width: 3}
  - {use: star, fill: paper, at: [44, 10, 0.14, 0]}
  - {use: star, fill: paper, at: [60, 19, 0.06, 0]}
  - {use: star, fill: paper, at: [36, 21, 0.05, 0]}
  - {circle: [84, 18, 3.4], fill: light, width: 1.2}
  - {circle: [37.5, 58, 10], fill: paper, width: 2}
  - {circle: [62.5, 58, 10], fill: paper, width: 2}
  - {path: "M47.5 57 Q50 54.5 52.5 57 M27.5 57 L19.5 54 M72.5 57 L80.5 54", width: 1.8}
  - {circle: [40, 58, 3.8], fill: ink, stroke: none}
  - {circle: [65, 58, 3.8], fill: ink, stroke: none}
  - {circle: [41.3, 56.4, 1.3], fill: paper, stroke: none}
  - {circle: [66.3, 56.4, 1.3], fill: paper, stroke: none}
top-viking:
  - {use: upper-face}
  - {path: "M26 36 C4 36 -1 16 9 2 C10 16 18 21 32 21Z", fill: paper, width: 1.4}
  - {path: "M74 36 C96 36 100 20 94 11 L90 15 L87 12 C84 19 78 21 68 21Z", fill: paper, width: 1.4}
  - {path: "M8 26 L15 19 M92 27 L86 21", width: 1}
  - {path: "M18 42 C16 -1 84 -1 82 42Z", fill: main, width: 1.4}
  - {path: "M45 10.2 Q50 9 55 10.2 V38 H45Z", fill: dark, width: 1.2}
  - {path: "M28 29 Q30 20 38 16", stroke: light, width: 2.6}
  - {rect: [15, 35, 70, 10, 4], fill: dark, width: 1.4}
  - {path: "M24 40 H24.1 M37 40 H37.1 M50 40 H50.1 M63 40 H63.1 M76 40 H76.1", stroke: light, width: 3.4}
  - {use: open-eye, at: [38, 59, 1, 0]}
  - {path: "M55 61 Q62 53 70 61", width: 2.2}
  - {path: "M29 49.5 Q37 46 45 49 M56 51 Q63 48 71 52", stroke: "#8a5226", width: 2.6}
top-chef:
  - {use: upper-face}
  - {path: "M24 36 C2 34 6 8 28 12 C34 -2 62 -2 68 10 C92 2 100 32 76 36Z", fill: main, width: 1.4}
  - {rect: [20, 32, 60, 12, 3], fill: light, width: 1.4}
  - {path: "M36 31 Q33 24 35 19 M52 31 V17 M66 31 Q69 24 67 19", stroke: dark, width: 1.4}
  - {use: open-eye, at: [38, 59, 1, 0]}
  - {use: open-eye, at: [62, 59, 1, 0]}
bottom-beard:
  - {use: lower-face}
  - {path: "M19 0 C7 6 8 18 13 22 C5 32 13 43 21 42 C19 54 30 60 37 56 C40 68 54 72 60 60 C72 62 80 52 78 43 C89 42 94 30 87 22 C92 16 92 6 81 0 C80 12 74 17 66 17 H34 C26 17 20 12 19 0Z", fill: main, width: 1.4}
  - {path: "M22 30 Q22 36 27 38 M35 43 Q36 49 41 50 M49 50 Q50 57 54 57 M63 49 Q68 47 68 41 M75 35 Q80 32 79 27", stroke: dark, width: 1.5}
  - {path: "M39 20 H63 C62 39 40 39 39 20Z", fill: "#7a1f2b", width: 1.3}
  - {path: "M44 31 Q51 25 58 31 Q51 37 44 31Z", fill: blush, stroke: none}
  - {path: "M51 10 C40 6 34 20 24 16 C28 28 46 27 51 18 C56 27 74 28 78 15 C68 20 62 6 51 10Z", fill: dark, width: 1.3}
  - {use: nose}
bottom-bow-tie:
  - {path: "M11 58 C14 48 26 44 38 42 H62 C74 44 86 48 89 58 C76 73 24 73 11 58Z", fill: main, width: 1.4}
  - {path: "M34 42 L42 68.8 Q50 69.6 58 68.8 L66 42Z", fill: paper, width: 1.3}
  - {use: lower-face}
  - {path: "M29 17 Q50 22 72 15 C70 44 33 45 29 17Z", fill: "#7a1f2b", width: 1.4}
  - {path: "M40 34 Q50 26 61 33 Q51 41 40 34Z", fill: blush, stroke: none}
  - {path: "M42 19.2 V27 H50 V19.5Z M50 19.5 V27 H58 V18.6Z", fill: paper, width: 1}
  - {path: "M50 54 L27 43 Q22 55 28 66Z M50 54 L73 42 Q79 54 73 65Z", fill: dark, width: 1.4}
  - {path: "M32 51 H32.1 M33 59 H33.1 M40 54.5 H40.1 M68 50 H68.1 M68 58 H68.1 M61 54 H61.1", stroke: paper, width: 3}
  - {rect: [45, 49, 10, 10, 3], fill: light, width: 1.3}
  - {use: nose}
bottom-scarf:
  - {path: "M58 48 L80 42 L92 64 L72 69Z", fill: main, width: 1.4}
  - {path: "M64 57 L84 51 M68.5 64 L88 58.5", stroke: light, width: 2.8}
  - {path: "M17 26 C2 36 8 60 50 60 C92 60 98 36 83 26Z", fill: main, width: 1.4}
  - {path: "M22 34 L14 43 M31 42 L25 52.5 M44 46 L42 57 M57 46 L59 57 M69 42 L75 52.5 M78 34 L86 43", stroke: light, width: 3.2}
  - {use: lower-face}
  - {path: "M46 26 V33 C46 43 61 43 61 32 V24Z", fill: "#ee6a7c", width: 1.3}
  - {path: "M53.5 27 V34", width: 1}
  - {path: "M32 19 Q50 34 69 18 M29.5 21 L34 17 M66.5 16 L71.5 20", width: 1.8}
  - {use: nose}
bottom-ruff:
  - {path: "M18 24 L4 36 L15 41 L10 55 L25 53 L28 67 L41 60 L50 69 L59 60 L72 67 L75 53 L90 55 L85 41 L96 36 L82 24Z", fill: main, width: 1.4}
  - {use: lower-face}
  - {ellipse: [51, 27, 7, 8], fill: "#7a1f2b", width: 1.4}
  - {use: nose}
