# Each half of a head is 100 by 70. A top ends, and a bottom starts, with a face that runs from x = 19 to x = 81.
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
bright-eye:
  - {ellipse: [0, 0, 9, 10], fill: paper, width: 1.3}
  - {circle: [1.4, 1, 5.4], fill: ink, stroke: none}
  - {circle: [3.4, -1.4, 2], fill: paper, stroke: none}

# Each half is a different creature, and all in its own colour, so that it reads across a table.
top-crown:    # a cat queen
  - {path: "M13 50 C3 38 3 26 6 17 C18 19 28 25 35 33Z M87 50 C97 38 97 26 94 17 C82 19 72 25 65 33Z", fill: main, width: 1.5}
  - {path: "M15 41 Q10 33 11 24 Q20 27 25 32Z M85 41 Q90 33 89 24 Q80 27 75 32Z", fill: blush, stroke: none}
  - {path: "M19 71 L8 66 L13 62 L6 57 L12 53 C14 18 86 18 88 53 L94 57 L87 62 L92 66 L81 71", fill: main, width: 1.5}
  - {path: "M43 36 L44 42 M50 35 V44 M57 36 L56 42", stroke: dark, width: 2.2}
  - {path: "M32 31 L26 9 L39 18 L50 4 L61 18 L74 9 L68 31 Q50 26 32 31Z", fill: light, width: 1.5}
  - {circle: [26, 8, 3.2], fill: main, width: 1.2}
  - {circle: [50, 4, 3.2], fill: main, width: 1.2}
  - {circle: [74, 8, 3.2], fill: main, width: 1.2}
  - {path: "M50 14 L54.5 20 L50 25.5 L45.5 20Z", fill: paper, width: 1.1}
  - {use: bright-eye, at: [34, 56, 1, 0]}
  - {use: bright-eye, at: [66, 56, 1, 0]}
  - {path: "M26 51 L20.5 48 M28.5 48 L25 43.5 M74 51 L79.5 48 M71.5 48 L75 43.5", width: 1.6}
top-wizard:    # an owl
  - {path: "M19 71 C8 66 7 56 10 48 L2 42 L12 40 H88 L98 42 L90 48 C93 56 92 66 81 71", fill: main, width: 1.5}
  - {path: "M24 36 C32 20 38 4 56 2 C68 1 78 7 84 17 C76 14 70 13 66 15 C68 23 73 29 76 36Z", fill: main, width: 1.5}
  - {path: "M2 39 C12 25 88 25 98 39 C86 46 70 39 50 39 C30 39 14 46 2 39Z", fill: dark, width: 1.5}
  - {use: star, fill: paper, at: [43, 10, 0.15, 0]}
  - {use: star, fill: paper, at: [60, 19, 0.06, 0]}
  - {use: star, fill: paper, at: [35, 21, 0.05, 0]}
  - {circle: [84, 18, 3.6], fill: light, width: 1.2}
  - {circle: [35, 55, 13], fill: light, width: 2.2}
  - {circle: [65, 55, 13], fill: light, width: 2.2}
  - {path: "M48 54 Q50 52 52 54", width: 2.2}
  - {use: bright-eye, at: [36, 55, 0.9, 0]}
  - {use: bright-eye, flip: true, at: [-26, 55, 0.9, 0]}
top-viking:    # a one-eyed monster
  - {path: "M24 34 C3 34 -1 16 8 2 C10 15 18 20 31 20Z M76 34 C97 34 101 16 92 2 C90 15 82 20 69 20Z", fill: paper, width: 1.5}
  - {path: "M7 24 L14 18 M93 24 L86 18", width: 1}
  - {path: "M19 71 Q8 70 6 64 L11 62 Q4 58 4 52 L10 52 Q7 44 16 36 H84 Q93 44 90 52 L96 52 Q96 58 89 62 L94 64 Q92 70 81 71", fill: main, width: 1.5}
  - {path: "M18 36 C17 -1 83 -1 82 36Z", fill: main, width: 1.5}
  - {path: "M45 8.8 Q50 7.6 55 8.8 V32 H45Z", fill: dark, width: 1.2}
  - {path: "M27 25 Q30 17 38 14", stroke: light, width: 2.6}
  - {rect: [13, 29, 74, 9.5, 4], fill: dark, width: 1.5}
  - {path: "M22 33.8 H22.1 M36 33.8 H36.1 M50 33.8 H50.1 M64 33.8 H64.1 M78 33.8 H78.1", stroke: light, width: 3.4}
  - {use: bright-eye, at: [50, 54, 1.35, 0]}
  - {path: "M22 52 H22.1 M28 60 H28.1 M19 61 H19.1 M78 52 H78.1 M72 60 H72.1 M81 61 H81.1", stroke: light, width: 3.6}
