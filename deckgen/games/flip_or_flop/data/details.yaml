# What can be drawn on a tower to make a likeness of it. Nothing here may pass for a block: a shape that stands clear
# of the blocks is round or ragged, and has a fine line of its own colour. art/details.py explains the keys.
# Everything faces right.

# Parts of others
eye:
  - {oval: [0, 0, 4], fill: white, line: black}
  - {oval: [1, 0.3, 2.2], fill: black}
  - {oval: [1.7, -0.6, 0.7], fill: white, line: none}
eyes:
  - {use: eye, by: [-6.5, 0]}
  - {use: eye, by: [6.5, 0]}
smile: [{path: M-5 0 Q0 5 5 0, width: 1.1}]
puff: [{path: M-7 3 A4 4 0 0 1 -5 -4 A5 5 0 0 1 4 -5 A4.5 4.5 0 0 1 7 3 Q0 7 -7 3Z, fill: gainsboro}]
leaves: [{path: M-12 6 A7 7 0 0 1 -10 -7 A9 9 0 0 1 6 -10 A7 7 0 0 1 13 3 A7 7 0 0 1 2 10 A8 8 0 0 1 -12 6Z, fill: "#6cc04a"}]
pane:
  - {path: M-4.5 5 V-2 A4.5 4.5 0 0 1 4.5 -2 V5Z, fill: lightcyan, line: black}
  - {path: M0 -6.5 V5 M-4.5 0 H4.5, width: 0.5}
fire:
  - {path: M0 1 C-9 0 -7 -8 -3 -11 C-2 -14 0 -16 0 -19 C6 -13 10 -1 0 1Z, fill: darkorange}
  - {path: M0 0 C-4 -1 -3 -6 0 -10 C3 -6 4 -1 0 0Z, fill: yellow, line: none}
child:
  - {oval: [0, 0, 7], fill: "#f3c29b"}
  - {path: M-7 -1 C-9 -11 9 -11 7 -1 Q2 -6 -7 -1Z, fill: saddlebrown}
  - {oval: [-2.5, 0.5, 0.9], fill: black}
  - {oval: [2.5, 0.5, 0.9], fill: black}
  - {path: M-2.5 3 Q0 5.5 2.5 3}
bird:
  - {path: M-9 -8 L-4 -5 Q0 -6 1 -9 A3.5 3.5 0 0 1 7 -9 L10 -8 L7 -6.5 Q6 0 -1 0 Q-6 -1 -9 -8Z, fill: dodgerblue}
  - {oval: [4.5, -9, 0.8], fill: black}
note: [{path: M0 0 V-10 Q4 -9 4 -5, width: 1}, {oval: [-2, 0, 2.4, 1.8], fill: black}]
twinkle: [{path: M0 -5 Q1 -1 5 0 Q1 1 0 5 Q-1 1 -5 0 Q-1 -1 0 -5Z, fill: gold}]

# For anything
face:
  - {use: eyes, at: [0.5, 0.25]}
  - {use: smile, at: [0.5, 0.75]}
wheel:
  - {oval: [0, -50, 41], at: [0.5, 1], own: true, line: "#33363d", width: 20}
  - {oval: [0, -50, 29], at: [0.5, 1], own: true, line: silver, width: 6}
window: [{use: pane, at: [0.5, 0.45], size: 1.1}]
windows: [{use: pane, row: 15, at: [0.5, 0.45], size: 0.9}]
many-windows: [{path: M-2 -2.5 H2 V2.5 H-2Z, tile: 8, fill: lightyellow, width: 0.4}]
portholes: [{oval: [0, 0, 3], row: 13, at: [0.5, 0.45], fill: lightcyan, line: dimgray, width: 1.1}]
door:
  - {path: M-5.5 0 V-10 A5.5 5.5 0 0 1 5.5 -10 V0Z, at: [0.5, 1], fill: sienna, line: black}
  - {oval: [3, -6, 0.9], at: [0.5, 1], fill: gold}
bricks: [{oval: [0, 0, 3, 1.8], tile: 10, line: white, width: 0.8}]
flag:
  - {path: M0 2 V-17, at: [0.5, 0], behind: true, width: 0.9}
  - {path: M0 -17 Q4 -19 7 -16 T15 -15 Q11 -10 7 -11 T0 -9Z, at: [0.5, 0], behind: true, fill: crimson}
smoke:
  - {use: puff, at: [0.5, 0], by: [-1, -6], size: 0.65, behind: true}
  - {use: puff, at: [0.5, 0], by: [-13, -12], size: 0.9, behind: true}
  - {use: puff, at: [0.5, 0], by: [-30, -14], size: 1.1, behind: true}
flame: [{use: fire, at: [0.5, 0], size: 0.85, behind: true}]
spots: [{path: M-3 -1 L-1 -3 L2.5 -2 L3 1.5 L-1 3Z, tile: 9, fill: saddlebrown, line: none}]
dots: [{oval: [0, 0, 2.6], tile: 11, fill: white, line: none}]
stripes: [{path: M-1.5 -6 Q2 0 -1 6 L1 6 Q4 0 1.5 -6Z, tile: 7, fill: black, line: none}]
waves: [{path: M-7 3 V-1 Q-2 0 0 -4.5 Q2 0 7 -1 V3, row: 14, reach: 16, whole: true, at: [0.5, 1], fill: "#7cc4f0", line: none}]
road: [{path: M-4 3 H4, row: 14, reach: 12, whole: true, at: [0.5, 1], line: white, width: 1.2}]
hooves: [{path: M0 100 Q0 84 50 84 Q100 84 100 100Z, stretch: true, fill: "#4a3526", line: none}]

# Animals
duck-head:
  - {path: M-8 -3 Q2 -7 13 -3 Q15 0 8 1 Q13 3 10 5 Q0 7 -8 3Z, at: [1, 0.7], behind: true, fill: darkorange}
  - {use: eye, at: [0.35, 0.45]}
duck-body:
  - {path: M-13 -4 Q2 -10 10 -2 Q8 8 -5 5 L-3 3 L-10 1 L-7 -1Z, at: [0.35, 0.35], fill: "#ffe36e"}
  - {path: M3 8 Q-9 4 -10 -9 Q-4 -4 -2 -8 Q2 -2 6 0Z, at: [0, 0.1], behind: true, fill: "#ffe36e"}
  - {use: waves}
swan-head:
  - {path: M-6 -4 Q4 -3 12 5 Q2 4 -6 3Z, at: [1, 0.7], behind: true, fill: darkorange}
  - {path: M-8 -2 Q0 -5 6 2 Q-2 4 -8 -2Z, at: [0.6, 0.55], fill: black}
  - {use: eye, at: [0.4, 0.5], size: 0.7}
swan-body:
  - {path: M20 6 Q18 -16 -4 -18 Q-14 -20 -24 -28 Q-24 -19 -19 -15 L-28 -16 Q-25 -8 -19 -5 L-26 -4 Q-16 10 20 6Z, at: [0.3, 0], behind: true, fill: white, line: gray}
  - {use: waves}
giraffe-head:
  - {path: M0 5 V-8 M6 8 V-7, at: [0.15, 0], behind: true, line: saddlebrown, width: 1.8}
  - {oval: [0, -9, 2.2], at: [0.15, 0], behind: true, fill: saddlebrown}
  - {oval: [6, -8, 2.2], at: [0.15, 0], behind: true, fill: saddlebrown}
  - {path: M2 4 Q-8 4 -10 -4 Q-1 -5 2 0Z, at: [0, 0.15], behind: true, fill: gold}
  - {use: eye, at: [0.35, 0.5], size: 0.85}
giraffe-body:
  - {use: spots}
  - {path: M1 0 Q-7 1 -7 13, at: [0, 0.3], behind: true, line: saddlebrown, width: 1.2}
  - {oval: [-7, 16, 2.2, 4], at: [0, 0.3], behind: true, fill: saddlebrown}
dog-head:
  - {path: M0 0 Q1 10 5 10 Q9 9 6 0Z, at: [0.7, 0.95], behind: true, fill: hotpink}
  - {path: M5 -2 Q-5 -6 -8 5 Q-9 17 -3 16 Q4 12 5 -2Z, at: [0.05, 0.05], fill: saddlebrown}
  - {use: eye, at: [0.48, 0.35]}
  - {oval: [0, 0, 3.6, 3], at: [1, 0.55], fill: black}
