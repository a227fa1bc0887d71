# The printed labels that every game shares; each game adds its own. A spec replaces any of them under `wording`.
# A line that starts with #: describes the labels under it, for editors, translators and the key reference.
#: The decimal sign in printed measurements.
decimal_point: "."
#: Joins the last item of a printed list, such as the names of the teams, to the others.
list: "{others} and {last}"
#: Stands between the items of a printed list.
list_separator: ", "

# Cards and boxes
#: The badge on every mirrored card.
mirror_badge: MIRRORED
#: The players, age and playing time, on the booklet's cover and on the boxes.
players: "{fewest}–{most} players"
players_exactly: "{most, plural, =1 {# player} other {# players}}"
age: Age {age}+
minutes: "{minutes, plural, =1 {# minute} other {# minutes}}"
#: On the back of each tuck box, when the cards need several.
box_of_several: "Box {number} of {boxes}. {contents}"
#: On the back of a tuck box of mirrored cards.
box_mirrored: "Holds {cards, plural, =1 {# mirrored card} other {# mirrored cards}}."
#: The heading over the contents, on the back of the outer box.
box_contents: In the box
#: A caption among the contents, on the back of the outer box.
contents_deck: "{count, plural, =1 {# card} other {# cards}}: {name}"
#: A caption among the contents, in the booklet and on the back of the outer box.
contents_tokens_named: "{count, plural, =1 {# token} other {# tokens}}: {name}"
contents_tiles_named: "{count, plural, =1 {# tile} other {# tiles}}: {name}"
contents_boards_named: "{count, plural, =1 {# board} other {# boards}}: {name}"
contents_mats_named: "{count, plural, =1 {# mat} other {# mats}}: {name}"
contents_standees_named: "{count, plural, =1 {# standee} other {# standees}}: {name}"
contents_mirrored: "{count, plural, =1 {# mirrored card} other {# mirrored cards}}"
#: A caption among the contents, on the back of the outer box.
contents_booklet: 1 rules booklet
#: A game's `version`, wherever it is printed.
version: v{version}
#: On the back of a tuck box, if the game has a `version`.
versioned_words: "{words} ({version})"
#: On the glue flap of the tuck box, and of other pieces that are glued, when they are printed at home.
glue: Glue here
#: The safety warning on the boxes, in `starter.pdf` and on the parts list.
warning: "WARNING: choking hazard. Small parts. Not for children under 3."

# Booklets
#: On the booklet's cover.
rules: Rules
#: The booklet's title as a document.
booklet_title: "{game} – rules"
#: A reference to a heading of the booklet, with words of its own or without.
see_page: "{words} (page {page})"
page_number: page {page}
#: The heading of a booklet's spare pages, in a game with no score sheet.
notes_page: Notes
#: On the booklet's score sheet.
score_sheet: Score sheet
score_round: Round
score_total: Total

# Sheets
#: A file's title, in the PDF's properties, in sheet margins and on the index page.
file_title: "{game} – {part}"
#: A title with the game's version.
versioned: "{title}, {version}"
#: The name of a part of the game, in a file's title, on the index page or on the job ticket.
part_cards_normal: cards
part_cards_mirrored: mirrored cards
part_booklet: rules booklet
part_booklet_imposed: rules, to fold and staple
part_pieces: pieces
part_punchboard: punchboards
part_board: board
part_mat: mat
part_box: tuck box
part_outer_box: outer box
part_outer_box_board: greyboard for the outer box
part_job_ticket: job ticket
part_job_zip: everything for the shop
part_print_and_play: print and play
part_saved_table: saved table
part_picture_cards: picture of the cards
part_picture_box: picture of the box
part_picture_table: picture of the game
part_starter: play tonight
part_block_model: 3D models
part_block_set: the whole set, for a 3D printer
part_block_outlines: cutting outlines
part_parts_list: parts list
#: The title of a further file that is made from another, as the index page lists it.
single_cards: "{title}, one to a file"
fronts_only: "{title}, fronts"
backs_only: "{title}, backs"
backs_reversed: "{title}, backs from the last sheet"
cut_file: "{title}, cut file"
imposed_cards: "{title}, imposed"
#: In the margin of a sheet of cards: which sheet it is.
sheet_fronts: Fronts, sheet {number} of {sheets}
sheet_backs: Backs, sheet {number} of {sheets}
sheet_both: Fronts and backs, sheet {number} of {sheets}
sheet_part: "Part {name}, one of {sheets}"
#: On the page before the sheets of something that is larger than the paper.
plan_title: "{title}: how the sheets join"
plan_steps: >-
  It is {size} mm, and is printed on {sheets} sheets that overlap by {overlap} mm. Print them at 100%, on one side.
  Trim the top and left of each sheet, from solid mark to solid mark. Starting with A1, glue each over its neighbours,
  with its trimmed edges on their dashed marks. Then cut round the whole; paste a board onto card first.