top-chef:    # a mouse
  - {circle: [15, 42, 13.5], fill: main, width: 1.5}
  - {circle: [85, 42, 13.5], fill: main, width: 1.5}
  - {circle: [15, 42, 7.5], fill: light, stroke: none}
  - {circle: [85, 42, 7.5], fill: light, stroke: none}
  - {path: "M19 71 C8 18 92 18 81 71", fill: main, width: 1.5}
  - {path: "M31 30 C12 26 18 5 35 10 C40 -1 60 -1 65 10 C82 5 88 26 69 30Z", fill: light, width: 1.5}
  - {rect: [29, 27, 42, 10, 3], fill: main, width: 1.5}
  - {path: "M40 26 Q37 20 39 16 M50 26 V14 M60 26 Q63 20 61 16", stroke: dark, width: 1.4}
  - {use: bright-eye, at: [37, 56, 0.95, 0]}
  - {use: bright-eye, at: [63, 56, 0.95, 0]}
bottom-beard:    # a walrus
  - {path: "M19 0 C5 4 3 17 9 22 C0 32 9 44 18 43 C16 55 28 61 36 57 C40 71 58 72 63 58 C73 62 84 54 82 43 C92 44 100 31 91 22 C97 17 95 4 81 0", fill: main, width: 1.5}
  - {path: "M17 31 Q17 37 23 38 M27 45 Q28 51 33 51 M47 52 Q48 60 53 60 M68 51 Q73 50 73 44 M78 38 Q84 36 83 30", stroke: dark, width: 1.6}
  - {path: "M41 22 C41 40 59 40 59 22Z", fill: "#7a1f2b", width: 1.3}
  - {path: "M31 24 Q31 40 38 50 Q42 38 41 24Z M69 24 Q69 40 62 50 Q58 38 59 24Z", fill: paper, width: 1.3}
  - {path: "M50 7 C34 -1 16 12 24 24 C30 33 47 30 50 21 C53 30 70 33 76 24 C84 12 66 -1 50 7Z", fill: light, width: 1.4}
  - {path: "M28 15 L11 11 M28 20 L12 23 M72 15 L89 11 M72 20 L88 23", width: 1.1}
  - {path: "M35 15 H35.1 M40 20 H40.1 M34 22 H34.1 M65 15 H65.1 M60 20 H60.1 M66 22 H66.1", stroke: dark, width: 2}
  - {path: "M41 5 Q50 0 59 5 Q57 14 50 14 Q43 14 41 5Z", fill: ink, stroke: none}
  - {ellipse: [53, 5.6, 2.4, 1.2], fill: paper, stroke: none}
bottom-bow-tie:    # a frog
  - {path: "M12 62 C14 50 26 44 38 42 H62 C74 44 86 50 88 62 C74 72 26 72 12 62Z", fill: main, width: 1.5}
  - {path: "M19 0 C-4 6 -2 48 50 48 C102 48 104 6 81 0", fill: main, width: 1.5}
  - {ellipse: [16, 14, 5.6, 4.2], fill: blush, stroke: none}
  - {ellipse: [84, 14, 5.6, 4.2], fill: blush, stroke: none}
  - {path: "M21 16 Q50 24 79 16 C74 47 26 47 21 16Z", fill: "#7a1f2b", width: 1.5}
  - {path: "M36 36.2 Q50 23 64 36.2 Q50 41.6 36 36.2Z", fill: "#ee6a7c", stroke: none}
  - {path: "M44 8 L45 10 M56 8 L55 10", width: 2.4}
  - {path: "M50 56 L26 45 Q20 57 27 68Z M50 56 L74 45 Q80 57 73 68Z", fill: dark, width: 1.5}
  - {path: "M31 53 H31.1 M31 61 H31.1 M39 56.5 H39.1 M69 53 H69.1 M69 61 H69.1 M61 56.5 H61.1", stroke: paper, width: 3.2}
  - {rect: [45, 51, 10, 10, 3], fill: light, width: 1.3}
bottom-scarf:    # a rabbit
  - {path: "M58 48 L80 42 L93 63 L72 69Z", fill: main, width: 1.5}
  - {path: "M66 58 L85 52 M70 64.5 L88.5 58.5", stroke: light, width: 2.8}
  - {path: "M15 26 C0 36 6 60 50 60 C94 60 100 36 85 26Z", fill: dark, width: 1.5}
  - {path: "M20 34 L12.5 42 M30 41 L24 52 M43 45 L41.5 56.6 M57 45 L58.5 56.6 M70 41 L76 52 M80 34 L87.5 42", stroke: light, width: 3.4}
  - {path: "M19 0 Q9 3 5 11 L11 13 L6 20 L13 21 C22 50 78 50 87 21 L94 20 L89 13 L95 11 Q91 3 81 0", fill: main, width: 1.5}
  - {ellipse: [23, 14, 5.6, 4.2], fill: blush, stroke: none}
  - {ellipse: [77, 14, 5.6, 4.2], fill: blush, stroke: none}
  - {path: "M42 18 V33 Q50 36 58 33 V18Z M50 20 V34.4", fill: paper, width: 1.3}
  - {path: "M50 9 C38 3 27 14 33 21 C38 26 48 24 50 18 C52 24 62 26 67 21 C73 14 62 3 50 9Z", fill: light, width: 1.3}
  - {path: "M50 14 C41 9 42 2 47 3 Q49 3.4 50 5 Q51 3.4 53 3 C58 2 59 9 50 14Z", fill: "#ee6a7c", width: 1.2}