dog-body:
  - {path: M2 -7 A3 3 0 1 1 6 -5 H14 A3 3 0 1 1 18 -3.5 A3 3 0 1 1 14 -2 H6 A3 3 0 1 1 2 -3.5 A2 2 0 0 1 2 -7Z, whole: true, at: [0.9, 1], behind: true, fill: ivory, line: gray}
  - {oval: [0, 0, 6, 4], at: [0.3, 0.35], fill: saddlebrown, line: none}
  - {path: M3 4 Q-10 0 -8 -14 Q-3 -5 5 -3Z, at: [0, 0.2], behind: true, fill: saddlebrown}
collar:
  - {path: M0 45 Q50 70 100 50 V72 Q50 92 0 67Z, stretch: true, fill: crimson, line: black}
  - {oval: [0, 2, 2], at: [0.8, 0.8], fill: gold}
cat-face:
  - {use: eyes, at: [0.5, 0.3], size: 0.95}
  - {path: M-2 -1 H2 L0 1.5Z, at: [0.5, 0.72], fill: hotpink}
  - {path: M0 1.5 Q-2 5 -4 3 M0 1.5 Q2 5 4 3 M6 0 L24 -4 M6 1.5 H25 M6 3 L23 7 M-6 0 L-24 -4 M-6 1.5 H-25 M-6 3 L-23 7, at: [0.5, 0.72]}
cat-head:
  - {path: M0 3 Q-1 -8 2 -12 Q8 -8 12 3Z, at: [0, 0], behind: true, fill: sandybrown}
  - {path: M0 3 Q1 -8 -2 -12 Q-8 -8 -12 3Z, at: [1, 0], behind: true, fill: sandybrown}
  - {use: cat-face}
cat-body: [{path: M2 -4 C-16 -2 -16 -18 -11 -25 Q-7 -31 -13 -34, at: [0, 1], behind: true, line: sandybrown, width: 4}]
rabbit-face:
  - {use: eyes, at: [0.5, 0.25], size: 0.85}
  - {path: M-2.5 2 V8 H2.5 V2 M0 2 V8, at: [0.5, 0.68], fill: white, line: black, width: 0.5}
  - {oval: [0, 0, 2.4, 1.8], at: [0.5, 0.68], fill: hotpink}
  - {path: M5 0 L18 -3 M5 2 L18 4 M-5 0 L-18 -3 M-5 2 L-18 4, at: [0.5, 0.68], width: 0.5}
  - {path: M4 -2 Q7 -12 15 -20 Q21 -19 20 -14 Q14 -6 4 -2Z, whole: true, at: [1, 1], behind: true, fill: darkorange}
  - {path: M18 -18 L18 -27 M18 -18 L24 -25 M18 -18 L26 -19, whole: true, at: [1, 1], behind: true, line: forestgreen, width: 1.6}
rabbit-ear: [{path: M50 8 Q88 45 50 92 Q12 45 50 8Z, stretch: true, fill: pink, line: none}]
horse-head:
  - {path: M-2 3 Q-3 -7 2 -10 Q6 -4 6 4Z, at: [0.2, 0], behind: true, fill: peru}
  - {path: M8 -2 Q-8 -6 -9 6 L-14 9 L-10 13 L-15 18 L-10 21 L-14 28 Q-2 28 6 22Z, at: [0, 0], behind: true, fill: "#4a3526"}
  - {path: M72 35 V100 M72 75 L10 90, stretch: true, line: crimson, width: 1.1}
  - {use: eye, at: [0.35, 0.42], size: 0.85}
horse-body:
  - {path: M2 0 Q-14 -5 -15 12 Q-15 22 -20 28 Q-6 27 -5 13 Q-4 6 2 5Z, at: [0, 0.1], behind: true, fill: "#4a3526"}
  - {path: M-9 -4 Q0 2 8 -3 Q8 8 0 8 Q-8 8 -9 -4Z, at: [0.3, 0], fill: sienna}
zebra-body:
  - {use: stripes}
  - {path: M1 0 Q-7 1 -7 13, at: [0, 0.3], behind: true, width: 1.2}
  - {oval: [-7, 16, 2.2, 4], at: [0, 0.3], behind: true, fill: black}
zebra-head:
  - {path: M0 3 Q-1 -7 3 -9 Q7 -4 7 4Z, at: [0.15, 0], behind: true, fill: white, line: black}
  - {path: M0 0 H-7 M0 5 H-7 M0 10 H-7 M0 15 H-7 M0 20 H-6, at: [0, 0.1], behind: true, width: 2.2}
  - {use: stripes}
  - {use: eye, at: [0.45, 0.4], size: 0.85}
camel-head:
  - {oval: [0, -2, 2.4, 4], at: [0.1, 0], behind: true, fill: tan}
  - {use: eye, at: [0.4, 0.45], size: 0.85}
  - {path: M0 0 Q-4 2 -8 0, at: [0.95, 0.8]}
camel-body:
  - {path: M-22 3 Q-20 -20 -11 -19 Q-4 -18 -2 -5 Q1 -19 8 -18 Q16 -17 17 3Z, at: [0.33, 0], behind: true, fill: burlywood}
  - {path: M-3 0 H3 L0 6Z, row: 6, at: [0.5, 0], fill: crimson, line: none}
  - {path: M1 0 Q-6 2 -5 14, at: [0, 0.3], behind: true, line: peru, width: 1.6}
elephant-head:
  - {path: M4 -10 C-24 -22 -28 10 -10 17 Q2 20 5 6Z, at: [0.15, 0.4], fill: "#b9c1cc"}
  - {path: M0 -5 C-16 -12 -18 6 -8 10Z, at: [0.15, 0.4], fill: pink, line: none}
  - {use: eye, at: [0.68, 0.35], size: 0.85}
  - {path: M-4 -3 Q6 3 15 -4 Q11 8 -4 2Z, at: [1, 0.95], fill: ivory, line: gray}
trunk:
  - {path: M0 20 H100 M0 35 H100 M0 50 H100 M0 65 H100, stretch: true, width: 0.5}
  - {path: M-2 -5 Q12 -2 11 -16, at: [1, 1], behind: true, line: "#b9c1cc", width: 6}
  - {path: M11 -21 V-29 M8 -21 L4 -27 M14 -21 L18 -27, at: [1, 1], behind: true, line: dodgerblue, width: 1.2}
shell: [{path: M50 55 C58 55 58 68 48 68 C32 68 32 40 50 40 C76 40 76 82 48 84 C14 84 14 22 52 20 C84 22 90 60 88 90, stretch: true, width: 1.3}]
snail-head:
  - {path: M-2 4 L-6 -11 M3 4 L7 -11, at: [0.5, 0], behind: true, width: 1.2}
  - {use: eyes, at: [0.5, 0], by: [0, -13], size: 0.9}
  - {use: smile, at: [0.5, 0.6], size: 0.7}
tortoise-shell: [{path: M-4 0 L-2 -3.5 H2 L4 0 L2 3.5 H-2Z, tile: 9.5, fill: "#8a6d3b", line: black, width: 0.5}]
small-head:
  - {use: eye, at: [0.45, 0.35], size: 0.8}
  - {path: M0 0 Q-4 2 -8 -1, at: [0.92, 0.82]}
crocodile-head:
  - {use: eyes, at: [0.2, 0], by: [0, -3], size: 0.85}
  - {path: M-2.5 0 L0 5 L2.5 0Z, row: 5, at: [0.5, 0.55], fill: white, line: black, width: 0.4}
  - {oval: [0, -1, 2.4], at: [0.9, 0], behind: true, fill: forestgreen}
spikes: [{path: M-4.5 2 Q-3 -4 0 -8 Q3 -4 4.5 2Z, row: 9, at: [0.5, 0], behind: true, fill: forestgreen}]
crocodile-body:
  - {use: spikes}
  - {path: M2 0 Q-12 0 -19 -14 Q-8 -7 2 -9Z, at: [0, 1], behind: true, fill: forestgreen}
