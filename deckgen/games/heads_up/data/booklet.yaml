# The default rules booklet. Words in {braces} are filled in from the deck, so its counts cannot go wrong.
# The starter prints these rules too. Words for only one of the two say `needs: full-game` or `needs: starter`.
- id: idea
  heading: Eyes open, heads up!
  text: >-
    A crowd of funny heads stands on the board, and they will not keep still. Look hard, remember who stands where,
    and win tokens for being right. There are two games: start with Game 1.
  figure: playing
  says: Hello down there! I’m Gigi. I see everything from up here. Can you?
- id: contents
  heading: What you need
  new_page: true
  figure: contents
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
- id: making
  heading: Make the heads
  figure: folding
  text: Each head is a printed strip that folds into a tube. Press or cut it out. You will need glue or tape.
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
      Put the board where all can see it{tokens, plural, =0 {. Find paper and a pencil, to note the
      tokens that you win} other {, with the tokens beside it}}. Have a timer to hand.
    - >-
      Sort the cards by their marks into {sets, plural, =1 {# set} other {# sets}}.
      Each player takes a set, with one card for each head.
    - {text: One extra card shows every head. Leave it face up for all to see., needs: reference}
    - "Agree on a target: how many tokens to play to. {target} is usual."
    - Choose Game 1 or Game 2, and stay with it to the end.
    - >-
      Each round has a leader, who works the timer and wins no tokens that round. The youngest leads first, with help
      if need be, and then the lead passes to the left.
  says: While you memorise, keep your cards in a pile, face down!
- id: game-1
  heading: "Game 1: spot the swap"
  new_page: true
  figure: swapping
  steps:
    - Before the first round, stand the heads upright on the squares, in any order.
    - Everyone but the leader has 30 seconds to memorise the board. Then they shut their eyes.
    - The leader swaps 2 heads, lays the 2 cards that show them face down, and calls “Ready!”
    - Look again. Which 2 heads moved? Find them in your set, and lay exactly 2 cards face down. There is no hurry.
    - The leader turns their cards up first, then everyone else does. Take 1 token for each right card.
    - Take your cards back and shuffle them. The heads stay where they are, and the next player leads.
- id: game-1-example
  heading: A swap, for example
  new_page: true
  figure: swap
  text: >-
    The leader swaps {first_head} and {second_head}. Lay down both of those cards and you take
    2 tokens. Get one of them right and you take 1.
  says: Say each row to yourself, like a little song.
- id: game-2
  heading: "Game 2: remember them all"
  new_page: true
  text: >-
    This one is harder: now the heads can stand upside down too! Sit side by side, with the board’s title furthest
    from you, so that everyone has the same left and right.
  figure: turned
  steps:
    - While everyone else shuts their eyes, the leader sets out all {heads} heads, each upright or upside down.
    - The leader copies the layout with their own cards, in the same rows and the same way up, turns each over sideways and calls “Ready!”
    - Everyone else has 1 minute to memorise the board. Then the leader clears it.
    - >-
      Lay out your cards from memory in the same way, face down. Take your time.
    - When all are ready, everyone turns their cards over sideways. If every card of yours matches the leader’s, in place and way up, take 1 token.
    - Take your cards back and shuffle them. The next player leads.
  says: "{tops, plural, =1 {} other {Playing with little ones? Score a token for each right row.}}"
- id: game-2-example
  heading: A layout, for example
  new_page: true
  figure: copy
  text: Turn each card over sideways, like the page of a book, so that none changes which way up it is.
- id: end
  heading: Who wins?
  new_page: true
  text: >-
    Once someone reaches the target, play on until everyone has led equally often. Game 2 also ends once each player
    has led twice. Then whoever has the most tokens wins. If it is a tie, you share the win.
  figure: winning
- id: rulings
  heading: What if…?
  terms:
    - id: target
      term: Someone reaches the target very early
      text: Keep going. Those who have led less often still lead, and everyone can still win tokens.
    - id: tokens
      needs: tokens
      term: The tokens run out
      text: "If {tokens, plural, =1 {the one token is} other {all # are}} taken, keep score on paper."
    - id: reference
      needs: reference
      term: One card is left over
      text: It belongs to no set. It shows every head and the scoring.
- id: mirrored
  heading: Mirrored cards
  needs: mirrored-cards
  text: >-
    These {mirrored_cards} cards have a box of their own. They have a badge, and show each head reflected. Use them as
    spare sets.
- id: credits
  heading: Credits
  text: >-
    Heads Up! was published by International Playthings LLC in 2008. This edition is independent of the game’s
    makers; its words and pictures are its own. Where the published rules are silent, the rulings are ours: how the game
    ends, the extra card, the face-down pile, exactly two cards, heads that stay put, face-down layouts, and tokens for rows.
- id: scores
  heading: Score sheet
  new_page: true
  text: Each player has a column. Note the tokens that they win.
  figure: score-sheet
- id: reference
  heading: "{title} at a glance"
  on_back: true
  figure: games
  terms:
    - {id: game-1, term: Game 1, text: "Look for 30 seconds. The leader swaps 2 heads. Lay down 2 cards: 1 token for each right one."}
    - {id: game-2, term: Game 2, text: "Look for 1 minute. Lay out all {heads} cards: 1 token if every place and way up is right."}
    - {id: winning, term: Winning, text: "When someone reaches the target, play on until all have led equally often. Game 2 also ends once all have led twice. Most tokens wins."}
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