bottom-ruff:    # a duck
  - {path: "M18 24 L4 36 L15 41 L10 55 L25 53 L28 67 L41 60 L50 69 L59 60 L72 67 L75 53 L90 55 L85 41 L96 36 L82 24Z", fill: dark, width: 1.5}
  - {path: "M19 0 C4 12 12 48 50 48 C88 48 96 12 81 0", fill: main, width: 1.5}
  - {path: "M32 20 C34 42 66 42 68 20Z", fill: light, width: 1.4}
  - {path: "M38 23 C41 35 59 35 62 23Z", fill: "#7a1f2b", stroke: none}
  - {path: "M50 3 C40 3 40 12 28 14 C20 17 26 26 50 26 C74 26 80 17 72 14 C60 12 60 3 50 3Z", fill: light, width: 1.4}
  - {path: "M46 10 V12 M54 10 V12", width: 2}

# The booklet's guide, 100 by 100
giraffe-head:
  - {path: "M42 20 L39 7 M56 19 L59 6", width: 5.6}
  - {path: "M42 20 L39 7 M56 19 L59 6", stroke: "#f9c74f", width: 2.8}
  - {circle: [38.5, 5.5, 4], fill: "#a8622a", width: 1.4}
  - {circle: [59.5, 5, 4], fill: "#a8622a", width: 1.4}
  - {path: "M34 28 C24 32 14 26 11 18 C22 14 32 18 36 23Z M65 27 C75 30 84 24 87 16 C76 12 66 17 62 22Z", fill: "#f9c74f", width: 1.5}
  - {path: "M30 25 Q22 25 18 20 Q26 19 30 25Z M68 24 Q76 23 80 18 Q72 18 68 24Z", fill: blush, stroke: none}
  - {path: "M31 36 C28 8 70 8 68 35 L70 46 H34Z", fill: "#f9c74f", width: 1.5}
  - {path: "M46 18 Q50 16 53 19 Q51 24 47 22Z", fill: "#cf8434", stroke: none}
  - {ellipse: [54, 49, 22, 13], fill: "#fde7c0", width: 1.5}
  - {path: "M43 51 Q55 55 68 49 C64 61 48 62 43 51Z", fill: "#7a1f2b", width: 1.2}
  - {path: "M49 43.5 L50 44.5 M62 42.6 L61.4 43.8", width: 2.4}
  - {use: bright-eye, at: [42, 30, 0.58, 0]}
  - {use: bright-eye, at: [58, 29.5, 0.58, 0]}
  - {path: "M37.5 27 L34.5 25 M39.5 25 L38 22 M62.5 26.5 L65.5 24.5 M60.5 24.5 L62 21.5", width: 1.1}
giraffe:
  - {path: "M22 72 Q11 72 10 84", width: 1.6}
  - {use: drop, fill: "#a8622a", at: [5.5, 80, 0.09, 0]}
  - {path: "M30 80 V96 M50 80 V96", width: 8.4}
  - {path: "M30 80 V94 M50 80 V94", stroke: "#e5ad35", width: 5.6}
  - {path: "M52 32 Q46 36 48 41 Q43 45 46 50 Q41 54 43 59 Q38 62 40 66 H54Z", fill: "#a8622a", width: 1.3}
  - {path: "M54 30 Q52 52 46 64 C26 60 16 68 20 80 L19 96 H26 L29 85 Q42 89 54 84 L56 96 H63 C64 74 66 56 68 32Z", fill: "#f9c74f", width: 1.4}
  - {path: "M19 94 H26.4 V98.5 H18.6Z M55.7 94 H63 V98.5 H56Z", fill: "#5d3a20", width: 1.2}
  - {path: "M26 69 Q32 66 34 72 Q30 77 25 74Z M39 75 Q45 72 47 79 Q42 83 38 80Z M53 66 Q59 64 60 71 Q56 75 52 71Z", fill: "#cf8434", stroke: none}
  - {path: "M59 52 L48 46 Q45.5 52 48 57Z M59 52 L70 47 Q72 53 69 58Z", fill: "#e03a2f", width: 1.2}
  - {circle: [59, 52, 2.7], fill: "#e03a2f", width: 1.2}
  - {use: giraffe-head, at: [27, -0.5, 0.7, 0]}
giraffe-crowned:
  - {use: giraffe, flip: true}
  - {path: "M30 13 L27 1 L34 6 L39 -1 L44 6 L51 1 L48 13 Q39 10 30 13Z", fill: gold, width: 1.2}
giraffe-with-timer:
  - giraffe
  - {use: stopwatch, fill: "#2f7fe0", at: [68, 70, 0.29, 0]}
