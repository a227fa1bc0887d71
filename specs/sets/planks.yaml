# Flip or Flop for building planks, all of one size.
# Sets differ, so measure your own blocks and count them: the block chart that `build` writes is true size.
#   deckgen preview deck.yaml    see every card, and each edit as you save it
#   deckgen check deck.yaml      prove that every tower can be built
#   deckgen build deck.yaml      write the sheets to print, in ./output
deckgen: 1

colours:
  pine: "#ecd3a2"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for planks
  rounds: 4
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    plank: {kind: box, width: 117 mm, height: 7.8 mm, depth: 23.4 mm, name: Plank}

  blocks:               # both teams build from these at once
    - {shape: plank, colour: pine, count: 40}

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
    - id: bed
      name: Bed
      level: 4
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end}
    - id: table
      name: Table
      level: 4
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
    - id: steamer
      name: Steamer
      level: 4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top, turn: 90}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end}
    - id: chair
      name: Chair
      level: 4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: top, turn: 90}
    - id: temple
      name: Temple
      level: 7
      blocks:
        - {shape: plank, colour: pine, x: 0, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
    - id: bunk-beds
      name: Bunk Beds
      level: 7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end}
    - id: puppy
      name: Puppy
      level: 7
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
    - id: train
      name: Train
      level: 7
      blocks:
        - {shape: plank, colour: pine, x: 11.7 mm, face: end}
        - {shape: plank, colour: pine, x: 81.9 mm, face: end}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
