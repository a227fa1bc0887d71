# Flip or Flop for building planks, all of one size.
#   deckgen build deck.yaml      write the sheets to print, in ./output
#   deckgen preview deck.yaml    see every card, and each edit as you save it
# Sets differ, so lay your own blocks on the true-size block chart that `build` writes. If they do not match,
# correct `shapes` and `blocks` below, and get 64 new towers for them:
#   deckgen generate deck.yaml --seed 1 -o deck.yaml --force
deckgen: 1

colours:
  pine: "#ecd3a2"

flip_or_flop:
  title: Flip or Flop
  tagline: The building race for planks
  rounds: 8
  tolerance_mm: 1       # blocks that differ by this much still count as level
  scoring: {model: 2}

  shapes:               # in mm, cm or inches; depth is from front to back
    plank: {kind: box, width: 117 mm, height: 7.8 mm, depth: 23.4 mm, name: Plank}

  blocks:               # both teams build from these at once
    - {shape: plank, colour: pine, count: 40}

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
      name: Caterpillar
      level: 5
      setting: meadow
      facing: left
      difficulty: 16.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: bug-head}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: bug-head}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: bug-head}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: caterpillar-body}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, detail: caterpillar-body}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, detail: caterpillar-body}
    - id: 5-02
      name: Clock Tower
      level: 5
      setting: street
      difficulty: 15.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: door}
        - {shape: plank, colour: pine, x: 0, face: end, detail: bricks}
        - {shape: plank, colour: pine, x: 0, face: end, detail: bricks}
        - {shape: plank, colour: pine, x: 0, face: end, detail: bricks}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: clock-face}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: clock-face}
    - id: 5-03
      name: Snake
      level: 5
      setting: desert
      difficulty: 16.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: snake-tail}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: snake-tail}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, detail: snake-tail}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: scales}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, detail: snake-head}
    - id: 5-04
      name: Dog
      level: 5
      setting: meadow
      difficulty: 16.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: dog-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: dog-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: dog-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: dog-head}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: dog-head}
    - id: 5-05
      name: Birthday Cake
      level: 5
      setting: room
      facing: left
      difficulty: 17.2
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, detail: icing}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: flame}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: flame}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90, detail: flame}
    - id: 5-06
      name: Long Bridge
      level: 5
      setting: snow
      difficulty: 16.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: top}
    - id: 5-07
      name: Flower
      level: 5
      setting: meadow
      facing: left
      difficulty: 15.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: stalk}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: stalk}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: petals}
    - id: 5-08
      name: Turreted Bridge
      level: 5
      setting: meadow
      difficulty: 16.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
        - {shape: plank, colour: pine, x: 132.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
    - id: 5-09
      name: Owl
      level: 5
      setting: night
      difficulty: 15.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: feathers}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: feathers}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: feathers}
        - {shape: plank, colour: pine, x: 0, face: end, detail: owl-face}
    - id: 5-10
      name: Bed
      level: 5
      setting: room
      difficulty: 17.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: sleeper}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 5-11
      name: Digger
      level: 5
      setting: street
      difficulty: 16.3
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: tracks}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: tracks}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: scoop}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: scoop}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: scoop}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: scoop}
    - id: 5-12
      name: Skateboard
      level: 5
      setting: street
      facing: left
      difficulty: 16.1
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, detail: climber}
    - id: 5-13
      name: Elephant
      level: 5
      setting: desert
      facing: left
      difficulty: 17.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: trunk}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: elephant-head}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: elephant-head}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: elephant-head}
    - id: 5-14
      name: Stairs
      level: 5
      setting: street
      difficulty: 15.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
    - id: 5-15
      name: Whale
      level: 5
      setting: sea
      difficulty: 15.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: whale-head}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: whale-head}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: whale-head}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90, detail: whale-head}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: flukes}
    - id: 5-16
      name: Hedgehog
      level: 5
      setting: meadow
      difficulty: 15.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: prickles}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: prickles}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: prickles}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: prickles}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: snout}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: snout}
    - id: 6-01
      name: Sausage Dog
      level: 6
      setting: meadow
      facing: left
      difficulty: 20.3
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, detail: dog-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: collar}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, detail: dog-head}
    - id: 6-02
      name: Robot
      level: 6
      setting: room
      difficulty: 19.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, detail: robot-body}
        - {shape: plank, colour: pine, x: 0, face: end, detail: robot-body}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: robot-head}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: robot-head}
    - id: 6-03
      name: Sofa
      level: 6
      setting: room
      difficulty: 20
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: cushions}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: cushions}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, detail: cushions}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
    - id: 6-04
      name: Flamingo
      level: 6
      setting: pond
      difficulty: 21
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, detail: flamingo-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: flamingo-head}
    - id: 6-05
      name: Lighthouse
      level: 6
      setting: sea
      facing: left
      difficulty: 19.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: waves}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: waves}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: bands}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: bands}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: beams}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: beams}
    - id: 6-06
      name: Rocket
      level: 6
      setting: night
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: blast}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: blast}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: rocket-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: rocket-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: rocket-nose}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: rocket-nose}
    - id: 6-07
      name: Two-Storey Bridge
      level: 6
      setting: meadow
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
    - id: 6-08
      name: Cat
      level: 6
      setting: room
      facing: left
      difficulty: 20.6
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: cat-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: cat-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: cat-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: cat-body}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cat-head}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cat-head}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cat-head}
    - id: 6-09
      name: Sailing Boat
      level: 6
      setting: sea
      facing: left
      difficulty: 21.4
      blocks:
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: sail}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: sail}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: sail}
    - id: 6-10
      name: Penguin
      level: 6
      setting: snow
      difficulty: 20.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: penguin-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: penguin-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: penguin-body}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: penguin-body}
        - {shape: plank, colour: pine, x: 0, face: end, detail: penguin-head}
        - {shape: plank, colour: pine, x: 0, face: end, detail: penguin-head}
    - id: 6-11
      name: Frog
      level: 6
      setting: pond
      facing: left
      difficulty: 21.6
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 0, face: top, detail: frog-head}
        - {shape: plank, colour: pine, x: 0, detail: frog-head}
    - id: 6-12
      name: Rabbit
      level: 6
      setting: meadow
      facing: left
      difficulty: 19.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: rabbit-face}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: rabbit-face}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: rabbit-face}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: rabbit-ear}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: rabbit-ear}
    - id: 6-13
      name: Pig
      level: 6
      setting: meadow
      difficulty: 20.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: pig-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: pig-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: pig-body}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: pig-body}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: pig-head}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: pig-head}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: pig-head}
    - id: 6-14
      name: Snowman
      level: 6
      setting: snow
      facing: left
      difficulty: 19.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: snowman-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: snowman-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: snowman-body}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: snowman-head}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: snowman-head}
    - id: 6-15
      name: Drum
      level: 6
      setting: room
      facing: left
      difficulty: 20.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top, detail: drumsticks}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top, detail: drumsticks}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top}
    - id: 6-16
      name: Windmill
      level: 6
      setting: meadow
      difficulty: 20.5
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: door}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: door}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: mill-sails}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: mill-sails}
    - id: 7-01
      name: Steamship
      level: 7
      setting: sea
      facing: left
      difficulty: 24.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: hull}
        - {shape: plank, colour: pine, x: 7.8 mm, face: top, detail: hull}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, detail: windows}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, detail: windows}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: windows}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90, detail: smoke}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90, detail: smoke}
    - id: 7-02
      name: Sheep
      level: 7
      setting: meadow
      facing: left
      difficulty: 25.2
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wool}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wool}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wool}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wool}
        - {shape: plank, colour: pine, x: 0, face: end, detail: sheep-head}
        - {shape: plank, colour: pine, x: 0, face: end, detail: sheep-head}
    - id: 7-03
      name: Long Gate
      level: 7
      setting: meadow
      difficulty: 25.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
    - id: 7-04
      name: Skyscraper
      level: 7
      setting: street
      difficulty: 24.7
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, turn: 90, detail: many-windows}
        - {shape: plank, colour: pine, x: 19.5 mm, face: end, turn: 90, detail: many-windows}
        - {shape: plank, colour: pine, x: 11.7 mm, face: end, turn: 90, detail: aerial}
    - id: 7-05
      name: Watering Can
      level: 7
      setting: meadow
      difficulty: 25
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: can-handle}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, detail: can-handle}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, detail: can-handle}
        - {shape: plank, colour: pine, x: 0, face: end, detail: can-handle}
        - {shape: plank, colour: pine, x: 39 mm, face: end, detail: rose}
    - id: 7-06
      name: Chair
      level: 7
      setting: room
      facing: left
      difficulty: 24.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cushion}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: cushion}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
    - id: 7-07
      name: Table
      level: 7
      setting: room
      difficulty: 25.9
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: dinner}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end}
    - id: 7-08
      name: Low Bridge
      level: 7
      setting: street
      difficulty: 25.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 124.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end}
    - id: 7-09
      name: Teddy Bear
      level: 7
      setting: room
      facing: left
      difficulty: 24.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: bear-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: bear-body}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: bear-body}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: bear-body}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: bear-head}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: bear-head}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: bear-head}
    - id: 7-10
      name: Bridge
      level: 7
      setting: sea
      facing: left
      difficulty: 24.2
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: railing}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
    - id: 7-11
      name: House
      level: 7
      setting: street
      facing: left
      difficulty: 24.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: house-front}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: house-front}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: house-front}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90, detail: house-front}
        - {shape: plank, colour: pine, x: 0, face: end}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: thatch}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: thatch}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90, detail: thatch}
    - id: 7-12
      name: Temple
      level: 7
      setting: desert
      facing: left
      difficulty: 25.2
      blocks:
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: flutes}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: flutes}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90, detail: flutes}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90, detail: flutes}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
    - id: 7-13
      name: Lion
      level: 7
      setting: desert
      facing: left
      difficulty: 24.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: lion-body}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, detail: lion-body}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: lion-head}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90, detail: lion-head}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90, detail: lion-head}
    - id: 7-14
      name: Football Goal
      level: 7
      setting: meadow
      difficulty: 25.4
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
        - {shape: plank, colour: pine, x: 117 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: net}
        - {shape: plank, colour: pine, x: 0, detail: net}
        - {shape: plank, colour: pine, x: 0, detail: net}
    - id: 7-15
      name: Lorry
      level: 7
      setting: street
      facing: left
      difficulty: 25.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, detail: cab}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cab}
        - {shape: plank, colour: pine, x: 23.4 mm, detail: car-body}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cab}
        - {shape: plank, colour: pine, x: 23.4 mm, face: top}
        - {shape: plank, colour: pine, x: 0, face: end, detail: cab}
        - {shape: plank, colour: pine, x: 23.4 mm}
    - id: 7-16
      name: Fire Engine
      level: 7
      setting: street
      difficulty: 25.3
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0, detail: car-body}
        - {shape: plank, colour: pine, x: 0, face: top, detail: car-body}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: fire-ladder}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, detail: fire-ladder}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: siren-cab}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: siren-cab}
    - id: 8-01
      name: Bookshelf
      level: 8
      setting: room
      difficulty: 29.6
      blocks:
        - {shape: plank, colour: pine, x: 0, detail: books}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: books}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
    - id: 8-02
      name: Submarine
      level: 8
      setting: sea
      difficulty: 28.6
      blocks:
        - {shape: plank, colour: pine, x: 0, detail: submarine-hull}
        - {shape: plank, colour: pine, x: 0, detail: submarine-hull}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end}
    - id: 8-03
      name: Fort
      level: 8
      setting: meadow
      difficulty: 30.1
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: bricks}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: bricks}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: bricks}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: bricks}
        - {shape: plank, colour: pine, x: 0, face: end, detail: gateway}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, detail: gateway}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
    - id: 8-04
      name: Crown
      level: 8
      setting: room
      facing: left
      difficulty: 29.8
      blocks:
        - {shape: plank, colour: pine, x: 0, face: top, detail: jewels}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90, detail: jewels}
        - {shape: plank, colour: pine, x: 124.8 mm, face: end, turn: 90, detail: jewels}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90, detail: pearl}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: pearl}
        - {shape: plank, colour: pine, x: 58.5 mm, face: end, turn: 90, detail: pearl}
        - {shape: plank, colour: pine, x: 66.3 mm, face: end, turn: 90, detail: pearl}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90, detail: pearl}
        - {shape: plank, colour: pine, x: 124.8 mm, face: end, turn: 90, detail: pearl}
    - id: 8-05
      name: Television
      level: 8
      setting: room
      difficulty: 29.6
      blocks:
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 0, face: top, detail: screen}
        - {shape: plank, colour: pine, x: 0, face: top, detail: screen}
        - {shape: plank, colour: pine, x: 0, face: top, detail: screen}
    - id: 8-06
      name: Pirate Ship
      level: 8
      setting: sea
      facing: left
      difficulty: 29.1
      blocks:
        - {shape: plank, colour: pine, x: 11.7 mm, face: end}
        - {shape: plank, colour: pine, x: 35.1 mm, face: end}
        - {shape: plank, colour: pine, x: 58.5 mm, face: end}
        - {shape: plank, colour: pine, x: 81.9 mm, face: end}
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 0, detail: hull}
        - {shape: plank, colour: pine, x: 31.2 mm, face: end, turn: 90, detail: sail}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90, detail: pirate-flag}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90, detail: pirate-flag}
    - id: 8-07
      name: Bunk Beds
      level: 8
      setting: room
      difficulty: 30
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0, detail: sleeper}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 0, detail: sleeper}
        - {shape: plank, colour: pine, x: 0, face: end}
    - id: 8-08
      name: Scooter
      level: 8
      setting: street
      difficulty: 28.6
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 78 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 78 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: handlebars}
    - id: 8-09
      name: Wide Hall
      level: 8
      setting: night
      difficulty: 28.9
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm}
        - {shape: plank, colour: pine, x: 7.8 mm, face: top}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 23.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
    - id: 8-10
      name: Steam Engine
      level: 8
      setting: meadow
      difficulty: 29.3
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0, face: top, detail: engine}
        - {shape: plank, colour: pine, x: 0, face: end, detail: window}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90, detail: smoke}
        - {shape: plank, colour: pine, x: 0, face: end, detail: window}
        - {shape: plank, colour: pine, x: 0, face: end, detail: window}
    - id: 8-11
      name: Cow
      level: 8
      setting: meadow
      difficulty: 29.9
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end, turn: 90, detail: hooves}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90, detail: hooves}
        - {shape: plank, colour: pine, x: 0, detail: cow-body}
        - {shape: plank, colour: pine, x: 0, detail: cow-body}
        - {shape: plank, colour: pine, x: 0, detail: cow-body}
        - {shape: plank, colour: pine, x: 0, detail: cow-body}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90, detail: cow-head}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90, detail: cow-head}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90, detail: cow-head}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90, detail: cow-head}
    - id: 8-12
      name: Car
      level: 8
      setting: street
      facing: left
      difficulty: 29.4
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 78 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0, detail: car-body}
        - {shape: plank, colour: pine, x: 0, face: top, detail: car-body}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90, detail: windscreen}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: windscreen}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90, detail: windscreen}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90, detail: windscreen}
    - id: 8-13
      name: Two-Storey Gate
      level: 8
      setting: street
      difficulty: 29.2
      blocks:
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 70.2 mm, face: end}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end}
    - id: 8-14
      name: Volcano
      level: 8
      setting: desert
      facing: left
      difficulty: 29.6
      blocks:
        - {shape: plank, colour: pine, x: 0, face: top}
        - {shape: plank, colour: pine, x: 117 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 124.8 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 7.8 mm}
        - {shape: plank, colour: pine, x: 7.8 mm, face: top}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90, detail: lava}
        - {shape: plank, colour: pine, x: 46.8 mm, face: end, turn: 90, detail: lava}
        - {shape: plank, colour: pine, x: 54.6 mm, face: end, turn: 90, detail: lava}
        - {shape: plank, colour: pine, x: 62.4 mm, face: end, turn: 90, detail: lava}
    - id: 8-15
      name: Bus
      level: 8
      setting: street
      difficulty: 28.7
      blocks:
        - {shape: plank, colour: pine, x: 15.6 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 85.8 mm, face: end, detail: wheel}
        - {shape: plank, colour: pine, x: 0, detail: passengers}
        - {shape: plank, colour: pine, x: 0, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 39 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 78 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 109.2 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 0}
    - id: 8-16
      name: Bath
      level: 8
      setting: room
      facing: left
      difficulty: 29.3
      blocks:
        - {shape: plank, colour: pine, x: 7.8 mm, face: end}
        - {shape: plank, colour: pine, x: 78 mm, face: end}
        - {shape: plank, colour: pine, x: 0, detail: bubbles}
        - {shape: plank, colour: pine, x: 0, detail: bubbles}
        - {shape: plank, colour: pine, x: 0, detail: bubbles}
        - {shape: plank, colour: pine, x: 0, detail: bubbles}
        - {shape: plank, colour: pine, x: 101.4 mm, face: end, turn: 90}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: shower}
        - {shape: plank, colour: pine, x: 93.6 mm, face: end, detail: shower}