#: In the margin of a sheet: how to print it.
print_part: Print at 100%. Trim at the solid marks; overlap at the dashed ones.
print_long: Print at 100%. Flip on the long edge.
print_short: Print at 100%. Flip on the short edge.
print_fold: Print at 100%. Fold, glue, then cut.
print_none: Print at 100%, on one side.
print_die: Print at 100%. Cut solid lines, fold dashed ones.
#: In the margin of a sheet for a Silhouette: the settings of its registration marks.
print_cutter: "Marks: inset {inset} mm, length {length} mm, thickness {thickness} mm."
#: Beside the bar in a sheet's margin that shows whether it was printed at true size.
scale_bar: "{length} mm"
#: On `calibration.pdf`, which tests whether a printer lines up the backs.
calibration_title: Printer calibration
calibration_front: Print both pages on one sheet, just as you will print the cards. Then hold it up to a light, with the other side facing you.
calibration_back: "Read where the cross on the front shines through each ruler. Add those two numbers to x and y in --back-offset {offset} and build again. When both read 0, the backs lie behind the fronts."
calibration_turn: "If A and B differ, the backs are turned. Take B from A, multiply by {degrees}, and add that to --back-turn {turn}. Mend the turn before the offset."

#: In the file of `--target print-and-play`: on its cover, and on the page that says how to print it.
pnp_cover: Print and play
pnp_guide: What to print on what
pnp_note: >-
  The pages are for {paper}. Print them at 100% (“actual size”), never “fit to page”, one part at a time.
  Try one sheet on both sides first, to see whether your printer lines up the backs.
pnp_part: Part
pnp_pages: Pages
pnp_stock: Print on
pnp_how: How
pnp_paper: paper
pnp_card: card
pnp_rules: Staple them together, or just read them on a screen.

# Pieces to make
#: On `parts-list.pdf`, which says how to make the blocks.
parts_note: >-
  The proofs assume solid blocks, all of one material. Print them with 100% infill, or cut them all from one kind of
  wood: a hollow or lighter block can topple what was proved to stand. Sand sharp corners.
parts_outlines: The outlines are the finished sizes, so allow for the width of your saw or laser. Lengths are in mm.
parts_size: "{width} × {height}, and {thickness} thick"
#: A number of blocks of one colour, on the parts list and the job ticket.
parts_batch: "{count} {colour}"