dinosaur-head:
  - {path: M0 -4 Q-5 -3 -8 0 Q-5 3 0 4 M0 6 Q-5 7 -8 10 Q-5 13 0 14, at: [0, 0.3], behind: true, fill: forestgreen}
  - {use: eye, at: [0.3, 0.35]}
  - {path: M-2 0 L0 4 L2 0Z, row: 4.5, at: [0.5, 0.95], fill: white, line: black, width: 0.4}
whale-head:
  - {path: M0 2 Q0 -14 -9 -15 Q-14 -15 -15 -10 M0 2 Q0 -14 9 -15 Q14 -15 15 -10 M0 0 V-21, at: [0.45, 0], behind: true, line: dodgerblue, width: 2}
  - {use: eye, at: [0.68, 0.35]}
  - {path: M0 0 Q-12 5 -22 -1, at: [1, 0.72], width: 1.1}
  - {use: waves}
flukes: [{path: M0 4 Q-16 0 -15 -13 Q-5 -12 0 -5 Q5 -12 15 -13 Q16 0 0 4Z, at: [0.5, 0], behind: true, fill: steelblue}]
fish-head:
  - {use: eye, at: [0.55, 0.3]}
  - {path: M-1 -4 Q7 -7 5 0 Q7 7 -1 4Z, at: [1, 0.6], behind: true, fill: tomato}
  - {oval: [10, -10, 2], at: [1, 0.4], behind: true, fill: white, line: dodgerblue}
  - {oval: [14, -19, 3], at: [1, 0.4], behind: true, fill: white, line: dodgerblue}
fish-body:
  - {path: M2 -4 Q-4 0 2 4, tile: 8, width: 0.6}
  - {path: M-14 2 Q-14 -14 -18 -16 Q4 -16 12 2Z, at: [0.55, 0], behind: true, fill: darkorange}
fin: [{path: M4 0 Q-6 -18 -18 -18 Q-10 0 -18 16 Q-6 16 4 0Z, at: [0, 0.5], behind: true, fill: darkorange}]
crab-body:
  - {path: M-4 2 V-8 M4 2 V-8, at: [0.5, 0], behind: true, width: 1.2}
  - {use: eyes, at: [0.5, 0], by: [0, -9], size: 0.8}
  - {use: smile, at: [0.5, 0.5]}
  - {path: M8 -12 L-9 -14 L-14 0 M8 -8 L-5 -8 L-8 0, whole: true, at: [0.1, 1], behind: true, line: tomato, width: 2}
  - {path: M-8 -12 L9 -14 L14 0 M-8 -8 L5 -8 L8 0, whole: true, at: [0.9, 1], behind: true, line: tomato, width: 2}
pincer: [{path: M0 3 C-13 0 -11 -15 -3 -18 Q-5 -9 0 -7 Q5 -9 3 -18 C11 -15 13 0 0 3Z, at: [0.5, 0], behind: true, fill: tomato}]
owl-face:
  - {path: M0 3 Q-3 -5 -5 -10 Q4 -7 10 3Z, at: [0, 0], behind: true, fill: sienna}
  - {path: M0 3 Q3 -5 5 -10 Q-4 -7 -10 3Z, at: [1, 0], behind: true, fill: sienna}
  - {oval: [-9, 0, 9], at: [0.5, 0.4], fill: gold}
  - {oval: [9, 0, 9], at: [0.5, 0.4], fill: gold}
  - {use: eyes, at: [0.5, 0.4], size: 1.4}
  - {path: M-3 6 H3 L0 14Z, at: [0.5, 0.4], fill: darkorange}
feathers:
  - {path: M-3 -1 Q0 4 3 -1, tile: 8, width: 0.6}
  - {path: M2 0 Q-13 4 -8 26 Q0 22 2 14Z, at: [0, 0], behind: true, fill: sienna}
  - {path: M-2 0 Q13 4 8 26 Q0 22 -2 14Z, at: [1, 0], behind: true, fill: sienna}
hen-head:
  - {path: M-8 4 Q-13 -8 -5 -6 Q-4 -15 1 -8 Q7 -13 6 -4 Q12 -4 6 6Z, at: [0.4, 0], behind: true, fill: crimson}
  - {path: M-8 -4 L8 0 L-8 4Z, at: [1, 0.6], behind: true, fill: gold}
  - {oval: [0, 5, 2.6, 4.5], at: [1, 0.8], fill: crimson}
  - {use: eye, at: [0.45, 0.5], size: 0.8}
hen-body:
  - {path: M4 6 Q-16 4 -17 -8 Q-10 -8 -7 -4 Q-13 -14 -8 -20 Q-1 -14 0 -7 Q2 -15 7 -16Z, at: [0, 0], behind: true, fill: sienna}
  - {path: M-10 -3 Q2 -8 9 -1 Q4 9 -10 -3Z, at: [0.4, 0.45], fill: wheat}
  - {oval: [-6, -6, 4.5, 6], whole: true, at: [0, 1], behind: true, fill: ivory, line: gray}
flamingo-head:
  - {path: M-6 -4 Q10 -6 10 11 Q5 3 -6 3Z, at: [1, 0.6], behind: true, fill: pink}
  - {path: M6 0 Q10 3 10 11 Q7 6 3 4Z, at: [1, 0.6], fill: black}
  - {use: eye, at: [0.4, 0.5], size: 0.7}
flamingo-body: [{path: M14 -2 Q4 -18 -12 -8 Q-20 -2 -28 0 L-20 3 L-24 7 Q0 12 14 -2Z, at: [0.35, 0], fill: hotpink}]
penguin-head:
  - {use: eyes, at: [0.5, 0.35], size: 0.85}
  - {path: M-4 0 H4 L0 6Z, at: [0.5, 0.72], fill: darkorange}
penguin-body:
  - {path: M2 0 Q-14 8 -14 28 Q-4 22 2 16Z, at: [0, 0], behind: true, fill: "#2b2f3a"}
  - {path: M-2 0 Q14 8 14 28 Q4 22 -2 16Z, at: [1, 0], behind: true, fill: "#2b2f3a"}
  - {path: M50 8 C95 8 95 95 50 95 C5 95 5 8 50 8Z, stretch: true, line: white, width: 3}
  - {oval: [-8, -2, 7, 3], at: [0.5, 1], fill: darkorange}
  - {oval: [8, -2, 7, 3], at: [0.5, 1], fill: darkorange}
deer-face:
  - {use: eye, at: [0.45, 0.4], size: 0.85}
  - {oval: [0, 0, 4], at: [1, 0.45], fill: red}
deer-head:
  - {path: M0 3 Q-2 -10 -12 -18 M-3 -7 L-12 -7 M-7 -13 L-5 -21 M5 3 Q7 -10 15 -18 M7 -7 L16 -7 M11 -13 L8 -21, at: [0.25, 0], behind: true, line: saddlebrown, width: 2}
  - {use: deer-face}
pig-head:
  - {path: M0 3 Q-3 -8 2 -11 Q9 -6 10 3Z, at: [0.1, 0], behind: true, fill: pink}
  - {use: eye, at: [0.4, 0.3], size: 0.85}
  - {oval: [0, 0, 6, 7], at: [1, 0.55], fill: lightpink}
  - {oval: [-2, 0, 0.9, 2], at: [1, 0.55], fill: black}
  - {oval: [2, 0, 0.9, 2], at: [1, 0.55], fill: black}
pig-body: [{path: M1 0 Q-8 2 -9 -4 Q-9 -9 -5 -7 Q-2 -3 -8 -1 Q-14 0 -15 -7, at: [0, 0.3], behind: true, line: hotpink, width: 1.6}]
cow-head:
  - {path: M2 2 Q-8 0 -6 -10 Q-2 -4 6 -2Z, at: [0.1, 0], behind: true, fill: ivory, line: gray}
  - {path: M-2 2 Q8 0 6 -10 Q2 -4 -6 -2Z, at: [0.9, 0], behind: true, fill: ivory, line: gray}
  - {use: eyes, at: [0.5, 0.25], size: 0.8}
  - {oval: [0, 0, 10, 5.5], at: [0.5, 0.95], fill: lightpink}
  - {path: M-4 -1 V1 M4 -1 V1, at: [0.5, 0.95], width: 1.6}
