# Every printed label. A spec replaces any of them under `wording`.
decimal_point: "."

# Cards and boxes
mirror_badge: MIRRORED
level: Level {number}
cheat: Cheat
muddle: Muddle
team: Team {number}
active_team: Active team
players: "{fewest}–{most} players"
players_exactly: "{most} players"
age: Age {age}+
minutes: "{minutes} minutes"
glue: Glue here
warning: "WARNING: choking hazard. Small parts. Not for children under 3."
box_flip_or_flop: Holds {cards} cards. To play, add {blocks} blocks and two pairs of left-right reversing goggles.
box_heads_up: Holds {cards} cards. Play them with the board, the stand-up heads and the tokens.

# The block chart and the builder's guide
chart_title: "{game}: the {blocks} blocks"
chart_note: Printed at 100%, these are true size. Lay your blocks on them to find a match, or cut a set from one kind of wood. Every block is {depth} mm deep.
chart_size: "{width} × {height} mm"
chart_arch: "{width} × {height} mm, opening {opening} mm"
chart_cylinder: "{width} mm across, {height} mm tall"
chart_count: "{count} {colour}"
chart_reduced: "{name} (shown at 1:{times})"
guide_title: "{game}: builder’s guide"
guide_note: Stuck? Each row shows one way to build a tower. The bright block is the one to add next.
guide_tower: "{id}  {name}"

# Booklets
rules: Rules
booklet_title: "{game} – rules"
score_sheet: Score sheet
score_round: Round
score_level: Level
score_total: Total
score_tie: Tie-break
contents_blueprints: "{count} blueprint cards"
contents_blocks: "{count} blocks"
contents_goggles: "{count} pairs of goggles"
contents_cheats: "{count} cheat cards"
contents_muddles: "{count} muddle cards"
contents_token: "{count} active team token"
contents_board: 1 board
contents_heads: "{count} stand-up heads"
contents_cards: "{count} cards"
contents_tokens: "{count} tokens"
set_up_pool: The blocks, for both teams
set_up_piles: One pile for each level
set_up_sets: One set of cards each
set_up_tokens: Tokens within reach
example_card: The card
example_seen: The correct tower, through the goggles
example_right: "Goggles off: identical!"
example_wrong: "Left and right swapped: not identical"
anatomy_name: The level, and the tower’s name.
anatomy_grid: The grid helps you count how far along each block goes.
anatomy_marks: Each colour has its own mark. Your blocks need no marks.
anatomy_list: The blocks that you will need.
mirrored_study: Study this card
mirrored_build: Build its mirror image
mirrored_check: Check against its twin
round_pick: Pick a level
round_study: Study the card
round_build: Goggles on, build
round_check: Call and check
folding_cut: Cut out a strip
folding_glue: Fold it and glue the tab
folding_turn: It stands either way up
games_first: "Game 1: which two swapped?"
games_second: "Game 2: where, and which way up?"
swap_first: the head at the top left
swap_second: another
swap_before: Remember this
swap_after: Two have swapped
swap_answer: The right cards
winning_most: "{count} tokens: the winner!"
copy_board: Remember this
copy_right: "All match: 1 token"
copy_wrong: "One is the wrong way up: no token"

# Sheets
file_title: "{game} – {part}"
part_cards_normal: cards
part_cards_mirrored: mirrored cards
part_booklet: rules booklet
part_booklet_imposed: rules, to fold and staple
part_builders_guide: builder’s guide
part_team_token: active team token
part_block_chart: block chart
part_box: tuck box
part_board: board
part_stand_up_heads: stand-up heads
part_tokens: tokens
single_cards: "{title}, one to a file"
imposed_cards: "{title}, imposed"
sheet_fronts: Fronts, sheet {number} of {sheets}
sheet_backs: Backs, sheet {number} of {sheets}
sheet_both: Fronts and backs, sheet {number} of {sheets}
print_long: Print at 100%. Flip on the long edge.
print_short: Print at 100%. Flip on the short edge.
print_fold: Print at 100%. Fold, glue, then cut.
print_none: Print at 100%, on one side.
print_die: Print at 100%. Cut solid lines, fold dashed ones.
scale_bar: "{length} mm"
calibration_title: Printer calibration
calibration_front: Print both pages on one sheet, just as you will print the cards. Then hold it up to a light, with the other side facing you.
calibration_back: "Read where the cross on the front shines through each ruler. Add those two numbers to x and y in --back-offset {offset} and build again. When both read 0, the backs lie behind the fronts."