# The job ticket
#: The job ticket's title, and the caption of its pages.
ticket_title: Job ticket
ticket_for: "Job ticket: {game}"
ticket_page: "{title}, page {number} of {pages}"
#: On the first page of the job ticket that covers every game.
ticket_jobs: "{count, plural, =1 {This zip holds one job. Its ticket follows, and is also a file of its own.} other {This zip holds # separate jobs, each a product of its own. Their tickets follow, and are also files of their own.}}"
ticket_extras_heading: Do not print
ticket_extras: These files are in the zip, and belong to no product.
#: At the top of the job ticket of a reprint.
ticket_reprint: This is a reprint of some parts only. Make just what is listed, and deliver it loose.
#: Among the facts of the order, at the top of the job ticket.
ticket_publisher: Publisher
ticket_copies: Games to make
ticket_delivery: Contact, delivery, due date
ticket_blank: (with the order)
ticket_edition: Version
ticket_version: "Files {digest}; language: {language}."
ticket_date: "Dated {date}."
ticket_markings: Markings
ticket_barcode: "EAN-13 {number} is on the back of the outermost box, and is meant to be on any tuck box that shows it too. It is in black alone, with no bar width reduction. Do not scale it."
ticket_no_barcode: This product has no barcode.
ticket_marks: "{count, plural, =0 {The publisher has asked for no conformity marks.} other {The conformity marks are the publisher’s own claim.}} Add no marks of your own without asking."
ticket_notes: Publisher’s notes
ticket_no_notes: None. Safety standards, tests and any batch code come with the order.
#: Over the job ticket's table of components.
ticket_components: Components
ticket_note: Quantities are for one game. Stocks are suggestions; ask before you change a thickness, since the boxes are sized from them. Under each component stand its art and then its dies.
#: A column heading in the job ticket's table of components.
ticket_file: Component
ticket_trim: Trim, flat (mm)
ticket_pages: Pages
ticket_sides: Colours
ticket_quantity: Quantity
ticket_finish: Stock and finishing
#: Joins the sides of a size, on the job ticket and wherever else one is printed in this form.
ticket_size: "{width} × {height}"
#: In a row of the job ticket's table of components.
ticket_cards: "{count, plural, =1 {# card} other {# cards}}"
ticket_each: "{count} of each"
ticket_corners: Corner radius {radius} mm.
ticket_same_die: The die is that of the other cards.
ticket_board: "{name}, punchboard"
ticket_punched: "{count, plural, =1 {# piece} other {# pieces}} of {size} mm in all, on {boards, plural, =1 {one board} other {# boards}}. Leave them in, held by small nicks of your choosing."
ticket_sealed: Seal the outside of the cover with a matt water-based coating, so that it does not scuff.
ticket_named: "{part}: {name}"
ticket_thickness: "{thickness} mm thick when finished."
ticket_set: "{name} ({count} of {size} mm)"
ticket_nested: "Die-cut. In all: {pieces}. Leave them in, held by small nicks of your choosing. Each back is the mirror image of its front."
ticket_clips: "Supply {count, plural, =1 {one plastic stand} other {# plastic stands}} to grip this thickness."
ticket_clip: plastic stand
ticket_wrapped: "The finished size is {size} mm. The face, on the first page, wraps round each edge by {wrap} mm; the next page covers the back."
ticket_flush: Die-cut flush after mounting, with no wrap.
ticket_panels: "It folds into {across} × {down} panels, to {size} mm. The die shows the folds; slit one where your way of folding needs it."
ticket_flat: It does not fold.
#: In the job ticket's section on the finished boxes.
ticket_boxes: Finished boxes (width × height × depth, in mm)
ticket_tuck_box: "{outside} outside, {inside} clear inside. The die allows for board of {thickness} mm."
ticket_card_thickness: A card is taken to be {thickness} mm thick.
ticket_sleeved: The box has room for sleeves, which are not supplied.
ticket_outer_box: "{size} when closed. A rigid base with a full-depth lid. Each wrap turns in by {turn_in} mm; the inside is not lined. The cover is meant to run a little past its folds."
ticket_lid: Lid
ticket_base: Base
ticket_tray: "{outside} outside and {inside} inside, before wrapping."
#: In the job ticket's section on packing.
ticket_packing: Packing
ticket_tuck_number: Tuck box {number}
ticket_share: "The {cards}, numbers {first} to {last} in the order of their files and pages, all facing one way, with the first on top."
ticket_booklet_in_tuck: The booklet goes in the tuck box, in front of the cards.
ticket_layer: Layer {number}
ticket_item: "{name} × {count}"
ticket_assembly: Layer 1 is at the bottom of the base. There is no insert and no bag; any spare room is meant. Close the box and shrink-wrap it.
ticket_assembly_tuck: The tuck box is the outermost box. Close it and shrink-wrap it.
#: In the job ticket's section on how to read the files.
ticket_files: The files
ticket_colour: "Every PDF is built to {standard}: CMYK for {condition}, total ink at most {ink}%, {bleed} mm bleed. The TrimBox is the trim."
ticket_reading: |-
  A page is one side. 4/4 is CMYK on both sides, and 4/0 on the front only. Where both sides are printed, each front is followed by its back, head to head. No spot ink, white or spot varnish is printed.
  The files are not trapped, and the booklet has no allowance for creep: add what your press needs.
  A file with -die in its name is never printed. Its pages lie exactly over the fronts in the art file, in the same order; a die of one page serves them all. Dies are seen from the printed side.
  The spot colour CutContour is a cut right through, and Crease is a crease, a fold or, in greyboard, a half cut. Both overprint. Each SVG has the same lines as a page of its PDF, at true size.
  Send a colour proof and an assembled blank sample for approval before the run.
