# Each picture is 100 by 100.

# Parts of other pictures
goggles:
  - {path: "M9 56 C-4 14 104 14 91 56", width: 10}
  - {path: "M9 56 C-4 14 104 14 91 56", stroke: gold, width: 6.4}
  - {use: goggles-frame, at: [0, 9, 1, 0]}
  - {path: "M19 60 L29 48 M24 65 L36 51 M62 60 L72 48 M67 65 L79 51", stroke: paper, width: 3, at: [0, 2, 1, 0]}
goggles-frame:
  - {path: "M44 48 Q50 42 56 48", width: 7}
  - {path: "M44 48 Q50 42 56 48", stroke: dark, width: 3.6}
  - {rect: [3, 43, 10, 14, 3], fill: dark, width: 1.8}
  - {rect: [87, 43, 10, 14, 3], fill: dark, width: 1.8}
  - {circle: [28.5, 50, 19.5], fill: main, width: 1.8}
  - {circle: [71.5, 50, 19.5], fill: main, width: 1.8}
  - {circle: [28.5, 50, 14], fill: "#bfe6f8", width: 1.5}
  - {circle: [71.5, 50, 14], fill: "#bfe6f8", width: 1.5}
goggles-worn:
  - {rect: [0, 45, 100, 10, 3], fill: gold, width: 1.8}
  - goggles-frame
  - {ellipse: [29.5, 50, 8.6, 9.6], fill: paper, width: 1.2}
  - {ellipse: [70.5, 50, 8.6, 9.6], fill: paper, width: 1.2}
  - {circle: [32.5, 52, 4.8], fill: ink, stroke: none}
  - {circle: [73.5, 52, 4.8], fill: ink, stroke: none}
  - {circle: [34, 50, 1.7], fill: paper, stroke: none}
  - {circle: [75, 50, 1.7], fill: paper, stroke: none}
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

# Cheat cards
reverse-peek:
  - {path: "M0 98 C0 58 44 58 44 98Z", fill: main}
  - {path: "M38 82 L56 84 L72 66", width: 11}
  - {path: "M38 82 L56 84 L72 66", stroke: "#cf9463", width: 7.4}
  - {path: "M30 80 L42 82.5", stroke: main, width: 11}
  - {use: kid-curls-behind, fill: "#4a2c1a", at: [-10, 12, 0.64, 0]}
  - {use: kid-face, fill: "#cf9463", at: [-10, 12, 0.64, 0]}
  - {use: kid-smiling, at: [-10, 12, 0.64, 0]}
  - {use: kid-curls, fill: "#4a2c1a", at: [-10, 12, 0.64, 0]}
  - {use: goggles-worn, at: [-3, 21, 0.5, 0]}
  - {use: little-card, at: [62, 8, 0.56, 10]}
  - {use: kid-hand, fill: "#cf9463", at: [51, 69, 0.28, -50]}
  - {use: tick, at: [78, 72, 0.24, 0]}
shout-out:
  - {path: "M-8 98 C-8 62 40 62 40 98Z", fill: main}
  - {use: kid-bob-behind, fill: "#2b2b3d", at: [-12, 20, 0.58, 0]}
  - {use: kid-face, fill: "#f3c795", at: [-12, 20, 0.58, 0]}
  - {use: kid-cheering, at: [-12, 20, 0.58, 0]}
  - {use: kid-bob, fill: "#2b2b3d", at: [-12, 20, 0.58, 0]}
  - {path: "M32 88 L48 93 L58 80", width: 10}
  - {path: "M32 88 L48 93 L58 80", stroke: "#f3c795", width: 6.6}
  - {path: "M24 86 L36 89", stroke: main, width: 10}
  - {path: "M46 66 L78 55 V90 L46 74Z", fill: gold}
  - {rect: [42, 64, 6, 12, 2.5], fill: dark}
  - {ellipse: [78, 72.5, 5.5, 17.5], fill: main}
  - {use: kid-hand, fill: "#f3c795", at: [41, 87, 0.26, -62]}
  - {path: "M90 65 L99 61 M91 74 H102 M90 83 L99 88", stroke: dark, width: 2.6}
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
  - {use: hand, flip: true, at: [-10, 26, 0.62, -8]}
  - {use: hand, fill: light, at: [48, 18, 0.62, 8]}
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