cow-body:
  - {path: M-5 -2 Q-3 -7 2 -4 Q8 -3 5 2 Q3 7 -2 4 Q-8 3 -5 -2Z, tile: 19, fill: black, line: none}
  - {path: M-7 -1 Q-7 6 -4 6 V10 H-2 V7 H2 V10 H4 V6 Q7 6 7 -1Z, at: [0.45, 1], behind: true, fill: lightpink}
  - {path: M1 0 Q-7 1 -7 13, at: [0, 0.2], behind: true, width: 1.2}
  - {oval: [-7, 16, 2.2, 4], at: [0, 0.2], behind: true, fill: black}
sheep-head:
  - {oval: [-4, 3, 6, 2.6], at: [0, 0.2], fill: dimgray}
  - {use: puff, at: [0.4, 0], by: [0, -2]}
  - {use: eye, at: [0.65, 0.45], size: 0.8}
wool:
  - {oval: [0, -1, 7], row: 10, reach: 4, at: [0.5, 0], behind: true, fill: white, line: gray}
  - {oval: [0, 1, 7], row: 10, reach: 4, at: [0.5, 1], behind: true, fill: white, line: gray}
  - {oval: [-4, 0, 8], at: [0, 0.5], behind: true, fill: white, line: gray}
  - {path: M0 0 Q3 0 2 2 Q-3 4 -3 -1 Q-1 -5 4 -3, tile: 11, line: white, width: 1.3}
lion-head:
  - {path: M0 -25 L6 -19 L15 -21 L17 -12 L25 -8 L21 0 L25 9 L17 12 L15 21 L6 19 L0 25 L-6 19 L-15 21 L-17 12 L-25 9 L-21 0 L-25 -8 L-17 -12 L-15 -21 L-6 -19Z, at: [0.5, 0.5], size: 1.15, behind: true, fill: chocolate}
  - {use: cat-face}
lion-body:
  - {path: M1 0 Q-12 2 -11 -13, at: [0, 0.3], behind: true, line: goldenrod, width: 1.8}
  - {oval: [-11, -16, 3, 4.5], at: [0, 0.3], behind: true, fill: chocolate}
mouse-head:
  - {oval: [0, -6, 9], at: [0.1, 0], behind: true, fill: silver}
  - {oval: [0, -6, 5.5], at: [0.1, 0], behind: true, fill: pink, line: none}
  - {oval: [0, -6, 8], at: [0.75, 0], behind: true, fill: silver}
  - {use: eye, at: [0.55, 0.4], size: 0.8}
  - {path: M0 0 L11 -6 M0 0 H12 M0 0 L11 6, at: [1, 0.7], width: 0.5}
  - {oval: [0, 0, 2.6], at: [1, 0.7], fill: hotpink}
mouse-body: [{path: M1 -3 C-18 0 -4 -18 -14 -22 Q-20 -24 -20 -17, at: [0, 1], behind: true, line: hotpink, width: 1.4}]
bear-head:
  - {oval: [2, -2, 6.5], at: [0, 0], behind: true, fill: peru}
  - {oval: [-2, -2, 6.5], at: [1, 0], behind: true, fill: peru}
  - {use: eyes, at: [0.5, 0.25], size: 0.8}
  - {oval: [0, 0, 6.5, 5], at: [0.5, 0.78], fill: wheat}
  - {oval: [0, -1.5, 2.4, 1.7], at: [0.5, 0.78], fill: black}
  - {path: M-3 2 Q0 4 3 2, at: [0.5, 0.78]}
bear-body:
  - {oval: [-4, 0, 9, 5.5], at: [0, 0.25], behind: true, fill: peru}
  - {oval: [4, 0, 9, 5.5], at: [1, 0.25], behind: true, fill: peru}
  - {path: M0 0 L-7 -4 V4Z M0 0 L7 -4 V4Z, at: [0.5, 0.08], fill: crimson}
frog-head:
  - {oval: [-11, -3, 7.5], at: [0.5, 0], behind: true, fill: yellowgreen}
  - {oval: [11, -3, 7.5], at: [0.5, 0], behind: true, fill: yellowgreen}
  - {use: eye, at: [0.5, 0], by: [-11, -4], size: 1.15}
  - {use: eye, at: [0.5, 0], by: [11, -4], size: 1.15}
  - {path: M10 45 Q50 100 90 45, stretch: true, width: 1.2}
  - {path: M6 -12 Q-16 -26 -12 -10 Q-9 -4 -4 -2 H-17, whole: true, at: [0, 1], behind: true, line: yellowgreen, width: 4.5}
  - {path: M-6 -12 Q16 -26 12 -10 Q9 -4 4 -2 H17, whole: true, at: [1, 1], behind: true, line: yellowgreen, width: 4.5}
snake-head:
  - {path: M-1 0 H8 L13 -3 M8 0 L13 3, at: [1, 0.7], behind: true, line: crimson, width: 1.2}
  - {use: eye, at: [0.6, 0.25], size: 0.9}
scales: [{path: M-3 0 L0 -3 L3 0 L0 3Z, tile: 8, fill: darkgreen, line: none}]
snake-tail:
  - {use: scales}
  - {path: M2 0 C-14 2 -8 -14 -19 -18 C-4 -18 -8 -6 2 -8Z, at: [0, 1], behind: true, fill: yellowgreen}
bug-head:
  - {path: M-2 3 Q-3 -8 -8 -11 M3 3 Q4 -8 9 -11, at: [0.5, 0], behind: true, width: 1}
  - {oval: [-8, -12, 2], at: [0.5, 0], behind: true, fill: crimson}
  - {oval: [9, -12, 2], at: [0.5, 0], behind: true, fill: crimson}
  - {use: face, size: 0.75}
caterpillar-body:
  - {oval: [0, -1, 7], row: 12, at: [0.5, 0], behind: true, fill: yellowgreen}
  - {path: M0 -3 V2 H3, row: 7, at: [0.5, 1], width: 1.3}
butterfly-body:
  - {path: M0 0 C-20 -40 -56 -26 -36 -2 C-52 22 -18 34 0 4 C18 34 52 22 36 -2 C56 -26 20 -40 0 0Z, at: [0.5, 0.35], behind: true, fill: orchid}
  - {oval: [-28, -13, 5.5], at: [0.5, 0.35], behind: true, fill: gold}
  - {oval: [28, -13, 5.5], at: [0.5, 0.35], behind: true, fill: gold}
  - {oval: [-27, 12, 4], at: [0.5, 0.35], behind: true, fill: white}
  - {oval: [27, 12, 4], at: [0.5, 0.35], behind: true, fill: white}
prickles:
  - {path: M-3 3 L-6 -13 L3 3Z, row: 5, at: [0.5, 0], behind: true, fill: saddlebrown}
  - {path: M2 0 L-13 -8 L-2 4 L-15 3 L-2 9 L-13 14 L2 14Z, at: [0, 0.05], behind: true, fill: saddlebrown}
  - {path: M2 3 L-2 -3, tile: 7, line: saddlebrown, width: 1.1}
snout:
  - {use: eye, at: [0.35, 0.35], size: 0.8}
  - {oval: [1, 0, 2.8], at: [1, 0.7], fill: black}

# People
person-head:
  - {path: M-13 8 Q-18 -10 -4 -8 Q2 -14 7 -8 Q18 -9 13 8Z, at: [0.5, 0], behind: true, fill: saddlebrown}
  - {use: face, size: 0.8}
hands:
  - {path: M2 0 H-5 M-4 0 L-9 -4 M-4 0 H-10 M-4 0 L-9 4, at: [0, 0.5], behind: true, line: "#d9a273", width: 2.2}
  - {path: M-2 0 H5 M4 0 L9 -4 M4 0 H10 M4 0 L9 4, at: [1, 0.5], behind: true, line: "#d9a273", width: 2.2}
buttons: [{oval: [0, 0, 1.7], at: [0.5, 0.18], fill: black}, {oval: [0, 0, 1.7], at: [0.5, 0.82], fill: black}]
robot-head:
  - {path: M0 2 V-3 L3 -5 L-3 -8 L0 -11, at: [0.5, 0], behind: true, width: 1}
  - {oval: [0, -13, 2.6], at: [0.5, 0], behind: true, fill: red}
  - {oval: [-6, 0, 3.6], at: [0.5, 0.3], fill: cyan, line: black}
  - {oval: [6, 0, 3.6], at: [0.5, 0.3], fill: cyan, line: black}
  - {path: M-6 -1.5 H6 V1.5 H-6Z M-3 -1.5 V1.5 M0 -1.5 V1.5 M3 -1.5 V1.5, at: [0.5, 0.8], fill: white, line: black, width: 0.5}