ticket_tolerances: >-
  The grain runs along a booklet’s spine and a card’s longer side, and round a tuck box, across its four long creases.
  Cuts may lie up to 1 mm from the print on cards and paper, and 1.5 mm on punchboards and wraps; front and back, 1 mm from
  each other. A file with -varnish in its name is a mask, and is not printed: varnish goes where it is black.
#: The title of a file of die lines, or of a mask, on the index page.
varnish_title: "{title}, varnish mask"
die_title: "{title}, die lines"
#: The title of the zip that holds every game, on the index page.
zip_title: Everything for the shop
#: The stock and finishing that the job ticket suggests for this component.
finish_cards: 300 gsm playing-card stock with a dark core, matt varnish on both sides. Die-cut and collated.
finish_cards_imposed: The same cards, in place of the single pages. Long-edge turn; cut to the marks.
finish_booklet: 130 gsm silk coated, self-cover, no varnish. Single pages in reading order; saddle-stitched with two wires on the left.
finish_box: 300 gsm folding box board, matt varnish except on the glue flap. Die-cut, creased and glued at the side.
finish_outer_box: Wraps of 128 gsm coated paper, matt laminated and die-cut. Page 1 is the lid, and page 2 the base.
finish_outer_box_board: "{thickness} mm greyboard, not printed. Half-cut on the outside, folded and taped at the corners. Page 1 is the lid, and page 2 the base."
finish_board: 128 gsm coated paper, matt varnish, on greyboard.
finish_lined: Greyboard, lined on both sides with 128 gsm coated paper, matt varnish.
finish_card: Coated card, matt varnish.
finish_folding: Folding box board, not varnished, and left flat for the players to glue.
finish_block_model: "{colours}. Solid hardwood, the same for all, sanded. Paint to match that colour on the proof of the cards, or finish clear where they show bare wood. The model is in mm."
#: What the index page says of a file of die lines, or of a mask.
finish_varnish_mask: Not printed. Varnish goes where it is black.
finish_die_line: "Not printed. The spot colour CutContour is cut, and Crease is creased."