# The booklet's guide
beaver-body:
  - {path: "M36 88 C18 98 -2 86 2 66 C6 54 22 60 28 70 L38 78Z", fill: "#5d3a20", width: 1.5}
  - {path: "M6 68 L24 88 M12 63 L30 83 M4 78 L18 64 M10 86 L25 71", stroke: "#8a5a34", width: 1.1}
  - {ellipse: [41, 95, 10, 4.4], fill: "#5d3a20", width: 1.5}
  - {ellipse: [65, 95, 10, 4.4], fill: "#5d3a20", width: 1.5}
  - {path: "M70 64 Q84 60 88 46", width: 11}
  - {path: "M70 64 Q84 60 88 46", stroke: "#b9773f", width: 8}
  - {path: "M33 58 C24 76 28 94 52 94 C76 94 80 76 71 58Z", fill: "#b9773f", width: 1.5}
  - {path: "M30 76 L39 74 V60 H44 V68 H60 V60 H65 V74 L74 76 C75 88 68 94 52 94 C36 94 29 88 30 76Z", fill: "#1f6fd0", width: 1.5}
  - {rect: [45, 75, 14, 9, 3], fill: "#6aa5ea", width: 1.1}
  - {circle: [41.5, 70, 1.9], fill: gold, width: 0.8}
  - {circle: [62.5, 70, 1.9], fill: gold, width: 0.8}
  - {circle: [27, 28, 6], fill: "#8a5a34", width: 1.5}
  - {circle: [75, 28, 6], fill: "#8a5a34", width: 1.5}
  - {path: "M28 32 C28 12 74 12 74 32 C84 48 72 62 51 62 C30 62 18 48 28 32Z", fill: "#b9773f", width: 1.5}
  - {path: "M41 51 C43 62 59 62 61 51Z", fill: "#7a1f2b", width: 1.2}
  - {path: "M46 50 V60 Q51 61.5 56 60 V50Z M51 51 V60.6", fill: paper, width: 1.1}
  - {path: "M51 42 C40 37 31 45 36 50 C40 55 49 53 51 49 C53 53 62 55 66 50 C71 45 62 37 51 42Z", fill: "#f3d9b1", width: 1.2}
  - {path: "M45.5 41 Q51 37.5 56.5 41 Q55 46.5 51 46.5 Q47 46.5 45.5 41Z", fill: ink, stroke: none}
  - {ellipse: [41, 33, 4.8, 5.4], fill: paper, width: 1}
  - {ellipse: [61, 33, 4.8, 5.4], fill: paper, width: 1}
  - {circle: [42.4, 33.6, 2.8], fill: ink, stroke: none}
  - {circle: [62.4, 33.6, 2.8], fill: ink, stroke: none}
  - {circle: [43.3, 32.4, 1], fill: paper, stroke: none}
  - {circle: [63.3, 32.4, 1], fill: paper, stroke: none}
  - {path: "M30 22 C29 -3 73 -3 72 22Z", fill: gold, width: 1.5}
  - {rect: [46, 1, 10, 20, 3], fill: "#ffe08a", width: 1.2}
  - {rect: [24, 19.5, 54, 6, 3], fill: gold, width: 1.5}
beaver-paws:    # one raised, and one on his hip
  - {path: "M33 64 Q22 72 33 79", width: 10}
  - {path: "M33 64 Q22 72 33 79", stroke: "#b9773f", width: 7}
  - {circle: [88, 44, 5], fill: "#b9773f", width: 1.5}
beaver:
  - beaver-body
  - {rect: [-8, -15, 16, 15, 0.8], fill: "#46b555", width: 1.5, at: [90, 42, 1, 10]}
  - beaver-paws
beaver-with-card:
  - {use: beaver-body, flip: true}
  - {use: little-card, at: [-9, 13, 0.36, -8]}
  - {use: beaver-paws, flip: true}
beaver-cheering:
  - {path: "M34 64 Q20 60 15 45", width: 11}
  - {path: "M34 64 Q20 60 15 45", stroke: "#b9773f", width: 8}
  - beaver-body
  - {circle: [14.5, 43, 5], fill: "#b9773f", width: 1.5}
  - {circle: [88, 44, 5], fill: "#b9773f", width: 1.5}
  - {ellipse: [41, 33, 5.8, 6.2], fill: "#b9773f", stroke: none}
  - {ellipse: [61, 33, 5.8, 6.2], fill: "#b9773f", stroke: none}
  - {path: "M36.5 35 Q41 28 45.5 35 M56.5 35 Q61 28 65.5 35", width: 1.8}
  - {use: sparkle, fill: gold, at: [3, 17, 0.16, 0]}
  - {use: sparkle, fill: gold, at: [84, 20, 0.13, 0]}
beaver-in-goggles:
  - {use: beaver-body, flip: true}
  - {use: goggles-worn, fill: alert, at: [24, 8, 0.5, 0]}
  - {path: "M-1 42 L12 26 L23 42Z", fill: alert, width: 1.5}
  - {use: beaver-paws, flip: true}

