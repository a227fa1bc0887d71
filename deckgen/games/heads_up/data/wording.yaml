# This game's printed labels. A spec replaces any of them under `wording`.

# Cards and boxes
box_heads_up: >-
  Holds {cards, plural, =1 {# card} other {# cards}}. Play them with
  {tokens, plural, =0 {the board and the stand-up heads} other {the board, the stand-up heads and the tokens}}.

# Booklets
contents_board: 1 board
contents_heads: "{count} stand-up heads"
contents_cards: "{count} cards"
contents_tokens: "{count, plural, =1 {# token} other {# tokens}}"
set_up_sets: One set of cards each
set_up_tokens: Tokens within reach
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
part_board: board
part_stand_up_heads: stand-up heads
part_tokens: tokens

# The job ticket
finish_board: Mounted on 2 mm greyboard. No fold.
finish_stand_up_heads: 350 gsm card. One punchboard, die-cut and creased.
finish_tokens: 2 mm greyboard, lined. One punchboard, die-cut.

# The index page
how_board: Print on card, or paste it onto some.
how_stand_up_heads: Print on card. Fold each strip into a triangular tube and glue the tab inside. It stands on either end.
how_tokens: Print on card. Cut round the circles, or into squares from mark to mark.
