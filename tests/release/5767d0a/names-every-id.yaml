extends: shipped
flip_or_flop:
  teams:
  - {id: red}
  - {id: blue}
  cheats:
  - {id: reverse-peek}
  - {id: shout-out}
  - {id: level-down}
  muddles:
  - {id: wrong-hand}
  - {id: one-look}
  - {id: hurry-up}
  - {id: crab-claws}
  - {id: snail-start}
  - {id: pirate}
  blueprints:
  - {id: 5-01}
  - {id: 5-02}
  - {id: 5-03}
  - {id: 5-04}
  - {id: 5-05}
  - {id: 5-06}
  - {id: 5-07}
  - {id: 5-08}
  - {id: 5-09}
  - {id: 5-10}
  - {id: 5-11}
  - {id: 5-12}
  - {id: 5-13}
  - {id: 5-14}
  - {id: 5-15}
  - {id: 5-16}
  - {id: 6-01}
  - {id: 6-02}
  - {id: 6-03}
  - {id: 6-04}
  - {id: 6-05}
  - {id: 6-06}
  - {id: 6-07}
  - {id: 6-08}
  - {id: 6-09}
  - {id: 6-10}
  - {id: 6-11}
  - {id: 6-12}
  - {id: 6-13}
  - {id: 6-14}
  - {id: 6-15}
  - {id: 6-16}
  - {id: 7-01}
  - {id: 7-02}
  - {id: 7-03}
  - {id: 7-04}
  - {id: 7-05}
  - {id: 7-06}
  - {id: 7-07}
  - {id: 7-08}
  - {id: 7-09}
  - {id: 7-10}
  - {id: 7-11}
  - {id: 7-12}
  - {id: 7-13}
  - {id: 7-14}
  - {id: 7-15}
  - {id: 7-16}
  - {id: 8-01}
  - {id: 8-02}
  - {id: 8-03}
  - {id: 8-04}
  - {id: 8-05}
  - {id: 8-06}
  - {id: 8-07}
  - {id: 8-08}
  - {id: 8-09}
  - {id: 8-10}
  - {id: 8-11}
  - {id: 8-12}
  - {id: 8-13}
  - {id: 8-14}
  - {id: 8-15}
  - {id: 8-16}
  booklet:
  - id: tips
    terms:
    - {id: low}
    - {id: aloud}
    - {id: stuck}
  - id: rulings
    terms:
    - {id: piles}
    - {id: pool}
    - {id: seat}
    - {id: falls}
    - {id: both-call}
    - {id: level-down}
    - {id: alone}
  - id: reference
    terms:
    - {id: winning}
    - {id: cheats}
heads_up:
  tops:
  - {id: crown}
  - {id: wizard}
  - {id: viking}
  bottoms:
  - {id: beard}
  - {id: bow-tie}
  - {id: scarf}
  heads:
  - {id: royal-whiskers}
  - {id: royal-giggles}
  - {id: royal-snuggles}
  - {id: wizard-whiskers}
  - {id: wizard-giggles}
  - {id: wizard-snuggles}
  - {id: viking-whiskers}
  - {id: viking-giggles}
  - {id: viking-snuggles}
  sets:
  - {id: hearts}
  - {id: stars}
  - {id: clovers}
  - {id: drops}
  - {id: diamonds}
  - {id: bows}
  booklet:
  - id: rulings
    terms:
    - {id: target}
    - {id: tokens}
    - {id: reference}
  - id: reference
    terms:
    - {id: game-1}
    - {id: game-2}
    - {id: winning}
