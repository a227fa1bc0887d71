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
      name: Hedgehog
      level: 5
      setting: meadow
      difficulty: 12.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: prickles}
        - {shape: block, colour: beech, x: 75 mm, detail: snout}
        - {shape: block, colour: beech, x: 75 mm, detail: snout}
        - {shape: block, colour: beech, x: 0, face: top, detail: prickles}
        - {shape: block, colour: beech, x: 0, face: top, detail: prickles}
    - id: 5-02
      name: Mug
      level: 5
      setting: room
      facing: left
      difficulty: 13.1
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: top, turn: 90, detail: mug}
        - {shape: block, colour: beech, x: 50 mm, face: top, turn: 90, detail: mug}
    - id: 5-03
      name: Crocodile
      level: 5
      setting: pond
      difficulty: 12.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: crocodile-body}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: crocodile-body}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: crocodile-body}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90, detail: crocodile-head}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: crocodile-head}
    - id: 5-04
      name: Teapot
      level: 5
      setting: room
      facing: left
      difficulty: 12.3
      blocks:
        - {shape: block, colour: beech, x: 0, detail: teapot}
        - {shape: block, colour: beech, x: 0, detail: teapot}
        - {shape: block, colour: beech, x: 0, detail: teapot}
        - {shape: block, colour: beech, x: 0, detail: teapot}
        - {shape: block, colour: beech, x: 42.5 mm, face: end, detail: knob}
    - id: 5-05
      name: Volcano
      level: 5
      setting: desert
      difficulty: 13.6
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 15 mm, face: end}
        - {shape: block, colour: beech, x: 40 mm}
        - {shape: block, colour: beech, x: 27.5 mm, detail: lava}
    - id: 5-06
      name: Camera
      level: 5
      setting: room
      difficulty: 12.9
      blocks:
        - {shape: block, colour: beech, x: 0, detail: lens}
        - {shape: block, colour: beech, x: 0, detail: lens}
        - {shape: block, colour: beech, x: 0, detail: lens}
        - {shape: block, colour: beech, x: 7.5 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: flash}
    - id: 5-07
      name: Sofa
      level: 5
      setting: room
      facing: left
      difficulty: 13.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: cushions}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: cushions}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: cushions}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
    - id: 5-08
      name: Drum
      level: 5
      setting: room
      difficulty: 13.6
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm, face: end}
        - {shape: block, colour: beech, x: 12.5 mm, face: top, detail: drumsticks}
        - {shape: block, colour: beech, x: 12.5 mm, detail: drumsticks}
        - {shape: block, colour: beech, x: 12.5 mm}
    - id: 5-09
      name: Bed
      level: 5
      setting: room
      facing: left
      difficulty: 13.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 0, detail: sleeper}
        - {shape: block, colour: beech, x: 75 mm, detail: sleeper}
        - {shape: block, colour: beech, x: 135 mm, turn: 90}
    - id: 5-10
      name: Candle
      level: 5
      setting: room
      facing: left
      difficulty: 13.5
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: flame}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: flame}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: flame}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: flame}
    - id: 5-11
      name: Boot
      level: 5
      setting: room
      facing: left
      difficulty: 13.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 0, detail: sole}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: laces}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: laces}
    - id: 5-12
      name: Digger
      level: 5
      setting: street
      difficulty: 12.3
      blocks:
        - {shape: block, colour: beech, x: 0, detail: tracks}
        - {shape: block, colour: beech, x: 75 mm, detail: tracks}
        - {shape: block, colour: beech, x: 75 mm, face: top, turn: 90, detail: scoop}
        - {shape: block, colour: beech, x: 100 mm, face: top, turn: 90, detail: scoop}
        - {shape: block, colour: beech, x: 125 mm, face: top, turn: 90, detail: scoop}
    - id: 5-13
      name: Lion
      level: 5
      setting: desert
      facing: left
      difficulty: 13
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, detail: lion-body}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: lion-head}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90, detail: lion-head}
    - id: 5-14
      name: Traffic Light
      level: 5
      setting: street
      facing: left
      difficulty: 13.5
      blocks:
        - {shape: block, colour: beech, x: 0, detail: road}
        - {shape: block, colour: beech, x: 75 mm, face: end, detail: road}
        - {shape: block, colour: beech, x: 100 mm, face: end, detail: road}
        - {shape: block, colour: beech, x: 75 mm, face: top, turn: 90, detail: traffic-lights}
        - {shape: block, colour: beech, x: 100 mm, face: top, turn: 90, detail: traffic-lights}
    - id: 5-15
      name: House
      level: 5
      setting: street
      facing: left
      difficulty: 12.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: door}
        - {shape: block, colour: beech, x: 25 mm, detail: house-front}
        - {shape: block, colour: beech, x: 0, face: end, detail: door}
        - {shape: block, colour: beech, x: 25 mm, face: top, detail: house-front}
        - {shape: block, colour: beech, x: 25 mm, detail: thatch}
    - id: 5-16
      name: Mouse
      level: 5
      setting: room
      difficulty: 12.4
      blocks:
        - {shape: block, colour: beech, x: 0, detail: mouse-body}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 0, face: top, detail: mouse-body}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: mouse-head}
        - {shape: block, colour: beech, x: 75 mm, detail: mouse-head}
    - id: 6-01
      name: Flower
      level: 6
      setting: meadow
      difficulty: 16.2
      blocks:
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 75 mm}
        - {shape: block, colour: beech, x: 50 mm, face: top, turn: 90, detail: stalk}
        - {shape: block, colour: beech, x: 75 mm, face: top, turn: 90, detail: stalk}
        - {shape: block, colour: beech, x: 25 mm, face: top, detail: petals}
        - {shape: block, colour: beech, x: 25 mm, face: top, detail: petals}
    - id: 6-02
      name: Present
      level: 6
      setting: room
      facing: left
      difficulty: 16.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: bow}
        - {shape: block, colour: beech, x: 105 mm, turn: 90, detail: bow}
        - {shape: block, colour: beech, x: 120 mm, turn: 90, detail: bow}
        - {shape: block, colour: beech, x: 135 mm, turn: 90, detail: bow}
        - {shape: block, colour: beech, x: 150 mm, turn: 90, detail: bow}
        - {shape: block, colour: beech, x: 0, detail: bow}
    - id: 6-03
      name: Apple Tree
      level: 6
      setting: meadow
      difficulty: 17.2
      blocks:
        - {shape: block, colour: beech, x: 10 mm, face: top, turn: 90, detail: bark}
        - {shape: block, colour: beech, x: 35 mm, face: top, turn: 90, detail: bark}
        - {shape: block, colour: beech, x: 60 mm, turn: 90, detail: bark}
        - {shape: block, colour: beech, x: 0, face: top, detail: apple-tree}
        - {shape: block, colour: beech, x: 0, face: top, detail: apple-tree}
        - {shape: block, colour: beech, x: 0, face: top, detail: apple-tree}
    - id: 6-04
      name: Pirate Ship
      level: 6
      setting: sea
      facing: left
      difficulty: 17.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: hull}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90, detail: hull}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: hull}
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 82.5 mm, face: end, turn: 90, detail: pirate-flag}
        - {shape: block, colour: beech, x: 82.5 mm, face: end, turn: 90, detail: pirate-flag}
    - id: 6-05
      name: Hammer
      level: 6
      setting: room
      difficulty: 17.4
      blocks:
        - {shape: block, colour: beech, x: 22.5 mm, face: end}
        - {shape: block, colour: beech, x: 22.5 mm, face: end}
        - {shape: block, colour: beech, x: 22.5 mm, face: end}
        - {shape: block, colour: beech, x: 22.5 mm, face: end}
        - {shape: block, colour: beech, x: 0, detail: nail}
        - {shape: block, colour: beech, x: 0, detail: nail}
    - id: 6-06
      name: Fish
      level: 6
      setting: sea
      difficulty: 17.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: fin}
        - {shape: block, colour: beech, x: 15 mm, face: top, turn: 90, detail: fish-body}
        - {shape: block, colour: beech, x: 40 mm, face: top, turn: 90, detail: fish-body}
        - {shape: block, colour: beech, x: 65 mm, face: top, detail: fish-head}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: fin}
        - {shape: block, colour: beech, x: 65 mm, face: top, detail: fish-head}
    - id: 6-07
      name: Toadstools
      level: 6
      setting: meadow
      difficulty: 16.4
      blocks:
        - {shape: block, colour: beech, x: 15 mm, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, turn: 90}
        - {shape: block, colour: beech, x: 82.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: mushroom-cap}
        - {shape: block, colour: beech, x: 0, detail: mushroom-cap}
    - id: 6-08
      name: Castle
      level: 6
      setting: meadow
      difficulty: 16.6
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90, detail: turret}
        - {shape: block, colour: beech, x: 15 mm, detail: gateway}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: turret}
        - {shape: block, colour: beech, x: 15 mm, detail: gateway}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: turret}
        - {shape: block, colour: beech, x: 15 mm, detail: gateway}
    - id: 6-09
      name: Rabbit
      level: 6
      setting: meadow
      facing: left
      difficulty: 17.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 25 mm}
        - {shape: block, colour: beech, x: 0, face: top, detail: rabbit-face}
        - {shape: block, colour: beech, x: 0, face: top, detail: rabbit-face}
        - {shape: block, colour: beech, x: 0, turn: 90, detail: rabbit-ear}
        - {shape: block, colour: beech, x: 60 mm, turn: 90, detail: rabbit-ear}
    - id: 6-10
      name: Football Goal
      level: 6
      setting: meadow
      difficulty: 17.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: net}
    - id: 6-11
      name: Windmill
      level: 6
      setting: meadow
      facing: left
      difficulty: 16.8
      blocks:
        - {shape: block, colour: beech, x: 0, detail: door}
        - {shape: block, colour: beech, x: 0, detail: door}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90, detail: mill-sails}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90, detail: mill-sails}
    - id: 6-12
      name: Cow
      level: 6
      setting: meadow
      difficulty: 16.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 0, detail: cow-body}
        - {shape: block, colour: beech, x: 0, detail: cow-body}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: cow-head}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: cow-head}
    - id: 6-13
      name: Snowman
      level: 6
      setting: snow
      difficulty: 16.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 22.5 mm, face: top, detail: snowman-body}
        - {shape: block, colour: beech, x: 22.5 mm, face: top, detail: snowman-body}
        - {shape: block, colour: beech, x: 22.5 mm, detail: snowman-head}
        - {shape: block, colour: beech, x: 22.5 mm, face: top, detail: snowman-head}
    - id: 6-14
      name: Pram
      level: 6
      setting: street
      difficulty: 17.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 0, detail: pram-body}
        - {shape: block, colour: beech, x: 0, detail: pram-body}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90, detail: hood}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hood}
    - id: 6-15
      name: Trophy
      level: 6
      setting: room
      facing: left
      difficulty: 16.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 40 mm, face: end}
        - {shape: block, colour: beech, x: 40 mm, face: end}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: cup-handles}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: cup-handles}
    - id: 6-16
      name: Television
      level: 6
      setting: room
      facing: left
      difficulty: 16.6
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: top, detail: screen}
        - {shape: block, colour: beech, x: 30 mm, face: top, detail: screen}
        - {shape: block, colour: beech, x: 30 mm, face: top, detail: screen}
    - id: 7-01
      name: Chair
      level: 7
      setting: room
      facing: left
      difficulty: 20.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: cushion}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 7-02
      name: Crab
      level: 7
      setting: sea
      difficulty: 20
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 150 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top, turn: 90, detail: pincer}
        - {shape: block, colour: beech, x: 45 mm, face: top, detail: crab-body}
        - {shape: block, colour: beech, x: 140 mm, face: top, turn: 90, detail: pincer}
        - {shape: block, colour: beech, x: 45 mm, detail: crab-body}
    - id: 7-03
      name: Sheep
      level: 7
      setting: meadow
      difficulty: 21.1
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: wool}
        - {shape: block, colour: beech, x: 0, detail: wool}
        - {shape: block, colour: beech, x: 0, detail: wool}
        - {shape: block, colour: beech, x: 0, detail: wool}
        - {shape: block, colour: beech, x: 30 mm, face: top, detail: sheep-head}
    - id: 7-04
      name: Steam Engine
      level: 7
      setting: meadow
      difficulty: 20.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: engine-wheels}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: engine-wheels}
        - {shape: block, colour: beech, x: 50 mm, detail: engine-wheels}
        - {shape: block, colour: beech, x: 0, face: top, turn: 90, detail: window}
        - {shape: block, colour: beech, x: 25 mm, face: top, turn: 90, detail: window}
        - {shape: block, colour: beech, x: 50 mm, detail: engine}
        - {shape: block, colour: beech, x: 95 mm, face: end, turn: 90, detail: smoke}
    - id: 7-05
      name: Tall Gate
      level: 7
      setting: street
      difficulty: 21.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 0, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 7-06
      name: Whale
      level: 7
      setting: sea
      facing: left
      difficulty: 20.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, turn: 90, detail: whale-head}
        - {shape: block, colour: beech, x: 25 mm, turn: 90, detail: whale-head}
        - {shape: block, colour: beech, x: 40 mm, turn: 90, detail: whale-head}
        - {shape: block, colour: beech, x: 55 mm, face: end}
        - {shape: block, colour: beech, x: 80 mm, face: end}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: flukes}
        - {shape: block, colour: beech, x: 90 mm, face: end, turn: 90, detail: flukes}
    - id: 7-07
      name: Bunk Beds
      level: 7
      setting: room
      facing: left
      difficulty: 20.1
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: sleeper}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top, detail: sleeper}
        - {shape: block, colour: beech, x: 50 mm, face: end}
    - id: 7-08
      name: Watering Can
      level: 7
      setting: meadow
      facing: left
      difficulty: 20.9
      blocks:
        - {shape: block, colour: beech, x: 7.5 mm}
        - {shape: block, colour: beech, x: 82.5 mm, turn: 90, detail: can-handle}
        - {shape: block, colour: beech, x: 97.5 mm, turn: 90, detail: can-handle}
        - {shape: block, colour: beech, x: 112.5 mm, turn: 90, detail: can-handle}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: rose}
    - id: 7-09
      name: Umbrella
      level: 7
      setting: street
      facing: left
      difficulty: 21.1
      blocks:
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: umbrella}
    - id: 7-10
      name: Bookshelf
      level: 7
      setting: room
      facing: left
      difficulty: 20.5
      blocks:
        - {shape: block, colour: beech, x: 0, detail: books}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: books}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
    - id: 7-11
      name: Christmas Tree
      level: 7
      setting: snow
      difficulty: 21.1
      blocks:
        - {shape: block, colour: beech, x: 12.5 mm, face: end, detail: bark}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: bark}
        - {shape: block, colour: beech, x: 0, detail: baubles}
        - {shape: block, colour: beech, x: 12.5 mm, face: end, detail: baubles}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, detail: baubles}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: baubles}
        - {shape: block, colour: beech, x: 25 mm, face: end, turn: 90, detail: tree-star}
    - id: 7-12
      name: Owl
      level: 7
      setting: night
      facing: left
      difficulty: 20.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: top}
        - {shape: block, colour: beech, x: 60 mm, face: top, turn: 90, detail: feathers}
        - {shape: block, colour: beech, x: 85 mm, face: top, turn: 90, detail: feathers}
        - {shape: block, colour: beech, x: 110 mm, face: top, turn: 90, detail: feathers}
        - {shape: block, colour: beech, x: 60 mm, face: top, detail: owl-face}
        - {shape: block, colour: beech, x: 60 mm, face: top, detail: owl-face}
    - id: 7-13
      name: Robot
      level: 7
      setting: room
      facing: left
      difficulty: 20.2
      blocks:
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 52.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: robot-body}
        - {shape: block, colour: beech, x: 0, detail: robot-body}
        - {shape: block, colour: beech, x: 0, detail: robot-body}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: robot-head}
        - {shape: block, colour: beech, x: 25 mm, face: end, detail: robot-head}
    - id: 7-14
      name: Cat
      level: 7
      setting: room
      difficulty: 19.8
      blocks:
        - {shape: block, colour: beech, x: 0, turn: 90, detail: cat-body}
        - {shape: block, colour: beech, x: 15 mm, turn: 90, detail: cat-body}
        - {shape: block, colour: beech, x: 30 mm, turn: 90, detail: cat-body}
        - {shape: block, colour: beech, x: 45 mm, turn: 90, detail: cat-body}
        - {shape: block, colour: beech, x: 15 mm, detail: cat-head}
        - {shape: block, colour: beech, x: 15 mm, detail: cat-head}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: cat-head}
    - id: 7-15
      name: Teddy Bear
      level: 7
      setting: room
      difficulty: 20.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end}
        - {shape: block, colour: beech, x: 75 mm, face: end}
        - {shape: block, colour: beech, x: 15 mm, detail: bear-body}
        - {shape: block, colour: beech, x: 15 mm, detail: bear-body}
        - {shape: block, colour: beech, x: 15 mm, detail: bear-body}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: bear-head}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: bear-head}
    - id: 7-16
      name: Dog
      level: 7
      setting: meadow
      facing: left
      difficulty: 20.1
      blocks:
        - {shape: block, colour: beech, x: 22.5 mm, face: top, detail: dog-body}
        - {shape: block, colour: beech, x: 22.5 mm, face: top, detail: dog-body}
        - {shape: block, colour: beech, x: 22.5 mm, detail: dog-body}
        - {shape: block, colour: beech, x: 0, detail: dog-head}
        - {shape: block, colour: beech, x: 0, detail: dog-head}
        - {shape: block, colour: beech, x: 0, detail: dog-head}
        - {shape: block, colour: beech, x: 0, detail: dog-head}
    - id: 8-01
      name: Horse
      level: 8
      setting: meadow
      difficulty: 23.8
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 0, detail: horse-body}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 50 mm, face: end}
        - {shape: block, colour: beech, x: 25 mm, face: top, detail: horse-head}
    - id: 8-02
      name: Snake
      level: 8
      setting: desert
      difficulty: 23.8
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: snake-tail}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: snake-tail}
        - {shape: block, colour: beech, x: 150 mm, face: end, turn: 90, detail: snake-tail}
        - {shape: block, colour: beech, x: 120 mm, turn: 90, detail: scales}
        - {shape: block, colour: beech, x: 135 mm, turn: 90, detail: scales}
        - {shape: block, colour: beech, x: 150 mm, turn: 90, detail: scales}
        - {shape: block, colour: beech, x: 120 mm, detail: snake-head}
        - {shape: block, colour: beech, x: 120 mm, detail: snake-head}
    - id: 8-03
      name: Giraffe
      level: 8
      setting: desert
      difficulty: 23.9
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90, detail: hooves}
        - {shape: block, colour: beech, x: 0, detail: giraffe-body}
        - {shape: block, colour: beech, x: 45 mm, turn: 90, detail: spots}
        - {shape: block, colour: beech, x: 60 mm, turn: 90, detail: spots}
        - {shape: block, colour: beech, x: 22.5 mm, detail: giraffe-head}
    - id: 8-04
      name: Crown
      level: 8
      setting: room
      facing: left
      difficulty: 23.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: jewels}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90, detail: jewels}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: pearl}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90, detail: pearl}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90, detail: pearl}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90, detail: pearl}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90, detail: pearl}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90, detail: pearl}
    - id: 8-05
      name: Two-Storey Gate
      level: 8
      setting: meadow
      difficulty: 23.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 65 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 15 mm}
        - {shape: block, colour: beech, x: 15 mm}
    - id: 8-06
      name: Frog
      level: 8
      setting: pond
      difficulty: 24.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: top}
        - {shape: block, colour: beech, x: 120 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 135 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 150 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 90 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: frog-head}
        - {shape: block, colour: beech, x: 90 mm, face: top, detail: frog-head}
    - id: 8-07
      name: Scooter
      level: 8
      setting: street
      difficulty: 24.7
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 0}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 30 mm, detail: handlebars}
    - id: 8-08
      name: Monster
      level: 8
      setting: night
      difficulty: 24.6
      blocks:
        - {shape: block, colour: beech, x: 30 mm, face: end}
        - {shape: block, colour: beech, x: 97.5 mm, face: end}
        - {shape: block, colour: beech, x: 30 mm, face: end}
        - {shape: block, colour: beech, x: 97.5 mm, face: end}
        - {shape: block, colour: beech, x: 0, detail: hands}
        - {shape: block, colour: beech, x: 75 mm, detail: hands}
        - {shape: block, colour: beech, x: 37.5 mm, face: top, detail: monster-head}
        - {shape: block, colour: beech, x: 37.5 mm, face: top, detail: monster-head}
    - id: 8-09
      name: Swing
      level: 8
      setting: meadow
      difficulty: 24.4
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: swing}
    - id: 8-10
      name: Car
      level: 8
      setting: street
      difficulty: 24.4
      blocks:
        - {shape: block, colour: beech, x: 17.5 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 42.5 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 82.5 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 107.5 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 0, face: top, detail: car-body}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: car-body}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: windscreen}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: windscreen}
    - id: 8-11
      name: Bus
      level: 8
      setting: street
      facing: left
      difficulty: 23.5
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 50 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 0, detail: passengers}
        - {shape: block, colour: beech, x: 0, detail: passengers}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 37.5 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0}
    - id: 8-12
      name: Submarine
      level: 8
      setting: sea
      difficulty: 24.3
      blocks:
        - {shape: block, colour: beech, x: 0, face: top, detail: submarine-hull}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: submarine-hull}
        - {shape: block, colour: beech, x: 150 mm, face: end, turn: 90, detail: submarine-hull}
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: top}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm}
    - id: 8-13
      name: Swan
      level: 8
      setting: pond
      facing: left
      difficulty: 23.8
      blocks:
        - {shape: block, colour: beech, x: 27.5 mm, face: top, detail: swan-body}
        - {shape: block, colour: beech, x: 102.5 mm, face: top, detail: swan-body}
        - {shape: block, colour: beech, x: 27.5 mm, face: end}
        - {shape: block, colour: beech, x: 102.5 mm, face: top}
        - {shape: block, colour: beech, x: 27.5 mm, face: end}
        - {shape: block, colour: beech, x: 152.5 mm, face: end}
        - {shape: block, colour: beech, x: 27.5 mm, face: top, turn: 90}
        - {shape: block, colour: beech, x: 0, face: top, detail: swan-head}
    - id: 8-14
      name: Hen
      level: 8
      setting: meadow
      facing: left
      difficulty: 23.7
      blocks:
        - {shape: block, colour: beech, x: 15 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 0, detail: hen-body}
        - {shape: block, colour: beech, x: 0, detail: hen-body}
        - {shape: block, colour: beech, x: 0, detail: hen-body}
        - {shape: block, colour: beech, x: 0, face: end, detail: hen-head}
        - {shape: block, colour: beech, x: 0, face: end, detail: hen-head}
        - {shape: block, colour: beech, x: 0, face: end, detail: hen-head}
    - id: 8-15
      name: Ambulance
      level: 8
      setting: street
      facing: left
      difficulty: 23.6
      blocks:
        - {shape: block, colour: beech, x: 20 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 105 mm, face: end, detail: wheel}
        - {shape: block, colour: beech, x: 0, detail: car-body}
        - {shape: block, colour: beech, x: 75 mm, detail: car-body}
        - {shape: block, colour: beech, x: 0, face: top, detail: siren-cab}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: first-aid}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: first-aid}
        - {shape: block, colour: beech, x: 75 mm, face: top, detail: first-aid}
    - id: 8-16
      name: Stairs
      level: 8
      setting: street
      difficulty: 24.2
      blocks:
        - {shape: block, colour: beech, x: 0, face: end, turn: 90}
        - {shape: block, colour: beech, x: 15 mm, face: top}
        - {shape: block, colour: beech, x: 15 mm, face: top, detail: climber}
        - {shape: block, colour: beech, x: 45 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 60 mm, face: end, turn: 90}
        - {shape: block, colour: beech, x: 75 mm, face: end, turn: 90}