robot-body:
  - {oval: [0, 0, 3.4], at: [0.22, 0.4], fill: white, line: black}
  - {path: M0 0 L2 -2, at: [0.22, 0.4]}
  - {oval: [0, 0, 1.8], at: [0.8, 0.3], fill: red, line: black}
  - {oval: [0, 0, 1.8], at: [0.8, 0.7], fill: lime, line: black}
  - {path: M1 0 H-7 V8 M-11 15 A4.5 4.5 0 1 1 -3 15, at: [0, 0.25], behind: true, line: gray, width: 2.4}
  - {path: M-1 0 H7 V8 M11 15 A4.5 4.5 0 1 0 3 15, at: [1, 0.25], behind: true, line: gray, width: 2.4}
snowman-head:
  - {oval: [-4, 0, 1.8], at: [0.5, 0.28], fill: black}
  - {oval: [5, 0, 1.8], at: [0.5, 0.28], fill: black}
  - {path: M0 -2.5 L19 1 L0 2.5Z, at: [0.55, 0.58], fill: darkorange}
  - {path: M-12 0 H12 M-6 0 Q-8 -8 -6 -12 H6 Q8 -8 6 0, at: [0.5, 0], behind: true, fill: black, width: 2}
  - {path: M-12 0 Q0 4 12 0 M8 2 L11 13, at: [0.5, 1], line: crimson, width: 3.6}
snowman-body:
  - {oval: [0, 0, 25], at: [0.5, 0.5], behind: true, fill: white, line: lightsteelblue}
  - {path: M1 0 L-20 -12 M-14 -8 L-15 -17 M-14 -8 L-22 -5, at: [0, 0.3], behind: true, line: saddlebrown, width: 1.5}
  - {path: M-1 0 L20 -12 M14 -8 L15 -17 M14 -8 L22 -5, at: [1, 0.3], behind: true, line: saddlebrown, width: 1.5}
  - {use: buttons}
angel-head:
  - {oval: [0, -9, 10, 3], at: [0.5, 0], line: goldenrod, width: 2}
  - {use: face, size: 0.7}
wings:
  - {path: M0 4 Q-12 -16 -34 -20 Q-34 -10 -28 -6 Q-30 2 -21 4 Q-20 12 -10 11Z, at: [0.3, 0], behind: true, fill: white, line: gray}
  - {path: M0 4 Q12 -16 34 -20 Q34 -10 28 -6 Q30 2 21 4 Q20 12 10 11Z, at: [0.7, 0], behind: true, fill: white, line: gray}
wizard-head:
  - {path: M-8 0 Q0 3 8 0 Q8 14 0 22 Q-8 14 -8 0Z, at: [0.5, 0.7], fill: white, line: gray}
  - {use: eyes, at: [0.5, 0.3], size: 0.7}
stars: [{use: twinkle, tile: 13, size: 0.6}]
wand:
  - {use: twinkle, at: [0.5, 0], by: [0, -8], size: 1.6}
  - {use: twinkle, at: [0.5, 0], by: [9, -17], size: 0.7}
rider: [{use: child, at: [0.5, 0], by: [0, -6]}]
monster-head:
  - {path: M0 3 Q-8 -4 -4 -14 Q-1 -5 8 0Z, at: [0.05, 0], behind: true, fill: orchid}
  - {path: M0 3 Q8 -4 4 -14 Q1 -5 -8 0Z, at: [0.95, 0], behind: true, fill: orchid}
  - {use: eye, at: [0.5, 0.15], size: 1.7}
  - {path: M-12 0 H12 Q0 14 -12 0Z, at: [0.5, 0.72], fill: darkred, line: black}
  - {path: M-9 0 L-6 5 L-3 0 M3 0 L6 5 L9 0, at: [0.5, 0.72], fill: white, width: 0.3}

# Vehicles
windscreen: [{path: M10 80 L18 18 H46 V80Z M54 80 V18 H78 L90 80Z, stretch: true, fill: lightcyan, line: black}]
cab: [{path: M25 55 V15 H70 Q85 20 88 55Z, stretch: true, fill: lightcyan, line: black}]
car-body:
  - {oval: [0, 0, 2.2, 3], at: [1, 0.4], fill: yellow, line: black}
  - {use: puff, at: [0, 0.8], by: [-8, 0], size: 0.6, behind: true}
  - {use: road}
siren:
  - {path: M-4 1 Q-4 -7 0 -7 Q4 -7 4 1Z, at: [0.5, 0], behind: true, fill: deepskyblue}
  - {path: M0 -10 V-17 M-7 -8 L-12 -13 M7 -8 L12 -13 M-9 -2 H-15 M9 -2 H15, at: [0.5, 0], behind: true, line: dodgerblue, width: 1.4}
police-body:
  - {path: M-3 -3 H0 V0 H-3Z M0 0 H3 V3 H0Z, row: 6, at: [0.5, 0.5], fill: navy, line: none}
  - {use: car-body}
siren-cab: [{use: siren}, {use: cab}]
first-aid:
  - {oval: [0, 0, 10], at: [0.35, 0.5], fill: white, line: black}
  - {path: M-6.5 0 H6.5 M0 -6.5 V6.5, at: [0.35, 0.5], line: crimson, width: 4}
fire-ladder:
  - {path: M-24 0 L24 -22 M-21 5 L27 -17 M-16 -4 L-13 1 M-8 -7 L-5 -2 M0 -11 L3 -6 M8 -15 L11 -10 M16 -18 L19 -13, at: [0.5, 0], by: [0, -3], behind: true, line: dimgray, width: 1.4}
  - {oval: [0, 0, 4.5], at: [0.25, 0.5], fill: white, line: crimson, width: 1.8}
  - {use: fire, at: [1, 0], by: [24, -16], size: 0.9, behind: true}
passengers: [{use: child, row: 17, at: [0.5, 0], by: [0, -5], size: 0.75, behind: true}, {use: car-body}]
bus-windows: [{path: M-4.5 -4 H4.5 V4 H-4.5Z, tile: 13, fill: lightcyan, line: black, width: 0.5}, {use: car-body}]
engine:
  - {path: M0 -2 Q8 -8 1 -14, at: [1, 0.9], behind: true, fill: dimgray}
  - {path: M-7 1 H7 M0 1 V4, row: 7, reach: 14, whole: true, at: [0.5, 1], line: saddlebrown, width: 1.4}
engine-wheels:
  - {use: wheel, row: 19, size: 0.62}
  - {use: engine}
big-wheel:
  - {oval: [0, -21, 18], at: [0.5, 1], line: "#33363d", width: 7}
  - {path: M0 -36 V-6 M-15 -21 H15 M-11 -32 L11 -10 M11 -32 L-11 -10, at: [0.5, 1], line: gold, width: 1.3}
tracks:
  - {path: M8 0 H92 Q104 50 92 100 H8 Q-4 50 8 0Z, stretch: true, line: "#33363d", width: 2.6}
  - {oval: [0, 0, 3.4], row: 10, at: [0.5, 0.5], fill: gray, line: black}
scoop:
  - {path: M-2 0 L14 -18 L26 -4, at: [1, 0.4], behind: true, line: goldenrod, width: 4}
  - {path: M26 -5 Q36 6 24 14 L21 10 L18 13 L16 9 L13 10Z, at: [1, 0.4], behind: true, fill: dimgray}
  - {use: cab}
jib:
  - {path: M-5 -3 L0 3 L5 -3, row: 10, at: [0.5, 0.5], width: 0.8}
  - {path: M0 -1 V24 M0 24 V28 A3.5 3.5 0 1 1 -3.5 31.5, at: [0.95, 1], behind: true, width: 1.2}
