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
