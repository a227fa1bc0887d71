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
        - {shape: pillar, colour: maple, x: 0, detail: sole}
        - {shape: quarter, colour: maple, x: 5 1/2 in}
        - {shape: pillar, colour: maple, x: 0, detail: sole}
        - {shape: half, colour: maple, x: 0, face: top, detail: laces}
        - {shape: half, colour: maple, x: 0, face: top, detail: laces}
    - id: 5-02
      name: Hammer
      level: 5
      setting: room
      facing: left
      difficulty: 15.3
      blocks:
        - {shape: half, colour: maple, x: 2 1/16 in}
        - {shape: half, colour: maple, x: 2 1/16 in}
        - {shape: half, colour: maple, x: 2 1/16 in, face: top}
        - {shape: pillar, colour: maple, x: 0, detail: nail}
        - {shape: pillar, colour: maple, x: 0, detail: nail}
    - id: 5-03
      name: Crab
      level: 5
      setting: sea
      difficulty: 15.5
      blocks:
        - {shape: double, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0, turn: 90, detail: pincer}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top, detail: crab-body}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: pincer}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: pincer}
    - id: 5-04
      name: Chair
      level: 5
      setting: room
      difficulty: 15.5
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0, detail: cushion}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: pillar, colour: maple, x: 0, face: end}
    - id: 5-05
      name: Sailing Boat
      level: 5
      setting: sea
      difficulty: 15.2
      blocks:
        - {shape: pillar, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 6 7/8 in}
        - {shape: double, colour: maple, x: 0, detail: hull}
        - {shape: half, colour: maple, x: 4 13/16 in, turn: 90, detail: sail}
        - {shape: pillar, colour: maple, x: 4 13/16 in, turn: 90, detail: sail}
    - id: 5-06
      name: Camera
      level: 5
      setting: room
      difficulty: 14.7
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90, detail: lens}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, turn: 90, detail: lens}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, turn: 90, detail: lens}
        - {shape: dome, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 5 1/2 in, detail: flash}
    - id: 5-07
      name: Teddy Bear
      level: 5
      setting: room
      facing: left
      difficulty: 15.3
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: end}
        - {shape: half, colour: maple, x: 2 1/16 in, detail: bear-body}
        - {shape: half, colour: maple, x: 2 1/16 in, detail: bear-body}
        - {shape: half, colour: maple, x: 2 1/16 in, face: top, detail: bear-head}
    - id: 5-08
      name: Bookshelf
      level: 5
      setting: room
      facing: left
      difficulty: 15.7
      blocks:
        - {shape: double, colour: maple, x: 0, detail: books}
        - {shape: unit, colour: maple, x: 0, face: end, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: unit, colour: maple, x: 9 5/8 in, face: end, turn: 90}
        - {shape: double, colour: maple, x: 0, detail: books}
    - id: 5-09
      name: Trophy
      level: 5
      setting: room
      difficulty: 14.9
      blocks:
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: arch, colour: maple, x: 0, turn: 180, detail: cup-handles}
    - id: 5-10
      name: Frog
      level: 5
      setting: pond
      facing: left
      difficulty: 15.4
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 7 9/16 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 0, face: top, detail: frog-head}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: frog-head}
    - id: 5-11
      name: Snowman
      level: 5
      setting: snow
      facing: left
      difficulty: 15.9
      blocks:
        - {shape: double, colour: maple, x: 0}
        - {shape: unit, colour: maple, x: 3 7/16 in, face: top, detail: snowman-body}
        - {shape: pillar, colour: maple, x: 3 7/16 in, detail: snowman-body}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top, detail: snowman-head}
        - {shape: half, colour: maple, x: 6 3/16 in, face: top, detail: snowman-head}
    - id: 5-12
      name: Whale
      level: 5
      setting: sea
      difficulty: 15.2
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, turn: 90, detail: whale-head}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90, detail: whale-head}
        - {shape: half, colour: maple, x: 0, turn: 90, detail: flukes}
    - id: 5-13
      name: Windmill
      level: 5
      setting: meadow
      difficulty: 14.5
      blocks:
        - {shape: double, colour: maple, x: 0, detail: door}
        - {shape: double, colour: maple, x: 0, detail: door}
        - {shape: unit, colour: maple, x: 2 1/16 in, face: top}
        - {shape: pillar, colour: maple, x: 2 1/16 in, detail: mill-sails}
        - {shape: pillar, colour: maple, x: 2 1/16 in, detail: mill-sails}
    - id: 5-14
      name: Present
      level: 5
      setting: room
      facing: left
      difficulty: 15.2
      blocks:
        - {shape: half, colour: maple, x: 0, detail: bow}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top, turn: 90, detail: bow}
        - {shape: pillar, colour: maple, x: 6 7/8 in, turn: 90, detail: bow}
        - {shape: pillar, colour: maple, x: 8 1/4 in, turn: 90, detail: bow}
        - {shape: half, colour: maple, x: 0, detail: bow}
    - id: 5-15
      name: Steam Engine
      level: 5
      setting: meadow
      facing: left
      difficulty: 15
      blocks:
        - {shape: double, colour: maple, x: 0, detail: engine-wheels}
        - {shape: double, colour: maple, x: 0, face: top, detail: engine-wheels}
        - {shape: column, colour: maple, x: 0, detail: smoke}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: window}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: window}
    - id: 5-16
      name: Car
      level: 5
      setting: street
      difficulty: 15.7
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, detail: wheel}
        - {shape: half, colour: maple, x: 6 7/8 in, detail: wheel}
        - {shape: double, colour: maple, x: 0, face: top, detail: car-body}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top, detail: windscreen}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top, detail: windscreen}
    - id: 6-01
      name: Factory
      level: 6
      setting: street
      difficulty: 18.5
      blocks:
        - {shape: double, colour: maple, x: 0, detail: many-windows}
        - {shape: double, colour: maple, x: 0, detail: many-windows}
        - {shape: column, colour: maple, x: 0, detail: smoke}
        - {shape: column, colour: maple, x: 2 3/4 in, detail: smoke}
        - {shape: triangle, colour: maple, x: 5 1/2 in, flip: true}
        - {shape: triangle, colour: maple, x: 8 1/4 in}
    - id: 6-02
      name: Butterfly
      level: 6
      setting: meadow
      facing: left
      difficulty: 18.3
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: end}
        - {shape: half, colour: maple, x: 0, face: top, detail: butterfly-body}
        - {shape: half, colour: maple, x: 0, face: top, detail: butterfly-body}
        - {shape: half, colour: maple, x: 0, detail: butterfly-body}
        - {shape: half, colour: maple, x: 0, face: top, detail: bug-head}
    - id: 6-03
      name: Bridge
      level: 6
      setting: sea
      facing: left
      difficulty: 17.8
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: double, colour: maple, x: 0, detail: railing}
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 9 5/8 in, face: end}
    - id: 6-04
      name: Rocket
      level: 6
      setting: night
      difficulty: 17.9
      blocks:
        - {shape: unit, colour: maple, x: 0, face: end, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top, detail: blast}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: end, detail: rocket-body}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top, detail: rocket-body}
        - {shape: half, colour: maple, x: 1 3/8 in, detail: rocket-nose}
        - {shape: half, colour: maple, x: 1 3/8 in, detail: rocket-nose}
    - id: 6-05
      name: Bed
      level: 6
      setting: room
      difficulty: 18.8
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: top, detail: sleeper}
        - {shape: half, colour: maple, x: 6 7/8 in, face: top, detail: sleeper}
        - {shape: pillar, colour: maple, x: 9 5/8 in, face: end}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: dome, colour: maple, x: 1 3/8 in}
    - id: 6-06
      name: Clock Tower
      level: 6
      setting: street
      difficulty: 17.8
      blocks:
        - {shape: unit, colour: maple, x: 0, detail: door}
        - {shape: pillar, colour: maple, x: 0, turn: 90, detail: bricks}
        - {shape: pillar, colour: maple, x: 1 3/8 in, turn: 90, detail: bricks}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, turn: 90, detail: bricks}
        - {shape: unit, colour: maple, x: 0, face: top, detail: clock-face}
        - {shape: unit, colour: maple, x: 0, face: top, detail: clock-face}
    - id: 6-07
      name: Snake
      level: 6
      setting: desert
      difficulty: 18.4
      blocks:
        - {shape: pillar, colour: maple, x: 0, detail: snake-tail}
        - {shape: pillar, colour: maple, x: 5 1/2 in, detail: snake-tail}
        - {shape: half, colour: maple, x: 8 1/4 in, detail: scales}
        - {shape: half, colour: maple, x: 8 1/4 in, detail: scales}
        - {shape: half, colour: maple, x: 8 1/4 in, detail: scales}
        - {shape: unit, colour: maple, x: 7 9/16 in, detail: snake-head}
    - id: 6-08
      name: Swing
      level: 6
      setting: meadow
      facing: left
      difficulty: 19
      blocks:
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: double, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: double, colour: maple, x: 0, detail: swing}
    - id: 6-09
      name: Candle
      level: 6
      setting: room
      facing: left
      difficulty: 18.2
      blocks:
        - {shape: unit, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 5 1/2 in}
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: flame}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: flame}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: flame}
    - id: 6-10
      name: Fire Engine
      level: 6
      setting: street
      facing: left
      difficulty: 18.8
      blocks:
        - {shape: half, colour: maple, x: 2 1/16 in, detail: wheel}
        - {shape: half, colour: maple, x: 6 3/16 in, detail: wheel}
        - {shape: double, colour: maple, x: 0, detail: car-body}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90, detail: siren-cab}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, detail: fire-ladder}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top, detail: fire-ladder}
    - id: 6-11
      name: Penguin
      level: 6
      setting: snow
      facing: left
      difficulty: 18
      blocks:
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90, detail: penguin-body}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, turn: 90, detail: penguin-body}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90, detail: penguin-head}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: penguin-head}
    - id: 6-12
      name: Watering Can
      level: 6
      setting: meadow
      facing: left
      difficulty: 18.8
      blocks:
        - {shape: half, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 3 7/16 in}
        - {shape: unit, colour: maple, x: 6 3/16 in, face: top, turn: 90, detail: can-handle}
        - {shape: pillar, colour: maple, x: 8 15/16 in, turn: 90, detail: can-handle}
        - {shape: half, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 0, detail: rose}
    - id: 6-13
      name: Cow
      level: 6
      setting: meadow
      facing: left
      difficulty: 19.2
      blocks:
        - {shape: half, colour: maple, x: 11/16 in, turn: 90, detail: hooves}
        - {shape: half, colour: maple, x: 10 5/16 in, turn: 90, detail: hooves}
        - {shape: double, colour: maple, x: 11/16 in, face: top, detail: cow-body}
        - {shape: double, colour: maple, x: 11/16 in, face: top, detail: cow-body}
        - {shape: pillar, colour: maple, x: 0, detail: cow-head}
        - {shape: pillar, colour: maple, x: 0, detail: cow-head}
    - id: 6-14
      name: Rabbit
      level: 6
      setting: meadow
      facing: left
      difficulty: 18.6
      blocks:
        - {shape: double, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: dome, colour: maple, x: 9 5/8 in}
        - {shape: unit, colour: maple, x: 0, face: top, detail: rabbit-face}
        - {shape: pillar, colour: maple, x: 0, turn: 90, detail: rabbit-ear}
        - {shape: pillar, colour: maple, x: 4 1/8 in, turn: 90, detail: rabbit-ear}
    - id: 6-15
      name: Football Goal
      level: 6
      setting: meadow
      facing: left
      difficulty: 18.5
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 11 in, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, turn: 90}
        - {shape: unit, colour: maple, x: 11 in, face: top, turn: 90}
        - {shape: double, colour: maple, x: 2 3/4 in, face: top, detail: net}
    - id: 6-16
      name: Stairs
      level: 6
      setting: street
      facing: left
      difficulty: 19.1
      blocks:
        - {shape: double, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 0, face: top, detail: climber}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: climber}
        - {shape: pillar, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, face: top}
    - id: 7-01
      name: Padlock
      level: 7
      setting: room
      facing: left
      difficulty: 22.3
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, detail: keyhole}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: keyhole}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top}
        - {shape: pillar, colour: maple, x: 1 3/8 in, face: end}
        - {shape: pillar, colour: maple, x: 5 1/2 in, face: end}
        - {shape: arch, colour: maple, x: 1 3/8 in}
    - id: 7-02
      name: Aeroplane
      level: 7
      setting: meadow
      facing: left
      difficulty: 21.5
      blocks:
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top, detail: plane-body}
        - {shape: half, colour: maple, x: 9 5/8 in, face: top, detail: plane-body}
        - {shape: half, colour: maple, x: 12 3/8 in, face: top, detail: plane-body}
        - {shape: dome, colour: maple, x: 4 1/8 in, detail: windscreen}
        - {shape: triangle, colour: maple, x: 12 3/8 in, flip: true}
    - id: 7-03
      name: Ice Cream
      level: 7
      setting: sea
      facing: left
      difficulty: 21.6
      blocks:
        - {shape: half, colour: maple, x: 2 3/4 in, face: top, detail: wafer}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90, detail: wafer}
        - {shape: pillar, colour: maple, x: 2 3/4 in, detail: wafer}
        - {shape: pillar, colour: maple, x: 2 3/4 in, detail: wafer}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, detail: wafer}
        - {shape: double, colour: maple, x: 0, detail: scoops}
        - {shape: double, colour: maple, x: 0, detail: scoops}
    - id: 7-04
      name: Scooter
      level: 7
      setting: street
      facing: left
      difficulty: 21.5
      blocks:
        - {shape: pillar, colour: maple, x: 11/16 in, face: end, detail: wheel}
        - {shape: pillar, colour: maple, x: 10 5/16 in, face: end, detail: wheel}
        - {shape: double, colour: maple, x: 11/16 in}
        - {shape: half, colour: maple, x: 11/16 in, turn: 90}
        - {shape: half, colour: maple, x: 11/16 in, turn: 90}
        - {shape: half, colour: maple, x: 11/16 in, turn: 90}
        - {shape: half, colour: maple, x: 0, detail: handlebars}
    - id: 7-05
      name: Skyscraper
      level: 7
      setting: street
      facing: left
      difficulty: 21.7
      blocks:
        - {shape: pillar, colour: maple, x: 0, detail: many-windows}
        - {shape: half, colour: maple, x: 5 1/2 in, detail: many-windows}
        - {shape: pillar, colour: maple, x: 2 1/16 in, turn: 90, detail: many-windows}
        - {shape: unit, colour: maple, x: 3 7/16 in, face: top, turn: 90, detail: many-windows}
        - {shape: half, colour: maple, x: 3 7/16 in, detail: many-windows}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top, detail: many-windows}
        - {shape: half, colour: maple, x: 4 1/8 in, turn: 90, detail: aerial}
    - id: 7-06
      name: Bath
      level: 7
      setting: room
      difficulty: 21.4
      blocks:
        - {shape: pillar, colour: maple, x: 11/16 in, face: end}
        - {shape: pillar, colour: maple, x: 10 5/16 in, face: end}
        - {shape: double, colour: maple, x: 11/16 in, detail: bubbles}
        - {shape: double, colour: maple, x: 11/16 in, detail: bubbles}
        - {shape: half, colour: maple, x: 11/16 in, turn: 90}
        - {shape: dome, colour: maple, x: 6 7/8 in}
        - {shape: half, colour: maple, x: 0, detail: shower}
    - id: 7-07
      name: Cat
      level: 7
      setting: room
      difficulty: 21.9
      blocks:
        - {shape: pillar, colour: maple, x: 1 3/8 in}
        - {shape: half, colour: maple, x: 1 3/8 in}
        - {shape: pillar, colour: maple, x: 5 1/2 in, turn: 90}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: unit, colour: maple, x: 0, face: top, detail: cat-face}
        - {shape: triangle, colour: maple, x: 0}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
    - id: 7-08
      name: Candlestick
      level: 7
      setting: room
      difficulty: 21.7
      blocks:
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, turn: 90, detail: flame}
        - {shape: pillar, colour: maple, x: 9 5/8 in, turn: 90, detail: flame}
        - {shape: half, colour: maple, x: 0, turn: 90, detail: flame}
    - id: 7-09
      name: Bunk Beds
      level: 7
      setting: room
      difficulty: 22.3
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
        - {shape: double, colour: maple, x: 0, detail: sleeper}
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: top, turn: 90}
        - {shape: double, colour: maple, x: 0, detail: sleeper}
        - {shape: pillar, colour: maple, x: 0}
    - id: 7-10
      name: Swan
      level: 7
      setting: pond
      facing: left
      difficulty: 21.5
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, detail: swan-body}
        - {shape: half, colour: maple, x: 4 1/8 in, detail: swan-body}
        - {shape: half, colour: maple, x: 6 7/8 in, detail: swan-body}
        - {shape: pillar, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: triangle, colour: maple, x: 0, flip: true, detail: swan-head}
    - id: 7-11
      name: Cactus
      level: 7
      setting: desert
      difficulty: 22.3
      blocks:
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top, detail: needles}
        - {shape: double, colour: maple, x: 0, detail: needles}
        - {shape: pillar, colour: maple, x: 0, turn: 90, detail: cactus-top}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top, turn: 90, detail: cactus-top}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: cactus-top}
        - {shape: dome, colour: maple, x: 4 1/8 in}
    - id: 7-12
      name: Reindeer
      level: 7
      setting: snow
      facing: left
      difficulty: 22.5
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90, detail: hooves}
        - {shape: pillar, colour: maple, x: 11 in, turn: 90, detail: hooves}
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90, detail: hooves}
        - {shape: double, colour: maple, x: 1 3/8 in, detail: dots}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: pillar, colour: maple, x: 0, detail: deer-face}
        - {shape: arch, colour: maple, x: 0, turn: 180}
    - id: 7-13
      name: Pyramid
      level: 7
      setting: desert
      facing: left
      difficulty: 21.9
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, detail: bricks}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: bricks}
        - {shape: unit, colour: maple, x: 1 3/8 in, face: top, detail: bricks}
        - {shape: half, colour: maple, x: 6 7/8 in, face: top, detail: bricks}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, detail: bricks}
        - {shape: half, colour: maple, x: 4 1/8 in, detail: bricks}
        - {shape: pillar, colour: maple, x: 4 13/16 in, face: end, detail: bricks}
    - id: 7-14
      name: Mug
      level: 7
      setting: room
      facing: left
      difficulty: 22
      blocks:
        - {shape: unit, colour: maple, x: 11/16 in, face: end}
        - {shape: pillar, colour: maple, x: 3 7/16 in}
        - {shape: arch, colour: maple, x: 0, turn: 90}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top}
        - {shape: half, colour: maple, x: 6 3/16 in, face: top}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top, detail: steam}
        - {shape: half, colour: maple, x: 6 3/16 in, face: top, detail: steam}
    - id: 7-15
      name: Anchor
      level: 7
      setting: sea
      facing: left
      difficulty: 21.3
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: pillar, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 0, turn: 90, detail: barb}
        - {shape: unit, colour: maple, x: 2 3/4 in, face: top, turn: 90}
        - {shape: half, colour: maple, x: 6 7/8 in, turn: 90, detail: barb}
        - {shape: pillar, colour: maple, x: 1 3/8 in, detail: anchor-ring}
        - {shape: dome, colour: maple, x: 2 3/4 in}
    - id: 7-16
      name: Monster
      level: 7
      setting: night
      difficulty: 22
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, face: top}
        - {shape: half, colour: maple, x: 6 7/8 in, face: top}
        - {shape: pillar, colour: maple, x: 0, detail: hands}
        - {shape: pillar, colour: maple, x: 5 1/2 in, detail: hands}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: monster-head}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: monster-head}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: monster-head}
    - id: 8-01
      name: Piano
      level: 8
      setting: room
      difficulty: 25.8
      blocks:
        - {shape: pillar, colour: maple, x: 0, turn: 90}
        - {shape: pillar, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: half, colour: maple, x: 12 3/8 in}
        - {shape: half, colour: maple, x: 12 3/8 in}
        - {shape: half, colour: maple, x: 12 3/8 in}
        - {shape: double, colour: maple, x: 0, detail: keys}
        - {shape: double, colour: maple, x: 0, detail: keys}
        - {shape: ramp, colour: maple, x: 0}
    - id: 8-02
      name: Sheep
      level: 8
      setting: meadow
      facing: left
      difficulty: 24.5
      blocks:
        - {shape: half, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 6 3/16 in, turn: 90}
        - {shape: half, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: wool}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: wool}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: wool}
        - {shape: unit, colour: maple, x: 2 1/16 in, detail: wool}
        - {shape: pillar, colour: maple, x: 0, detail: sheep-head}
    - id: 8-03
      name: Seesaw
      level: 8
      setting: meadow
      facing: left
      difficulty: 25.1
      blocks:
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: half, colour: maple, x: 4 1/8 in}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 0, detail: rider}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: end, detail: rider}
        - {shape: unit, colour: maple, x: 0, face: end, detail: rider}
        - {shape: half, colour: maple, x: 8 1/4 in, detail: rider}
        - {shape: dome, colour: maple, x: 8 1/4 in}
    - id: 8-04
      name: Flower
      level: 8
      setting: meadow
      difficulty: 25
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 2 3/4 in}
        - {shape: half, colour: maple, x: 5 1/2 in}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: unit, colour: maple, x: 3 7/16 in, face: top, turn: 90, detail: stalk}
        - {shape: pillar, colour: maple, x: 6 3/16 in, turn: 90, detail: stalk}
        - {shape: pillar, colour: maple, x: 2 1/16 in, detail: petals}
        - {shape: unit, colour: maple, x: 2 1/16 in, face: top, detail: petals}
    - id: 8-05
      name: Pig
      level: 8
      setting: meadow
      difficulty: 25.8
      blocks:
        - {shape: half, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: pillar, colour: maple, x: 13 1/16 in, face: end}
        - {shape: double, colour: maple, x: 0, face: top, detail: pig-body}
        - {shape: unit, colour: maple, x: 11 in, detail: pig-head}
        - {shape: unit, colour: maple, x: 11 in, detail: pig-head}
        - {shape: double, colour: maple, x: 0, face: top, detail: pig-body}
        - {shape: unit, colour: maple, x: 11 in, face: top, detail: pig-head}
    - id: 8-06
      name: Robot
      level: 8
      setting: room
      difficulty: 25.9
      blocks:
        - {shape: half, colour: maple, x: 2 1/16 in, turn: 90}
        - {shape: half, colour: maple, x: 6 3/16 in, turn: 90}
        - {shape: pillar, colour: maple, x: 2 1/16 in, face: end}
        - {shape: pillar, colour: maple, x: 6 3/16 in, face: end}
        - {shape: unit, colour: maple, x: 2 1/16 in, face: top, detail: robot-body}
        - {shape: double, colour: maple, x: 0}
        - {shape: half, colour: maple, x: 3 7/16 in, face: top, detail: robot-head}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
    - id: 8-07
      name: Slide
      level: 8
      setting: meadow
      facing: left
      difficulty: 24.9
      blocks:
        - {shape: triangle, colour: maple, x: 0, flip: true}
        - {shape: half, colour: maple, x: 2 3/4 in, face: top}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top}
        - {shape: unit, colour: maple, x: 8 1/4 in, face: end, turn: 90, detail: rungs}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: rungs}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true}
        - {shape: half, colour: maple, x: 5 1/2 in, face: top, detail: climber}
        - {shape: dome, colour: maple, x: 5 1/2 in}
    - id: 8-08
      name: Fort
      level: 8
      setting: meadow
      facing: left
      difficulty: 24.6
      blocks:
        - {shape: unit, colour: maple, x: 0, face: top, turn: 90, detail: bricks}
        - {shape: pillar, colour: maple, x: 2 3/4 in, turn: 90, detail: bricks}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: top, turn: 90, detail: bricks}
        - {shape: pillar, colour: maple, x: 9 5/8 in, turn: 90, detail: bricks}
        - {shape: double, colour: maple, x: 0, detail: gateway}
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top}
        - {shape: half, colour: maple, x: 8 1/4 in, face: top}
    - id: 8-09
      name: Tree House
      level: 8
      setting: meadow
      difficulty: 25.2
      blocks:
        - {shape: column, colour: maple, x: 4 1/8 in, detail: bark}
        - {shape: column, colour: maple, x: 5 1/2 in, detail: bark}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: rungs}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90, detail: rungs}
        - {shape: double, colour: maple, x: 0, detail: foliage}
        - {shape: arch, colour: maple, x: 2 3/4 in, detail: windows}
        - {shape: triangle, colour: maple, x: 2 3/4 in, flip: true, detail: tiles}
        - {shape: triangle, colour: maple, x: 5 1/2 in, detail: tiles}
    - id: 8-10
      name: Dinosaur
      level: 8
      setting: desert
      difficulty: 25.3
      blocks:
        - {shape: pillar, colour: maple, x: 0, face: end}
        - {shape: pillar, colour: maple, x: 7 9/16 in, face: end}
        - {shape: double, colour: maple, x: 0, detail: crocodile-body}
        - {shape: double, colour: maple, x: 0, detail: crocodile-body}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: half, colour: maple, x: 8 1/4 in}
        - {shape: unit, colour: maple, x: 7 9/16 in, face: top, detail: dinosaur-head}
    - id: 8-11
      name: Christmas Tree
      level: 8
      setting: snow
      facing: left
      difficulty: 25.5
      blocks:
        - {shape: half, colour: maple, x: 0, face: top}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top, detail: bark}
        - {shape: half, colour: maple, x: 6 7/8 in, face: top, detail: bark}
        - {shape: half, colour: maple, x: 0, face: top, detail: baubles}
        - {shape: double, colour: maple, x: 2 3/4 in, face: top, detail: baubles}
        - {shape: double, colour: maple, x: 1 3/8 in, face: top, detail: baubles}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: top, turn: 90, detail: tree-star}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: top, turn: 90, detail: tree-star}
    - id: 8-12
      name: Dog
      level: 8
      setting: meadow
      facing: left
      difficulty: 25.2
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90}
        - {shape: half, colour: maple, x: 11 in, turn: 90}
        - {shape: double, colour: maple, x: 1 3/8 in, detail: dog-body}
        - {shape: double, colour: maple, x: 1 3/8 in, detail: dog-body}
        - {shape: half, colour: maple, x: 1 3/8 in, detail: collar}
        - {shape: unit, colour: maple, x: 11 in, face: end, turn: 90}
        - {shape: unit, colour: maple, x: 0, face: top, detail: dog-head}
        - {shape: half, colour: maple, x: 2 3/4 in, turn: 90}
    - id: 8-13
      name: Steamship
      level: 8
      setting: sea
      difficulty: 24.5
      blocks:
        - {shape: pillar, colour: maple, x: 1 3/8 in}
        - {shape: unit, colour: maple, x: 6 7/8 in, face: end}
        - {shape: double, colour: maple, x: 0, detail: hull}
        - {shape: half, colour: maple, x: 1 3/8 in, face: top, detail: windows}
        - {shape: half, colour: maple, x: 4 1/8 in, face: top, detail: windows}
        - {shape: triangle, colour: maple, x: 8 1/4 in, flip: true}
        - {shape: half, colour: maple, x: 1 3/8 in, turn: 90, detail: smoke}
        - {shape: half, colour: maple, x: 5 1/2 in, turn: 90, detail: smoke}
    - id: 8-14
      name: Bird House
      level: 8
      setting: meadow
      difficulty: 25.6
      blocks:
        - {shape: half, colour: maple, x: 3 7/16 in}
        - {shape: half, colour: maple, x: 3 7/16 in}
        - {shape: half, colour: maple, x: 3 7/16 in}
        - {shape: double, colour: maple, x: 0, detail: perch}
        - {shape: pillar, colour: maple, x: 0, detail: bird-hole}
        - {shape: unit, colour: maple, x: 0, face: top, detail: bird-hole}
        - {shape: triangle, colour: maple, x: 0, flip: true, detail: tiles}
        - {shape: triangle, colour: maple, x: 2 3/4 in, detail: tiles}
    - id: 8-15
      name: Bus
      level: 8
      setting: street
      difficulty: 25.6
      blocks:
        - {shape: half, colour: maple, x: 1 3/8 in, detail: wheel}
        - {shape: half, colour: maple, x: 6 7/8 in, detail: wheel}
        - {shape: unit, colour: maple, x: 0, face: top, detail: passengers}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: passengers}
        - {shape: half, colour: maple, x: 0, turn: 90}
        - {shape: unit, colour: maple, x: 4 1/8 in, face: end, turn: 90}
        - {shape: half, colour: maple, x: 9 5/8 in, turn: 90}
        - {shape: double, colour: maple, x: 0}
    - id: 8-16
      name: Hen
      level: 8
      setting: meadow
      difficulty: 25.8
      blocks:
        - {shape: half, colour: maple, x: 2 1/16 in, face: top}
        - {shape: half, colour: maple, x: 6 3/16 in}
        - {shape: half, colour: maple, x: 6 3/16 in}
        - {shape: double, colour: maple, x: 0, face: top, detail: hen-body}
        - {shape: double, colour: maple, x: 0, face: top, detail: hen-body}
        - {shape: pillar, colour: maple, x: 5 1/2 in, detail: hen-head}
        - {shape: pillar, colour: maple, x: 5 1/2 in, detail: hen-head}
        - {shape: unit, colour: maple, x: 5 1/2 in, face: top, detail: hen-head}