girders: [{path: M-4 -4 L4 4 M4 -4 L-4 4, tile: 8, width: 0.6}]
handlebars: [{path: M-10 -7 Q-6 -1 0 -1 Q6 -1 10 -7, at: [0.5, 0], behind: true, width: 2.4}]
hull: [{use: portholes}, {use: waves}]
sail:
  - {path: M2 -8 Q28 6 25 26 Q13 23 2 26Z, at: [0.5, 0], behind: true, fill: white, line: gray}
  - {path: M-2 0 Q-19 10 -19 26 Q-10 23 -2 26Z, at: [0.5, 0], behind: true, fill: mistyrose, line: gray}
  - {use: flag, size: 0.8}
pirate-flag:
  - {path: M0 2 V-24, at: [0.5, 0], behind: true, width: 1}
  - {path: M0 -25 Q6 -28 11 -25 T23 -25 Q21 -17 23 -9 Q17 -6 11 -9 T0 -9Z, at: [0.5, 0], behind: true, fill: black}
  - {oval: [11, -19, 3.4], at: [0.5, 0], fill: white, line: none}
  - {path: M6 -15 L16 -11 M16 -15 L6 -11, at: [0.5, 0], line: white, width: 1.1}
  - {path: M9.6 -19.5 V-19 M12.4 -19.5 V-19, at: [0.5, 0], width: 1.3}
submarine-hull:
  - {use: portholes, size: 1.3}
  - {path: M0 0 H-5 C-13 -14 -2 -14 -5 0 C-13 14 -2 14 -5 0, at: [0, 0.5], behind: true, fill: gray}
  - {oval: [-6, -20, 2.2], at: [0, 0], behind: true, fill: white, line: dodgerblue}
  - {oval: [0, -29, 3.2], at: [0, 0], behind: true, fill: white, line: dodgerblue}
  - {path: M-7 0 Q-3 -5 0 0 T7 0, row: 14, reach: 16, whole: true, at: [0.5, 0], by: [0, -8], behind: true, line: dodgerblue, width: 1.2}
periscope: [{path: M0 2 V-11 Q0 -15 4 -15 H8, at: [0.5, 0], behind: true, line: dimgray, width: 3}]
rocket-body: [{oval: [0, 0, 5], at: [0.5, 0.25], fill: lightcyan, line: dimgray, width: 1.6}]
rocket-nose:
  - {path: M-4 100 Q10 -30 50 -90 Q90 -30 104 100Z, stretch: true, behind: true, fill: tomato}
  - {use: rocket-body, by: [0, 4]}
blast:
  - {use: fire, row: 11, at: [0.5, 1], by: [0, 4], size: 0.7}
  - {use: puff, whole: true, at: [0, 1], by: [-8, -6], size: 1.3, behind: true}
  - {use: puff, whole: true, at: [1, 1], by: [8, -6], size: 1.3, behind: true}
plane-body:
  - {path: M10 0 Q-4 -26 -14 -27 Q-12 -12 -8 0Z, at: [0.55, 0.1], behind: true, fill: silver}
  - {use: portholes, size: 0.7}
  - {path: M10 0 Q-4 18 -16 20 Q-12 8 -8 0Z, at: [0.55, 0.7], fill: silver}
  - {path: M0 0 H4 C-1 -22 9 -22 4 0 C-1 22 9 22 4 0, at: [1, 0.5], behind: true, fill: dimgray}
rotor:
  - {path: M0 0 C-20 -6 -44 -4 -44 0 C-44 3 -20 3 0 0 C20 -6 44 -4 44 0 C44 3 20 3 0 0Z, at: [0.5, 0], by: [0, -3], behind: true, fill: dimgray}
  - {path: M-36 -10 Q0 -17 36 -10, at: [0.5, 0], behind: true, line: gray}
tail-rotor: [{path: M-8 -8 L8 8 M8 -8 L-8 8, at: [0.5, 0.15], line: dimgray, width: 2}, {oval: [0, 0, 12], at: [0.5, 0.15], line: gray}]
pram-body:
  - {path: M1 0 L-10 -16 H-17, at: [0, 0.3], behind: true, line: dimgray, width: 2}
  - {use: child, at: [0.45, 0], by: [0, -5], behind: true}
hood: [{path: M100 100 L0 60 M100 100 L20 10 M100 100 L65 0, stretch: true}]

# Buildings
tiles: [{path: M-3 -1 Q0 4 3 -1, tile: 6.5, width: 0.5}]
roof-tiles: [{use: tiles}, {use: smoke, by: [10, 4], size: 0.7}]
thatch:
  - path: >-
      M-16 22 L-12 -8 L-18 -6 Q-8 -40 8 -52 L2 -58 L20 -62 L20 -76 L36 -68 L44 -88 L52 -72 L66 -86 L68 -68 L84 -74 L82 -58
      L98 -58 L92 -50 Q108 -38 118 -6 L112 -8 L116 22 L106 10 L102 22 L-2 22 L-6 10Z
    stretch: true
    behind: true
    fill: khaki
  - {path: M8 -8 L16 -36 M30 -14 L35 -46 M50 -8 V-50 M70 -14 L65 -46 M92 -8 L84 -36, stretch: true, behind: true, line: peru}
  - {use: windows}
house-front: [{use: door, by: [-6, 0]}, {use: pane, at: [0.5, 0.4], by: [8, 0], size: 0.85}]
steeple: [{path: M0 2 V-15 M-5 -10 H5, at: [0.5, 0], behind: true, line: goldenrod, width: 2}]
bell:
  - {path: M-6 4 Q-3 2 -3.5 -2 A3.5 3.5 0 0 1 3.5 -2 Q3 2 6 4Z, at: [0.5, 0.3], fill: gold, line: black}
  - {oval: [0, 5, 1.3], at: [0.5, 0.3], fill: black}
turret: [{use: bricks}, {path: M-1.6 4 V-2 A1.6 1.6 0 0 1 1.6 -2 V4Z, at: [0.5, 0.25], fill: black}]
gateway:
  - {use: bricks}
  - {use: door, size: 1.2}
beams:
  - {path: M0 0 L-46 -12 Q-50 0 -46 12Z M0 0 L46 -12 Q50 0 46 12Z, at: [0.5, 0.5], behind: true, fill: "#fff09a", line: none}
  - {oval: [0, 0, 4.5], at: [0.5, 0.4], fill: yellow, line: black}
bands: [{path: M0 28 L100 8 V22 L0 42Z M0 78 L100 58 V72 L0 92Z, stretch: true, fill: white, line: crimson}]
flutes: [{path: M32 10 V90 M68 10 V90, stretch: true, line: white, width: 0.9}]
eaves:
  - {path: M4 3 Q-6 4 -10 -6 Q-3 -1 4 -2Z, at: [0, 0.4], behind: true, fill: crimson}
  - {path: M-4 3 Q6 4 10 -6 Q3 -1 -4 -2Z, at: [1, 0.4], behind: true, fill: crimson}
  - {oval: [-4, 9, 2.6, 3.4], at: [0, 0.5], behind: true, fill: orange}
  - {oval: [4, 9, 2.6, 3.4], at: [1, 0.5], behind: true, fill: orange}
railing:
  - {path: M-3 -7 H3 M0 -7 V1, row: 6, at: [0.5, 0], behind: true, line: dimgray}
  - {use: waves}
lava:
  - {path: M-8 3 Q-12 -8 -22 -12 Q-10 -14 -5 -7 Q-6 -20 0 -26 Q6 -20 5 -7 Q10 -14 22 -12 Q12 -8 8 3Z, at: [0.5, 0], behind: true, fill: orangered}
  - {path: M-9 0 H9 Q10 12 6 12 Q4 4 2 8 Q1 20 -2 18 Q-3 5 -5 7 Q-9 12 -9 0Z, at: [0.5, 0], fill: orangered}
  - {use: puff, at: [0.5, 0], by: [-14, -27], behind: true}
snow-cap: [{path: M50 0 L72 44 L60 36 L50 48 L40 36 L28 44Z, stretch: true, fill: white, line: gray}]
bucket:
  - {path: M0 0 V9 M-4 13 Q0 5 4 13, at: [0.5, 1], behind: true}
  - {path: M-4.5 13 H4.5 L3 20 Q0 21 -3 20Z, at: [0.5, 1], behind: true, fill: silver}
