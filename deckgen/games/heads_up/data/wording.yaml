# This game's printed labels. A spec replaces any of them under `wording`.
# A line that starts with #: describes the labels under it, for editors, translators and the key reference.

# Cards and boxes
#: On the back of the tuck box of Heads Up!
box_heads_up: >-
  Holds {cards, plural, =1 {# card} other {# cards}}. Play them with
  {tokens, plural, =0 {the board and the stand-up heads} other {the board, the stand-up heads and the tokens}}.
#: On the back of the outer box of Heads Up! and on its job ticket: what is not included.
missing_heads_up: "Not included: a timer, and glue for the heads."

# Booklets
#: A caption among the contents of Heads Up!, in the booklet and, if it is included, on the outer box.
contents_board: 1 board
contents_heads: "{count} stand-up heads"
contents_cards: "{count} cards"
contents_tokens: "{count, plural, =1 {# token} other {# tokens}}"
contents_timer: A timer of your own
#: What the leader calls out in a picture in the booklet.
call_ready: Ready!
#: In the booklet's picture of the table set up for Heads Up!
set_up_sets: One set of cards each
set_up_tokens: Tokens within reach
#: A caption in the booklet's pictures of making a stand-up head.
folding_cut: Cut out a strip
folding_glue: Fold it and glue the tab
folding_turn: It stands either way up
#: A caption in the booklet's pictures of the two games.
games_first: "Game 1: which two swapped?"
games_second: "Game 2: where, and which way up?"
#: Stands for a head's name in the booklet's example of Game 1, if the heads have no names.
swap_first: the head at the top left
swap_second: another
#: A caption in the booklet's example of Game 1.
swap_before: Remember this
swap_after: Two have swapped
swap_answer: The right cards
#: A caption in the booklet's picture of who wins Heads Up!
winning_most: "{count, plural, =1 {# token} other {# tokens}}: the most, once all have led"
#: A caption in the booklet's example of Game 2.
copy_board: Remember this
copy_right: "All match: 1 token"
copy_wrong: "One is the wrong way up: no token"

# The first evening
#: At the top of the `starter.pdf` of Heads Up!, before the booklet's rules.
tonight_heads_intro: Cut out the board, the pieces, and one set of {heads} cards for each player.
#: Not printed, since the starter has the booklet's rules.
tonight_heads_ready_heading: ""
tonight_heads_ready: ""
tonight_heads_first_heading: ""
tonight_heads_first: ""
tonight_heads_second_heading: ""
tonight_heads_second: ""
tonight_heads_end_heading: ""
tonight_heads_end: ""
tonight_heads_says: ""
#: On the sheets of pieces in the `starter.pdf` of Heads Up!
tonight_heads_cut: Cut the solid lines, and fold the dashed ones.
#: On the index page: what else is needed to play Heads Up! tonight.
tonight_heads_needs: scissors, glue or tape, and a timer

# Sheets
#: The name of a part of Heads Up!, in a file's title, on the index page or on the job ticket.
part_stand_up_heads: stand-up heads
part_tokens: tokens

# The job ticket
#: The stock and finishing that the job ticket suggests for this part of Heads Up!
finish_stand_up_heads: 300 gsm folding box board, not varnished. Die-cut and creased, and left flat for the players to glue.
finish_tokens: 2 mm greyboard, lined on both sides with 128 gsm coated paper, matt varnish. Die-cut.

# The index page
#: On the index page: what else is needed to play the whole of Heads Up!
needs_heads_up: a timer
#: On the index page: how to print and make this part of Heads Up!
how_stand_up_heads: Print on card. Fold each strip into a triangular tube and glue the tab inside. It stands on either end.
how_tokens: Print on card. Cut round the circles.

# The screen
#: On the screen, before a game of Heads Up!
screen_which_game: Game
screen_game_1: "1: spot the swap"
screen_game_2: "2: remember them all"
screen_against_device: One, against the device
screen_target: Tokens to play to
screen_token_for: A token for
screen_whole_layout: The whole layout
screen_each_row: Each right row
#: On the screen, in a round of Heads Up!
screen_round: Round {number}
screen_play_to: "Tokens to play to: {count}"
screen_leads: "{name} leads."
screen_device: The device
screen_device_leads: The device leads, and takes each token that you miss.
screen_device_swapped: The device has swapped two heads.
screen_pass_to: Pass the device to {name}
screen_lead_in_secret: You lead. Everyone else, shut your eyes!
screen_guess_in_secret: Keep the screen to yourself.
screen_everyone_look: Everyone, look!
screen_show_board: Show the board
screen_memorise: Remember the board
screen_memorised: Got it!
screen_swap_two: Choose two heads to swap
screen_which_two: Which two moved? Choose their cards.
screen_set_out: Set out the heads
screen_lay_out: Lay them out from memory
screen_how_to_lay: Drag a head, or tap it and then a square. Tap it twice to turn it.
screen_heads_ready: Ready!
screen_square: Row {row}, column {column}
screen_empty: empty
screen_upside_down: "{name}, upside down"
screen_answer: The answer
screen_tokens_won: "{name}: +{count}"
