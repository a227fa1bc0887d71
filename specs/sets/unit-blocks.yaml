# Flip or Flop for unit blocks, the plain maple blocks of many nursery schools.
# Sets differ, so measure your own blocks and count them: the block chart that `build` writes is true size.
#   deckgen preview deck.yaml    see every card, and each edit as you save it
#   deckgen check deck.yaml      prove that every tower can be built
#   deckgen build deck.yaml      write the sheets to print, in ./output
deckgen: 1

colours:
  maple: "#e3c08d"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for unit blocks
  rounds: 4
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    half: {kind: box, width: 2 3/4 in, height: 1 3/8 in, depth: 2 3/4 in, name: Half unit}
    unit: {kind: box, width: 5 1/2 in, height: 1 3/8 in, depth: 2 3/4 in, name: Unit}
    double: {kind: box, width: 11 in, height: 1 3/8 in, depth: 2 3/4 in, name: Double unit}
    pillar: {kind: box, width: 5 1/2 in, height: 1 3/8 in, depth: 1 3/8 in, name: Pillar}
    column: {kind: cylinder, width: 1 3/8 in, height: 5 1/2 in, name: Column}
    triangle: {kind: wedge, width: 2 3/4 in, height: 2 3/4 in, depth: 1 3/8 in, name: Triangle}
    ramp: {kind: wedge, width: 5 1/2 in, height: 1 3/8 in, depth: 2 3/4 in, name: Ramp}
    arch: {kind: arch, width: 5 1/2 in, height: 2 3/4 in, depth: 1 3/8 in, name: Arch}
    dome: {kind: half_round, width: 2 3/4 in, height: 1 3/8 in, depth: 1 3/8 in, name: Half circle}
    quarter: {kind: quarter_round, width: 2 3/4 in, height: 2 3/4 in, depth: 1 3/8 in, name: Quarter circle}

  blocks:               # both teams build from these at once
    - {shape: half, colour: maple, count: 8}
    - {shape: unit, colour: maple, count: 12}
    - {shape: double, colour: maple, count: 4}
    - {shape: pillar, colour: maple, count: 4}
    - {shape: column, colour: maple, count: 4}
    - {shape: triangle, colour: maple, count: 4}
    - {shape: ramp, colour: maple, count: 2}
    - {shape: arch, colour: maple, count: 2}
    - {shape: dome, colour: maple, count: 2}
    - {shape: quarter, colour: maple, count: 2}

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
    - id: cottage
      name: Cottage
      level: 4
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: triangle, colour: maple, x: 2 3/4 in}
        - {shape: quarter, colour: maple, x: 5 1/2 in}
    - id: sailing-boat
      name: Sailing Boat
      level: 4
      blocks:
        - {shape: double, colour: maple, x: 0}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
        - {shape: dome, colour: maple, x: 0}
    - id: duck
      name: Duck
      level: 4
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: ramp, colour: maple, x: 2 3/4 in}
    - id: gate
      name: Gate
      level: 4
      blocks:
        - {shape: column, colour: maple, x: 0}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: unit, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 0}
    - id: castle
      name: Castle
      level: 7
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: arch, colour: maple, x: 2 3/4 in}
        - {shape: column, colour: maple, x: 8 1/4 in}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: dome, colour: maple, x: 4 1/8 in}
    - id: train
      name: Train
      level: 7
      blocks:
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: double, colour: maple, x: 2 3/4 in}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: pillar, colour: maple, x: 4 1/8 in, face: end}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: quarter, colour: maple, x: 11 in}
    - id: giraffe
      name: Giraffe
      level: 7
      blocks:
        - {shape: column, colour: maple, x: 0}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: dome, colour: maple, x: 3 7/16 in}
        - {shape: half, colour: maple, x: 6 7/8 in}
    - id: bridge
      name: Bridge
      level: 7
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: arch, colour: maple, x: 2 3/4 in}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: dome, colour: maple, x: 4 1/8 in}
        - {shape: quarter, colour: maple, x: 8 1/4 in, flip: true}