foliage:
  - {use: leaves, at: [0, 0.4], size: 1.3, behind: true}
  - {use: leaves, at: [1, 0.4], size: 1.3, behind: true}
  - {use: leaves, at: [0.5, 0], size: 1.5, behind: true}
apple-tree: [{use: foliage}, {oval: [0, 0, 2.6], tile: 15, fill: red, line: darkred}]
bark: [{path: M30 10 Q22 30 34 45 M66 40 Q76 62 62 88, stretch: true, line: saddlebrown, width: 0.9}]
rungs: [{path: M-4 0 H4, tile: 7, width: 1.2}]
climber: [{use: child, at: [0.5, 0], by: [0, -17], size: 0.8}, {path: M0 -11 V-5 L-3 0 M0 -5 L3 0 M-5 -7 L0 -10 L5 -13, at: [0.5, 0], width: 1.4}]
swing:
  - {path: M-6 0 V26 M6 0 V26, at: [0.5, 1], behind: true, line: saddlebrown}
  - {path: M-8 26 Q0 30 8 26, at: [0.5, 1], behind: true, line: crimson, width: 2.4}
net:
  - {path: M-3 0 L3 12 L-3 24 L3 36 M3 0 L-3 12 L3 24 L-3 36, row: 6, at: [0.5, 1], behind: true, line: gray, width: 0.4}
  - {oval: [0, -6, 6], whole: true, at: [0.45, 1], fill: white, line: black}
  - {path: M0 -8.5 L2.5 -6.7 L1.5 -4 H-1.5 L-2.5 -6.7Z M0 -12 V-8 M5.5 -8 L2 -6.5 M3.5 -1 L1.5 -4 M-3.5 -1 L-1.5 -4 M-5.5 -8 L-2 -6.5, whole: true, at: [0.45, 1], fill: black, width: 0.5}
perch: [{use: bird, at: [0.9, 0], size: 1.2}]
bird-hole: [{oval: [0, 0, 5], at: [0.5, 0.3], fill: black}]
mill-sails:
  - {path: M0 0 L22 -30 Q30 -28 31 -21Z M0 0 L30 22 Q28 30 21 31Z M0 0 L-22 30 Q-30 28 -31 21Z M0 0 L-30 -22 Q-28 -30 -21 -31Z, at: [0.5, 0.4], fill: linen, line: saddlebrown}
  - {oval: [0, 0, 2.4], at: [0.5, 0.4], fill: saddlebrown}
clock-face:
  - {oval: [0, 0, 44], own: true, at: [0.5, 0.5], fill: white, line: black, width: 5}
  - {path: M0 -30 V0 L20 12 M0 -42 V-36 M42 0 H36 M0 42 V36 M-42 0 H-36, own: true, at: [0.5, 0.5], width: 5}
traffic-lights:
  - {oval: [0, 0, 5], at: [0.5, 0.17], fill: red, line: black, width: 1.4}
  - {oval: [0, 0, 5], at: [0.5, 0.5], fill: orange, line: black, width: 1.4}
  - {oval: [0, 0, 5], at: [0.5, 0.83], fill: limegreen, line: black, width: 1.4}

# Indoors
cushion: [{path: M-11 0 Q-14 -7 -8 -7 Q0 -9 8 -7 Q14 -7 11 0Z, at: [0.6, 0], behind: true, fill: lightcoral}]
cushions: [{path: M-7 1 Q-10 -6 -8 -13 Q0 -11 8 -13 Q10 -6 7 1Z, row: 19, at: [0.5, 0], behind: true, fill: lightcoral}]
dinner:
  - {path: M-9 -6 H9 Q8 0 0 0 Q-8 0 -9 -6Z, at: [0.62, 0], behind: true, fill: white, line: steelblue}
  - {path: M-3 -9 Q-6 -12 -3 -15 T-3 -20 M3 -9 Q0 -12 3 -15 T3 -20, at: [0.62, 0], behind: true, line: gray}
  - {path: M-4 0 Q0 8 4 0Z, row: 8, at: [0.5, 1], behind: true, fill: white, line: lightcoral}
sleeper:
  - {path: M-4 1 Q-2 -11 12 -10 Q34 -12 40 1Z, at: [0.4, 0], behind: true, fill: lightskyblue}
  - {use: child, at: [0.3, 0], by: [0, -8], size: 0.85, behind: true}
  - {path: M4 -24 H9 L4 -18 H9 M13 -33 H20 L13 -25 H20, at: [0.35, 0], behind: true, line: steelblue, width: 1.1}
glow:
  - {oval: [0, 2, 5], at: [0.5, 1], behind: true, fill: yellow}
  - {path: M-14 6 L-24 16 M14 6 L24 16 M-20 1 L-31 5 M20 1 L31 5, at: [0.5, 1], behind: true, line: gold, width: 1.8}
  - {path: M0 0 V8, row: 3, at: [0.5, 1], size: 0.4, line: goldenrod}
books: [{path: M-2.5 0 L-1 -13 Q1 -14 3 -13 L1.5 0Z, row: 11, at: [0.5, 0], behind: true, fill: mediumpurple}, {path: M3 0 L3.5 -10 Q5.5 -11 7.5 -10 L7 0Z, row: 11, at: [0.5, 0], by: [-0.5, 0], behind: true, fill: lightseagreen}]
keys:
  - {path: M-2 -4 H2 V4 H-2Z, row: 4, at: [0.5, 0.55], fill: white, line: black, width: 0.4}
  - {path: M2 -4 V0.5, row: 4, at: [0.5, 0.55], width: 1.5}
  - {use: note, whole: true, at: [0.75, 0], by: [0, -4], behind: true}
  - {use: note, whole: true, at: [0.95, 0], by: [0, -9], behind: true}
aerial: [{path: M-12 -17 L0 0 L12 -17, at: [0.5, 0], behind: true, width: 1.1}, {oval: [0, 0, 4, 3], at: [0.5, 0], behind: true, fill: dimgray}]
screen:
  - {path: M14 14 Q50 6 86 14 Q94 50 86 86 Q50 94 14 86 Q6 50 14 14Z, stretch: true, line: black, width: 2}
  - {use: child, at: [0.5, 0.5]}
  - {use: aerial}
bubbles:
  - {oval: [0, -2, 5], row: 8, at: [0.5, 0], behind: true, fill: white, line: skyblue}
  - {use: child, at: [0.65, 0], by: [0, -11], behind: true}
  - {oval: [0, -24, 3], at: [0.9, 0], behind: true, fill: white, line: skyblue}
shower: [{path: M0 2 V9 M4 2 L7 9 M-4 2 L-5 9 M0 12 V17 M8 12 L10 17, at: [0.9, 1], behind: true, line: dodgerblue, width: 1}]
icing:
  - {path: M-4 0 H4 Q4 6 0 6 Q-4 6 -4 0Z, row: 8, at: [0.5, 0], fill: white, line: pink}
  - {oval: [0, -2, 2.2], row: 13, at: [0.5, 0], behind: true, fill: crimson}
steam: [{path: M-6 -3 Q-11 -8 -6 -13 T-6 -23 M4 -3 Q-1 -8 4 -13 T4 -23, at: [0.5, 0], behind: true, line: gray, width: 1.3}]
mug: [{use: steam}, {path: M-1 0 C22 -4 22 30 -1 26, at: [1, 0.2], behind: true, line: steelblue, width: 4}]
spout: [{path: M2 0 Q12 0 13 18, at: [1, 0], behind: true, line: peru, width: 1.8}, {use: steam, size: 0.6}]
teapot:
  - {path: M1 0 C-22 -6 -22 26 1 22, at: [0, 0.15], behind: true, line: steelblue, width: 3.6}
  - {path: M-2 0 Q12 0 13 -14 Q15 -20 22 -19 Q18 -15 18 -8 Q15 10 -2 10Z, at: [1, 0.5], behind: true, fill: lightsteelblue}
  - {path: M21 -24 Q17 -28 21 -32 T21 -40, at: [1, 0.5], behind: true, line: gray, width: 1.1}
