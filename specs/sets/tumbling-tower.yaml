# Flip or Flop for the 54 blocks of a tumbling tower.
#   deckgen build deck.yaml      write the sheets to print, in ./output
#   deckgen preview deck.yaml    see every card, and each edit as you save it
# Sets differ, so lay your own blocks on the true-size block chart that `build` writes. If they do not match,
# correct `shapes` and `blocks` below, and get 64 new towers for them:
#   deckgen generate deck.yaml --seed 1 -o deck.yaml --force
deckgen: 1

colours:
  beech: "#dfb583"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for a tumbling tower
  rounds: 8
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    block: {kind: box, width: 75 mm, height: 15 mm, depth: 25 mm, name: Block}

  blocks:               # both teams build from these at once
    - {shape: block, colour: beech, count: 54}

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
      name: Letter U
      level: 5
      setting: room
      difficulty: 14.9
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 5-02
      name: Small b
      level: 5
      setting: room
      difficulty: 15.7
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
    - id: 5-03
      name: Letter J
      level: 5
      setting: room
      difficulty: 14.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm}
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 75 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end}
    - id: 5-04
      name: Tall Lookout
      level: 5
      setting: street
      difficulty: 15.5
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
    - id: 5-05
      name: Number 10
      level: 5
      setting: meadow
      difficulty: 15.1
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 70 mm}
        - {shape: block, colour: beech, x: 70 mm, turn: 90}
        - {shape: block, colour: beech, x: 130 mm, turn: 90}
        - {shape: block, colour: beech, x: 70 mm}
    - id: 5-06
      name: Letter L
      level: 5
      setting: room
      difficulty: 15.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, turn: 90}
    - id: 5-07
      name: Hammer
      level: 5
      setting: room
      difficulty: 14.6
      blocks:
        - {shape: block, colour: beech, x: 20 mm, face: end}
        - {shape: block, colour: beech, x: 20 mm, face: end}
        - {shape: block, colour: beech, x: 20 mm, face: end}
        - {shape: block, colour: beech, x: 20 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
    - id: 5-08
      name: Long Bridge
      level: 5
      setting: meadow
      difficulty: 14.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm}
        - {shape: block, colour: beech, x: 125 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0}
    - id: 5-09
      name: Tall Gate
      level: 5
      setting: night
      difficulty: 15.3
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm, face: top}
    - id: 5-10
      name: Low Bridge
      level: 5
      setting: street
      difficulty: 15.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm}
    - id: 5-11
      name: High Gate
      level: 5
      setting: meadow
      difficulty: 14.4
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm}
    - id: 5-12
      name: Stepped Gate
      level: 5
      setting: snow
      difficulty: 15
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
    - id: 5-13
      name: Stairs
      level: 5
      setting: street
      difficulty: 15.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
    - id: 5-14
      name: Tank
      level: 5
      setting: meadow
      difficulty: 14.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 30 mm, face: end}
        - {shape: block, colour: beech, x: 5 mm}
    - id: 5-15
      name: Boot
      level: 5
      setting: room
      difficulty: 15.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
    - id: 5-16
      name: Birthday Cake
      level: 5
      setting: room
      difficulty: 14.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 7.5 mm, face: top}
        - {shape: block, colour: beech, x: 7.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 67.5 mm, face: end, turn: 90}
    - id: 6-01
      name: Letter O
      level: 6
      setting: room
      difficulty: 18
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 6-02
      name: Letter W
      level: 6
      setting: room
      difficulty: 17.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 55 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 110 mm, turn: 90}
    - id: 6-03
      name: Horse
      level: 6
      setting: meadow
      difficulty: 18.8
      blocks:
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, turn: 90}
        - {shape: block, colour: beech, x: 30 mm}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0}
    - id: 6-04
      name: Table and Chair
      level: 6
      setting: room
      difficulty: 18.8
      blocks:
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, face: end}
        - {shape: block, colour: beech, x: 115 mm, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, face: end}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 6-05
      name: Bottle
      level: 6
      setting: room
      difficulty: 19
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end}
        - {shape: block, colour: beech, x: 15 mm, face: end}
        - {shape: block, colour: beech, x: 15 mm, face: end}
    - id: 6-06
      name: Steam Engine
      level: 6
      setting: meadow
      difficulty: 19.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 7.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
    - id: 6-07
      name: Crane
      level: 6
      setting: street
      difficulty: 18
      blocks:
        - {shape: block, colour: beech, x: 12.5 mm, face: end}
        - {shape: block, colour: beech, x: 37.5 mm, face: end}
        - {shape: block, colour: beech, x: 22.5 mm, turn: 90}
        - {shape: block, colour: beech, x: 37.5 mm, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 35 mm, face: end}
    - id: 6-08
      name: Bed
      level: 6
      setting: room
      difficulty: 18.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 90 mm, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 65 mm, face: end}
    - id: 6-09
      name: Letter C
      level: 6
      setting: room
      difficulty: 18.4
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
    - id: 6-10
      name: Long Gate
      level: 6
      setting: meadow
      difficulty: 19.1
      blocks:
        - {shape: block, colour: beech, x: 25 mm}
        - {shape: block, colour: beech, x: 125 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 75 mm}
    - id: 6-11
      name: Small h
      level: 6
      setting: room
      difficulty: 18.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, turn: 90}
    - id: 6-12
      name: Fort
      level: 6
      setting: meadow
      difficulty: 19.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 7.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 6-13
      name: Podium
      level: 6
      setting: street
      difficulty: 18.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm, turn: 90}
        - {shape: block, colour: beech, x: 40 mm, turn: 90}
        - {shape: block, colour: beech, x: 55 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 70 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end}
    - id: 6-14
      name: Seesaw
      level: 6
      setting: meadow
      difficulty: 19.3
      blocks:
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 6-15
      name: Bookshelf
      level: 6
      setting: room
      difficulty: 18.3
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 22.5 mm, face: end, turn: 90}
    - id: 6-16
      name: Dog
      level: 6
      setting: meadow
      difficulty: 18.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: top}
    - id: 7-01
      name: Giraffe
      level: 7
      setting: desert
      difficulty: 22.6
      blocks:
        - {shape: block, colour: beech, x: 25 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 85 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 25 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 85 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 25 mm}
        - {shape: block, colour: beech, x: 25 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 7-02
      name: Turreted Bridge
      level: 7
      setting: street
      difficulty: 21.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 150 mm, turn: 90}
        - {shape: block, colour: beech, x: 25 mm, face: top}
        - {shape: block, colour: beech, x: 125 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 25 mm, face: top}
    - id: 7-03
      name: Letter H
      level: 7
      setting: room
      difficulty: 21.5
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
    - id: 7-04
      name: Two-Storey Gate
      level: 7
      setting: snow
      difficulty: 22
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 120 mm, turn: 90}
        - {shape: block, colour: beech, x: 135 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 60 mm, face: top}
    - id: 7-05
      name: Tall Gatehouse
      level: 7
      setting: street
      difficulty: 22.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
    - id: 7-06
      name: Bus
      level: 7
      setting: street
      difficulty: 21.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 7-07
      name: Skyscraper
      level: 7
      setting: street
      difficulty: 22.6
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 22.5 mm, face: end, turn: 90}
    - id: 7-08
      name: Number 6
      level: 7
      setting: street
      difficulty: 21.4
      blocks:
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 7-09
      name: Chair
      level: 7
      setting: room
      difficulty: 21.8
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
    - id: 7-10
      name: Scooter
      level: 7
      setting: street
      difficulty: 22.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm}
    - id: 7-11
      name: Top Hat
      level: 7
      setting: room
      difficulty: 22.7
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm, face: end}
        - {shape: block, colour: beech, x: 100 mm, face: end}
        - {shape: block, colour: beech, x: 37.5 mm, face: end}
        - {shape: block, colour: beech, x: 62.5 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: top}
        - {shape: block, colour: beech, x: 25 mm, face: top}
    - id: 7-12
      name: Swan
      level: 7
      setting: pond
      difficulty: 22.7
      blocks:
        - {shape: block, colour: beech, x: 27.5 mm, face: top}
        - {shape: block, colour: beech, x: 102.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 117.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 27.5 mm, face: end}
        - {shape: block, colour: beech, x: 27.5 mm, face: end}
        - {shape: block, colour: beech, x: 27.5 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
    - id: 7-13
      name: Pyramid
      level: 7
      setting: desert
      difficulty: 22.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 7.5 mm, face: top}
        - {shape: block, colour: beech, x: 20 mm, face: end}
        - {shape: block, colour: beech, x: 45 mm, face: end}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
    - id: 7-14
      name: Letter R
      level: 7
      setting: room
      difficulty: 22.5
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 7-15
      name: Bunk Beds
      level: 7
      setting: room
      difficulty: 22.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end}
    - id: 7-16
      name: Letter B
      level: 7
      setting: room
      difficulty: 21.4
      blocks:
        - {shape: block, colour: beech, x: 7.5 mm}
        - {shape: block, colour: beech, x: 7.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 67.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 7.5 mm}
        - {shape: block, colour: beech, x: 7.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 52.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 8-01
      name: Stonehenge
      level: 8
      setting: night
      difficulty: 25.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 90 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 140 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 90 mm, face: top}
        - {shape: block, colour: beech, x: 0, face: top}
    - id: 8-02
      name: Comb
      level: 8
      setting: room
      difficulty: 25.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm}
        - {shape: block, colour: beech, x: 100 mm}
        - {shape: block, colour: beech, x: 67.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 92.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 115 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 137.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 160 mm, face: end, turn: 90}
    - id: 8-03
      name: Number 4
      level: 8
      setting: night
      difficulty: 26
      blocks:
        - {shape: block, colour: beech, x: 17.5 mm, face: end}
        - {shape: block, colour: beech, x: 17.5 mm, face: end}
        - {shape: block, colour: beech, x: 17.5 mm, face: end}
        - {shape: block, colour: beech, x: 17.5 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end}
    - id: 8-04
      name: Turreted Gate
      level: 8
      setting: street
      difficulty: 25.1
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 110 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 110 mm, face: end, turn: 90}
    - id: 8-05
      name: Fork
      level: 8
      setting: room
      difficulty: 25.9
      blocks:
        - {shape: block, colour: beech, x: 22.5 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 47.5 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 8-06
      name: Low Gate
      level: 8
      setting: snow
      difficulty: 25.3
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 135 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 150 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 0, face: top}
    - id: 8-07
      name: Chess Rook
      level: 8
      setting: room
      difficulty: 25.5
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 17.5 mm, turn: 90}
        - {shape: block, colour: beech, x: 32.5 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 8-08
      name: Forklift
      level: 8
      setting: street
      difficulty: 25.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 75 mm, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
    - id: 8-09
      name: Cross
      level: 8
      setting: room
      difficulty: 25.7
      blocks:
        - {shape: block, colour: beech, x: 12.5 mm, face: end}
        - {shape: block, colour: beech, x: 37.5 mm, face: end}
        - {shape: block, colour: beech, x: 62.5 mm, face: end}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
    - id: 8-10
      name: Steamship
      level: 8
      setting: sea
      difficulty: 26.1
      blocks:
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 60 mm, face: top}
        - {shape: block, colour: beech, x: 60 mm}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 120 mm, face: end, turn: 90}
    - id: 8-11
      name: Number 8
      level: 8
      setting: meadow
      difficulty: 25.6
      blocks:
        - {shape: block, colour: beech, x: 15 mm, face: end}
        - {shape: block, colour: beech, x: 40 mm, face: end}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 50 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 8-12
      name: Letter M
      level: 8
      setting: room
      difficulty: 26.1
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, turn: 90}
        - {shape: block, colour: beech, x: 62.5 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 125 mm, face: end}
        - {shape: block, colour: beech, x: 125 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 62.5 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
    - id: 8-13
      name: Cactus
      level: 8
      setting: desert
      difficulty: 26.2
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 22.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 8-14
      name: Car
      level: 8
      setting: street
      difficulty: 25
      blocks:
        - {shape: block, colour: beech, x: 17.5 mm, face: end}
        - {shape: block, colour: beech, x: 42.5 mm, face: end}
        - {shape: block, colour: beech, x: 82.5 mm, face: end}
        - {shape: block, colour: beech, x: 107.5 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm}
    - id: 8-15
      name: Scales
      level: 8
      setting: room
      difficulty: 25
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 8-16
      name: Wide Arcade
      level: 8
      setting: street
      difficulty: 25.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 140 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 90 mm}
        - {shape: block, colour: beech, x: 15 mm, face: top}