# Playtests
playtest_title: "{game}: playtest sheet"
playtest_note: Time each build from “goggles on” to “down tools”, and count it only if the tower is right. Then type the times into a spreadsheet with the columns id and seconds, one row for each build.
playtest_time: Time {number}

# The job ticket
ticket_title: Job ticket
ticket_colour: "Every file: built to {standard}; CMYK for {condition}; total ink at most {ink}%; {bleed} mm bleed."
ticket_note: Quantities are for one copy of the game; the run length comes with the order. Each card is two pages, front then back, head to head. A die file lies exactly over the art of the same name and is not printed. Stocks are suggestions.
ticket_file: File
ticket_trim: Trim (mm)
ticket_pages: Pages
ticket_sides: Sides
ticket_quantity: Quantity
ticket_finish: Stock and binding
ticket_size: "{width} × {height}"
ticket_cards: "{count} cards"
die_title: "{title}, die lines"
zip_title: Everything for the shop
finish_cards: 300 gsm playing-card stock, varnished. Round corners, 3 mm. Collated, not bound.
finish_cards_imposed: In place of the single cards. Long-edge turn; cut to the marks.
finish_booklet: 130 gsm coated. Reading order; saddle-stitched.
finish_team_token: 2 mm greyboard, lined. Die-cut.
finish_box: 350 gsm folding box board. Die-cut, creased and glued.
finish_board: Mounted on 2 mm greyboard. No fold.
finish_stand_up_heads: 350 gsm card. One punchboard, die-cut and creased.
finish_tokens: 2 mm greyboard, lined. One punchboard, die-cut.
finish_die_line: "Not printed. Solid: cut. Dashed: crease."

# The index page and upload notes
index_note: Print everything at 100% (“actual size”), never “fit to page”. To play, you need the cards, the booklet and the pieces; mirrored cards are an extra.
index_home: To print at home
index_press: To send to a print shop
index_reprint: "Reprint: {target}"
index_pages: "(pages: {count})"
index_files: "{count} {kind} files"
upload_title: How to upload to {vendor}
how_cards_long: Print on card, on both sides, flipping on the long edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_short: Print on card, on both sides, flipping on the short edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_fold: Print on one side. Fold on the dashed line, glue, let it dry, then cut from mark to mark.
how_cards_none: Print on one side, cut from mark to mark, and put the cards in sleeves.
how_booklet: For reading on a screen, or for a printer’s own booklet mode.
how_booklet_imposed: Print on both sides, flipping on the short edge. Fold the stack and staple it.
how_builders_guide: Every tower, block by block. There is no need to print it.
how_team_token: Print on card and cut round the circle.
how_block_chart: Print on paper, to match or make the blocks.
how_box: Print on card. Cut the solid line, score the dashed ones, and glue the white flap inside.
how_board: Print on card, or paste it onto some.
how_stand_up_heads: Print on card. Fold each strip into a triangular tube and glue the tab inside. It stands on either end.
how_tokens: Print on card. Cut round the circles, or into squares from mark to mark.
how_tiled: "{how} It is larger than the paper, so first join its parts edge to edge."
how_calibration: Print this first, on both sides, to see whether your printer shifts the backs.
how_ticket: Tells the shop what each file is. It is in the zip too.
how_zip: Send this one file.
how_tabletop: |
  Copy a .json file into Tabletop Simulator's Saves/Saved Objects folder, then find it under Objects, Saved Objects.
  The game needs a full address for each image. Put the images where every player can reach them and build with
  --image-base and that address; or, for this computer alone, with file:/// and the path of this folder.
  These files have not been loaded in the game itself, and its limit of 10 x 7 cards a sheet is unverified.
