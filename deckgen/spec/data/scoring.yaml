# Scoring model 1. Specs declare scores that depend on these weights, so a change needs a new model version.
blocks:
  weight: 1.5
  reason: Each block is one more thing to remember and place.
shapes:
  weight: 0.5
  reason: Each shape after the first is one more to pick out of the pool.
colours:
  weight: 0.6
  reason: Each colour after the first is one more to remember.
asymmetry:
  weight: 0.6
  reason: Each block with no twin across the tower's best mirror line can be put on the wrong side; half if only its colour differs.
handed:
  weight: 1.0
  reason: Each block that points left or right looks right through the goggles when it is wrong.
offsets:
  weight: 0.9
  reason: Each block that lines up with no edge of its support is placed by eye; half if centred, double off the half-unit grid.
overhang:
  weight: 3.0
  reason: The share of each block that juts out to one side of its support, summed.
spans:
  weight: 1.0
  reason: Each gap between blocks on the table or under a bridge has to be judged before it can be checked.
tightness:
  weight: 3.0
  reason: From 0 at a margin of half a unit to 1 at none. Small margins punish a shaky hand.
forced_order:
  weight: 2.0
  reason: Each counterweight, and each block tucked under another, must go in at the right moment.