# Settings, which stand on y = 100 behind a tower. They are pale, soft and without outlines, so that none passes for a block.
far-sun:
  - {path: "M50 4 V16 M50 84 V96 M4 50 H16 M84 50 H96 M17 17 L26 26 M74 74 L83 83 M83 17 L74 26 M17 83 L26 74", stroke: "#fdeaa6", width: 7}
  - {circle: [50, 50, 25], fill: "#fdeaa6", stroke: none}
far-bird: [{path: "M4 50 Q28 26 50 56 Q72 26 96 50", stroke: "#b4c9dc", width: 9}]
far-tree:
  - {path: "M45 100 Q49 76 47 50 H54 Q52 76 57 100Z", fill: "#dfd2bd", stroke: none}
  - {path: "M30 62 C10 62 10 38 24 35 C18 16 40 4 51 14 C66 2 86 18 78 35 C94 42 88 64 70 62 C62 72 38 72 30 62Z", fill: main, stroke: none}
far-palm:
  - {path: "M42 100 Q42 60 52 28", stroke: "#e6d5b5", width: 5}
  - {path: "M52 28 Q30 12 12 36 Q32 26 52 28 Q32 30 26 54 Q38 38 52 28 Q70 34 74 56 Q82 32 52 28 Q76 24 92 38 Q80 8 52 28 Q58 10 72 6 Q50 4 52 28 Q46 8 30 8 Q44 16 52 28Z", fill: "#c6e4c2", stroke: none}
far-reeds:
  - {path: "M40 100 Q42 60 34 26 M54 100 Q54 50 60 12 M46 100 Q34 76 18 62 M58 100 Q66 72 82 56", stroke: "#b9dab2", width: 3}
  - {path: "M36 36 L32 18 M58 26 L61 6", stroke: "#dcc8ab", width: 8}
setting-meadow:
  - {use: far-sun, at: [72, 4, 0.24, 0]}
  - {use: cloud, fill: paper, at: [4, 0, 0.36, 0]}
  - {use: cloud, fill: paper, at: [52, 20, 0.26, 0]}
  - {path: "M0 64 Q22 48 48 64 T100 58 V100 H0Z", fill: "#e0f2da", stroke: none}
  - {use: far-tree, fill: "#c9e7c2", at: [-4, 34, 0.32, 0]}
  - {use: far-tree, fill: "#c9e7c2", at: [78, 48, 0.22, 0]}
  - {path: "M0 84 Q30 70 60 82 T100 76 V100 H0Z", fill: "#d3edca", stroke: none}
  - {use: far-bird, at: [40, 10, 0.07, 0]}
setting-pond:
  - {use: cloud, fill: paper, at: [58, -2, 0.38, 0]}
  - {use: cloud, fill: paper, at: [14, 12, 0.26, 0]}
  - {path: "M0 62 Q8 50 18 58 Q28 48 40 60 Q60 66 72 56 Q86 44 100 58 V100 H0Z", fill: "#d9efd3", stroke: none}
  - {path: "M0 78 Q46 68 100 76 V100 H0Z", fill: "#d5edf6", stroke: none}
  - {path: "M18 84 H30 M66 82 H80 M40 92 H52", stroke: paper, width: 1.2}
  - {use: far-reeds, at: [-14, 48, 0.46, 0]}
  - {use: far-reeds, flip: true, at: [72, 52, 0.42, 0]}
  - {use: far-bird, at: [44, 10, 0.08, 0]}
setting-sea:
  - {use: far-sun, at: [5, 4, 0.24, 0]}
  - {use: cloud, fill: paper, at: [58, 0, 0.38, 0]}
  - {use: far-bird, at: [38, 12, 0.09, -8]}
  - {use: far-bird, at: [78, 32, 0.08, 6]}
  - {use: far-bird, at: [12, 38, 0.06, 0]}
  - {path: "M0 62 Q6 67 12.5 62 Q19 67 25 62 Q31 67 37.5 62 Q44 67 50 62 Q56 67 62.5 62 Q69 67 75 62 Q81 67 87.5 62 Q94 67 100 62 V100 H0Z", fill: "#dcf0f9", stroke: none}
  - {path: "M0 82 Q10 89 20 80 Q30 89 40 80 Q50 89 60 80 Q70 89 80 80 Q90 89 100 80 V100 H0Z", fill: "#cde8f6", stroke: none}
