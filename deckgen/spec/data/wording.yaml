# The printed labels that every game shares; each game adds its own. A spec replaces any of them under `wording`.
decimal_point: "."
list: "{others} and {last}"
list_separator: ", "

# Cards and boxes
mirror_badge: MIRRORED
players: "{fewest}–{most} players"
players_exactly: "{most, plural, =1 {# player} other {# players}}"
age: Age {age}+
minutes: "{minutes, plural, =1 {# minute} other {# minutes}}"
box_of_several: "Box {number} of {boxes}. {contents}"
glue: Glue here
warning: "WARNING: choking hazard. Small parts. Not for children under 3."

# Booklets
rules: Rules
booklet_title: "{game} – rules"
score_sheet: Score sheet
score_round: Round
score_total: Total

# Sheets
file_title: "{game} – {part}"
part_cards_normal: cards
part_cards_mirrored: mirrored cards
part_booklet: rules booklet
part_booklet_imposed: rules, to fold and staple
part_box: tuck box
part_starter: play tonight
part_block_model: 3D models
part_block_set: the whole set, for a 3D printer
part_block_outlines: cutting outlines
part_parts_list: parts list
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

# Pieces to make
parts_note: >-
  The proofs assume solid blocks, all of one material. Print them with 100% infill, or cut them all from one kind of
  wood: a hollow or lighter block can topple what was proved to stand. Sand sharp corners.
parts_outlines: The outlines are the finished sizes, so allow for the width of your saw or laser. Lengths are in mm.
parts_size: "{width} × {height}, and {thickness} thick"
parts_batch: "{count} {colour}"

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
ticket_cards: "{count, plural, =1 {# card} other {# cards}}"
ticket_each: "{count} of each"
die_title: "{title}, die lines"
zip_title: Everything for the shop
finish_cards: 300 gsm playing-card stock, varnished. Round corners, 3 mm. Collated, not bound.
finish_cards_imposed: In place of the single cards. Long-edge turn; cut to the marks.
finish_booklet: 130 gsm coated. Reading order; saddle-stitched.
finish_box: 350 gsm folding box board. Die-cut, creased and glued.
finish_die_line: "Not printed. Solid: cut. Dashed: crease."

# The index page and upload notes
index_note: Print everything at 100% (“actual size”), never “fit to page”. To play, you need the cards, the booklet and the pieces; mirrored cards are an extra.
index_question: What do you want to do?
index_route_tonight: Play tonight
index_route_home: Print the whole game
index_route_press: Send it to a shop
index_not_built: "These files have not been made yet. To make them, add this to the build command:"
index_sheets: "{count, plural, =1 {# sheet} other {# sheets}} of {paper}"
index_one_side: one side
index_both_sides: both sides
index_tonight_print: "Choose a game, and print it at 100% on ordinary paper or thin card:"
index_tonight_play: Cut out the cards and pieces, read the first page, and play.
index_also_needed: "You also need:"
index_home_first: "Print this first, to see whether your printer lines up the backs:"
index_home_game: "Print {game}, with the rules on paper and the cards and pieces on card:"
index_home_tools: a craft knife and ruler, glue and a stapler
index_press_send: "Send this one file:"
index_press_order: "Say how many copies you want. The ticket gives every size, stock and quantity:"
index_press_cards: "{game}: {count, plural, =1 {# card} other {# cards}} of {width} × {height} mm"
index_press_proof: Ask for a proof before the whole run.
index_tonight: To play tonight
index_blocks: To make the blocks
index_home: To print at home
index_press: To send to a print shop
index_reprint: "Reprint: {target}"
index_stale: "Out of date: {target}"
index_stale_note: These were built from another version of the deck. Build them again before you print or send them.
index_pages: "(pages: {count})"
index_files: "{count} {kind} files"
upload_title: How to upload to {vendor}
how_cards_long: Print on card, on both sides, flipping on the long edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_short: Print on card, on both sides, flipping on the short edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_fold: Print on one side. Fold on the dashed line, glue, let it dry, then cut from mark to mark.
how_cards_none: Print on one side, cut from mark to mark, and put the cards in sleeves.
how_booklet: For reading on a screen, or for a printer’s own booklet mode.
how_booklet_imposed: Print on both sides, flipping on the short edge. Fold the stack and staple it.
how_box: Print on card. Cut the solid line, score the dashed ones, and glue the white flap inside.
how_tiled: "{how} It is larger than the paper, so first join its parts edge to edge."
how_calibration: Print this first, on both sides, to see whether your printer shifts the backs.
how_starter: Short rules, cards and pieces for a first evening. Print at 100%, on one side.
how_block_model: One STL file for each shape, in mm. The proofs assume solid blocks of one material, so print with 100% infill.
how_block_set: Every block, with its colour. Let your slicer arrange them, and print with 100% infill.
how_block_outlines: True size, for a laser or a saw. There is a file for each thickness.
how_parts_list: How many of each shape and colour to make.
how_ticket: Tells the shop what each file is. It is in the zip too.
how_zip: Send this one file.
how_tabletop: |
  Copy a .json file into Tabletop Simulator's Saves/Saved Objects folder, then find it under Objects, Saved Objects.
  The game needs a full address for each image. Put the images where every player can reach them and build with
  --image-base and that address; or, for this computer alone, with file:/// and the path of this folder.
  These files have not been loaded in the game itself, and its limit of 10 x 7 cards a sheet is unverified.
