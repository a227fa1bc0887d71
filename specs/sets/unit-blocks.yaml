# Flip or Flop for unit blocks, the plain maple blocks of many nursery schools.
#   deckgen build deck.yaml      write the sheets to print, in ./output
#   deckgen preview deck.yaml    see every card, and each edit as you save it
# Sets differ, so lay your own blocks on the true-size block chart that `build` writes. If they do not match,
# correct `shapes` and `blocks` below, and get 64 new towers for them:
#   deckgen generate deck.yaml --seed 1 -o deck.yaml --force
deckgen: 1

colours:
  maple: "#e3c08d"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for unit blocks
  rounds: 8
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
      name: Boot
      level: 5
      setting: room
      difficulty: 15.1
      blocks:
        - {shape: quarter, colour: maple, x: 0, flip: true}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
    - id: 5-02
      name: Letter W
      level: 5
      setting: room
      difficulty: 14.7
      blocks:
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 13/16 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
    - id: 5-03
      name: Chair
      level: 5
      setting: room
      difficulty: 15.5
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: pillar, colour: maple, x: 0, face: end}
    - id: 5-04
      name: Bed
      level: 5
      setting: room
      difficulty: 14.7
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top}
        - {shape: pillar, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: dome, colour: maple, x: 1 3/8 in}
    - id: 5-05
      name: Letter C
      level: 5
      setting: room
      difficulty: 15.7
      blocks:
        - {shape: pillar, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 11/16 in, face: top}
        - {shape: pillar, colour: maple, x: 0}
    - id: 5-06
      name: Dumbbell
      level: 5
      setting: room
      difficulty: 15.1
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
    - id: 5-07
      name: Letter L
      level: 5
      setting: room
      difficulty: 15.1
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 1 3/8 in, face: end}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: end}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 0, turn: 90}
    - id: 5-08
      name: Podium
      level: 5
      setting: street
      difficulty: 14.2
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: dome, colour: maple, x: 2 3/4 in}
    - id: 5-09
      name: Letter J
      level: 5
      setting: room
      difficulty: 15.4
      blocks:
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in}
    - id: 5-10
      name: Aeroplane
      level: 5
      setting: meadow
      difficulty: 15.8
      blocks:
        - {shape: unit, colour: maple, x: 4 1/8 in, face: end}
        - {shape: unit, colour: maple, x: 2 3/4 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: dome, colour: maple, x: 6 7/8 in}
    - id: 5-11
      name: Trophy
      level: 5
      setting: room
      difficulty: 14.9
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: arch, colour: maple, x: 2 3/4 in, turn: 180}
    - id: 5-12
      name: Letter U
      level: 5
      setting: room
      difficulty: 15.4
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 1 3/8 in}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
    - id: 5-13
      name: Car
      level: 5
      setting: street
      difficulty: 15.7
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 6 7/8 in}
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
    - id: 5-14
      name: Duck
      level: 5
      setting: pond
      difficulty: 15.9
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: pillar, colour: maple, x: 4 1/8 in}
        - {shape: dome, colour: maple, x: 5 1/2 in}
    - id: 5-15
      name: Birthday Cake
      level: 5
      setting: room
      difficulty: 16
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90}
    - id: 5-16
      name: Stairs
      level: 5
      setting: street
      difficulty: 15
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
    - id: 6-01
      name: Cottage
      level: 6
      setting: meadow
      difficulty: 19.2
      blocks:
        - {shape: arch, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90}
        - {shape: half, colour: maple, x: 6 7/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: triangle, colour: maple, x: 2 3/4 in}
    - id: 6-02
      name: Small h
      level: 6
      setting: room
      difficulty: 19.7
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: half, colour: maple, x: 0, turn: 90}
    - id: 6-03
      name: Table and Chair
      level: 6
      setting: room
      difficulty: 19.4
      blocks:
        - {shape: unit, colour: maple, x: 0, face: end, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 8 15/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 8 15/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 6 7/8 in}
    - id: 6-04
      name: Bottle
      level: 6
      setting: room
      difficulty: 19.6
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: pillar, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: end}
        - {shape: half, colour: maple, x: 1 3/8 in}
    - id: 6-05
      name: Number 10
      level: 6
      setting: night
      difficulty: 19.7
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: pillar, colour: maple, x: 6 3/16 in}
        - {shape: pillar, colour: maple, x: 6 3/16 in, turn: 90}
        - {shape: unit, colour: maple, x: 10 5/16 in, turn: 90}
        - {shape: unit, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 6 3/16 in}
    - id: 6-06
      name: Top Hat
      level: 6
      setting: room
      difficulty: 18.8
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: double, colour: maple, x: 2 3/4 in}
        - {shape: pillar, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 6 7/8 in, face: top}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top}
    - id: 6-07
      name: Horse
      level: 6
      setting: meadow
      difficulty: 20
      blocks:
        - {shape: unit, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 11 in, turn: 90}
        - {shape: double, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: pillar, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0}
    - id: 6-08
      name: Pickup Truck
      level: 6
      setting: street
      difficulty: 20.3
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 6 7/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: triangle, colour: maple, x: 8 1/4 in}
    - id: 6-09
      name: Scales
      level: 6
      setting: room
      difficulty: 19.2
      blocks:
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0}
        - {shape: dome, colour: maple, x: 8 1/4 in}
    - id: 6-10
      name: Rabbit
      level: 6
      setting: meadow
      difficulty: 18.6
      blocks:
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: dome, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: top}
        - {shape: pillar, colour: maple, x: 6 7/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 11 in, turn: 90}
    - id: 6-11
      name: Letter M
      level: 6
      setting: room
      difficulty: 19.1
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 13/16 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 4 13/16 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
    - id: 6-12
      name: Pyramid
      level: 6
      setting: desert
      difficulty: 20.3
      blocks:
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
    - id: 6-13
      name: Number 4
      level: 6
      setting: meadow
      difficulty: 20.3
      blocks:
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90}
        - {shape: pillar, colour: maple, x: 5 1/2 in, face: end}
    - id: 6-14
      name: Lorry
      level: 6
      setting: street
      difficulty: 20.1
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 6 7/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: quarter, colour: maple, x: 0, flip: true}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top}
    - id: 6-15
      name: Table
      level: 6
      setting: room
      difficulty: 20.5
      blocks:
        - {shape: unit, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: dome, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
    - id: 6-16
      name: Factory
      level: 6
      setting: street
      difficulty: 19.4
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: column, colour: maple, x: 5 1/2 in}
        - {shape: column, colour: maple, x: 6 7/8 in}
    - id: 7-01
      name: Letter H
      level: 7
      setting: room
      difficulty: 23.3
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: pillar, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
    - id: 7-02
      name: Cross
      level: 7
      setting: room
      difficulty: 24.6
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 1 3/8 in, face: end}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: unit, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
    - id: 7-03
      name: Cat
      level: 7
      setting: room
      difficulty: 25
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 6 3/16 in, face: top}
        - {shape: triangle, colour: maple, x: 6 3/16 in}
        - {shape: triangle, colour: maple, x: 8 15/16 in, flip: true}
    - id: 7-04
      name: Letter O
      level: 7
      setting: room
      difficulty: 24.4
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: unit, colour: maple, x: 5 1/2 in}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: double, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: double, colour: maple, x: 0}
    - id: 7-05
      name: Elephant
      level: 7
      setting: desert
      difficulty: 24.8
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: unit, colour: maple, x: 6 3/16 in, face: top}
        - {shape: unit, colour: maple, x: 0, face: top}
    - id: 7-06
      name: Letter R
      level: 7
      setting: room
      difficulty: 23.2
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: triangle, colour: maple, x: 4 1/8 in}
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0}
    - id: 7-07
      name: Seesaw
      level: 7
      setting: meadow
      difficulty: 24.8
      blocks:
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
        - {shape: unit, colour: maple, x: 9 5/8 in, face: end, turn: 90}
        - {shape: dome, colour: maple, x: 0}
    - id: 7-08
      name: Scooter
      level: 7
      setting: street
      difficulty: 23.1
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 9 5/8 in, face: end}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 7 9/16 in}
    - id: 7-09
      name: Tree House
      level: 7
      setting: meadow
      difficulty: 23.7
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: column, colour: maple, x: 5 1/2 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: arch, colour: maple, x: 2 3/4 in}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
    - id: 7-10
      name: Police Car
      level: 7
      setting: street
      difficulty: 23.8
      blocks:
        - {shape: unit, colour: maple, x: 1 3/8 in, face: end}
        - {shape: half, colour: maple, x: 6 7/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90}
        - {shape: half, colour: maple, x: 6 7/8 in, turn: 90}
        - {shape: dome, colour: maple, x: 4 1/8 in}
    - id: 7-11
      name: Letter A
      level: 7
      setting: room
      difficulty: 24.9
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: half, colour: maple, x: 7 9/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
    - id: 7-12
      name: Christmas Tree
      level: 7
      setting: snow
      difficulty: 23.9
      blocks:
        - {shape: unit, colour: maple, x: 4 1/8 in, face: end, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90}
        - {shape: half, colour: maple, x: 8 15/16 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
    - id: 7-13
      name: Four-poster Bed
      level: 7
      setting: room
      difficulty: 23.2
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 9 5/8 in, face: end}
        - {shape: double, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 0, turn: 90}
        - {shape: dome, colour: maple, x: 1 3/8 in}
        - {shape: unit, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
    - id: 7-14
      name: Steamship
      level: 7
      setting: sea
      difficulty: 23.9
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: unit, colour: maple, x: 4 1/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 3 7/16 in, face: top}
        - {shape: half, colour: maple, x: 3 7/16 in, turn: 90}
        - {shape: half, colour: maple, x: 7 9/16 in, turn: 90}
    - id: 7-15
      name: Dog
      level: 7
      setting: meadow
      difficulty: 24.7
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: end}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
    - id: 7-16
      name: Padlock
      level: 7
      setting: room
      difficulty: 24.9
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: pillar, colour: maple, x: 11/16 in, face: end}
        - {shape: pillar, colour: maple, x: 5 1/2 in, face: end}
        - {shape: arch, colour: maple, x: 1 3/8 in}
    - id: 8-01
      name: Lighthouse
      level: 8
      setting: sea
      difficulty: 29.3
      blocks:
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: column, colour: maple, x: 5 1/2 in}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
    - id: 8-02
      name: Steam Engine
      level: 8
      setting: meadow
      difficulty: 28.3
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: half, colour: maple, x: 11 in}
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 11 in, face: top}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: dome, colour: maple, x: 5 1/2 in}
        - {shape: column, colour: maple, x: 10 5/16 in}
    - id: 8-03
      name: Number 1
      level: 8
      setting: night
      difficulty: 28.4
      blocks:
        - {shape: unit, colour: maple, x: 0, face: end}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: end}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: end}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: triangle, colour: maple, x: 1 3/8 in, flip: true}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
    - id: 8-04
      name: Giraffe
      level: 8
      setting: desert
      difficulty: 28.9
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 9 5/8 in, face: end, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: ramp, colour: maple, x: 8 1/4 in}
    - id: 8-05
      name: Submarine
      level: 8
      setting: sea
      difficulty: 28.6
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top}
        - {shape: unit, colour: maple, x: 11 in, face: top}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 6 3/16 in, face: top}
        - {shape: half, colour: maple, x: 8 15/16 in, turn: 90}
        - {shape: half, colour: maple, x: 7 9/16 in, turn: 90}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: end}
    - id: 8-06
      name: Robot
      level: 8
      setting: room
      difficulty: 29.2
      blocks:
        - {shape: pillar, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: half, colour: maple, x: 6 3/16 in, turn: 90}
        - {shape: half, colour: maple, x: 6 3/16 in, turn: 90}
        - {shape: unit, colour: maple, x: 2 1/16 in, face: top}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 3 7/16 in, face: end}
    - id: 8-07
      name: Fort
      level: 8
      setting: meadow
      difficulty: 28.1
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: double, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 0, face: end, turn: 90}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: end, turn: 90}
        - {shape: unit, colour: maple, x: 7 9/16 in, face: end, turn: 90}
    - id: 8-08
      name: Lamp
      level: 8
      setting: room
      difficulty: 29.3
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: pillar, colour: maple, x: 5 1/2 in, face: end}
        - {shape: pillar, colour: maple, x: 6 7/8 in, face: end}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: column, colour: maple, x: 5 1/2 in}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
    - id: 8-09
      name: Horse and Rider
      level: 8
      setting: meadow
      difficulty: 29
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 1/16 in}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: half, colour: maple, x: 2 1/16 in, face: top}
        - {shape: ramp, colour: maple, x: 8 1/4 in}
        - {shape: dome, colour: maple, x: 2 1/16 in}
    - id: 8-10
      name: Crane
      level: 8
      setting: street
      difficulty: 28.2
      blocks:
        - {shape: unit, colour: maple, x: 2 3/4 in, face: end}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: end}
        - {shape: pillar, colour: maple, x: 10 5/16 in, face: end}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 1/16 in}
    - id: 8-11
      name: Bookshelf
      level: 8
      setting: room
      difficulty: 27.9
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: double, colour: maple, x: 5 1/2 in, face: top}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: unit, colour: maple, x: 11 in, face: top, turn: 90}
        - {shape: unit, colour: maple, x: 13 3/4 in, face: top, turn: 90}
        - {shape: double, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 12 3/8 in, face: top}
    - id: 8-12
      name: Tulip
      level: 8
      setting: meadow
      difficulty: 28.3
      blocks:
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: triangle, colour: maple, x: 5 1/2 in, flip: true}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: arch, colour: maple, x: 1 3/8 in, turn: 180}
    - id: 8-13
      name: Helicopter
      level: 8
      setting: meadow
      difficulty: 29
      blocks:
        - {shape: pillar, colour: maple, x: 4 1/8 in, face: end}
        - {shape: pillar, colour: maple, x: 9 5/8 in, face: end}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: half, colour: maple, x: 6 7/8 in, turn: 90}
        - {shape: double, colour: maple, x: 2 1/16 in}
    - id: 8-14
      name: Puppy
      level: 8
      setting: meadow
      difficulty: 28.4
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 1 3/8 in}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: ramp, colour: maple, x: 4 1/8 in}
    - id: 8-15
      name: Television
      level: 8
      setting: room
      difficulty: 28.9
      blocks:
        - {shape: pillar, colour: maple, x: 2 3/4 in, face: end}
        - {shape: pillar, colour: maple, x: 8 15/16 in, face: end}
        - {shape: double, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 1 3/8 in}
        - {shape: triangle, colour: maple, x: 4 13/16 in, flip: true}
    - id: 8-16
      name: Temple
      level: 8
      setting: desert
      difficulty: 28.4
      blocks:
        - {shape: double, colour: maple, x: 0}
        - {shape: column, colour: maple, x: 1 3/8 in}
        - {shape: column, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
        - {shape: half, colour: maple, x: 8 1/4 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: triangle, colour: maple, x: 5 1/2 in}