knob: [{oval: [0, -3, 3.6], at: [0.5, 0], behind: true, fill: lightsteelblue}]
cup-handles:
  - {path: M1 0 C-20 -4 -14 20 4 20, at: [0, 0.15], behind: true, line: goldenrod, width: 2.6}
  - {path: M-1 0 C20 -4 14 20 -4 20, at: [1, 0.15], behind: true, line: goldenrod, width: 2.6}
  - {use: twinkle, at: [0.25, 0], by: [0, -8]}
  - {use: twinkle, at: [0.8, 0], by: [0, -12], size: 1.3}
jewels: [{path: M0 -4.5 L3.5 0 L0 4.5 L-3.5 0Z, row: 13, at: [0.5, 0.5], fill: deeppink, line: black, width: 0.5}]
pearl: [{oval: [0, -3, 4], at: [0.5, 0], behind: true, fill: gold}]
laces:
  - {path: M45 12 L90 32 L45 52 L90 72 L45 92 M90 12 L45 32 L90 52 L45 72 L90 92, stretch: true, width: 1.1}
  - {path: M0 0 C14 -14 20 2 0 0 C16 4 10 16 0 0, at: [0.9, 0.12], width: 1}
sole: [{path: M-2 -3 H2 V0 H-2Z, row: 6, at: [0.5, 1], fill: black}]
nail:
  - {path: M0 0 V-18 M-4 -18 H4, whole: true, at: [1, 1], by: [6, 0], behind: true, line: dimgray, width: 1.8}
  - {path: M2 0 Q-12 -2 -15 13 Q-8 7 2 9Z, at: [0, 0.1], behind: true, fill: gray}
lens:
  - {oval: [0, 0, 12], at: [0.5, 0.5], line: "#33363d", width: 4}
  - {oval: [0, 0, 7], at: [0.5, 0.5], line: lightskyblue, width: 3}
flash: [{path: M0 -4 V-13 M-6 -3 L-12 -9 M6 -3 L12 -9, at: [0.5, 0], behind: true, line: gold, width: 1.8}]
needles: [{path: M-2 -2 L0 1 L2 -2 M0 1 V-3, tile: 8, width: 0.5}]
cactus-top:
  - {use: needles}
  - {path: M0 2 V-4 M-4 2 L-6 -3 M4 2 L6 -3, at: [0.5, 0], behind: true, line: darkgreen}
  - {path: M1 0 H-4 M1 7 H-4 M1 14 H-4, at: [0, 0.2], behind: true, line: darkgreen}
  - {path: M-1 0 H4 M-1 7 H4 M-1 14 H4, at: [1, 0.2], behind: true, line: darkgreen}
baubles:
  - {path: M4 -10 Q-2 2 -11 5 Q-4 8 4 6Z, at: [0, 0.6], behind: true, fill: forestgreen}
  - {path: M-4 -10 Q2 2 11 5 Q4 8 -4 6Z, at: [1, 0.6], behind: true, fill: forestgreen}
  - {oval: [0, 0, 2.4], tile: 12, fill: crimson, line: white}
tree-star: [{use: baubles}, {use: twinkle, at: [0.5, 0], by: [0, -5], size: 2}]
mushroom-cap:
  - {path: M-14 100 Q-10 -70 50 -70 Q110 -70 114 100Z, stretch: true, behind: true, fill: tomato}
  - {oval: [0, -4, 2.6], row: 12, at: [0.5, 0], behind: true, fill: white, line: none}
  - {use: dots}
petals:
  - {path: M0 0 C-18 -34 18 -34 0 0 C27 -28 38 7 0 0 C35 17 6 38 0 0 C-6 38 -35 17 0 0 C-38 7 -27 -28 0 0Z, at: [0.5, 0.4], size: 1.25, behind: true, fill: hotpink}
  - {oval: [0, 0, 2], tile: 7, fill: gold, line: none}
stalk:
  - {path: M0 0 Q-6 -16 -22 -14 Q-16 2 0 0Z, at: [0.3, 0.85], behind: true, fill: yellowgreen}
  - {path: M0 0 Q6 -16 22 -14 Q16 2 0 0Z, at: [0.7, 0.7], behind: true, fill: yellowgreen}
ribbon:
  - {path: M44 0 H56 V100 H44Z, stretch: true, fill: crimson, line: none}
bow: [{use: ribbon}, {path: M0 0 C-30 -24 -26 6 0 0 C30 -24 26 6 0 0Z, at: [0.5, 0], behind: true, fill: crimson}]
scoops:
  - {path: M-16 2 Q-20 -16 -4 -17 Q0 -22 6 -17 Q20 -16 16 2Z, at: [0.5, 0.1], behind: true, fill: pink}
  - {oval: [1, -22, 3.2], at: [0.5, 0.1], behind: true, fill: crimson}
  - {path: M-3 0 H3 Q3 6 0 6 Q-3 6 -3 0Z, row: 7, at: [0.5, 1], fill: pink, line: none}
wafer: [{path: M-4 -4 L4 4 M4 -4 L-4 4, tile: 8, line: saddlebrown, width: 0.6}]
canopy:
  - {path: M-4 0 H4 Q4 5 0 5 Q-4 5 -4 0Z, row: 8, at: [0.5, 1], fill: white, line: crimson}
  - {path: M50 0 Q25 35 22 100 M50 0 Q75 35 78 100, stretch: true, line: white, width: 1.6}
umbrella:
  - {path: M-40 3 Q-34 -26 0 -26 Q34 -26 40 3 Q30 -4 20 3 Q10 -4 0 3 Q-10 -4 -20 3 Q-30 -4 -40 3Z, at: [0.5, 0.3], behind: true, fill: mediumpurple}
  - {path: M0 -26 V-31 M0 -26 Q-16 -16 -20 3 M0 -26 Q16 -16 20 3, at: [0.5, 0.3], behind: true}
  - {path: M-38 -22 L-40 -16 M-28 -32 L-30 -26 M36 -26 L34 -20 M44 14 L42 20 M-42 14 L-44 20, at: [0.5, 0.3], behind: true, line: dodgerblue, width: 1.4}
keyhole: [{path: M-2 7 L-1 1 A3 3 0 1 1 1 1 L2 7Z, at: [0.5, 0.7], fill: black}]
shackle: [{path: M-12 2 V-10 A12 12 0 0 1 12 -10 V2, at: [0.5, 0], behind: true, line: gray, width: 4.5}, {use: keyhole}]
paste: [{path: M-4 1 Q-5 -6 0 -5 Q3 -5 5 -8 Q7 -1 4 1Z, at: [0.5, 0], behind: true, fill: paleturquoise}, {use: flutes}]
anchor-ring: [{oval: [0, -6, 6], at: [0.5, 0], behind: true, line: dimgray, width: 2.4}, {path: M5 -9 Q22 -20 26 -4 T40 4, at: [0.5, 0], behind: true, line: tan, width: 1.8}]
barb: [{path: M-7 3 Q-3 -3 0 -10 Q3 -3 7 3Z, at: [0.5, 0], behind: true, fill: gray}]
toast:
  - {path: M-9 2 V-10 Q-14 -18 -5 -19 Q0 -21 5 -19 Q14 -18 9 -10 V2Z, row: 24, at: [0.5, 0], behind: true, fill: wheat, line: sienna, width: 1.4}
  - {oval: [0, 0, 3], at: [0.8, 0.65], fill: white, line: black}
  - {path: M1 -3 Q-12 -8 -10 -2 T-20 -2, at: [0, 1], behind: true, width: 1}
drumsticks:
  - {path: M0 10 L20 90 L40 10 L60 90 L80 10 L100 90, stretch: true, line: white, width: 1.4}
  - {path: M-4 -4 L-24 -22 M4 -4 L24 -22, at: [0.5, 0], behind: true, line: saddlebrown, width: 1.8}
  - {oval: [-4, -4, 2.6], at: [0.5, 0], behind: true, fill: crimson}
  - {oval: [4, -4, 2.6], at: [0.5, 0], behind: true, fill: crimson}
  - {use: note, at: [0.5, 0], by: [1, -16], behind: true}
rose: [{path: M2 -2 Q14 -2 17 14 M2 -4 Q20 -6 23 12 M2 0 Q8 2 11 14, at: [1, 0.1], behind: true, line: dodgerblue, width: 1.1}]
can-handle: [{path: M1 0 C-20 -4 -20 24 1 22, at: [0, 0.1], behind: true, line: gray, width: 3}]
