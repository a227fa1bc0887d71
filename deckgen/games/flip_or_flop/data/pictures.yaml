# Each picture is 100 by 100.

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
