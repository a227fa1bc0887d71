# What a game's box says when its spec does not.
flip_or_flop:
  title: Flip or Flop
  tagline: The building race where left is right!
  players: [2, 8]
  age: 6
  minutes: 30
  rounds: 8
heads_up:
  title: Heads Up!
  tagline: Who moved? Keep your head and remember!
  players: [2, 6]
  age: 6
  minutes: 0
  tokens: 36
  target: 5