# The index page and upload notes
#: At the top of the index page.
index_note: Print everything at 100% (“actual size”), never “fit to page”. The steps below list what you need to play.
index_question: What do you want to do?
#: On the index page: the heading of one of the ways to use the files.
index_route_reprint: Print the reprint
index_route_tonight: Play tonight
index_route_home: Print the whole game
index_route_press: Send it to a shop
#: On the index page, under a way whose files have not been built.
index_not_built: "These files have not been made yet. To make them, add this to the build command:"
index_outdated: "These files are from another version of the deck. To bring them all up to date, make a full build with:"
#: On the index page: how much paper a file takes.
index_sheets: "{count, plural, =1 {# sheet} other {# sheets}} of {paper}"
index_one_side: one side
index_both_sides: both sides
#: On the index page, under a file that is printed on both sides.
index_flip_long: Turn the sheets over on their long edge.
index_flip_short: Turn the sheets over on their short edge.
index_by_hand: Print page 1, put the sheet back, and print page 2 on its other side.
#: On the index page, under the first of several pictures that are printed in place of a PDF.
index_images: "{count, plural, =1 {# {kind} file} other {# {kind} files, listed below,}} for {paper} paper."
index_images_paired: Each odd number is a front, and the next is its back.
#: On the index page, in the steps for a reprint.
index_reprint_print: "Print these on the same card or paper as before:"
index_reprint_send: "For a print shop, send:"
index_reprint_swap: Put the new pieces in the game, and take out those that they replace.
#: On the index page, in the steps for playing tonight.
index_tonight_print: "Choose a game, and print it at 100% on ordinary paper or thin card:"
index_tonight_play: Cut out the cards and pieces, read the rules, and play.
#: On the index page, before the things that players must find for themselves.
index_also_needed: "You also need:"
#: On the index page, in the steps for printing the whole game.
index_home_first: "Print this first, to see whether your printer lines up the backs:"
index_home_game: "Print {game}:"
index_home_needs: "You need:"
index_home_stock: the heaviest card that your printer takes, best 200 to 300 gsm, and ordinary paper of 80 to 100 gsm
index_home_tools: a craft knife and ruler, glue and a stapler
#: On the index page, in the steps for sending the game to a shop.
index_press_send: "Each game is a job of its own. Send its one file:"
index_press_order: "Say how many copies you want. The ticket gives every size, stock and quantity:"
index_press_cards: "{game}: {count, plural, =1 {# card} other {# cards}} of {width} × {height} mm"
index_press_proof: Ask for a proof before the whole run.
#: On the index page: the heading over a group of files.
index_tonight: To play tonight
index_blocks: To make the blocks
index_print_and_play: To share
index_screen: To play on a screen
index_pictures: For a shop page
index_home: To print at home
index_press: To send to a print shop
index_reprint: "Reprint: {target}"
index_stale: "Out of date: {target}"
#: On the index page, over files that were built from another version of the deck.
index_stale_note: These were built from another version of the deck. Build them again before you print or send them.
#: On the index page, beside a file or a group of files.
index_pages: "(pages: {count})"
index_files: "{count} {kind} files"
#: In the `UPLOAD.txt` that goes with a vendor's files.
upload_size: "{name}: choose {product}. With its bleed, a card is {size} {unit}."
upload_turned: "{name}: the cards are turned a quarter turn to fit, fronts one way and backs the other. Upload them as they are."
upload_no_pieces: "These files have only cards, and leave out {names}. For those, use --target press."
upload_title: How to upload to {vendor}
#: On the index page: how to print and cut a file of cards.
how_cards_long: Print on card, on both sides, flipping on the long edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_short: Print on card, on both sides, flipping on the short edge. Cut from the front with a knife and ruler, from mark to mark, and leave the frame whole until last.
how_cards_fold: Print on one side. Fold on the dashed line, glue, let it dry, then cut from mark to mark.
how_cards_none: Print on one side, cut from mark to mark, and put the cards in sleeves.
how_guillotine: On a guillotine, line the blade up with the marks in the margins, or with the tips of the arrows beside each card.
how_precut: Print a trial on plain paper first, and hold it over a pre-cut sheet against a light.
#: On the index page: how to print a file that `--separate-sides` writes.
how_fronts: Print these first. Keep the stack in order, and put it back in the tray turned over as for printing on both sides.
how_backs: Print these if sheet 1 will be fed first.
how_backs_reversed: Print these if the last sheet will be fed first.
#: On the index page: how to use a cutting machine's cut file.
how_cut_file: Open it in the cutter’s software at its true size. It serves every sheet with that many places.
how_cut_file_each: Open it in the cutter’s software at its true size. Each sheet has its own.
#: In the `HOW-TO-CUT.txt` that goes with a cutting machine's files.
how_silhouette: |
  Print the PDF at 100%, and cut from the side that has the marks.
  In Silhouette Studio, open the DXF file: the free edition opens no SVG. Set the page, turn registration marks on, and set
  their inset, length and thickness as listed below. Studio may resize a DXF, so group its outlines, give them the size
  listed below, and centre them on the page.
  In Inkscape, open the SVG file, whose outlines lie in place. In Send to Silhouette, under Regmarks, turn on the marks and
  the search for them. Give the inset as their position from the left and from the top, and the distances listed below.
  The marks follow other open-source tools. No machine has been tried, so cut a sheet of plain paper first.
how_cricut: |
  A Cricut reads only the marks that Design Space prints itself. Upload each PNG there as a Print Then Cut image, with no
  background removal. Set its size to that listed below, and keep Design Space's bleed on. It cuts round each card.
  Print Then Cut is for one side: glue each back to its front, or put both in a sleeve. The SVG has the same outlines.
  The largest area is second-hand, and no machine has been tried, so measure the first card that you cut.
