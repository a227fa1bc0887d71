# kite.yaml
extends: shipped
pictures:
  kite:
    - {path: "M50 5 L80 40 L50 80 L20 40Z", fill: main}
    - {use: star, fill: gold, at: [38, 28, 0.24, 0]}
flip_or_flop:
  teams:
    - {id: blue, name: Kites, emblem: kite}
