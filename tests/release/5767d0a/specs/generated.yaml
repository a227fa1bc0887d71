# The shipped deck: Flip or Flop and Heads Up!
# `deckgen check` proves it, `deckgen preview` shows it as you edit, and docs/spec.md explains every key.
deckgen: 1
date: 2026-12-25

colours:
  red:    {hex: "#e03a2f", name: red, mark: heart}
  yellow: {hex: "#ffcf33", name: yellow, mark: star}
  green:  {hex: "#46b555", name: green, mark: cross}
  blue:   {hex: "#1f6fd0", name: blue, mark: dot}
  orange: "#f58220"
  purple: "#8a4fc4"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race where left is right!
  players: [2, 8]
  age: 6
  minutes: 30
  rounds: 8

  unit_mm: 30         # every length below is in these units
  min_margin_mm: 3

  shapes:
    cube:  {kind: box, width: 1, height: 1, name: Cube}
    brick: {kind: box, width: 2, height: 1, name: Brick}
    tile:  {kind: box, width: 1, height: 0.5, name: Tile}
    slat:  {kind: box, width: 2, height: 0.5, name: Slat}
    plank: {kind: box, width: 3, height: 0.5, name: Plank}
    drum:  {kind: cylinder, width: 1, height: 1.5, name: Drum}
    arch:  {kind: arch, width: 2, height: 1, name: Arch}
    roof:  {kind: triangle, width: 2, height: 1, name: Roof}
    spire: {kind: triangle, width: 1, height: 1, name: Spire}
    wedge: {kind: wedge, width: 1, height: 1, name: Wedge}
    ramp:  {kind: wedge, width: 2, height: 1, name: Ramp}
    dome:  {kind: half_round, width: 2, height: 1, name: Dome}
    cap:   {kind: half_round, width: 1, height: 0.5, name: Cap}

  # Both teams build from this pool at once, so a card may use at most half of each line.
  blocks:
    - {shape: cube, colour: red, count: 4}
    - {shape: cube, colour: yellow, count: 4}
    - {shape: brick, colour: blue, count: 4}
    - {shape: brick, colour: green, count: 4}
    - {shape: tile, colour: blue, count: 4}
    - {shape: slat, colour: yellow, count: 4}
    - {shape: slat, colour: green, count: 4}
    - {shape: plank, colour: red, count: 4}
    - {shape: plank, colour: blue, count: 4}
    - {shape: drum, colour: red, count: 2}
    - {shape: drum, colour: yellow, count: 2}
    - {shape: arch, colour: red, count: 2}
    - {shape: arch, colour: green, count: 2}
    - {shape: roof, colour: red, count: 2}
    - {shape: roof, colour: green, count: 2}
    - {shape: spire, colour: yellow, count: 2}
    - {shape: spire, colour: red, count: 2}
    - {shape: wedge, colour: blue, count: 2}
    - {shape: wedge, colour: yellow, count: 2}
    - {shape: ramp, colour: green, count: 2}
    - {shape: ramp, colour: yellow, count: 2}
    - {shape: dome, colour: red, count: 2}
    - {shape: cap, colour: yellow, count: 2}

  levels:
    - {number: 5, cards: 16, scale_mm: 12}
    - {number: 6, cards: 16, scale_mm: 10}
    - {number: 7, cards: 16, scale_mm: 9.9}
    - {number: 8, cards: 16, scale_mm: 9.9, cheats: false}

  scoring:
    model: 1

  teams:
    - {id: red, name: Red team, colour: red, emblem: flame}
    - {id: blue, name: Blue team, colour: blue, emblem: wave}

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

  # Blocks drop into place in the order listed; `x` is a block's left edge.
  blueprints:
    - id: 5-01
      name: Cottage
      level: 5
      difficulty: 15
      blocks:
        - {shape: arch, colour: green, x: 0}
        - {shape: brick, colour: blue, x: 0}
        - {shape: roof, colour: red, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: wedge, colour: yellow, x: 2}
    - id: 5-02
      level: 5
      difficulty: 14.7
      blocks:
        - {shape: plank, colour: red, x: 1.5, turn: 90}
        - {shape: plank, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: dome, colour: red, x: 0}
        - {shape: wedge, colour: yellow, x: 2}
    - id: 5-03
      level: 5
      difficulty: 15.3
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 1.5, turn: 90}
        - {shape: slat, colour: green, x: 0}
        - {shape: ramp, colour: green, x: 2}
        - {shape: ramp, colour: yellow, x: 0, flip: true}
    - id: 5-04
      level: 5
      difficulty: 15.3
      blocks:
        - {shape: plank, colour: blue, x: 0, turn: 90}
        - {shape: plank, colour: blue, x: 2.5, turn: 90}
        - {shape: plank, colour: red, x: 0}
        - {shape: ramp, colour: green, x: 3, flip: true, turn: 270}
        - {shape: roof, colour: green, x: 0.5}
    - id: 5-05
      level: 5
      difficulty: 14.9
      blocks:
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: tile, colour: blue, x: 1.5, turn: 90}
        - {shape: slat, colour: green, x: 0}
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
    - id: 5-06
      level: 5
      difficulty: 14.8
      blocks:
        - {shape: brick, colour: green, x: 0.5, turn: 90}
        - {shape: brick, colour: green, x: 2.5, turn: 90}
        - {shape: plank, colour: blue, x: 0.5}
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: roof, colour: red, x: 1}
    - id: 5-07
      level: 5
      difficulty: 15.5
      blocks:
        - {shape: cube, colour: red, x: 3}
        - {shape: cap, colour: yellow, x: 3}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: cube, colour: red, x: 0}
        - {shape: plank, colour: blue, x: 0}
    - id: 5-08
      level: 5
      difficulty: 15
      blocks:
        - {shape: plank, colour: red, x: 0}
        - {shape: plank, colour: blue, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: wedge, colour: blue, x: 2, flip: true}
        - {shape: ramp, colour: green, x: 0}
    - id: 5-09
      level: 5
      difficulty: 15.3
      blocks:
        - {shape: plank, colour: blue, x: 0.75}
        - {shape: roof, colour: red, x: 1.25}
        - {shape: plank, colour: red, x: 0.25, turn: 90}
        - {shape: spire, colour: red, x: 0}
        - {shape: plank, colour: red, x: 3.25, turn: 90}
    - id: 5-10
      level: 5
      difficulty: 15.5
      blocks:
        - {shape: cube, colour: yellow, x: 0.25}
        - {shape: plank, colour: blue, x: 0.25, turn: 90}
        - {shape: slat, colour: green, x: 1.25}
        - {shape: cap, colour: yellow, x: 0}
        - {shape: wedge, colour: blue, x: 1.25}
    - id: 5-11
      level: 5
      difficulty: 15.4
      blocks:
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: brick, colour: blue, x: 2, turn: 90}
        - {shape: plank, colour: red, x: 0}
        - {shape: drum, colour: yellow, x: 2}
        - {shape: wedge, colour: yellow, x: 3}
    - id: 5-12
      level: 5
      difficulty: 14.6
      blocks:
        - {shape: plank, colour: red, x: 0}
        - {shape: brick, colour: green, x: 3, turn: 90}
        - {shape: wedge, colour: blue, x: 3}
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
    - id: 5-13
      level: 5
      difficulty: 15.5
      blocks:
        - {shape: tile, colour: blue, x: 0.25}
        - {shape: drum, colour: red, x: 1.25}
        - {shape: ramp, colour: yellow, x: 2.25}
        - {shape: plank, colour: red, x: 0.25, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
    - id: 5-14
      level: 5
      difficulty: 15.2
      blocks:
        - {shape: cube, colour: yellow, x: 0.5}
        - {shape: brick, colour: blue, x: 0.5, turn: 90}
        - {shape: plank, colour: red, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: ramp, colour: yellow, x: 0}
    - id: 5-15
      level: 5
      difficulty: 14.4
      blocks:
        - {shape: plank, colour: red, x: 0}
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 2.5, turn: 90}
        - {shape: plank, colour: blue, x: 0}
        - {shape: ramp, colour: green, x: 1, flip: true}
    - id: 5-16
      level: 5
      difficulty: 14.5
      blocks:
        - {shape: slat, colour: green, x: 1}
        - {shape: plank, colour: red, x: 0}
        - {shape: tile, colour: blue, x: 2}
        - {shape: cap, colour: yellow, x: 0}
        - {shape: dome, colour: red, x: 1.5}
    - id: 6-01
      level: 6
      difficulty: 19
      blocks:
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: brick, colour: green, x: 2, turn: 90}
        - {shape: plank, colour: blue, x: 0}
        - {shape: ramp, colour: green, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: wedge, colour: blue, x: 2}
    - id: 6-02
      level: 6
      difficulty: 19.3
      blocks:
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: tile, colour: blue, x: 1.5, turn: 90}
        - {shape: slat, colour: green, x: 0}
        - {shape: spire, colour: yellow, x: 0.5}
        - {shape: slat, colour: green, x: 1.5, turn: 90}
        - {shape: cap, colour: yellow, x: 1.25}
    - id: 6-03
      level: 6
      difficulty: 18.4
      blocks:
        - {shape: plank, colour: red, x: 0}
        - {shape: tile, colour: blue, x: 4}
        - {shape: plank, colour: blue, x: 2}
        - {shape: brick, colour: green, x: 0.5, turn: 90}
        - {shape: dome, colour: red, x: 0}
        - {shape: roof, colour: green, x: 2.5}
    - id: 6-04
      level: 6
      difficulty: 18.9
      blocks:
        - {shape: plank, colour: red, x: 2, turn: 90}
        - {shape: plank, colour: red, x: 3.5, turn: 90}
        - {shape: slat, colour: green, x: 2}
        - {shape: ramp, colour: green, x: 0, flip: true}
        - {shape: roof, colour: red, x: 2}
        - {shape: wedge, colour: yellow, x: 4}
    - id: 6-05
      level: 6
      difficulty: 19.1
      blocks:
        - {shape: plank, colour: red, x: 1.5}
        - {shape: plank, colour: blue, x: 1.5}
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: arch, colour: red, x: 0}
        - {shape: ramp, colour: yellow, x: 0, flip: true}
    - id: 6-06
      level: 6
      difficulty: 19.1
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 1.5, turn: 90}
        - {shape: brick, colour: blue, x: 0}
        - {shape: cube, colour: red, x: 1}
        - {shape: cap, colour: yellow, x: 1}
        - {shape: ramp, colour: green, x: 0, turn: 90}
    - id: 6-07
      level: 6
      difficulty: 19
      blocks:
        - {shape: brick, colour: blue, x: 1, turn: 90}
        - {shape: brick, colour: blue, x: 3, turn: 90}
        - {shape: plank, colour: red, x: 1}
        - {shape: dome, colour: red, x: 1.5}
        - {shape: ramp, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 1, turn: 90}
    - id: 6-08
      level: 6
      difficulty: 18.5
      blocks:
        - {shape: plank, colour: red, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 2.5, turn: 90}
        - {shape: slat, colour: green, x: 1}
        - {shape: plank, colour: blue, x: 0}
        - {shape: plank, colour: blue, x: 0}
        - {shape: ramp, colour: green, x: 3}
    - id: 6-09
      level: 6
      difficulty: 19
      blocks:
        - {shape: tile, colour: blue, x: 0.25}
        - {shape: slat, colour: yellow, x: 0.25, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
        - {shape: slat, colour: yellow, x: 2}
        - {shape: plank, colour: blue, x: 1}
        - {shape: ramp, colour: yellow, x: 2, flip: true}
    - id: 6-10
      level: 6
      difficulty: 19.4
      blocks:
        - {shape: tile, colour: blue, x: 1, turn: 90}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: slat, colour: green, x: 1}
        - {shape: ramp, colour: yellow, x: 1, flip: true}
        - {shape: wedge, colour: blue, x: 0, flip: true}
        - {shape: wedge, colour: yellow, x: 3}
    - id: 6-11
      level: 6
      difficulty: 18.8
      blocks:
        - {shape: plank, colour: red, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 3.5, turn: 90}
        - {shape: plank, colour: blue, x: 1}
        - {shape: drum, colour: red, x: 3}
        - {shape: plank, colour: blue, x: 0}
        - {shape: roof, colour: green, x: 0.5}
    - id: 6-12
      level: 6
      difficulty: 19.2
      blocks:
        - {shape: brick, colour: blue, x: 1}
        - {shape: wedge, colour: yellow, x: 0, flip: true}
        - {shape: cube, colour: yellow, x: 4}
        - {shape: plank, colour: blue, x: 2}
        - {shape: brick, colour: green, x: 1, turn: 90}
        - {shape: spire, colour: red, x: 1}
    - id: 6-13
      level: 6
      difficulty: 18.8
      blocks:
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: tile, colour: blue, x: 1.5, turn: 90}
        - {shape: brick, colour: green, x: 0}
        - {shape: drum, colour: yellow, x: 0.5}
        - {shape: roof, colour: red, x: 0}
        - {shape: ramp, colour: green, x: 2, flip: true, turn: 270}
    - id: 6-14
      level: 6
      difficulty: 18.6
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: drum, colour: red, x: 0.5}
        - {shape: ramp, colour: yellow, x: 0.5, flip: true, turn: 270}
        - {shape: plank, colour: red, x: 2}
        - {shape: brick, colour: blue, x: 4, turn: 90}
        - {shape: wedge, colour: yellow, x: 4, flip: true}
    - id: 6-15
      level: 6
      difficulty: 18.3
      blocks:
        - {shape: cube, colour: yellow, x: 2.5}
        - {shape: slat, colour: green, x: 2}
        - {shape: drum, colour: yellow, x: 0}
        - {shape: plank, colour: blue, x: 0}
        - {shape: cube, colour: red, x: 3}
        - {shape: roof, colour: red, x: 0.5}
    - id: 6-16
      level: 6
      difficulty: 19
      blocks:
        - {shape: brick, colour: blue, x: 0}
        - {shape: wedge, colour: yellow, x: 1, flip: true}
        - {shape: drum, colour: red, x: 2}
        - {shape: drum, colour: yellow, x: 4}
        - {shape: plank, colour: blue, x: 2}
        - {shape: roof, colour: green, x: 2.5}
    - id: 7-01
      level: 7
      difficulty: 22.7
      blocks:
        - {shape: slat, colour: green, x: 2.5, turn: 90}
        - {shape: tile, colour: blue, x: 2, turn: 90}
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: plank, colour: blue, x: 0}
        - {shape: drum, colour: yellow, x: 0}
        - {shape: spire, colour: red, x: 0}
        - {shape: dome, colour: red, x: 1}
    - id: 7-02
      level: 7
      difficulty: 23.1
      blocks:
        - {shape: brick, colour: green, x: 1, turn: 90}
        - {shape: slat, colour: green, x: 3, turn: 90}
        - {shape: brick, colour: blue, x: 1.5}
        - {shape: wedge, colour: yellow, x: 0, flip: true}
        - {shape: drum, colour: red, x: 2}
        - {shape: dome, colour: red, x: 1.5}
        - {shape: wedge, colour: blue, x: 3.5}
    - id: 7-03
      level: 7
      difficulty: 23.5
      blocks:
        - {shape: tile, colour: blue, x: 0.25}
        - {shape: drum, colour: yellow, x: 0.25}
        - {shape: plank, colour: red, x: 0.25, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
        - {shape: slat, colour: yellow, x: 3.5, turn: 90}
        - {shape: plank, colour: red, x: 1}
        - {shape: ramp, colour: green, x: 1}
    - id: 7-04
      level: 7
      difficulty: 22.7
      blocks:
        - {shape: slat, colour: yellow, x: 2, turn: 90}
        - {shape: slat, colour: yellow, x: 4.5, turn: 90}
        - {shape: plank, colour: red, x: 2}
        - {shape: ramp, colour: green, x: 0, flip: true}
        - {shape: ramp, colour: yellow, x: 2}
        - {shape: tile, colour: blue, x: 4.5, turn: 90}
        - {shape: spire, colour: yellow, x: 4.25}
    - id: 7-05
      level: 7
      difficulty: 22.8
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: ramp, colour: yellow, x: 0, flip: true, turn: 270}
        - {shape: arch, colour: red, x: 1}
        - {shape: cube, colour: red, x: 4}
        - {shape: plank, colour: blue, x: 2}
        - {shape: ramp, colour: green, x: 3, flip: true}
    - id: 7-06
      level: 7
      difficulty: 23.2
      blocks:
        - {shape: plank, colour: red, x: 2, turn: 90}
        - {shape: plank, colour: red, x: 3.5, turn: 90}
        - {shape: brick, colour: blue, x: 2}
        - {shape: ramp, colour: yellow, x: 0, flip: true}
        - {shape: ramp, colour: green, x: 2, flip: true}
        - {shape: cube, colour: yellow, x: 4}
        - {shape: wedge, colour: blue, x: 4, flip: true}
    - id: 7-07
      level: 7
      difficulty: 22.4
      blocks:
        - {shape: tile, colour: blue, x: 2.75}
        - {shape: slat, colour: yellow, x: 3.25, turn: 90}
        - {shape: spire, colour: red, x: 3}
        - {shape: tile, colour: blue, x: 0}
        - {shape: plank, colour: red, x: 0}
        - {shape: brick, colour: green, x: 1, turn: 90}
        - {shape: cap, colour: yellow, x: 1}
    - id: 7-08
      level: 7
      difficulty: 23
      blocks:
        - {shape: plank, colour: red, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 2.5, turn: 90}
        - {shape: brick, colour: blue, x: 1}
        - {shape: plank, colour: blue, x: 1}
        - {shape: tile, colour: blue, x: 1, turn: 90}
        - {shape: wedge, colour: blue, x: 0, flip: true}
        - {shape: ramp, colour: green, x: 1.5}
    - id: 7-09
      level: 7
      difficulty: 23.2
      blocks:
        - {shape: plank, colour: red, x: 2, turn: 90}
        - {shape: plank, colour: red, x: 3.5, turn: 90}
        - {shape: slat, colour: green, x: 2}
        - {shape: wedge, colour: blue, x: 2}
        - {shape: ramp, colour: yellow, x: 0, flip: true}
        - {shape: tile, colour: blue, x: 4, turn: 90}
        - {shape: wedge, colour: yellow, x: 3}
    - id: 7-10
      level: 7
      difficulty: 22.8
      blocks:
        - {shape: brick, colour: green, x: 1.5}
        - {shape: arch, colour: red, x: 1.5}
        - {shape: wedge, colour: yellow, x: 3.5}
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 0}
        - {shape: roof, colour: red, x: 0}
        - {shape: wedge, colour: blue, x: 2.5, flip: true}
    - id: 7-11
      level: 7
      difficulty: 22.4
      blocks:
        - {shape: plank, colour: red, x: 0}
        - {shape: tile, colour: blue, x: 4}
        - {shape: plank, colour: red, x: 2}
        - {shape: tile, colour: blue, x: 4.5, turn: 90}
        - {shape: spire, colour: yellow, x: 4.25}
        - {shape: plank, colour: blue, x: 2.875, turn: 90}
        - {shape: cap, colour: yellow, x: 2.625}
    - id: 7-12
      level: 7
      difficulty: 22.6
      blocks:
        - {shape: tile, colour: blue, x: 0}
        - {shape: tile, colour: blue, x: 2}
        - {shape: plank, colour: red, x: 0}
        - {shape: plank, colour: blue, x: 1, turn: 90}
        - {shape: plank, colour: blue, x: 2.5, turn: 90}
        - {shape: slat, colour: yellow, x: 1}
        - {shape: ramp, colour: green, x: 1}
    - id: 7-13
      level: 7
      difficulty: 22.7
      blocks:
        - {shape: plank, colour: red, x: 0, turn: 90}
        - {shape: plank, colour: red, x: 1.5, turn: 90}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: cube, colour: red, x: 1}
        - {shape: tile, colour: blue, x: 0}
        - {shape: ramp, colour: green, x: 2}
        - {shape: wedge, colour: blue, x: 0}
    - id: 7-14
      level: 7
      difficulty: 22.6
      blocks:
        - {shape: tile, colour: blue, x: 1, turn: 90}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: slat, colour: yellow, x: 1}
        - {shape: plank, colour: red, x: 0}
        - {shape: slat, colour: green, x: 2.5, turn: 90}
        - {shape: cap, colour: yellow, x: 0}
        - {shape: wedge, colour: blue, x: 1}
    - id: 7-15
      level: 7
      difficulty: 23.4
      blocks:
        - {shape: tile, colour: blue, x: 0.25, turn: 90}
        - {shape: tile, colour: blue, x: 1.75, turn: 90}
        - {shape: slat, colour: green, x: 0.25}
        - {shape: plank, colour: blue, x: 0.25, turn: 90}
        - {shape: spire, colour: yellow, x: 0}
        - {shape: drum, colour: yellow, x: 1}
        - {shape: ramp, colour: green, x: 1, turn: 90}
    - id: 7-16
      level: 7
      difficulty: 23.2
      blocks:
        - {shape: cube, colour: red, x: 3.5}
        - {shape: brick, colour: blue, x: 3}
        - {shape: ramp, colour: green, x: 4, turn: 90}
        - {shape: brick, colour: green, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 1}
        - {shape: dome, colour: red, x: 1.5}
        - {shape: ramp, colour: yellow, x: 0, turn: 90}
    - id: 8-02
      name: Crab
      level: 8
      difficulty: 26.8
      blocks:
        - {shape: wedge, colour: yellow, x: 0, flip: true}
        - {shape: brick, colour: blue, x: 1.25}
        - {shape: plank, colour: red, x: 0.75}
        - {shape: tile, colour: blue, x: 0.75, turn: 90}
        - {shape: tile, colour: blue, x: 3.25, turn: 90}
        - {shape: dome, colour: red, x: 1.25}
        - {shape: arch, colour: green, x: 0, turn: 180}
        - {shape: arch, colour: red, x: 2.5, turn: 180}
    - id: 8-01
      level: 8
      difficulty: 26.9
      blocks:
        - {shape: brick, colour: green, x: 1.5}
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: wedge, colour: yellow, x: 1, flip: true}
        - {shape: tile, colour: blue, x: 0}
        - {shape: wedge, colour: blue, x: 2.5, flip: true}
        - {shape: ramp, colour: green, x: 0, turn: 90}
        - {shape: ramp, colour: yellow, x: 3.5, flip: true, turn: 270}
    - id: 8-03
      level: 8
      difficulty: 26.9
      blocks:
        - {shape: slat, colour: green, x: 3.5, turn: 90}
        - {shape: tile, colour: blue, x: 3.5, turn: 90}
        - {shape: plank, colour: blue, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 1}
        - {shape: wedge, colour: blue, x: 4}
        - {shape: ramp, colour: yellow, x: 0, turn: 90}
        - {shape: ramp, colour: green, x: 2, flip: true}
        - {shape: wedge, colour: yellow, x: 1, flip: true}
    - id: 8-04
      level: 8
      difficulty: 26.4
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: slat, colour: green, x: 1.5, turn: 90}
        - {shape: brick, colour: blue, x: 0}
        - {shape: tile, colour: blue, x: 2, turn: 90}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: cap, colour: yellow, x: 2.25}
        - {shape: drum, colour: red, x: 0}
        - {shape: wedge, colour: yellow, x: 0, flip: true}
    - id: 8-05
      level: 8
      difficulty: 26.3
      blocks:
        - {shape: arch, colour: red, x: 3}
        - {shape: arch, colour: green, x: 3}
        - {shape: slat, colour: yellow, x: 0.5, turn: 90}
        - {shape: plank, colour: blue, x: 0.5}
        - {shape: drum, colour: yellow, x: 0.5}
        - {shape: dome, colour: red, x: 0}
        - {shape: cube, colour: yellow, x: 2}
        - {shape: ramp, colour: green, x: 2, turn: 90}
    - id: 8-06
      level: 8
      difficulty: 26.2
      blocks:
        - {shape: plank, colour: red, x: 1, turn: 90}
        - {shape: wedge, colour: yellow, x: 1.5}
        - {shape: plank, colour: red, x: 3.5, turn: 90}
        - {shape: plank, colour: blue, x: 1}
        - {shape: plank, colour: blue, x: 1}
        - {shape: ramp, colour: green, x: 1}
        - {shape: wedge, colour: blue, x: 0, flip: true}
        - {shape: spire, colour: red, x: 3}
    - id: 8-07
      level: 8
      difficulty: 26.3
      blocks:
        - {shape: cube, colour: yellow, x: 2}
        - {shape: cube, colour: yellow, x: 4}
        - {shape: plank, colour: red, x: 2}
        - {shape: tile, colour: blue, x: 4.5, turn: 90}
        - {shape: cap, colour: yellow, x: 4.25}
        - {shape: drum, colour: yellow, x: 0}
        - {shape: plank, colour: blue, x: 0}
        - {shape: ramp, colour: green, x: 1, flip: true}
    - id: 8-08
      level: 8
      difficulty: 26.9
      blocks:
        - {shape: slat, colour: yellow, x: 0}
        - {shape: brick, colour: green, x: 0}
        - {shape: plank, colour: blue, x: 0}
        - {shape: slat, colour: green, x: 4, turn: 90}
        - {shape: slat, colour: yellow, x: 2.5}
        - {shape: cube, colour: red, x: 3.5}
        - {shape: dome, colour: red, x: 3}
        - {shape: ramp, colour: green, x: 0.5, flip: true}
    - id: 8-09
      level: 8
      difficulty: 26.7
      blocks:
        - {shape: cube, colour: red, x: 2.5}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: plank, colour: blue, x: 2, turn: 90}
        - {shape: plank, colour: red, x: 2.5, turn: 90}
        - {shape: wedge, colour: blue, x: 3.5}
        - {shape: tile, colour: blue, x: 2, turn: 90}
        - {shape: ramp, colour: yellow, x: 0, flip: true}
        - {shape: cap, colour: yellow, x: 2.25}
    - id: 8-10
      level: 8
      difficulty: 27
      blocks:
        - {shape: tile, colour: blue, x: 1, turn: 90}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: slat, colour: green, x: 1}
        - {shape: drum, colour: yellow, x: 0}
        - {shape: plank, colour: blue, x: 1.25, turn: 90}
        - {shape: spire, colour: yellow, x: 1}
        - {shape: wedge, colour: blue, x: 0}
        - {shape: ramp, colour: yellow, x: 2, flip: true, turn: 270}
    - id: 8-11
      level: 8
      difficulty: 27.4
      blocks:
        - {shape: tile, colour: blue, x: 1}
        - {shape: brick, colour: blue, x: 1, turn: 90}
        - {shape: plank, colour: red, x: 0}
        - {shape: plank, colour: red, x: 4, turn: 90}
        - {shape: brick, colour: blue, x: 2.5}
        - {shape: drum, colour: red, x: 0.75}
        - {shape: roof, colour: red, x: 0.25}
        - {shape: cap, colour: yellow, x: 3}
    - id: 8-12
      level: 8
      difficulty: 26.3
      blocks:
        - {shape: slat, colour: green, x: 0}
        - {shape: tile, colour: blue, x: 3}
        - {shape: plank, colour: red, x: 1}
        - {shape: dome, colour: red, x: 1.5}
        - {shape: plank, colour: blue, x: 1, turn: 90}
        - {shape: spire, colour: red, x: 0.75}
        - {shape: tile, colour: blue, x: 3.5, turn: 90}
        - {shape: spire, colour: yellow, x: 3.25}
    - id: 8-13
      level: 8
      difficulty: 26.8
      blocks:
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: tile, colour: blue, x: 4, turn: 90}
        - {shape: brick, colour: green, x: 2.5}
        - {shape: cube, colour: yellow, x: 3.5}
        - {shape: ramp, colour: yellow, x: 3.5, flip: true, turn: 270}
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: plank, colour: red, x: 0}
        - {shape: ramp, colour: green, x: 0}
    - id: 8-14
      level: 8
      difficulty: 26.7
      blocks:
        - {shape: brick, colour: blue, x: 1}
        - {shape: plank, colour: red, x: 0}
        - {shape: plank, colour: blue, x: 2.5, turn: 90}
        - {shape: spire, colour: yellow, x: 0}
        - {shape: ramp, colour: green, x: 3}
        - {shape: plank, colour: blue, x: 1.5, turn: 90}
        - {shape: spire, colour: red, x: 1.25}
        - {shape: cap, colour: yellow, x: 2.25}
    - id: 8-15
      level: 8
      difficulty: 26.3
      blocks:
        - {shape: cube, colour: yellow, x: 3.75}
        - {shape: slat, colour: green, x: 4.25, turn: 90}
        - {shape: cap, colour: yellow, x: 4}
        - {shape: tile, colour: blue, x: 2.75}
        - {shape: plank, colour: red, x: 3.25, turn: 90}
        - {shape: spire, colour: red, x: 3}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: plank, colour: red, x: 0}
    - id: 8-16
      level: 8
      difficulty: 27.2
      blocks:
        - {shape: tile, colour: blue, x: 0, turn: 90}
        - {shape: tile, colour: blue, x: 2.5, turn: 90}
        - {shape: plank, colour: red, x: 0}
        - {shape: drum, colour: yellow, x: 4}
        - {shape: plank, colour: blue, x: 2}
        - {shape: ramp, colour: yellow, x: 3, flip: true}
        - {shape: drum, colour: red, x: 2}
        - {shape: roof, colour: red, x: 1.5}

  # Words in {braces} are filled in from the deck, so the booklet's counts cannot go wrong.
  booklet:
    - id: idea
      heading: Left is right. Right?
      text: >-
        Two teams race, each to copy its own tower of blocks from memory. That sounds easy, until you put on goggles
        that swap left and right! Win a race to win a card. The team with the most cards after {rounds} rounds wins.
    - id: contents
      heading: What you need
      figure: contents
      text: >-
        Find or cut the blocks with the help of the block chart, and buy goggles that reverse left and right.
        No goggles yet? You can play with the mirrored cards.
      note: "WARNING: choking hazard. Small parts.\nNot for children under 3.\nStay seated while you wear the goggles."
    - id: card
      heading: Read a blueprint
      needs: blueprints
      new_page: true
      text: >-
        A blueprint shows one tower from the front, just one block deep. Your tower is identical when every block has the
        right shape and colour, is in the right place and faces the right way. Use the grid to settle any doubt.
      figure: card
    - id: set-up
      heading: Get ready
      new_page: true
      figure: set-up
      steps:
        - Put the {blocks} blocks in the middle. Both teams will take from them at once; there are always enough.
        - Sort the blueprints into {piles} piles by the number on the back, shuffle each, and lay them face down at the side. A higher number is harder.
        - "Make two teams, {first_team} and {second_team}, of 1 to {team_size} players. They need not be the same size. Each takes a pair of goggles."
        - {text: Each team takes all the cheat cards of its colour., needs: cheats}
        - {text: Leave the muddle cards in the box for your first game., needs: muddles}
        - Toss a coin to see who gets the active team token.
    - id: round
      heading: Play a round
      new_page: true
      figure: round
      steps:
        - Each team names a builder. The builder whose team has the token picks a level.
        - Each team takes the top card of that pile, so the two towers differ. Don’t look yet!
        - {text: Either team may now play a cheat card., needs: cheats}
        - Turn both cards up together. The race is on! Study yours for as long as you like. Then turn it face down, put the goggles on, and build.
        - Forgotten something? Take the goggles off first, then look again. Goggles on always means card face down.
        - Think you have finished? Call “DOWN TOOLS!” Both teams stop.
        - The caller takes the goggles off and compares tower and card. If they are identical, the caller’s team wins its card. If not, the other team wins its own card, finished or not. The losing team’s card goes back in the box.
        - Put the blocks back, and pass the token to the other team.
    - id: end
      heading: Who wins?
      text: >-
        Play {rounds} rounds. Each card that you win scores one point, whatever its level. If it is a tie,
        play one deciding round at level {top_level}.
    - id: example
      heading: A round, for example
      new_page: true
      needs: blueprints
      figure: example
      text: >-
        {first_team} has the token. Their builder picks level {example_level}, turns up {first_card}, studies it
        and builds. Through the goggles, left and right look swapped. That is just as it should be.
    - id: judging
      needs: blueprints
      figure: judging
      text: >-
        {second_team} has {second_card}, and their builder calls “DOWN TOOLS!” first.
        If the tower is identical, {second_team} wins {second_card}. If it faces the wrong way,
        {first_team} wins {first_card}, finished or not.
    - id: cheats
      heading: Cheat cards
      new_page: true
      needs: cheats
      figure: cheats
      text: Play a cheat before the blueprints are turned up. Each card works once a game.
    - id: no-cheats
      needs: closed-levels
      note: No cheats when level {closed_levels} has been picked!
    - id: muddles
      heading: Muddle cards
      new_page: true
      needs: muddles
      figure: muddles
      text: >-
        Muddles are optional, and their rules are this edition’s own. Deal {muddles_each} to each team.
        Before the blueprints are turned up, the team that is behind may play one on the other team’s builder.
        It lasts for that round only, is then used up, and is never allowed at level {top_level}.
        The team that plays it does any counting.
    - id: mirrored
      heading: No goggles? Mirrored cards
      needs: blueprints
      new_page: true
      figure: mirrored
      text: >-
        Each mirrored card shows its tower as the goggles would. Study an ordinary card, turn it face down and build its
        mirror image. Then check it against the mirrored card with the same name. Race as usual, or just practise.
        The badge keeps the two decks apart.
    - id: tips
      heading: Tips for young builders
      terms:
        - {id: low, term: Start low, text: "Build from the bottom up, at level {lowest_level}, and try it without goggles first."}
        - {id: aloud, term: Say it aloud, text: “Green arch under blue brick” is easier to remember than a picture.}
        - {id: stuck, term: "Stuck?", text: The builder’s guide shows every tower block by block.}
    - id: rulings
      heading: This edition’s rulings
      new_page: true
      text: Where the published rules are silent, we play it like this.
      terms:
        - id: piles
          term: The piles
          text: There are {piles}, from level {lowest_level} to level {top_level}. If one runs out, shuffle that level’s lost cards from the box into a new pile.
        - id: pool
          term: Sharing the blocks
          text: Take one block at a time, and only with your goggles on. They all go back after the round.
        - id: seat
          term: Which side is the front?
          text: Judge a tower from the builder’s seat. From across the table it is a mirror image.
        - id: falls
          term: Crash!
          text: A tower that falls before it is checked counts as wrong.
        - id: both-call
          term: Both call at once
          text: Check the team that does not have the token.
        - id: level-down
          needs: cheats
          term: Level Down
          text: The card you had goes back on its pile, unseen. It is not allowed at level {lowest_level}.
        - id: alone
          needs: cheats
          term: Shout Out in a team of one
          text: You may play it as a second Reverse Peek.
    - id: credits
      heading: Credits
      text: >-
        Flip or Flop was designed by Ellie Dix. This edition is independent of the game’s makers; its words, towers and
        pictures are its own.
    - id: scores
      heading: Score sheet
      new_page: true
      text: Note the level of each round, and tick the team that won it.
      figure: score-sheet
    - id: reference
      heading: "{title} at a glance"
      on_back: true
      figure: round
      steps:
        - The builder with the token picks a level.
        - Each team takes a card, face down.
        - {text: "Play a cheat now, if you want to.", needs: cheats}
        - Turn up and study. Card down, goggles on, build!
        - To look again, take the goggles off.
        - Call “DOWN TOOLS!” and compare.
        - Identical? You win your card. If not, they win theirs.
        - Pass the token.
      terms:
        - {id: winning, term: Winning, text: "Most cards after {rounds} rounds. A tie goes to one more round at level {top_level}."}
        - {id: cheats, term: Cheats, text: "Each once a game, and never at level {closed_levels}.", needs: closed-levels}
      note: "WARNING: choking hazard. Small parts.\nNot for children under 3."

