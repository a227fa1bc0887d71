# This game's printed labels. A spec replaces any of them under `wording`.
# A line that starts with #: describes the labels under it, for editors, translators and the key reference.

# Cards and boxes
#: Names a level, on the backs of its cards and in the builder's guide.
level: Level {number}
#: On the back of every cheat card.
cheat: Cheat
#: On the front and back of every muddle card.
muddle: Muddle
#: Names a team in the booklet, if the spec lists fewer than two.
team: Team {number}
#: On the active team token.
active_team: Active team
#: Beside a block in the list under a tower: how many of it are needed.
list_count: "×{count}"
#: On the back of Flip or Flop's tuck box, if the blocks are not in the product.
box_flip_or_flop: >-
  Holds {cards, plural, =1 {# card} other {# cards}}.
  To play, add {blocks, plural, =1 {# block} other {# blocks}} and
  {goggles, plural, =2 {two pairs} other {# pairs}} of left-right reversing goggles.
#: On the back of Flip or Flop's tuck box, if the blocks are in the product.
box_flip_or_flop_with_blocks: >-
  Holds {cards, plural, =1 {# card} other {# cards}}. Play them with the blocks, and add
  {goggles, plural, =2 {two pairs} other {# pairs}} of left-right reversing goggles.
#: On the back of Flip or Flop's outer box and on its job ticket: what is not included.
missing_flip_or_flop: >-
  Not included: {blocks, plural, =1 {# block} other {# blocks}} and
  {goggles, plural, =2 {two pairs} other {# pairs}} of left-right reversing goggles.
missing_flip_or_flop_with_blocks: "Not included: {goggles, plural, =2 {two pairs} other {# pairs}} of left-right reversing goggles."
#: A caption among the contents, on the back of Flip or Flop's outer box.
contents_chart: A true-size block chart

# The block chart and the builder's guide
#: At the top of the block chart.
chart_title: "{game}: {blocks, plural, =1 {the block} other {the # blocks}}"
chart_note: Printed at 100%, these are true size. Lay your blocks on them to find a match, or cut a set from one kind of wood. Every block is {depth} mm deep.
chart_note_measured: Printed at 100%, these are true size, from the front and from the end. Lay your own blocks on them. If one is out by more than {tolerance} mm, the towers may not stand as they are drawn.
#: Under a block on the block chart.
chart_size_deep: "{width} × {height} × {depth} mm"
chart_arch_deep: "{width} × {height} × {depth} mm, opening {opening} mm"
chart_end: its end
chart_inches: "{measures} in"
chart_partly_reduced: "{name} (at 1:{times}; its end is true size)"
chart_size: "{width} × {height} mm"
chart_arch: "{width} × {height} mm, opening {opening} mm"
chart_cylinder: "{width} mm across, {height} mm tall"
chart_count: "{count} {colour}"
chart_reduced: "{name} (shown at 1:{times})"
#: At the top of the builder's guide.
guide_title: "{game}: builder’s guide"
guide_note: Stuck? Each row shows one way to build a tower. The bright block is the one to add next.
#: Names a tower in the builder's guide and on the playtest sheet.
guide_tower: "{id}  {name}"

# Booklets
#: On the score sheet in Flip or Flop's booklet.
score_level: Level
score_tie: Tie-break
#: A caption among Flip or Flop's contents, in the booklet and, if it is included, on the outer box.
contents_blueprints: "{count, plural, =1 {# blueprint card} other {# blueprint cards}}"
contents_blocks: "{count, plural, =1 {# block} other {# blocks}}"
contents_goggles: "{count} pairs of goggles"
contents_cheats: "{count, plural, =1 {# cheat card} other {# cheat cards}}"
contents_muddles: "{count, plural, =1 {# muddle card} other {# muddle cards}}"
contents_token: "{count} active team token"
#: In the booklet's picture of the table set up for Flip or Flop.
set_up_pool: "The blocks, for {teams, plural, =2 {both teams} other {every team}}"
set_up_piles: "{piles, plural, =1 {The pile of cards} other {One pile for each level}}"
#: Names a block in the middle of a sentence of the booklet.
block_name: "{colour} {shape}"
#: A caption in the booklet's worked examples of a right and a wrong tower.
example_card: The card
example_seen: The correct tower, through the goggles
example_right: "Goggles off: identical!"
example_wrong: "Left and right swapped: not identical"
#: A note in the booklet's picture of the parts of a blueprint card.
anatomy_name: The level, and the tower’s name.
anatomy_grid: The grid helps you count how far along each block goes.
anatomy_marks: Each colour has its own mark. Your blocks need no marks.
anatomy_badge: Blocks that look alike have a badge. Find the same badge below.
anatomy_list: The blocks that you will need.
#: A caption in the booklet's picture of playing with mirrored cards.
mirrored_study: Study this card
mirrored_build: Build its mirror image
mirrored_check: Check against its twin
#: A caption in the booklet's pictures of a round.
round_pick: "{piles, plural, =1 {Take a card} other {Pick a level}}"
round_study: Study the card
round_build: Goggles on, build
round_check: Call and check
#: What a child calls out in the booklet's pictures of a round.
round_call: DOWN TOOLS!

# The first evening
#: At the top of Flip or Flop's `starter.pdf`, before the booklet's rules.
tonight_flip_intro: >-
  Cut out the {cards} cards and the {blocks} paper blocks. To build a tower, lay it flat on the table.
  Some sloping blocks come both ways round, so that you never turn one over.
#: Follows `tonight_flip_intro`, if the spec gives a `booklet`.
tonight_flip_lacks: This starter has no goggles, token, cheats or muddles. Leave out whatever the rules say of those.
#: A caption under a tower in the picture of building a mirror image.
tonight_flip_plain: To warm up
tonight_flip_mirrored: Its mirror image
#: Not printed, since the starter has the booklet's rules.
tonight_flip_ready_heading: ""
tonight_flip_ready: ""
tonight_flip_round_heading: ""
tonight_flip_round: ""
tonight_flip_end_heading: ""
tonight_flip_end: ""
tonight_flip_flop_heading: ""
tonight_flip_flop: ""
tonight_flip_says: ""
#: On the sheets of paper blocks in Flip or Flop's `starter.pdf`.
tonight_flip_cut: Paper blocks. Cut round each one, and lay them flat on the table to build.
#: On the index page: what else is needed to play Flip or Flop tonight.
tonight_flip_needs: scissors

# Sheets
#: The name of a part of Flip or Flop, in a file's title, on the index page or on the job ticket.
part_builders_guide: builder’s guide
part_team_token: active team token
part_block_chart: block chart

# Playtests
#: On the sheet that `deckgen playtest` prints.
playtest_title: "{game}: playtest sheet"
playtest_note: Time each build from “goggles on” to “down tools”, and count it only if the tower is right. Then type the times into a spreadsheet with the columns id and seconds, one row for each build.
playtest_time: Time {number}

# The job ticket
#: The stock and finishing that the job ticket suggests for this part of Flip or Flop.
finish_team_token: 2 mm greyboard, lined on both sides with 128 gsm coated paper, matt varnish. Die-cut as one loose disc.
finish_block_chart: 130 gsm silk coated, no varnish. It must be true size. Fold it once across its longer side, print outwards.

# The index page
#: On the index page: what else is needed to play the whole of Flip or Flop.
needs_flip_or_flop: >-
  {blocks, plural, =1 {# block} other {# blocks}} to match the block chart (--target blocks gives files to make them
  from), and {goggles} pairs of left-right reversing goggles, unless you play without
#: On the index page: how to print or use this file of Flip or Flop.
how_builders_guide: Every tower, block by block. There is no need to print it.
how_team_token: Print on card and cut round the circle.
how_block_chart: Print on paper, to match or make the blocks.

# The screen
#: On the screen, before a game of Flip or Flop.
screen_solo: Alone, against the clock
screen_two_teams: Two teams
screen_blocks: Blocks
screen_on_screen: On the screen
screen_real_blocks: Real blocks
screen_goggles: Goggles
screen_goggles_none: None, to warm up
screen_goggles_picture: Swap what you see
screen_goggles_hands: Swap your moves too
screen_own_goggles: Your own
screen_camera: The camera, reversed
screen_camera_note: Browsers allow the camera on an https address or localhost, and most also in a file on a computer. Its picture stays on this device.
screen_no_camera: The camera is not available. Play with goggles, or build each tower’s mirror image.
#: On the screen, in a round of Flip or Flop.
screen_round_of: Round {number} of {rounds}
screen_tie_break: A tie! One more round decides.
screen_pick_level: Pick a level.
screen_cheat: Play a cheat?
screen_no_cheat: No cheat
screen_ready: Ready?
screen_how_none: Study the card, hide it, and build the same tower.
screen_how_picture: Study the card, hide it, and build. The goggles swap left and right, so the right tower looks like its mirror image!
screen_how_hands: Study the card, hide it, and build what looks like its mirror image. Move left, and the block goes right!
screen_how_table: Study the card, hide it, and build. Hands off the blocks while the card is face up.
screen_turn_card: Turn it up
screen_hide_card: Hide it and build
screen_look_again: Look again
screen_down_tools: DOWN TOOLS!
screen_clock: "{time} · Extra looks: {looks}"
#: On the screen, while a tower is built.
screen_tower: Your tower
screen_block: "{name}, block {number}"
screen_blocks_left: "{name}, {count} left"
screen_block_left: Move left
screen_block_right: Move right
screen_block_raise: Put it on the block above
screen_block_lower: Put it under the block below
screen_block_turn: Turn
screen_block_flip: Flip
screen_block_face: Face
screen_block_remove: Remove
screen_wobbles: Careful! It will fall if you let go here.
screen_fell: "Crash! Back in the tray: {names}"
#: On the screen, when a tower is checked.
screen_is_it_right: "{name}: is the tower identical?"
screen_right: Identical!
screen_wrong: Not identical
screen_unfinished: Not finished
screen_swapped: Left and right are swapped. So close!
screen_misplaced: "{name}: in the wrong place"
screen_misturned: "{name}: the wrong way round"
screen_extra: "{name}: not needed"
screen_missing: "{name}: missing"
screen_best_time: A new best time for this level!
screen_first_and_right: "{name} called first, and was right."
screen_first_but_wrong: "{name} called first, but was wrong."
screen_wins_card: "{name} wins the card"
screen_solo_end: "{count} of {rounds} right, in {time}"
#: On the screen, with the times that are kept.
screen_times: Times
screen_times_kept: "Builds kept on this device: {count}"
screen_forget_times: Forget the times
