target:
  - {circle: [50, 50, 40], stroke: main, width: 10}
  - {circle: [50, 50, 18], fill: main, stroke: none}