heads_up:
  title: Heads Up!
  tagline: Who moved? Keep your head and remember!
  players: [2, 6]
  age: 6
  tokens: 36
  target: 5

  tops:
    - {id: crown, colour: yellow, picture: top-crown}
    - {id: wizard, colour: blue, picture: top-wizard}
    - {id: viking, colour: red, picture: top-viking}
  bottoms:
    - {id: beard, colour: orange, picture: bottom-beard}
    - {id: bow-tie, colour: green, picture: bottom-bow-tie}
    - {id: scarf, colour: purple, picture: bottom-scarf}

  heads:
    - {id: royal-whiskers, name: Royal Whiskers, top: crown, bottom: beard}
    - {id: royal-giggles, name: Royal Giggles, top: crown, bottom: bow-tie}
    - {id: royal-snuggles, name: Royal Snuggles, top: crown, bottom: scarf}
    - {id: wizard-whiskers, name: Wizard Whiskers, top: wizard, bottom: beard}
    - {id: wizard-giggles, name: Wizard Giggles, top: wizard, bottom: bow-tie}
    - {id: wizard-snuggles, name: Wizard Snuggles, top: wizard, bottom: scarf}
    - {id: viking-whiskers, name: Viking Whiskers, top: viking, bottom: beard}
    - {id: viking-giggles, name: Viking Giggles, top: viking, bottom: bow-tie}
    - {id: viking-snuggles, name: Viking Snuggles, top: viking, bottom: scarf}

  sets:
    - {id: hearts, name: Hearts, colour: red, emblem: heart}
    - {id: stars, name: Stars, colour: orange, emblem: star}
    - {id: clovers, name: Clovers, colour: "#2f9e4f", emblem: clover}
    - {id: drops, name: Drops, colour: blue, emblem: drop}
    - {id: diamonds, name: Diamonds, colour: purple, emblem: diamond}
    - {id: bows, name: Bows, colour: "#d63a8a", emblem: bow}

  reference:
    name: Who’s who
    text: |-
      Game 1: a token for each right card.
      Game 2: a token if every card is in the right place and the right way up.

  booklet:
    - id: idea
      heading: Eyes open, heads up!
      text: >-
        A crowd of funny heads stands on the board, and they will not keep still. Look hard, remember who stands where,
        and win tokens for being right. There are two games: start with Game 1.
    - id: contents
      heading: What you need
      figure: contents
      note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
    - id: making
      heading: Make the heads
      figure: folding
      text: >-
        Each head is a printed strip that folds into a tube. You will need scissors and glue, and a timer for the games.
    - id: heads
      heading: Meet the heads
      new_page: true
      figure: heads
      text: >-
        There are {tops} tops and {bottoms} bottoms, and each top meets each bottom just once. That makes {heads} heads.
        Watch both halves! On a card, the arrow points to the top of the head.
    - id: set-up
      heading: Get ready
      new_page: true
      figure: set-up
      steps:
        - Put the board in the middle, with the tokens beside it. The heads will stand on its squares.
        - Sort the cards by their backs into {sets} sets. Each player takes a set, with one card for each head.
        - {text: Leave the extra card face up for all to see., needs: reference}
        - "Agree on a target: how many tokens to play to. {target} is usual."
        - Choose Game 1 or Game 2, and pick a dealer.
        - "One player leads each round: the switcher in Game 1, the dealer in Game 2. The leader wins no tokens that round. The lead passes clockwise."
      note: Between rounds, take your cards back, shuffle them and keep them face down.
    - id: game-1
      heading: "Game 1: spot the swap"
      new_page: true
      steps:
        - The dealer sets the heads upright on the board in random order, then plays like anyone else. The youngest player is the first switcher.
        - Everyone but the switcher has 30 seconds to memorise the board, then looks away.
        - The switcher picks 2 of their own cards, swaps those two heads, lays the cards face down and calls “Ready!”
        - Look again. Which 2 heads moved? Find their cards in your set, and lay them face down.
        - The switcher shows their cards first, then everyone else does. Take 1 token for each right card.
        - The player on the switcher’s left is the next switcher.
    - id: game-1-example
      figure: swap
      text: >-
        For example, the switcher swaps {first_head} and {second_head}. Lay down both of those cards and you take
        2 tokens. Get one of them right and you take 1.
    - id: game-2
      heading: "Game 2: remember them all"
      new_page: true
      text: This is the advanced game.
      steps:
        - While everyone else looks away, the dealer sets out all {heads} heads, each upright or upside down.
        - The dealer copies the layout with their own cards, in the same rows and the same way up, turns them face down and calls “Ready!”
        - Everyone else has 1 minute to memorise the board.
        - The dealer clears the board. Lay out your cards from memory. Your top row is the one that was nearest the board’s title.
        - Turn up the dealer’s cards. If every card of yours is in the right place and the right way up, take 1 token. Then the player on the dealer’s left deals.
    - id: game-2-example
      figure: copy
      text: Dealer, turn your cards over sideways, like the pages of a book, so that none changes which way up it is.
    - id: end
      heading: Who wins?
      new_page: true
      text: In both games, whoever has the most tokens at the end wins. If it is a tie, you share the win.
      figure: winning
    - id: rulings
      heading: This edition’s rulings
      text: Where the published rules are silent, we play it like this.
      terms:
        - id: target
          term: When is it the end?
          text: Once someone reaches the target, play on until everyone has led equally often.
        - id: tokens
          term: Out of tokens
          text: If all {tokens} are taken, keep score on paper.
        - id: reference
          needs: reference
          term: The extra card
          text: One card belongs to no set. It shows every head and the scoring.
    - id: mirrored
      heading: Mirrored cards
      text: You do not need these to play. They have a yellow badge, and show each head reflected left to right.
    - id: credits
      heading: Credits
      text: >-
        Heads Up! was published by International Playthings LLC in 2008. This edition is independent of the game’s
        makers; its words and pictures are its own.
    - id: reference
      heading: "{title} at a glance"
      on_back: true
      figure: games
      terms:
        - {id: game-1, term: Game 1, text: "Look for 30 seconds. The switcher swaps 2 heads. Lay down 2 cards: 1 token for each right one."}
        - {id: game-2, term: Game 2, text: "Look for 1 minute. Lay out all {heads} cards: 1 token if every place and way up is right."}
        - {id: winning, term: Winning, text: "When someone reaches the target, play on until all have led equally often. Most tokens wins."}
      note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
