# Flip or Flop for building planks, all of one size.
#   deckgen build deck.yaml      write the sheets to print, in ./output
#   deckgen preview deck.yaml    see every card, and each edit as you save it
# Sets differ, so lay your own blocks on the true-size block chart that `build` writes. If they do not match,
# correct `shapes` and `blocks` below, and get 64 new towers for them:
#   deckgen generate deck.yaml --seed 1 -o deck.yaml --force
deckgen: 1

colours:
  pine: "#ecd3a2"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for planks
  rounds: 8
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    plank: {kind: box, width: 117 mm, height: 7.8 mm, depth: 23.4 mm, name: Plank}

  blocks:               # both teams build from these at once
    - {shape: plank, colour: pine, count: 40}

  levels:               # easiest first
    - {number: 5}
    - {number: 6}
    - {number: 7}
    - {number: 8, cheats: false}

  teams:
    - {id: red, name: Red team, colour: "#e03a2f", emblem: flame}
    - {id: blue, name: Blue team, colour: "#1f6fd0", emblem: wave}

  cheats:
    - id: reverse-peek
      name: Reverse Peek
      picture: reverse-peek
      text: Take one look at your card with the goggles on. Hands off the blocks while you look!
      detail: Take your look when you like during the round. It is the one time that the card is face up with the goggles on.
    - id: shout-out
      name: Shout Out
      picture: shout-out
      text: One team-mate may talk you through the build.
      detail: Your helper may see the card whenever it is face up, but never touches a block.
    - id: level-down
      name: Level Down
      picture: level-down
      text: Take your card from the pile one level easier.
      detail: Put the card that you took back on its pile, unseen. The other team keeps its own. Not allowed at the lowest level.

  muddles:
    - {id: wrong-hand, name: Wrong Hand, picture: wrong-hand, text: Build with your weaker hand only.}
    - {id: one-look, name: One Look, picture: one-look, text: "Once your goggles are on, you may not see the card again."}
    - {id: hurry-up, name: Hurry Up, picture: hourglass, text: Each look at your card lasts only a count of ten.}
    - {id: crab-claws, name: Crab Claws, picture: crab, text: Hold blocks with just a thumb and one finger.}
    - {id: snail-start, name: Snail Start, picture: snail, text: "Goggles on, then count to ten before you touch a block."}
    - {id: pirate, name: Pirate, picture: pirate, text: Keep one eye shut while you build.}

  # Blocks drop into place in the order listed, and `x` is a block's left edge. A box can show its `face: top` or `end`.
  blueprints:
    - id: 5-01
      name: Small d
      level: 5
      setting: room
      difficulty: 15.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 5-02
      name: Number 10
      level: 5
      setting: meadow
      difficulty: 15.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 27.3 mm, face: end}
        - {shape: plank, colour: pine, x: 27.3 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 42.9 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 27.3 mm, face: end}
    - id: 5-03
      name: Tall Gate
      level: 5
      setting: night
      difficulty: 15.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 5-04
      name: Turreted Gate
      level: 5
      setting: street
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 5-05
      name: Tall Lookout
      level: 5
      setting: meadow
      difficulty: 16.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 5-06
      name: Stairs
      level: 5
      setting: street
      difficulty: 14.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: 5-07
      name: High Gate
      level: 5
      setting: street
      difficulty: 15.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 5-08
      name: Podium
      level: 5
      setting: street
      difficulty: 14.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: 5-09
      name: Letter C
      level: 5
      setting: room
      difficulty: 16.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 5-10
      name: Low Bridge
      level: 5
      setting: street
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 5-11
      name: Wide Gate
      level: 5
      setting: meadow
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
    - id: 5-12
      name: Rabbit
      level: 5
      setting: meadow
      difficulty: 15.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 5-13
      name: Low Gate
      level: 5
      setting: street
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: 5-14
      name: High Lookout
      level: 5
      setting: meadow
      difficulty: 16.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 5-15
      name: Low Porch
      level: 5
      setting: night
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 5-16
      name: Wide Gatehouse
      level: 5
      setting: street
      difficulty: 15.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: 6-01
      name: Comb
      level: 6
      setting: room
      difficulty: 19.2
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 6-02
      name: Bunk Beds
      level: 6
      setting: room
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
    - id: 6-03
      name: Letter L
      level: 6
      setting: room
      difficulty: 19.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
    - id: 6-04
      name: Tall Gatehouse
      level: 6
      setting: meadow
      difficulty: 18.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 6-05
      name: Toothbrush
      level: 6
      setting: room
      difficulty: 18.9
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 6-06
      name: Number 1
      level: 6
      setting: street
      difficulty: 18.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 6-07
      name: Scooter
      level: 6
      setting: street
      difficulty: 19.9
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
    - id: 6-08
      name: Bridge
      level: 6
      setting: sea
      difficulty: 19
      blocks:
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 6-09
      name: Submarine
      level: 6
      setting: sea
      difficulty: 20.2
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
    - id: 6-10
      name: Table
      level: 6
      setting: room
      difficulty: 18.6
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end}
    - id: 6-11
      name: Fort
      level: 6
      setting: meadow
      difficulty: 20
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 6-12
      name: Bed
      level: 6
      setting: room
      difficulty: 19.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
    - id: 6-13
      name: Steamship
      level: 6
      setting: sea
      difficulty: 19.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 39 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
    - id: 6-14
      name: Long Bridge
      level: 6
      setting: snow
      difficulty: 18.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 124.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
    - id: 6-15
      name: Birthday Cake
      level: 6
      setting: room
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
    - id: 6-16
      name: Lorry
      level: 6
      setting: street
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top}
    - id: 7-01
      name: Table and Chair
      level: 7
      setting: room
      difficulty: 23.5
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
    - id: 7-02
      name: Number 6
      level: 7
      setting: street
      difficulty: 22.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 7-03
      name: Letter J
      level: 7
      setting: room
      difficulty: 23.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
    - id: 7-04
      name: Number 9
      level: 7
      setting: snow
      difficulty: 22.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 3.9 mm, face: end}
        - {shape: plank, colour: pine, x: 3.9 mm, face: end}
        - {shape: plank, colour: pine, x: 3.9 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 19.5 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 3.9 mm, face: end}
    - id: 7-05
      name: Bottle
      level: 7
      setting: room
      difficulty: 24.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 35.1 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 42.9 mm, face: end, turn: 90}
    - id: 7-06
      name: Two-Storey Gate
      level: 7
      setting: meadow
      difficulty: 23.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 7-07
      name: Letter W
      level: 7
      setting: room
      difficulty: 23.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
    - id: 7-08
      name: Stepped Lookout
      level: 7
      setting: street
      difficulty: 22.8
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 7-09
      name: Turreted Castle
      level: 7
      setting: meadow
      difficulty: 24.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
    - id: 7-10
      name: Tall Castle
      level: 7
      setting: snow
      difficulty: 22.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 19.5 mm, face: end, turn: 90}
    - id: 7-11
      name: Stepped Gate
      level: 7
      setting: street
      difficulty: 23.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 7-12
      name: Skyscraper
      level: 7
      setting: street
      difficulty: 23.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
    - id: 7-13
      name: Two-Storey Gatehouse
      level: 7
      setting: night
      difficulty: 22.6
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: 7-14
      name: Stepped Castle
      level: 7
      setting: street
      difficulty: 23
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
    - id: 7-15
      name: High Gatehouse
      level: 7
      setting: meadow
      difficulty: 23.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 7-16
      name: Tall Tower
      level: 7
      setting: snow
      difficulty: 23.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 8-01
      name: Helicopter
      level: 8
      setting: meadow
      difficulty: 27.8
      blocks:
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 132.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
    - id: 8-02
      name: Key
      level: 8
      setting: room
      difficulty: 26.8
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 132.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
    - id: 8-03
      name: Two-Storey Lookout
      level: 8
      setting: night
      difficulty: 28.1
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-04
      name: Stonehenge
      level: 8
      setting: night
      difficulty: 27.5
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-05
      name: Dog
      level: 8
      setting: meadow
      difficulty: 27.2
      blocks:
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-06
      name: Chair
      level: 8
      setting: room
      difficulty: 27.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-07
      name: Dumbbell
      level: 8
      setting: room
      difficulty: 27.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 8-08
      name: Two-Storey Porch
      level: 8
      setting: meadow
      difficulty: 27.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 0, face: top}
    - id: 8-09
      name: Car
      level: 8
      setting: street
      difficulty: 27.5
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
    - id: 8-10
      name: Biplane
      level: 8
      setting: meadow
      difficulty: 27.1
      blocks:
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
    - id: 8-11
      name: Bath
      level: 8
      setting: room
      difficulty: 27.5
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-12
      name: Temple
      level: 8
      setting: desert
      difficulty: 27.4
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
    - id: 8-13
      name: Sausage Dog
      level: 8
      setting: meadow
      difficulty: 27.4
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-14
      name: Tank
      level: 8
      setting: meadow
      difficulty: 26.8
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm}
    - id: 8-15
      name: Bookshelf
      level: 8
      setting: room
      difficulty: 27.2
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 8-16
      name: Steam Engine
      level: 8
      setting: meadow
      difficulty: 27.5
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