setting-street:
  - {use: cloud, fill: paper, at: [50, 12, 0.34, 0]}
  - {path: "M0 68 Q10 54 22 64 Q34 56 44 68 Q58 58 70 66 Q86 52 100 64 V100 H0Z", fill: "#e0efe2", stroke: none}
  - {use: far-tree, fill: "#cfe7cf", at: [70, 42, 0.42, 0]}
  - {path: "M0 100 V90 Q40 80 100 84 V100Z", fill: "#e4e7ee", stroke: none}
  - {path: "M8 90 V36 Q8 26 16 26 Q22 26 22 32", stroke: "#c5cfdf", width: 1.8}
  - {use: drop, fill: "#fdeaa6", at: [17.5, 31, 0.09, 0]}
  - {path: "M0 5 Q50 21 100 3", stroke: "#c5cfdf", width: 0.7}
  - {path: "M8 7.4 Q11 19 17 9.5Z M44 12.5 Q49 23 53 12.5Z M80 8.6 Q87 18 89 6.4Z", fill: "#f8d8d8", stroke: none}
  - {path: "M26 11 Q29 22 35 12Z M62 11.8 Q68 22 71 10.4Z", fill: "#fdeaa6", stroke: none}
setting-room:
  - {path: "M0 0 H100 V100 H0Z", fill: "#fdf5ea", stroke: none}
  - {use: sparkle, fill: "#f5e3cf", at: [30, 8, 0.07, 0]}
  - {use: sparkle, fill: "#f5e3cf", at: [46, 24, 0.07, 0]}
  - {use: sparkle, fill: "#f5e3cf", at: [58, 6, 0.07, 0]}
  - {use: sparkle, fill: "#f5e3cf", at: [24, 36, 0.07, 0]}
  - {use: sparkle, fill: "#f5e3cf", at: [86, 44, 0.07, 0]}
  - {use: sparkle, fill: "#f5e3cf", at: [64, 40, 0.07, 0]}
  - {path: "M0 0 H24 C24 24 16 40 7 48 C12 58 12 68 11 76 Q5 79 0 76Z", fill: "#f9dfdc", stroke: none}
  - {path: "M8 0 Q9 26 3 46 M16 0 Q16 26 5 47 M0 49 H8", stroke: "#f2c9c6", width: 1}
  - {path: "M82 0 V16", stroke: "#dccdbb", width: 0.9}
  - {path: "M82 15 C74 15 76 24 70 28 Q73 31 76 28 Q79 31 82 28 Q85 31 88 28 Q91 31 94 28 C88 24 90 15 82 15Z", fill: "#d3e9e4", stroke: none}
  - {path: "M100 100 Q96 80 84 70 Q84 86 100 100 Q100 74 94 58 Q88 78 100 100Z", fill: "#d3e9cd", stroke: none}
setting-desert:
  - {use: far-sun, at: [6, 4, 0.3, 0]}
  - {use: far-bird, at: [60, 12, 0.08, 0]}
  - {path: "M0 72 Q20 54 46 68 T100 62 V100 H0Z", fill: "#fcf1d6", stroke: none}
  - {use: far-palm, at: [66, 32, 0.4, 0]}
  - {path: "M0 82 Q34 92 60 80 T100 82 V100 H0Z", fill: "#f9e8c2", stroke: none}
setting-snow:
  - {path: "M0 0 H100 V100 H0Z", fill: "#e1ecf8", stroke: none}
  - {path: "M0 68 Q18 50 42 66 T100 58 V100 H0Z", fill: "#f2f7fd", stroke: none}
  - {path: "M0 84 Q34 72 62 84 T100 80 V100 H0Z", fill: paper, stroke: none}
  - {path: "M12 8 V20 M7 11 L17 17 M17 11 L7 17 M84 20 V32 M79 23 L89 29 M89 23 L79 29 M56 5 V13 M52.6 7 L59.4 11 M59.4 7 L52.6 11 M22 36 V44 M18.6 38 L25.4 42 M25.4 38 L18.6 42", stroke: paper, width: 1.2}
  - {path: "M34 12 H34.1 M72 10 H72.1 M42 30 H42.1 M66 34 H66.1 M8 32 H8.1 M92 46 H92.1 M94 8 H94.1 M8 52 H8.1", stroke: paper, width: 2.4}
setting-night:
  - {path: "M0 0 H100 V100 H0Z", fill: "#e6e5f7", stroke: none}
  - {path: "M84 7 C68 8 66 32 84 33 Q90 33 93 28 C80 30 76 14 84 7Z", fill: "#fff6c9", stroke: none}
  - {use: sparkle, fill: paper, at: [8, 8, 0.12, 0]}
  - {use: sparkle, fill: paper, at: [34, 4, 0.07, 0]}
  - {use: sparkle, fill: paper, at: [22, 30, 0.08, 0]}
  - {use: sparkle, fill: paper, at: [56, 16, 0.07, 0]}
  - {use: sparkle, fill: paper, at: [84, 44, 0.09, 0]}
  - {use: sparkle, fill: paper, at: [5, 50, 0.07, 0]}
  - {path: "M0 78 Q24 64 52 78 T100 72 V100 H0Z", fill: "#d9dbf0", stroke: none}
