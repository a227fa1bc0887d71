# The default rules booklet. Words in {braces} are filled in from the deck, so its counts cannot go wrong.
- id: idea
  heading: Eyes open, heads up!
  text: >-
    A crowd of funny heads stands on the board, and they will not keep still. Look hard, remember who stands where,
    and win tokens for being right. There are two games: start with Game 1.
- id: contents
  heading: What you need
  figure: contents
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
- id: making
  heading: Make the heads
  figure: folding
  text: >-
    Each head is a printed strip that folds into a tube. You will need scissors and glue, and a timer for the games.
- id: heads
  heading: Meet the heads
  new_page: true
  figure: heads
  text: >-
    The game has {tops, plural, =1 {# top} other {# tops}} and
    {bottoms, plural, =1 {# bottom} other {# bottoms}}, and each top meets each bottom just once. That makes {heads} heads.
    Watch both halves! On a card, the arrow points to the top of the head.
- id: set-up
  heading: Get ready
  new_page: true
  figure: set-up
  steps:
    - >-
      Put the board in the middle{tokens, plural, =0 {. Find paper and a pencil, to note the tokens that you win}
      other {, with the tokens beside it}}. The heads will stand on {tokens, plural, =0 {the board’s squares} other {its squares}}.
    - >-
      Sort the cards by their backs into {sets, plural, =1 {# set} other {# sets}}.
      Each player takes a set, with one card for each head.
    - {text: Leave the extra card face up for all to see., needs: reference}
    - "Agree on a target: how many tokens to play to. {target} is usual."
    - Choose Game 1 or Game 2, and pick a dealer.
    - "One player leads each round: the switcher in Game 1, the dealer in Game 2. The leader wins no tokens that round. The lead passes clockwise."
  note: Between rounds, take your cards back, shuffle them and keep them face down.
- id: game-1
  heading: "Game 1: spot the swap"
  new_page: true
  steps:
    - The dealer sets the heads upright on the board in random order, then plays like anyone else. The youngest player is the first switcher.
    - Everyone but the switcher has 30 seconds to memorise the board, then looks away.
    - The switcher picks 2 of their own cards, swaps those two heads, lays the cards face down and calls “Ready!”
    - Look again. Which 2 heads moved? Find their cards in your set, and lay them face down.
    - The switcher shows their cards first, then everyone else does. Take 1 token for each right card.
    - The player on the switcher’s left is the next switcher.
- id: game-1-example
  figure: swap
  text: >-
    For example, the switcher swaps {first_head} and {second_head}. Lay down both of those cards and you take
    2 tokens. Get one of them right and you take 1.
- id: game-2
  heading: "Game 2: remember them all"
  new_page: true
  text: This is the advanced game.
  steps:
    - While everyone else looks away, the dealer sets out all {heads} heads, each upright or upside down.
    - The dealer copies the layout with their own cards, in the same rows and the same way up, turns them face down and calls “Ready!”
    - Everyone else has 1 minute to memorise the board.
    - The dealer clears the board. Lay out your cards from memory. Your top row is the one that was nearest the board’s title.
    - Turn up the dealer’s cards. If every card of yours is in the right place and the right way up, take 1 token. Then the player on the dealer’s left deals.
- id: game-2-example
  figure: copy
  text: Dealer, turn your cards over sideways, like the pages of a book, so that none changes which way up it is.
- id: end
  heading: Who wins?
  new_page: true
  text: In both games, whoever has the most tokens at the end wins. If it is a tie, you share the win.
  figure: winning
- id: rulings
  heading: This edition’s rulings
  text: Where the published rules are silent, we play it like this.
  terms:
    - id: target
      term: When is it the end?
      text: Once someone reaches the target, play on until everyone has led equally often.
    - id: tokens
      needs: tokens
      term: Out of tokens
      text: "If {tokens, plural, =1 {the one token is} other {all # are}} taken, keep score on paper."
    - id: reference
      needs: reference
      term: The extra card
      text: One card belongs to no set. It shows every head and the scoring.
- id: mirrored
  heading: Mirrored cards
  text: You do not need these to play. They have a badge, and show each head reflected left to right.
- id: credits
  heading: Credits
  text: >-
    Heads Up! was published by International Playthings LLC in 2008. This edition is independent of the game’s
    makers; its words and pictures are its own.
- id: reference
  heading: "{title} at a glance"
  on_back: true
  figure: games
  terms:
    - {id: game-1, term: Game 1, text: "Look for 30 seconds. The switcher swaps 2 heads. Lay down 2 cards: 1 token for each right one."}
    - {id: game-2, term: Game 2, text: "Look for 1 minute. Lay out all {heads} cards: 1 token if every place and way up is right."}
    - {id: winning, term: Winning, text: "When someone reaches the target, play on until all have led equally often. Most tokens wins."}
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
