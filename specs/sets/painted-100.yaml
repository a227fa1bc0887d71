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
      name: Owl
      level: 5
      setting: night
      difficulty: 14.5
      blocks:
        - {shape: slat, colour: red, x: 0}
        - {shape: slat, colour: red, x: 58 mm}
        - {shape: brick, colour: green, x: 21.75 mm, detail: feathers}
        - {shape: brick, colour: green, x: 21.75 mm, detail: feathers}
        - {shape: brick, colour: red, x: 21.75 mm, detail: owl-face}
    - id: 5-02
      name: Bed
      level: 5
      setting: room
      facing: left
      difficulty: 13.3
      blocks:
        - {shape: slat, colour: blue, x: 0}
        - {shape: slat, colour: blue, x: 58 mm}
        - {shape: slat, colour: yellow, x: 0, detail: sleeper}
        - {shape: slat, colour: yellow, x: 58 mm, detail: sleeper}
        - {shape: slat, colour: red, x: 102 mm, turn: 90}
    - id: 5-03
      name: Rocket
      level: 5
      setting: night
      difficulty: 14.3
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90}
        - {shape: cube, colour: yellow, x: 14 mm, detail: blast}
        - {shape: drum, colour: blue, x: 14 mm, detail: rocket-body}
        - {shape: drum, colour: yellow, x: 14 mm, detail: rocket-body}
        - {shape: cube, colour: green, x: 14 mm, detail: rocket-nose}
    - id: 5-04
      name: Traffic Light
      level: 5
      setting: street
      facing: left
      difficulty: 13.5
      blocks:
        - {shape: slat, colour: green, x: 0, detail: road}
        - {shape: beam, colour: green, x: 58 mm, detail: road}
        - {shape: brick, colour: red, x: 87 mm, detail: traffic-lights}
        - {shape: brick, colour: red, x: 87 mm, detail: traffic-lights}
        - {shape: brick, colour: green, x: 87 mm, detail: traffic-lights}
    - id: 5-05
      name: Sailing Boat
      level: 5
      setting: sea
      difficulty: 13.8
      blocks:
        - {shape: cube, colour: yellow, x: 0, detail: hull}
        - {shape: cube, colour: yellow, x: 29 mm, detail: hull}
        - {shape: cube, colour: yellow, x: 58 mm, detail: hull}
        - {shape: cube, colour: green, x: 87 mm, detail: hull}
        - {shape: slat, colour: green, x: 43.5 mm, turn: 90, detail: sail}
    - id: 5-06
      name: Chair
      level: 5
      setting: room
      difficulty: 14.7
      blocks:
        - {shape: brick, colour: green, x: 0, turn: 90}
        - {shape: brick, colour: green, x: 58 mm, turn: 90}
        - {shape: beam, colour: green, x: 0, detail: cushion}
        - {shape: cube, colour: green, x: 0}
        - {shape: cube, colour: green, x: 0}
    - id: 5-07
      name: Crown
      level: 5
      setting: room
      facing: left
      difficulty: 14.6
      blocks:
        - {shape: brick, colour: yellow, x: 0, detail: jewels}
        - {shape: brick, colour: yellow, x: 58 mm, detail: jewels}
        - {shape: slat, colour: yellow, x: 0, turn: 90, detail: pearl}
        - {shape: slat, colour: yellow, x: 58.5 mm, turn: 90, detail: pearl}
        - {shape: slat, colour: blue, x: 102 mm, turn: 90, detail: pearl}
    - id: 5-08
      name: Rabbit
      level: 5
      setting: meadow
      difficulty: 14.7
      blocks:
        - {shape: beam, colour: blue, x: 0}
        - {shape: brick, colour: blue, x: 29 mm, detail: rabbit-face}
        - {shape: brick, colour: blue, x: 29 mm, detail: rabbit-face}
        - {shape: slat, colour: blue, x: 29 mm, turn: 90, detail: rabbit-ear}
        - {shape: slat, colour: blue, x: 73 mm, turn: 90, detail: rabbit-ear}
    - id: 5-09
      name: Volcano
      level: 5
      setting: desert
      difficulty: 14.3
      blocks:
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: red, x: 87 mm}
        - {shape: slat, colour: green, x: 14.5 mm}
        - {shape: slat, colour: green, x: 72.5 mm}
        - {shape: slat, colour: red, x: 21.75 mm, detail: lava}
    - id: 5-10
      name: Television
      level: 5
      setting: room
      difficulty: 13.3
      blocks:
        - {shape: beam, colour: blue, x: 0}
        - {shape: beam, colour: red, x: 0}
        - {shape: slat, colour: green, x: 0, detail: screen}
        - {shape: slat, colour: green, x: 0, detail: screen}
        - {shape: brick, colour: green, x: 0, detail: screen}
    - id: 5-11
      name: Snail
      level: 5
      setting: meadow
      difficulty: 13.5
      blocks:
        - {shape: slat, colour: red, x: 0}
        - {shape: slat, colour: red, x: 58 mm}
        - {shape: brick, colour: yellow, x: 0, detail: shell}
        - {shape: cube, colour: green, x: 87 mm, detail: snail-head}
        - {shape: dome, colour: yellow, x: 11 mm, detail: shell}
    - id: 5-12
      name: House
      level: 5
      setting: street
      facing: left
      difficulty: 14.2
      blocks:
        - {shape: brick, colour: red, x: 0, detail: house-front}
        - {shape: cube, colour: red, x: 58 mm, detail: house-front}
        - {shape: beam, colour: green, x: 0, detail: windows}
        - {shape: cube, colour: yellow, x: 1 mm}
        - {shape: roof, colour: red, x: 30 mm, detail: roof-tiles}
    - id: 5-13
      name: Whale
      level: 5
      setting: sea
      difficulty: 14.6
      blocks:
        - {shape: slat, colour: red, x: 0}
        - {shape: brick, colour: blue, x: 58 mm, detail: whale-head}
        - {shape: slat, colour: blue, x: 0, turn: 90, detail: flukes}
        - {shape: brick, colour: blue, x: 58 mm, detail: whale-head}
        - {shape: slat, colour: blue, x: 58 mm, detail: whale-head}
    - id: 5-14
      name: Frog
      level: 5
      setting: pond
      facing: left
      difficulty: 14.5
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: cube, colour: green, x: 58 mm}
        - {shape: cube, colour: green, x: 87 mm}
        - {shape: brick, colour: green, x: 36.25 mm, detail: frog-head}
        - {shape: slat, colour: green, x: 36.25 mm, detail: frog-head}
    - id: 5-15
      name: Steam Engine
      level: 5
      setting: meadow
      facing: left
      difficulty: 14.6
      blocks:
        - {shape: brick, colour: yellow, x: 0, detail: engine-wheels}
        - {shape: brick, colour: yellow, x: 58 mm, detail: engine-wheels}
        - {shape: slat, colour: red, x: 0, turn: 90, detail: smoke}
        - {shape: brick, colour: red, x: 58 mm, turn: 90, detail: window}
        - {shape: brick, colour: red, x: 87 mm, turn: 90, detail: window}
    - id: 5-16
      name: Present
      level: 5
      setting: room
      difficulty: 13.4
      blocks:
        - {shape: brick, colour: blue, x: 0, detail: bow}
        - {shape: slat, colour: green, x: 79.75 mm, detail: bow}
        - {shape: brick, colour: green, x: 79.75 mm, detail: bow}
        - {shape: brick, colour: blue, x: 0, detail: bow}
        - {shape: brick, colour: red, x: 0, detail: bow}
    - id: 6-01
      name: Temple
      level: 6
      setting: desert
      facing: left
      difficulty: 17.3
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: drum, colour: red, x: 0, detail: flutes}
        - {shape: column, colour: red, x: 58 mm, detail: flutes}
        - {shape: drum, colour: yellow, x: 0, detail: flutes}
        - {shape: beam, colour: blue, x: 0}
        - {shape: roof, colour: red, x: 15 mm}
    - id: 6-02
      name: Crab
      level: 6
      setting: sea
      facing: left
      difficulty: 17.8
      blocks:
        - {shape: slat, colour: red, x: 0}
        - {shape: beam, colour: red, x: 58 mm}
        - {shape: slat, colour: green, x: 0, turn: 90, detail: pincer}
        - {shape: slat, colour: red, x: 43.5 mm, detail: crab-body}
        - {shape: slat, colour: green, x: 131 mm, turn: 90, detail: pincer}
        - {shape: brick, colour: red, x: 43.5 mm, detail: crab-body}
    - id: 6-03
      name: Swing
      level: 6
      setting: meadow
      facing: left
      difficulty: 17.8
      blocks:
        - {shape: brick, colour: blue, x: 0, turn: 90}
        - {shape: cube, colour: blue, x: 58 mm}
        - {shape: cube, colour: blue, x: 58 mm}
        - {shape: cube, colour: blue, x: 0}
        - {shape: cube, colour: red, x: 58 mm}
        - {shape: beam, colour: yellow, x: 0, detail: swing}
    - id: 6-04
      name: Lighthouse
      level: 6
      setting: sea
      facing: left
      difficulty: 18.1
      blocks:
        - {shape: beam, colour: green, x: 0, detail: waves}
        - {shape: drum, colour: red, x: 43.5 mm, detail: bands}
        - {shape: drum, colour: green, x: 43.5 mm, detail: bands}
        - {shape: slat, colour: red, x: 29 mm}
        - {shape: drum, colour: yellow, x: 43.5 mm, detail: beams}
        - {shape: roof, colour: red, x: 29.5 mm}
    - id: 6-05
      name: Factory
      level: 6
      setting: street
      difficulty: 18.3
      blocks:
        - {shape: cube, colour: green, x: 0, detail: many-windows}
        - {shape: cube, colour: green, x: 29 mm, detail: many-windows}
        - {shape: brick, colour: green, x: 58 mm, detail: many-windows}
        - {shape: slat, colour: yellow, x: 0, turn: 90, detail: smoke}
        - {shape: slat, colour: yellow, x: 29.5 mm, turn: 90, detail: smoke}
        - {shape: roof, colour: yellow, x: 59 mm}
    - id: 6-06
      name: Teddy Bear
      level: 6
      setting: room
      facing: left
      difficulty: 18.2
      blocks:
        - {shape: slat, colour: blue, x: 0}
        - {shape: slat, colour: green, x: 58 mm}
        - {shape: brick, colour: yellow, x: 36.25 mm, detail: bear-body}
        - {shape: brick, colour: yellow, x: 36.25 mm, detail: bear-body}
        - {shape: brick, colour: red, x: 36.25 mm, detail: bear-head}
        - {shape: brick, colour: red, x: 36.25 mm, detail: bear-head}
    - id: 6-07
      name: Hedgehog
      level: 6
      setting: meadow
      difficulty: 17.2
      blocks:
        - {shape: slat, colour: green, x: 0, turn: 90, detail: prickles}
        - {shape: slat, colour: green, x: 14 mm, turn: 90, detail: prickles}
        - {shape: slat, colour: red, x: 28 mm, turn: 90, detail: prickles}
        - {shape: slat, colour: blue, x: 42 mm, turn: 90, detail: prickles}
        - {shape: slat, colour: yellow, x: 56 mm, detail: snout}
        - {shape: slat, colour: yellow, x: 56 mm, detail: snout}
    - id: 6-08
      name: Toadstools
      level: 6
      setting: meadow
      facing: left
      difficulty: 17.9
      blocks:
        - {shape: slat, colour: yellow, x: 7.5 mm, turn: 90}
        - {shape: column, colour: yellow, x: 21.5 mm}
        - {shape: column, colour: green, x: 50.5 mm}
        - {shape: beam, colour: blue, x: 0, detail: mushroom-cap}
        - {shape: beam, colour: green, x: 0, detail: mushroom-cap}
        - {shape: beam, colour: yellow, x: 0, detail: mushroom-cap}
    - id: 6-09
      name: Mouse
      level: 6
      setting: room
      difficulty: 17.3
      blocks:
        - {shape: brick, colour: blue, x: 0, turn: 90, detail: mouse-body}
        - {shape: brick, colour: blue, x: 29 mm, turn: 90, detail: mouse-body}
        - {shape: slat, colour: blue, x: 58 mm, turn: 90, detail: mouse-body}
        - {shape: slat, colour: green, x: 72 mm, detail: mouse-head}
        - {shape: slat, colour: green, x: 72 mm, detail: mouse-head}
        - {shape: slat, colour: red, x: 72 mm, detail: mouse-head}
    - id: 6-10
      name: Seesaw
      level: 6
      setting: meadow
      facing: left
      difficulty: 17.5
      blocks:
        - {shape: cube, colour: yellow, x: 29 mm}
        - {shape: beam, colour: red, x: 0}
        - {shape: beam, colour: green, x: 0}
        - {shape: cube, colour: blue, x: 0, detail: rider}
        - {shape: cube, colour: red, x: 58 mm, detail: rider}
        - {shape: dome, colour: blue, x: 58 mm}
    - id: 6-11
      name: Cat
      level: 6
      setting: room
      facing: left
      difficulty: 18.1
      blocks:
        - {shape: brick, colour: blue, x: 0, detail: cat-body}
        - {shape: cube, colour: blue, x: 58 mm, detail: cat-body}
        - {shape: cube, colour: blue, x: 87 mm, detail: cat-body}
        - {shape: brick, colour: blue, x: 0, turn: 90, detail: cat-head}
        - {shape: slat, colour: blue, x: 29 mm, turn: 90, detail: cat-head}
        - {shape: slat, colour: blue, x: 43 mm, turn: 90, detail: cat-head}
    - id: 6-12
      name: Christmas Tree
      level: 6
      setting: snow
      difficulty: 18
      blocks:
        - {shape: cube, colour: red, x: 29 mm, detail: bark}
        - {shape: slat, colour: red, x: 72.5 mm}
        - {shape: beam, colour: green, x: 0, detail: baubles}
        - {shape: slat, colour: green, x: 14.5 mm, detail: baubles}
        - {shape: slat, colour: green, x: 14.5 mm, detail: tree-star}
        - {shape: roof, colour: green, x: 15 mm, detail: tree-star}
    - id: 6-13
      name: Windmill
      level: 6
      setting: meadow
      difficulty: 16.9
      blocks:
        - {shape: brick, colour: yellow, x: 0, detail: door}
        - {shape: brick, colour: yellow, x: 58 mm, detail: door}
        - {shape: brick, colour: green, x: 21.75 mm}
        - {shape: slat, colour: green, x: 21.75 mm}
        - {shape: slat, colour: blue, x: 21.75 mm, detail: mill-sails}
        - {shape: brick, colour: blue, x: 21.75 mm, detail: mill-sails}
    - id: 6-14
      name: Fish
      level: 6
      setting: sea
      difficulty: 17.3
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90, detail: fin}
        - {shape: brick, colour: blue, x: 14 mm, detail: fish-body}
        - {shape: brick, colour: green, x: 72 mm, detail: fish-head}
        - {shape: brick, colour: blue, x: 14 mm, detail: fish-body}
        - {shape: brick, colour: green, x: 72 mm, detail: fish-head}
        - {shape: slat, colour: blue, x: 14 mm, detail: fish-body}
    - id: 6-15
      name: Stairs
      level: 6
      setting: street
      facing: left
      difficulty: 17.1
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: slat, colour: green, x: 29 mm, turn: 90, detail: climber}
        - {shape: slat, colour: green, x: 43 mm, turn: 90, detail: climber}
        - {shape: cube, colour: yellow, x: 57 mm}
        - {shape: cube, colour: red, x: 0}
        - {shape: cube, colour: blue, x: 0}
    - id: 6-16
      name: Teapot
      level: 6
      setting: room
      difficulty: 17.9
      blocks:
        - {shape: brick, colour: green, x: 0, turn: 90, detail: teapot}
        - {shape: brick, colour: green, x: 29 mm, turn: 90, detail: teapot}
        - {shape: brick, colour: yellow, x: 58 mm, turn: 90, detail: teapot}
        - {shape: brick, colour: red, x: 87 mm, turn: 90, detail: teapot}
        - {shape: slat, colour: blue, x: 21.75 mm, detail: knob}
        - {shape: slat, colour: blue, x: 21.75 mm, detail: knob}
    - id: 7-01
      name: Castle
      level: 7
      setting: meadow
      facing: left
      difficulty: 22.1
      blocks:
        - {shape: cube, colour: yellow, x: 14 mm, detail: turret}
        - {shape: bridge, colour: blue, x: 43 mm, detail: gateway}
        - {shape: slat, colour: yellow, x: 130 mm, turn: 90, detail: turret}
        - {shape: slat, colour: yellow, x: 144 mm, turn: 90, detail: turret}
        - {shape: cube, colour: yellow, x: 14 mm, detail: turret}
        - {shape: roof, colour: blue, x: 0, detail: flag}
        - {shape: roof, colour: blue, x: 115.5 mm, detail: flag}
    - id: 7-02
      name: Apple Tree
      level: 7
      setting: meadow
      facing: left
      difficulty: 20.8
      blocks:
        - {shape: slat, colour: yellow, x: 0.5 mm, turn: 90, detail: bark}
        - {shape: slat, colour: yellow, x: 14.5 mm, turn: 90, detail: bark}
        - {shape: slat, colour: red, x: 28.5 mm, turn: 90, detail: bark}
        - {shape: slat, colour: red, x: 42.5 mm, turn: 90, detail: bark}
        - {shape: brick, colour: blue, x: 0, turn: 90, detail: apple-tree}
        - {shape: slat, colour: blue, x: 29 mm, turn: 90, detail: apple-tree}
        - {shape: slat, colour: blue, x: 43 mm, turn: 90, detail: apple-tree}
    - id: 7-03
      name: Beach Umbrella
      level: 7
      setting: sea
      facing: left
      difficulty: 20.9
      blocks:
        - {shape: brick, colour: yellow, x: 0}
        - {shape: slat, colour: yellow, x: 94.25 mm}
        - {shape: brick, colour: red, x: 108.75 mm, turn: 90}
        - {shape: cube, colour: yellow, x: 29 mm}
        - {shape: roof, colour: yellow, x: 15 mm}
        - {shape: brick, colour: yellow, x: 94.25 mm, detail: canopy}
        - {shape: dome, colour: yellow, x: 105.25 mm, detail: canopy}
    - id: 7-04
      name: Hammer
      level: 7
      setting: room
      difficulty: 22.1
      blocks:
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: cube, colour: blue, x: 21.75 mm}
        - {shape: beam, colour: green, x: 0, detail: nail}
        - {shape: beam, colour: blue, x: 0, detail: nail}
        - {shape: beam, colour: yellow, x: 0, detail: nail}
    - id: 7-05
      name: Watering Can
      level: 7
      setting: meadow
      difficulty: 20.7
      blocks:
        - {shape: brick, colour: red, x: 0, detail: can-handle}
        - {shape: beam, colour: blue, x: 58 mm}
        - {shape: cube, colour: yellow, x: 94.25 mm}
        - {shape: brick, colour: red, x: 0, detail: can-handle}
        - {shape: cube, colour: yellow, x: 94.25 mm}
        - {shape: brick, colour: yellow, x: 0, detail: can-handle}
        - {shape: slat, colour: blue, x: 79.75 mm, detail: rose}
    - id: 7-06
      name: Umbrella
      level: 7
      setting: street
      difficulty: 22
      blocks:
        - {shape: brick, colour: green, x: 0}
        - {shape: brick, colour: green, x: 58 mm}
        - {shape: cube, colour: blue, x: 0}
        - {shape: column, colour: blue, x: 43.5 mm}
        - {shape: column, colour: green, x: 43.5 mm}
        - {shape: beam, colour: green, x: 14.5 mm, detail: umbrella}
        - {shape: beam, colour: blue, x: 14.5 mm, detail: umbrella}
    - id: 7-07
      name: Church
      level: 7
      setting: meadow
      difficulty: 21.2
      blocks:
        - {shape: cube, colour: red, x: 14 mm, detail: door}
        - {shape: beam, colour: green, x: 43 mm, detail: windows}
        - {shape: beam, colour: blue, x: 43 mm, detail: windows}
        - {shape: roof, colour: red, x: 73 mm, detail: tiles}
        - {shape: cube, colour: green, x: 14 mm, detail: bell}
        - {shape: cube, colour: green, x: 14 mm, detail: bell}
        - {shape: roof, colour: red, x: 0, detail: steeple}
    - id: 7-08
      name: Bird House
      level: 7
      setting: meadow
      facing: left
      difficulty: 21.2
      blocks:
        - {shape: brick, colour: red, x: 15 mm, turn: 90}
        - {shape: slat, colour: red, x: 44 mm, turn: 90}
        - {shape: slat, colour: red, x: 58 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 0, detail: perch}
        - {shape: slat, colour: blue, x: 14.5 mm, detail: bird-hole}
        - {shape: slat, colour: blue, x: 14.5 mm, detail: bird-hole}
        - {shape: brick, colour: blue, x: 14.5 mm, detail: bird-hole}
    - id: 7-09
      name: Long Bridge
      level: 7
      setting: meadow
      difficulty: 20.6
      blocks:
        - {shape: slat, colour: red, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: cube, colour: yellow, x: 116 mm}
        - {shape: cube, colour: green, x: 14.5 mm}
        - {shape: beam, colour: blue, x: 58 mm}
        - {shape: roof, colour: yellow, x: 0.5 mm}
        - {shape: roof, colour: yellow, x: 73 mm}
    - id: 7-10
      name: Ice Cream
      level: 7
      setting: sea
      facing: left
      difficulty: 22.1
      blocks:
        - {shape: cube, colour: red, x: 21.75 mm, detail: wafer}
        - {shape: slat, colour: yellow, x: 14.5 mm, detail: wafer}
        - {shape: slat, colour: yellow, x: 14.5 mm, detail: wafer}
        - {shape: slat, colour: red, x: 14.5 mm, detail: wafer}
        - {shape: slat, colour: red, x: 14.5 mm, detail: wafer}
        - {shape: beam, colour: yellow, x: 0, detail: scoops}
        - {shape: beam, colour: red, x: 0, detail: scoops}
    - id: 7-11
      name: Submarine
      level: 7
      setting: sea
      difficulty: 21
      blocks:
        - {shape: brick, colour: yellow, x: 0, detail: submarine-hull}
        - {shape: brick, colour: yellow, x: 58 mm, detail: submarine-hull}
        - {shape: brick, colour: red, x: 116 mm, detail: submarine-hull}
        - {shape: slat, colour: yellow, x: 0, turn: 90}
        - {shape: brick, colour: green, x: 58 mm}
        - {shape: slat, colour: blue, x: 80 mm, turn: 90}
        - {shape: slat, colour: yellow, x: 58 mm}
    - id: 7-12
      name: Tree House
      level: 7
      setting: meadow
      facing: left
      difficulty: 21.8
      blocks:
        - {shape: slat, colour: blue, x: 0, turn: 90, detail: rungs}
        - {shape: drum, colour: blue, x: 29 mm, detail: bark}
        - {shape: drum, colour: green, x: 29 mm, detail: bark}
        - {shape: beam, colour: blue, x: 0, detail: foliage}
        - {shape: slat, colour: green, x: 14.5 mm, detail: windows}
        - {shape: slat, colour: green, x: 14.5 mm, detail: windows}
        - {shape: roof, colour: blue, x: 15 mm, detail: tiles}
    - id: 7-13
      name: Monster
      level: 7
      setting: night
      facing: left
      difficulty: 20.8
      blocks:
        - {shape: cube, colour: yellow, x: 14.5 mm}
        - {shape: cube, colour: yellow, x: 72.5 mm}
        - {shape: slat, colour: blue, x: 0, detail: hands}
        - {shape: slat, colour: blue, x: 58 mm, detail: hands}
        - {shape: slat, colour: green, x: 36.25 mm, detail: monster-head}
        - {shape: slat, colour: green, x: 36.25 mm, detail: monster-head}
        - {shape: slat, colour: red, x: 36.25 mm, detail: monster-head}
    - id: 7-14
      name: Flower
      level: 7
      setting: meadow
      difficulty: 21.4
      blocks:
        - {shape: beam, colour: blue, x: 0}
        - {shape: beam, colour: green, x: 0}
        - {shape: beam, colour: yellow, x: 0}
        - {shape: slat, colour: blue, x: 22.25 mm, turn: 90, detail: stalk}
        - {shape: slat, colour: green, x: 0.25 mm, detail: petals}
        - {shape: slat, colour: green, x: 0.25 mm, detail: petals}
        - {shape: slat, colour: yellow, x: 0.25 mm, detail: petals}
    - id: 7-15
      name: Hen
      level: 7
      setting: meadow
      facing: left
      difficulty: 21.7
      blocks:
        - {shape: brick, colour: yellow, x: 21.75 mm, turn: 90, detail: hen-body}
        - {shape: brick, colour: yellow, x: 50.75 mm, turn: 90, detail: hen-body}
        - {shape: brick, colour: green, x: 79.75 mm, turn: 90, detail: hen-body}
        - {shape: slat, colour: green, x: 0, detail: hen-head}
        - {shape: slat, colour: green, x: 0, detail: hen-head}
        - {shape: slat, colour: yellow, x: 0, detail: hen-head}
        - {shape: slat, colour: yellow, x: 0, detail: hen-head}
    - id: 7-16
      name: Wizard
      level: 7
      setting: night
      difficulty: 22
      blocks:
        - {shape: slat, colour: green, x: 14.5 mm, detail: stars}
        - {shape: beam, colour: yellow, x: 87 mm, turn: 90, detail: wand}
        - {shape: slat, colour: green, x: 14.5 mm, detail: stars}
        - {shape: slat, colour: red, x: 14.5 mm, detail: stars}
        - {shape: beam, colour: green, x: 0}
        - {shape: cube, colour: red, x: 29 mm, detail: wizard-head}
        - {shape: roof, colour: yellow, x: 15 mm, detail: stars}
    - id: 8-01
      name: Anchor
      level: 8
      setting: sea
      difficulty: 24.3
      blocks:
        - {shape: beam, colour: green, x: 0}
        - {shape: slat, colour: green, x: 87 mm}
        - {shape: brick, colour: blue, x: 0, turn: 90, detail: barb}
        - {shape: brick, colour: red, x: 58 mm, turn: 90}
        - {shape: brick, colour: blue, x: 116 mm, turn: 90, detail: barb}
        - {shape: brick, colour: red, x: 58 mm, turn: 90}
        - {shape: beam, colour: yellow, x: 29 mm, detail: anchor-ring}
        - {shape: dome, colour: blue, x: 54.5 mm}
    - id: 8-02
      name: Snake
      level: 8
      setting: desert
      facing: left
      difficulty: 25.7
      blocks:
        - {shape: slat, colour: green, x: 7.75 mm}
        - {shape: slat, colour: green, x: 65.75 mm}
        - {shape: slat, colour: blue, x: 123.75 mm, detail: snake-tail}
        - {shape: slat, colour: yellow, x: 22.75 mm, turn: 90, detail: scales}
        - {shape: slat, colour: yellow, x: 36.75 mm, turn: 90, detail: scales}
        - {shape: cube, colour: green, x: 65.75 mm, detail: scales}
        - {shape: cube, colour: green, x: 94.75 mm, detail: scales}
        - {shape: slat, colour: blue, x: 0, detail: snake-head}
    - id: 8-03
      name: Robot
      level: 8
      setting: room
      facing: left
      difficulty: 24.7
      blocks:
        - {shape: slat, colour: yellow, x: 14.5 mm, turn: 90}
        - {shape: slat, colour: red, x: 58.5 mm, turn: 90}
        - {shape: slat, colour: green, x: 14.5 mm, detail: robot-body}
        - {shape: slat, colour: green, x: 14.5 mm, detail: robot-body}
        - {shape: slat, colour: yellow, x: 14.5 mm, detail: robot-body}
        - {shape: beam, colour: blue, x: 0}
        - {shape: slat, colour: red, x: 0, turn: 90}
        - {shape: cube, colour: green, x: 29 mm, detail: robot-head}
    - id: 8-04
      name: Swan
      level: 8
      setting: pond
      facing: left
      difficulty: 25.4
      blocks:
        - {shape: cube, colour: red, x: 21.75 mm, detail: swan-body}
        - {shape: cube, colour: red, x: 50.75 mm, detail: swan-body}
        - {shape: cube, colour: red, x: 79.75 mm, detail: swan-body}
        - {shape: cube, colour: blue, x: 108.75 mm, detail: swan-body}
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: cube, colour: green, x: 21.75 mm}
        - {shape: slat, colour: blue, x: 0, detail: swan-head}
    - id: 8-05
      name: Sheep
      level: 8
      setting: meadow
      facing: left
      difficulty: 24.8
      blocks:
        - {shape: slat, colour: blue, x: 21.75 mm, turn: 90}
        - {shape: slat, colour: blue, x: 65.75 mm, turn: 90}
        - {shape: slat, colour: green, x: 21.75 mm, detail: wool}
        - {shape: slat, colour: green, x: 21.75 mm, detail: wool}
        - {shape: slat, colour: red, x: 21.75 mm, detail: wool}
        - {shape: slat, colour: red, x: 21.75 mm, detail: wool}
        - {shape: slat, colour: yellow, x: 0, detail: sheep-head}
        - {shape: slat, colour: yellow, x: 0, detail: sheep-head}
    - id: 8-06
      name: Steamship
      level: 8
      setting: sea
      difficulty: 24.2
      blocks:
        - {shape: brick, colour: yellow, x: 29 mm}
        - {shape: brick, colour: yellow, x: 87 mm}
        - {shape: beam, colour: green, x: 0, detail: hull}
        - {shape: beam, colour: red, x: 87 mm, detail: hull}
        - {shape: beam, colour: blue, x: 21.75 mm, detail: windows}
        - {shape: beam, colour: yellow, x: 21.75 mm, detail: windows}
        - {shape: column, colour: blue, x: 21.75 mm, detail: smoke}
        - {shape: column, colour: red, x: 79.75 mm, detail: smoke}
    - id: 8-07
      name: Butterfly
      level: 8
      setting: meadow
      facing: left
      difficulty: 24.2
      blocks:
        - {shape: beam, colour: yellow, x: 0}
        - {shape: brick, colour: green, x: 0, detail: butterfly-body}
        - {shape: brick, colour: green, x: 0, detail: butterfly-body}
        - {shape: brick, colour: yellow, x: 0, detail: butterfly-body}
        - {shape: brick, colour: red, x: 0, detail: butterfly-body}
        - {shape: brick, colour: yellow, x: 0.5 mm, turn: 90, detail: bug-head}
        - {shape: slat, colour: yellow, x: 29.5 mm, turn: 90, detail: bug-head}
        - {shape: slat, colour: yellow, x: 43.5 mm, turn: 90, detail: bug-head}
    - id: 8-08
      name: Lorry
      level: 8
      setting: street
      difficulty: 25.6
      blocks:
        - {shape: cube, colour: yellow, x: 14.5 mm, detail: wheel}
        - {shape: cube, colour: yellow, x: 72.5 mm, detail: wheel}
        - {shape: brick, colour: red, x: 0, detail: car-body}
        - {shape: brick, colour: red, x: 58 mm, detail: car-body}
        - {shape: brick, colour: green, x: 0}
        - {shape: slat, colour: blue, x: 73 mm, turn: 90, detail: cab}
        - {shape: brick, colour: blue, x: 87 mm, turn: 90, detail: cab}
        - {shape: brick, colour: green, x: 0}
    - id: 8-09
      name: Giraffe
      level: 8
      setting: desert
      difficulty: 24.4
      blocks:
        - {shape: slat, colour: yellow, x: 0, turn: 90, detail: hooves}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90, detail: hooves}
        - {shape: beam, colour: yellow, x: 0, detail: giraffe-body}
        - {shape: beam, colour: blue, x: 0, detail: giraffe-body}
        - {shape: cube, colour: yellow, x: 58 mm, detail: spots}
        - {shape: cube, colour: yellow, x: 58 mm, detail: spots}
        - {shape: cube, colour: yellow, x: 58 mm, detail: spots}
        - {shape: slat, colour: blue, x: 43.5 mm, detail: giraffe-head}
    - id: 8-10
      name: Mug
      level: 8
      setting: room
      difficulty: 25.7
      blocks:
        - {shape: beam, colour: blue, x: 0}
        - {shape: slat, colour: green, x: 0}
        - {shape: bridge, colour: green, x: 65.25 mm, turn: 270}
        - {shape: slat, colour: green, x: 0}
        - {shape: slat, colour: red, x: 0}
        - {shape: slat, colour: blue, x: 0, detail: steam}
        - {shape: slat, colour: blue, x: 0, detail: steam}
        - {shape: slat, colour: red, x: 0, detail: steam}
    - id: 8-11
      name: Police Car
      level: 8
      setting: street
      difficulty: 25.5
      blocks:
        - {shape: drum, colour: blue, x: 21.75 mm, detail: wheel}
        - {shape: drum, colour: red, x: 94.25 mm, detail: wheel}
        - {shape: beam, colour: blue, x: 0, detail: police-body}
        - {shape: slat, colour: blue, x: 87 mm, detail: police-body}
        - {shape: beam, colour: red, x: 29 mm, detail: windscreen}
        - {shape: beam, colour: green, x: 29 mm, detail: windscreen}
        - {shape: beam, colour: yellow, x: 29 mm, detail: windscreen}
        - {shape: dome, colour: red, x: 54.5 mm, detail: siren}
    - id: 8-12
      name: Reindeer
      level: 8
      setting: snow
      difficulty: 25.5
      blocks:
        - {shape: slat, colour: red, x: 0, turn: 90, detail: hooves}
        - {shape: slat, colour: red, x: 73 mm, turn: 90, detail: hooves}
        - {shape: beam, colour: yellow, x: 0, detail: dots}
        - {shape: cube, colour: red, x: 58 mm}
        - {shape: slat, colour: green, x: 43.5 mm, detail: deer-face}
        - {shape: slat, colour: green, x: 43.5 mm, detail: deer-face}
        - {shape: beam, colour: red, x: 29 mm}
        - {shape: bridge, colour: red, x: 29 mm, turn: 180}
    - id: 8-13
      name: Drum
      level: 8
      setting: room
      difficulty: 24.5
      blocks:
        - {shape: slat, colour: blue, x: 0}
        - {shape: beam, colour: blue, x: 58 mm}
        - {shape: brick, colour: red, x: 14.5 mm, turn: 90, detail: drumsticks}
        - {shape: brick, colour: red, x: 43.5 mm, turn: 90, detail: drumsticks}
        - {shape: brick, colour: yellow, x: 72.5 mm, turn: 90, detail: drumsticks}
        - {shape: brick, colour: yellow, x: 101.5 mm, turn: 90, detail: drumsticks}
        - {shape: slat, colour: green, x: 14.5 mm}
        - {shape: slat, colour: green, x: 72.5 mm}
    - id: 8-14
      name: Cactus
      level: 8
      setting: desert
      facing: left
      difficulty: 24.5
      blocks:
        - {shape: slat, colour: red, x: 14.5 mm}
        - {shape: cube, colour: green, x: 29 mm, detail: needles}
        - {shape: beam, colour: green, x: 0, detail: needles}
        - {shape: slat, colour: red, x: 0, turn: 90, detail: cactus-top}
        - {shape: slat, colour: green, x: 29.5 mm, turn: 90, detail: cactus-top}
        - {shape: slat, colour: green, x: 43.5 mm, turn: 90, detail: cactus-top}
        - {shape: slat, colour: yellow, x: 73 mm, turn: 90, detail: cactus-top}
        - {shape: dome, colour: green, x: 29.5 mm}
    - id: 8-15
      name: Trophy
      level: 8
      setting: room
      facing: left
      difficulty: 25.6
      blocks:
        - {shape: slat, colour: yellow, x: 0}
        - {shape: cube, colour: yellow, x: 58 mm}
        - {shape: brick, colour: yellow, x: 87 mm}
        - {shape: slat, colour: yellow, x: 0}
        - {shape: column, colour: yellow, x: 72.5 mm}
        - {shape: column, colour: red, x: 101.5 mm}
        - {shape: beam, colour: yellow, x: 58 mm, detail: cup-handles}
        - {shape: bridge, colour: yellow, x: 58 mm, turn: 180, detail: cup-handles}
    - id: 8-16
      name: Pagoda
      level: 8
      setting: meadow
      difficulty: 25.3
      blocks:
        - {shape: cube, colour: yellow, x: 14.5 mm, detail: door}
        - {shape: brick, colour: yellow, x: 43.5 mm, detail: door}
        - {shape: slat, colour: red, x: 0, detail: eaves}
        - {shape: slat, colour: red, x: 58 mm, detail: eaves}
        - {shape: cube, colour: green, x: 43.5 mm}
        - {shape: slat, colour: yellow, x: 29 mm, detail: eaves}
        - {shape: cube, colour: green, x: 43.5 mm}
        - {shape: roof, colour: red, x: 29.5 mm}