cutter_title: How to cut these
cutter_size: "{title}: {size} mm, or {inches} in"
cutter_too_large: "{name} is too large for the cutter, and is left out. Print it with --target home."
cutter_settings: "Page: {page} mm. Marks: inset {inset} mm, length {length} mm, thickness {thickness} mm. From mark to mark: X {across} mm, Y {down} mm."
#: At the top of a `starter.pdf`.
starter_paper: Print on one side. Thin card, about 160 gsm, is the easiest to play with, but ordinary paper will do.
#: On the index page: how to print or use this file.
how_booklet: For reading on a screen, or for a printer’s own booklet mode.
how_booklet_whole: Print on both sides, flipping on the long edge, and staple it down the left.
how_booklet_small: Cut out the spreads from mark to mark, and stack them in order with the first at the bottom, cover down. Fold the stack and staple it.
how_booklet_imposed: Print on both sides, flipping on the short edge. Fold the stack and staple it.
how_box: Print on card. Cut the solid line, score the dashed ones, and glue the white flap inside.
how_pieces: Print on card. Cut the solid lines from the front, with a knife and ruler where they are straight.
how_board: Print on card, or paste it onto some.
how_tiled: "{how} What is larger than the paper comes on several sheets, after a plan of how they join."
how_clips: Stand each standee in a clip.
how_tubes: Fold each strip into a triangular tube, and glue the tab inside.
how_calibration: Print this first, on both sides, to see whether your printer shifts the backs.
how_print_and_play: The whole game in one file, with a page that says what to print on what.
how_screen: Open index.html in a browser, or put the whole folder on any web host.
how_picture: One has a background, and one is clear.
how_starter: Short rules, cards and pieces for a first evening. Print at 100%, on one side.
how_block_model: One STL file for each shape, in mm. The proofs assume solid blocks of one material, so print with 100% infill.
how_block_set: Every block, with its colour. Let your slicer arrange them, and print with 100% infill.
how_block_outlines: True size, for a laser or a saw. There is a file for each thickness.
how_parts_list: How many of each shape and colour to make.
how_ticket: Tells the shop what each file is. It is in the zip too.
how_zip: Send this one file.
how_whole_zip: Every game’s job, and the files that no ticket orders.
#: The instructions that go with the files for Tabletop Simulator.
how_tabletop: |
  Copy a .json file into Tabletop Simulator's Saves/Saved Objects folder, then find it under Objects, Saved Objects.
  Unless you built with --image-base, it finds its images in this folder, so it works on this computer alone. For other
  players, put the images on the web and build again with --image-base and their address.
  An image gets a new name whenever it changes, so after each build copy the .json file again, and upload any new images.
  These files have not been loaded in the game itself. Its limit of 10 x 7 cards a sheet, and the size of pieces beside
  the cards, are unverified; + and - resize a piece.
how_saved_table: |
  A file that ends in -table.json has a whole game with its booklet. Copy it into the Saves folder itself, and load it
  under Games, Save & Load.

# The screen
#: On the screen, in every game. A plural here always takes its `other` form.
screen_private: Nothing that you do here leaves this device.
screen_not_kept: This browser is keeping nothing, so a reload will lose what you do. Save your notes or times before you leave.
screen_play: Play
screen_table: Open table
screen_rules: Rules
screen_back: Back
screen_close: Close
screen_sure: This cannot be undone.
screen_new_game: New game
screen_start: Start
screen_carry_on: Carry on at round {number}
screen_next: Next
screen_players: Players
screen_player: Player {number}
screen_you: You
screen_score: Score
screen_winner: "Winner: {name}"
screen_face_down: face down
screen_save_table: Save as a table
#: On the screen, at the open table.
screen_table_hint: Tap a pile to use it. Drag it to take the top one, or drag its number to move it all.
screen_pile: "{name} ({count})"
screen_actions: Actions
screen_undo: Undo
screen_redo: Redo
screen_zoom_in: Zoom in
screen_zoom_out: Zoom out
screen_fit: See all
screen_shuffle: Shuffle
screen_shuffled: Shuffled
screen_deal: Deal
screen_deal_each: To each player
screen_draw: Draw
screen_turn_up: Lay one out
screen_flip: Flip
screen_turn: Turn
screen_search: Search
screen_to_hand: To hand
screen_to_table: To table
screen_put_on: Put on…
screen_look: Look or note
screen_play_up: Play
screen_play_down: Play face down
screen_hands: Hands
screen_show_hand: Show hand
screen_hide_hand: Hide hand
screen_next_player: Next player
screen_note: Note
screen_notes: Notes
screen_no_notes: There are none yet. Tap a card that is face up, and choose “Look or note”.
