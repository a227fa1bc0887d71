# Flip or Flop for a tub of 100 painted wooden blocks.
# Sets differ, so measure your own blocks and count them: the block chart that `build` writes is true size.
#   deckgen preview deck.yaml    see every card, and each edit as you save it
#   deckgen check deck.yaml      prove that every tower can be built
#   deckgen build deck.yaml      write the sheets to print, in ./output
deckgen: 1

colours:
  red: "#e03a2f"
  yellow: "#ffcf33"
  green: "#46b555"
  blue: "#1f6fd0"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for a tub of 100 blocks
  rounds: 4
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
    - {number: 4}
    - {number: 7}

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
    - id: house
      name: House
      level: 4
      blocks:
        - {shape: brick, colour: blue, x: 0}
        - {shape: brick, colour: yellow, x: 0}
        - {shape: roof, colour: red, x: 0}
        - {shape: dome, colour: green, x: 65 mm}
    - id: lighthouse
      name: Lighthouse
      level: 4
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: slat, colour: green, x: 29 mm}
        - {shape: column, colour: yellow, x: 0}
        - {shape: roof, colour: blue, x: -14 mm}
    - id: tugboat
      name: Tugboat
      level: 4
      blocks:
        - {shape: beam, colour: blue, x: 0}
        - {shape: brick, colour: red, x: 14.5 mm}
        - {shape: drum, colour: yellow, x: 43.5 mm}
        - {shape: slat, colour: green, x: 87 mm}
    - id: gate
      name: Gate
      level: 4
      blocks:
        - {shape: column, colour: green, x: 0}
        - {shape: column, colour: blue, x: 58 mm}
        - {shape: bridge, colour: red, x: 0}
        - {shape: roof, colour: yellow, x: 0}
    - id: engine
      name: Engine
      level: 7
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: slat, colour: yellow, x: 29 mm}
        - {shape: slat, colour: green, x: 29 mm}
        - {shape: beam, colour: blue, x: 0}
        - {shape: drum, colour: red, x: 0}
        - {shape: brick, colour: green, x: 58 mm, turn: 90}
        - {shape: roof, colour: yellow, x: 44 mm}
    - id: castle
      name: Castle
      level: 7
      blocks:
        - {shape: column, colour: red, x: 0}
        - {shape: bridge, colour: yellow, x: 29 mm}
        - {shape: brick, colour: blue, x: 116 mm, turn: 90}
        - {shape: cube, colour: green, x: 0}
        - {shape: roof, colour: blue, x: -14 mm}
        - {shape: dome, colour: red, x: 54.5 mm}
        - {shape: drum, colour: yellow, x: 116 mm}
    - id: dog
      name: Dog
      level: 7
      blocks:
        - {shape: cube, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: blue, x: 0, turn: 90}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: brick, colour: yellow, x: 43.5 mm}
        - {shape: drum, colour: blue, x: 43.5 mm}
    - id: church
      name: Church
      level: 7
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: brick, colour: yellow, x: 0}
        - {shape: roof, colour: red, x: 0}
        - {shape: column, colour: blue, x: 58 mm}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: roof, colour: green, x: 44 mm}
        - {shape: dome, colour: blue, x: 109 mm}
