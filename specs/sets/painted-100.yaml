# Flip or Flop for a tub of 100 painted wooden blocks.
#   deckgen build deck.yaml      write the sheets to print, in ./output
#   deckgen preview deck.yaml    see every card, and each edit as you save it
# Sets differ, so lay your own blocks on the true-size block chart that `build` writes. If they do not match,
# correct `shapes` and `blocks` below, and get 64 new towers for them:
#   deckgen generate deck.yaml --seed 1 -o deck.yaml --force
deckgen: 1

colours:
  red: "#e03a2f"
  yellow: "#ffcf33"
  green: "#46b555"
  blue: "#1f6fd0"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for a tub of 100 blocks
  rounds: 8
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    cube: {kind: box, width: 29 mm, height: 29 mm, depth: 29 mm, name: Cube}
    brick: {kind: box, width: 58 mm, height: 29 mm, depth: 29 mm, name: Brick}
    slat: {kind: box, width: 58 mm, height: 14 mm, depth: 29 mm, name: Slat}
    beam: {kind: box, width: 87 mm, height: 14 mm, depth: 29 mm, name: Beam}
    column: {kind: cylinder, width: 29 mm, height: 58 mm, name: Column}
    drum: {kind: cylinder, width: 29 mm, height: 29 mm, name: Drum}
    roof: {kind: triangle, width: 57 mm, height: 28 mm, depth: 29 mm, name: Roof}
    bridge: {kind: arch, width: 87 mm, height: 29 mm, depth: 29 mm, opening: 38 mm, name: Bridge}
    dome: {kind: half_round, width: 36 mm, height: 18 mm, depth: 29 mm, name: Dome}

  blocks:               # both teams build from these at once
    - {shape: cube, colour: red, count: 5}
    - {shape: cube, colour: yellow, count: 5}
    - {shape: cube, colour: green, count: 5}
    - {shape: cube, colour: blue, count: 5}
    - {shape: brick, colour: red, count: 4}
    - {shape: brick, colour: yellow, count: 4}
    - {shape: brick, colour: green, count: 4}
    - {shape: brick, colour: blue, count: 4}
    - {shape: slat, colour: red, count: 4}
    - {shape: slat, colour: yellow, count: 4}
    - {shape: slat, colour: green, count: 4}
    - {shape: slat, colour: blue, count: 4}
    - {shape: beam, colour: red, count: 2}
    - {shape: beam, colour: yellow, count: 2}
    - {shape: beam, colour: green, count: 2}
    - {shape: beam, colour: blue, count: 2}
    - {shape: column, colour: red, count: 2}
    - {shape: column, colour: yellow, count: 2}
    - {shape: column, colour: green, count: 2}
    - {shape: column, colour: blue, count: 2}
    - {shape: drum, colour: red, count: 2}
    - {shape: drum, colour: yellow, count: 2}
    - {shape: drum, colour: green, count: 2}
    - {shape: drum, colour: blue, count: 2}
    - {shape: roof, colour: red, count: 4}
    - {shape: roof, colour: yellow, count: 4}
    - {shape: roof, colour: green, count: 4}
    - {shape: roof, colour: blue, count: 4}
    - {shape: bridge, colour: red, count: 1}
    - {shape: bridge, colour: yellow, count: 1}
    - {shape: bridge, colour: green, count: 1}
    - {shape: bridge, colour: blue, count: 1}
    - {shape: dome, colour: red, count: 1}
    - {shape: dome, colour: yellow, count: 1}
    - {shape: dome, colour: green, count: 1}
    - {shape: dome, colour: blue, count: 1}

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
      name: Lighthouse
      level: 5
      setting: sea
      difficulty: 15.9
      blocks:
        - {shape: beam, colour: yellow, x: 0}
        - {shape: column, colour: yellow, x: 14.5 mm}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: drum, colour: yellow, x: 14.5 mm}
        - {shape: roof, colour: yellow, x: 0.5 mm}
    - id: 5-02
      name: Bed
      level: 5
      setting: room
      difficulty: 15.1
      blocks:
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: beam, colour: green, x: 14 mm}
        - {shape: slat, colour: red, x: 101 mm, turn: 90}
        - {shape: beam, colour: blue, x: 14 mm}
        - {shape: dome, colour: red, x: 14 mm}
    - id: 5-03
      name: Small h
      level: 5
      setting: room
      difficulty: 14.7
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: beam, colour: blue, x: 0}
        - {shape: slat, colour: blue, x: 0, turn: 90}
    - id: 5-04
      name: Church
      level: 5
      setting: meadow
      difficulty: 15.7
      blocks:
        - {shape: cube, colour: red, x: 14 mm}
        - {shape: beam, colour: red, x: 43 mm}
        - {shape: roof, colour: red, x: 73 mm}
        - {shape: brick, colour: red, x: 14 mm, turn: 90}
        - {shape: roof, colour: red, x: 0}
    - id: 5-05
      name: Bottle
      level: 5
      setting: room
      difficulty: 15.7
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 14 mm, turn: 90}
        - {shape: brick, colour: green, x: 28 mm, turn: 90}
        - {shape: drum, colour: green, x: 14 mm}
        - {shape: drum, colour: yellow, x: 14 mm}
    - id: 5-06
      name: Factory
      level: 5
      setting: street
      difficulty: 16
      blocks:
        - {shape: brick, colour: yellow, x: 0}
        - {shape: brick, colour: yellow, x: 58 mm}
        - {shape: roof, colour: yellow, x: 0}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 102 mm, turn: 90}
    - id: 5-07
      name: Small d
      level: 5
      setting: room
      difficulty: 14.6
      blocks:
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: blue, x: 73 mm, turn: 90}
        - {shape: beam, colour: green, x: 0}
        - {shape: slat, colour: red, x: 73 mm, turn: 90}
    - id: 5-08
      name: Palace
      level: 5
      setting: street
      difficulty: 14.7
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: drum, colour: red, x: 65.25 mm}
        - {shape: brick, colour: yellow, x: 0}
        - {shape: column, colour: green, x: 65.25 mm}
        - {shape: dome, colour: blue, x: 11 mm}
    - id: 5-09
      name: Rabbit
      level: 5
      setting: meadow
      difficulty: 15.7
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: brick, colour: yellow, x: 0, turn: 90}
        - {shape: brick, colour: yellow, x: 29 mm, turn: 90}
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 44 mm, turn: 90}
    - id: 5-10
      name: Christmas Tree
      level: 5
      setting: snow
      difficulty: 16.1
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: cube, colour: red, x: 43.5 mm}
        - {shape: beam, colour: green, x: 14.5 mm}
        - {shape: slat, colour: green, x: 29 mm}
        - {shape: roof, colour: green, x: 29.5 mm}
    - id: 5-11
      name: Chair
      level: 5
      setting: room
      difficulty: 15.3
      blocks:
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: brick, colour: blue, x: 58 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: cube, colour: blue, x: 58 mm}
        - {shape: cube, colour: blue, x: 58 mm}
    - id: 5-12
      name: Top Hat
      level: 5
      setting: room
      difficulty: 14.8
      blocks:
        - {shape: slat, colour: blue, x: 0}
        - {shape: beam, colour: blue, x: 58 mm}
        - {shape: beam, colour: red, x: 29 mm}
        - {shape: brick, colour: green, x: 43.5 mm}
        - {shape: brick, colour: yellow, x: 43.5 mm}
    - id: 5-13
      name: Letter J
      level: 5
      setting: room
      difficulty: 15
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: cube, colour: blue, x: 0}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: brick, colour: green, x: 58 mm, turn: 90}
        - {shape: slat, colour: green, x: 43.5 mm}
    - id: 5-14
      name: Stairs
      level: 5
      setting: street
      difficulty: 15.7
      blocks:
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 29 mm, turn: 90}
        - {shape: slat, colour: red, x: 43 mm, turn: 90}
        - {shape: cube, colour: green, x: 57 mm}
        - {shape: cube, colour: green, x: 0}
    - id: 5-15
      name: Sailing Boat
      level: 5
      setting: sea
      difficulty: 14.8
      blocks:
        - {shape: slat, colour: green, x: 14.5 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: beam, colour: blue, x: 0}
        - {shape: cube, colour: green, x: 43.5 mm}
        - {shape: roof, colour: blue, x: 29.5 mm}
    - id: 5-16
      name: Duck
      level: 5
      setting: pond
      difficulty: 15.5
      blocks:
        - {shape: brick, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: slat, colour: red, x: 43.5 mm}
        - {shape: dome, colour: yellow, x: 54.5 mm}
    - id: 6-01
      name: Wizard
      level: 6
      setting: night
      difficulty: 19.5
      blocks:
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: blue, x: 28.5 mm}
        - {shape: brick, colour: blue, x: 28.5 mm}
        - {shape: beam, colour: blue, x: 14 mm}
        - {shape: cube, colour: blue, x: 43 mm}
        - {shape: roof, colour: blue, x: 29 mm}
    - id: 6-02
      name: Letter U
      level: 6
      setting: room
      difficulty: 18.9
      blocks:
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 14 mm}
        - {shape: cube, colour: red, x: 72 mm}
        - {shape: cube, colour: red, x: 72 mm}
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: brick, colour: red, x: 72 mm, turn: 90}
    - id: 6-03
      name: Number 4
      level: 6
      setting: street
      difficulty: 18.4
      blocks:
        - {shape: slat, colour: green, x: 15 mm, turn: 90}
        - {shape: slat, colour: green, x: 29 mm, turn: 90}
        - {shape: slat, colour: red, x: 0}
        - {shape: beam, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 30 mm, turn: 90}
        - {shape: slat, colour: blue, x: 44 mm, turn: 90}
    - id: 6-04
      name: Number 10
      level: 6
      setting: meadow
      difficulty: 18.8
      blocks:
        - {shape: beam, colour: red, x: 0, turn: 90}
        - {shape: beam, colour: blue, x: 14 mm, turn: 90}
        - {shape: slat, colour: red, x: 57 mm}
        - {shape: slat, colour: red, x: 57 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 101 mm, turn: 90}
        - {shape: slat, colour: blue, x: 57 mm}
    - id: 6-05
      name: Small b
      level: 6
      setting: room
      difficulty: 19.3
      blocks:
        - {shape: slat, colour: blue, x: 0}
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 44 mm, turn: 90}
        - {shape: slat, colour: red, x: 0}
        - {shape: beam, colour: blue, x: 0, turn: 90}
        - {shape: beam, colour: green, x: 14 mm, turn: 90}
    - id: 6-06
      name: Swan
      level: 6
      setting: pond
      difficulty: 19.9
      blocks:
        - {shape: brick, colour: yellow, x: 21.75 mm}
        - {shape: brick, colour: yellow, x: 79.75 mm}
        - {shape: cube, colour: blue, x: 21.75 mm}
        - {shape: cube, colour: blue, x: 21.75 mm}
        - {shape: cube, colour: blue, x: 21.75 mm}
        - {shape: slat, colour: yellow, x: 0}
    - id: 6-07
      name: Hammer
      level: 6
      setting: room
      difficulty: 19.1
      blocks:
        - {shape: cube, colour: red, x: 36.25 mm}
        - {shape: cube, colour: red, x: 36.25 mm}
        - {shape: cube, colour: red, x: 36.25 mm}
        - {shape: cube, colour: yellow, x: 36.25 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: beam, colour: yellow, x: 0}
    - id: 6-08
      name: Podium
      level: 6
      setting: street
      difficulty: 19.7
      blocks:
        - {shape: brick, colour: red, x: 0}
        - {shape: beam, colour: green, x: 58 mm, turn: 90}
        - {shape: beam, colour: red, x: 72 mm, turn: 90}
        - {shape: beam, colour: blue, x: 86 mm, turn: 90}
        - {shape: brick, colour: green, x: 100 mm}
        - {shape: slat, colour: red, x: 0}
    - id: 6-09
      name: Lorry
      level: 6
      setting: street
      difficulty: 19.5
      blocks:
        - {shape: drum, colour: red, x: 0}
        - {shape: drum, colour: blue, x: 58 mm}
        - {shape: beam, colour: green, x: 0}
        - {shape: cube, colour: blue, x: 0}
        - {shape: brick, colour: yellow, x: 29 mm}
        - {shape: brick, colour: green, x: 29 mm}
    - id: 6-10
      name: Candle
      level: 6
      setting: room
      difficulty: 19.5
      blocks:
        - {shape: slat, colour: green, x: 0}
        - {shape: beam, colour: green, x: 58 mm}
        - {shape: drum, colour: blue, x: 58 mm}
        - {shape: column, colour: blue, x: 58 mm}
        - {shape: slat, colour: yellow, x: 43.5 mm}
        - {shape: roof, colour: yellow, x: 44 mm}
    - id: 6-11
      name: Letter H
      level: 6
      setting: room
      difficulty: 19.9
      blocks:
        - {shape: brick, colour: red, x: 0, turn: 90}
        - {shape: cube, colour: red, x: 58 mm}
        - {shape: cube, colour: red, x: 58 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 73 mm, turn: 90}
    - id: 6-12
      name: Letter I
      level: 6
      setting: room
      difficulty: 18.7
      blocks:
        - {shape: cube, colour: blue, x: 0}
        - {shape: brick, colour: blue, x: 29 mm}
        - {shape: brick, colour: blue, x: 29 mm, turn: 90}
        - {shape: brick, colour: red, x: 29 mm, turn: 90}
        - {shape: beam, colour: blue, x: 0}
        - {shape: beam, colour: red, x: 0}
    - id: 6-13
      name: Birthday Cake
      level: 6
      setting: room
      difficulty: 18.5
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: brick, colour: green, x: 58 mm}
        - {shape: brick, colour: yellow, x: 0}
        - {shape: brick, colour: yellow, x: 58 mm}
        - {shape: slat, colour: red, x: 43.5 mm, turn: 90}
        - {shape: slat, colour: red, x: 94.25 mm, turn: 90}
    - id: 6-14
      name: Robot
      level: 6
      setting: room
      difficulty: 19.4
      blocks:
        - {shape: slat, colour: green, x: 14.5 mm, turn: 90}
        - {shape: slat, colour: green, x: 58.5 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 14.5 mm}
        - {shape: beam, colour: green, x: 0}
        - {shape: cube, colour: yellow, x: 29 mm}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
    - id: 6-15
      name: Letter C
      level: 6
      setting: room
      difficulty: 18.7
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: brick, colour: yellow, x: 29 mm, turn: 90}
        - {shape: beam, colour: green, x: 0}
        - {shape: beam, colour: yellow, x: 0}
    - id: 6-16
      name: Car
      level: 6
      setting: street
      difficulty: 19.9
      blocks:
        - {shape: drum, colour: yellow, x: 14.5 mm}
        - {shape: drum, colour: red, x: 72.5 mm}
        - {shape: brick, colour: red, x: 0}
        - {shape: brick, colour: red, x: 58 mm}
        - {shape: brick, colour: yellow, x: 36.25 mm}
        - {shape: slat, colour: yellow, x: 36.25 mm}
    - id: 7-01
      name: Tree House
      level: 7
      setting: meadow
      difficulty: 22.4
      blocks:
        - {shape: drum, colour: green, x: 29 mm}
        - {shape: slat, colour: green, x: 73 mm, turn: 90}
        - {shape: drum, colour: blue, x: 29 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: blue, x: 14.5 mm}
        - {shape: slat, colour: blue, x: 14.5 mm}
        - {shape: roof, colour: red, x: 15 mm}
    - id: 7-02
      name: Comb
      level: 7
      setting: room
      difficulty: 22.9
      blocks:
        - {shape: beam, colour: yellow, x: 0}
        - {shape: beam, colour: blue, x: 87 mm}
        - {shape: slat, colour: green, x: 65.75 mm, turn: 90}
        - {shape: slat, colour: green, x: 94.25 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 116 mm, turn: 90}
        - {shape: slat, colour: red, x: 137.75 mm, turn: 90}
        - {shape: slat, colour: red, x: 160 mm, turn: 90}
    - id: 7-03
      name: Desk Lamp
      level: 7
      setting: room
      difficulty: 23.8
      blocks:
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: blue, x: 73 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: cube, colour: blue, x: 0}
        - {shape: cube, colour: blue, x: 43.5 mm}
        - {shape: slat, colour: yellow, x: 29 mm}
        - {shape: roof, colour: yellow, x: 29.5 mm}
    - id: 7-04
      name: Castle
      level: 7
      setting: meadow
      difficulty: 23.3
      blocks:
        - {shape: cube, colour: yellow, x: 14 mm}
        - {shape: bridge, colour: red, x: 43 mm}
        - {shape: slat, colour: green, x: 130 mm, turn: 90}
        - {shape: slat, colour: green, x: 144 mm, turn: 90}
        - {shape: cube, colour: yellow, x: 14 mm}
        - {shape: roof, colour: blue, x: 0}
        - {shape: roof, colour: yellow, x: 115.5 mm}
    - id: 7-05
      name: Skyscraper
      level: 7
      setting: street
      difficulty: 22.4
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: brick, colour: red, x: 14.5 mm}
        - {shape: brick, colour: red, x: 14.5 mm}
        - {shape: slat, colour: red, x: 14.5 mm}
        - {shape: brick, colour: green, x: 14.5 mm, turn: 90}
        - {shape: slat, colour: green, x: 43.5 mm, turn: 90}
        - {shape: cube, colour: red, x: 21.5 mm}
    - id: 7-06
      name: Letter W
      level: 7
      setting: room
      difficulty: 22.4
      blocks:
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: blue, x: 14 mm}
        - {shape: beam, colour: blue, x: 72 mm, turn: 90}
        - {shape: brick, colour: blue, x: 86 mm}
        - {shape: slat, colour: yellow, x: 144 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 144 mm, turn: 90}
    - id: 7-07
      name: Horse
      level: 7
      setting: meadow
      difficulty: 23.2
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 73 mm, turn: 90}
        - {shape: beam, colour: blue, x: 0}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: slat, colour: yellow, x: 43.5 mm}
        - {shape: slat, colour: yellow, x: 43.5 mm}
        - {shape: slat, colour: red, x: 43.5 mm}
    - id: 7-08
      name: Stonehenge
      level: 7
      setting: night
      difficulty: 23.3
      blocks:
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: red, x: 44 mm, turn: 90}
        - {shape: beam, colour: red, x: 79.75 mm, turn: 90}
        - {shape: beam, colour: green, x: 123.75 mm, turn: 90}
        - {shape: slat, colour: green, x: 0}
        - {shape: slat, colour: green, x: 0}
        - {shape: slat, colour: yellow, x: 79.75 mm}
    - id: 7-09
      name: Giraffe
      level: 7
      setting: desert
      difficulty: 23.9
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: beam, colour: red, x: 45 mm, turn: 90}
        - {shape: beam, colour: blue, x: 59 mm, turn: 90}
        - {shape: beam, colour: green, x: 73 mm, turn: 90}
        - {shape: slat, colour: red, x: 37 mm}
    - id: 7-10
      name: Tractor
      level: 7
      setting: meadow
      difficulty: 23.3
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: drum, colour: green, x: 116 mm}
        - {shape: bridge, colour: green, x: 0, turn: 180}
        - {shape: slat, colour: green, x: 94.25 mm}
        - {shape: bridge, colour: blue, x: 0}
        - {shape: slat, colour: green, x: 94.25 mm}
        - {shape: cube, colour: green, x: 29 mm}
    - id: 7-11
      name: Person
      level: 7
      setting: meadow
      difficulty: 22.8
      blocks:
        - {shape: slat, colour: green, x: 14.5 mm, turn: 90}
        - {shape: slat, colour: green, x: 58.5 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 14.5 mm}
        - {shape: cube, colour: green, x: 29 mm}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: cube, colour: green, x: 29 mm}
        - {shape: dome, colour: yellow, x: 29 mm}
    - id: 7-12
      name: Dog
      level: 7
      setting: meadow
      difficulty: 22.5
      blocks:
        - {shape: cube, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: beam, colour: blue, x: 0}
        - {shape: cube, colour: green, x: 0}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: slat, colour: yellow, x: 50.75 mm}
        - {shape: slat, colour: yellow, x: 50.75 mm}
    - id: 7-13
      name: Police Car
      level: 7
      setting: street
      difficulty: 22.9
      blocks:
        - {shape: drum, colour: blue, x: 21.75 mm}
        - {shape: drum, colour: green, x: 94.25 mm}
        - {shape: beam, colour: blue, x: 0}
        - {shape: slat, colour: blue, x: 87 mm}
        - {shape: beam, colour: green, x: 29 mm}
        - {shape: beam, colour: red, x: 29 mm}
        - {shape: dome, colour: red, x: 54.5 mm}
    - id: 7-14
      name: Reindeer
      level: 7
      setting: snow
      difficulty: 23.4
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 73 mm, turn: 90}
        - {shape: beam, colour: red, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: beam, colour: green, x: 29 mm}
        - {shape: beam, colour: yellow, x: 29 mm}
        - {shape: bridge, colour: yellow, x: 29 mm, turn: 180}
    - id: 7-15
      name: Computer
      level: 7
      setting: room
      difficulty: 22.5
      blocks:
        - {shape: brick, colour: blue, x: 0}
        - {shape: cube, colour: blue, x: 58 mm}
        - {shape: slat, colour: green, x: 14.5 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: beam, colour: blue, x: 0}
    - id: 7-16
      name: Cactus
      level: 7
      setting: desert
      difficulty: 22.5
      blocks:
        - {shape: beam, colour: red, x: 0}
        - {shape: cube, colour: green, x: 29 mm}
        - {shape: beam, colour: green, x: 0}
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: brick, colour: green, x: 29 mm, turn: 90}
        - {shape: slat, colour: green, x: 73 mm, turn: 90}
        - {shape: dome, colour: green, x: 22 mm}
    - id: 8-01
      name: Camera
      level: 8
      setting: room
      difficulty: 27.6
      blocks:
        - {shape: beam, colour: green, x: 0, turn: 90}
        - {shape: beam, colour: red, x: 14 mm, turn: 90}
        - {shape: bridge, colour: red, x: 28 mm, turn: 90}
        - {shape: bridge, colour: yellow, x: 57 mm, turn: 270}
        - {shape: beam, colour: yellow, x: 86 mm, turn: 90}
        - {shape: brick, colour: green, x: 100 mm, turn: 90}
        - {shape: cube, colour: green, x: 100 mm}
        - {shape: dome, colour: green, x: 78.25 mm}
    - id: 8-02
      name: Number 1
      level: 8
      setting: meadow
      difficulty: 26.4
      blocks:
        - {shape: cube, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 29 mm}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: cube, colour: red, x: 29 mm}
        - {shape: cube, colour: red, x: 29 mm}
        - {shape: cube, colour: blue, x: 29 mm}
        - {shape: cube, colour: blue, x: 29 mm}
        - {shape: brick, colour: yellow, x: 7.25 mm}
    - id: 8-03
      name: Elephant
      level: 8
      setting: desert
      difficulty: 27.8
      blocks:
        - {shape: cube, colour: blue, x: 7.25 mm}
        - {shape: cube, colour: blue, x: 65.25 mm}
        - {shape: slat, colour: yellow, x: 109.25 mm, turn: 90}
        - {shape: slat, colour: blue, x: 0}
        - {shape: cube, colour: blue, x: 65.25 mm}
        - {shape: slat, colour: blue, x: 0}
        - {shape: slat, colour: red, x: 0}
        - {shape: brick, colour: blue, x: 65.25 mm}
    - id: 8-04
      name: Number 9
      level: 8
      setting: street
      difficulty: 26.7
      blocks:
        - {shape: brick, colour: red, x: 0}
        - {shape: brick, colour: red, x: 29 mm, turn: 90}
        - {shape: beam, colour: red, x: 0}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: cube, colour: red, x: 0}
        - {shape: brick, colour: yellow, x: 58 mm, turn: 90}
        - {shape: cube, colour: red, x: 0}
        - {shape: beam, colour: blue, x: 0}
    - id: 8-05
      name: Table and Chair
      level: 8
      setting: room
      difficulty: 26.2
      blocks:
        - {shape: brick, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: blue, x: 29 mm, turn: 90}
        - {shape: brick, colour: blue, x: 43 mm, turn: 90}
        - {shape: beam, colour: blue, x: 123.25 mm, turn: 90}
        - {shape: beam, colour: red, x: 137.25 mm, turn: 90}
        - {shape: brick, colour: red, x: 0, turn: 90}
        - {shape: beam, colour: yellow, x: 93.75 mm}
        - {shape: beam, colour: green, x: 93.75 mm}
    - id: 8-06
      name: Cross
      level: 8
      setting: room
      difficulty: 27.7
      blocks:
        - {shape: cube, colour: blue, x: 0}
        - {shape: slat, colour: red, x: 29 mm}
        - {shape: slat, colour: red, x: 29 mm}
        - {shape: beam, colour: blue, x: 44 mm, turn: 90}
        - {shape: beam, colour: green, x: 58 mm, turn: 90}
        - {shape: beam, colour: red, x: 14.5 mm}
        - {shape: slat, colour: green, x: 44 mm, turn: 90}
        - {shape: slat, colour: green, x: 58 mm, turn: 90}
    - id: 8-07
      name: Forklift
      level: 8
      setting: street
      difficulty: 26.7
      blocks:
        - {shape: drum, colour: yellow, x: 0}
        - {shape: drum, colour: blue, x: 58 mm}
        - {shape: beam, colour: yellow, x: 87 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 101 mm}
        - {shape: cube, colour: yellow, x: 130 mm}
        - {shape: beam, colour: blue, x: 0}
        - {shape: beam, colour: red, x: 0}
        - {shape: brick, colour: yellow, x: 14.5 mm}
    - id: 8-08
      name: Camel
      level: 8
      setting: desert
      difficulty: 26.7
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: beam, colour: blue, x: 0}
        - {shape: roof, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 57 mm}
        - {shape: cube, colour: yellow, x: 57 mm}
        - {shape: slat, colour: blue, x: 42.5 mm}
    - id: 8-09
      name: Steamship
      level: 8
      setting: sea
      difficulty: 27.4
      blocks:
        - {shape: brick, colour: yellow, x: 29 mm}
        - {shape: brick, colour: yellow, x: 87 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: beam, colour: blue, x: 87 mm}
        - {shape: brick, colour: blue, x: 21.75 mm}
        - {shape: cube, colour: blue, x: 79.75 mm}
        - {shape: column, colour: red, x: 21.75 mm}
        - {shape: column, colour: yellow, x: 79.75 mm}
    - id: 8-10
      name: Letter P
      level: 8
      setting: room
      difficulty: 26.3
      blocks:
        - {shape: brick, colour: blue, x: 0}
        - {shape: brick, colour: blue, x: 0}
        - {shape: slat, colour: blue, x: 0}
        - {shape: beam, colour: blue, x: 0}
        - {shape: beam, colour: red, x: 0}
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: brick, colour: red, x: 58 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
    - id: 8-11
      name: Temple
      level: 8
      setting: desert
      difficulty: 27.5
      blocks:
        - {shape: slat, colour: yellow, x: 0}
        - {shape: beam, colour: yellow, x: 58 mm}
        - {shape: slat, colour: green, x: 21.75 mm, turn: 90}
        - {shape: slat, colour: green, x: 58 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 109.25 mm, turn: 90}
        - {shape: slat, colour: blue, x: 0.5 mm}
        - {shape: beam, colour: blue, x: 58.5 mm}
        - {shape: roof, colour: green, x: 44.5 mm}
    - id: 8-12
      name: Letter R
      level: 8
      setting: room
      difficulty: 26.2
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 58 mm, turn: 90}
        - {shape: brick, colour: green, x: 72 mm, turn: 90}
        - {shape: slat, colour: blue, x: 101 mm, turn: 90}
        - {shape: beam, colour: green, x: 0}
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0}
    - id: 8-13
      name: Anchor
      level: 8
      setting: sea
      difficulty: 26.4
      blocks:
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: red, x: 87 mm}
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: beam, colour: yellow, x: 58.5 mm, turn: 90}
        - {shape: beam, colour: blue, x: 72.5 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 131 mm, turn: 90}
        - {shape: beam, colour: green, x: 29 mm}
        - {shape: dome, colour: yellow, x: 54.5 mm}
    - id: 8-14
      name: Ice Cream
      level: 8
      setting: sea
      difficulty: 26.3
      blocks:
        - {shape: slat, colour: red, x: 21.5 mm}
        - {shape: cube, colour: yellow, x: 36 mm}
        - {shape: slat, colour: blue, x: 21.5 mm}
        - {shape: slat, colour: blue, x: 21.5 mm}
        - {shape: beam, colour: green, x: 7 mm}
        - {shape: dome, colour: red, x: 0}
        - {shape: brick, colour: blue, x: 36 mm}
        - {shape: dome, colour: blue, x: 47 mm}
    - id: 8-15
      name: Trophy
      level: 8
      setting: room
      difficulty: 26.2
      blocks:
        - {shape: brick, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: slat, colour: yellow, x: 87 mm}
        - {shape: slat, colour: yellow, x: 87 mm}
        - {shape: column, colour: yellow, x: 14.5 mm}
        - {shape: column, colour: green, x: 43.5 mm}
        - {shape: beam, colour: blue, x: 0}
        - {shape: bridge, colour: blue, x: 0, turn: 180}
    - id: 8-16
      name: Pagoda
      level: 8
      setting: meadow
      difficulty: 26.7
      blocks:
        - {shape: brick, colour: red, x: 14.5 mm}
        - {shape: cube, colour: red, x: 72.5 mm}
        - {shape: slat, colour: red, x: 0}
        - {shape: slat, colour: red, x: 58 mm}
        - {shape: cube, colour: green, x: 43.5 mm}
        - {shape: beam, colour: red, x: 14.5 mm}
        - {shape: cube, colour: yellow, x: 43.5 mm}
        - {shape: roof, colour: green, x: 29.5 mm}
