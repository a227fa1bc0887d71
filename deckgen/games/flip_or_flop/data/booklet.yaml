# The default rules booklet. Words in {braces} are filled in from the deck, so its counts cannot go wrong.
# {rounds, plural, ...} picks its words by that number: docs/spec.md explains it.
- id: idea
  heading: Left is right. Right?
  text: >-
    {teams, plural, =2 {Two teams race} other {Teams race}}, each to copy its own tower of blocks
    from memory. That sounds easy, until you put on goggles
    that swap left and right! Win a race to win a card. The team with the most cards after
    {rounds, plural, =1 {# round} other {# rounds}} wins.
- id: contents
  heading: What you need
  figure: contents
  text: >-
    Find or cut the blocks with the help of the block chart, and buy goggles that reverse left and right.
    No goggles yet? You can play with the mirrored cards.
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3.\nStay seated while you wear the goggles."
- id: card
  heading: Read a blueprint
  needs: blueprints
  new_page: true
  text: >-
    A blueprint shows one tower from the front, just one block deep. Your tower is identical when every block has the
    right shape and colour, is in the right place and faces the right way.
  figure: card
- id: faces
  needs: depths
  text: >-
    Turn each block until the side that looks at you matches the card. Some will then reach further back than others.
    Put the middle of each over the middle of the one below, front to back.
- id: set-up
  heading: Get ready
  new_page: true
  figure: set-up
  steps:
    - >-
      Put {blocks, plural, =1 {the block} other {the # blocks}} in the middle.
      {teams_at_once, plural, =2 {Two teams} other {# teams}} will take from them at once;
      there are always enough.
    - >-
      {piles, plural, =1 {Shuffle the blueprints, and lay them face down at the side.}
      other {Sort the blueprints into # piles by the number on the back, shuffle each, and lay them face down at
      the side. A higher number is harder.}}
    - >-
      Make {teams, plural, =2 {two teams} other {# teams}}, {team_names}, of
      {team_size, plural, =1 {1 player each.} other {1 to # players. They need not be the same size.}}
      {teams, plural, =2 {Each takes a pair of goggles.} other {Each builder will need a pair of goggles.}}
    - text: >-
        There are blocks enough for {teams_at_once} teams at a time, so take turns. The team with the token races, and so
        {teams_at_once, plural, =2 {does the next team} other {do the next teams}} to its left. The others watch, and pass
        the goggles on.
      needs: taking-turns
    - {text: Each team takes all the cheat cards of its colour., needs: cheats}
    - {text: Leave the muddle cards in the box for your first game., needs: muddles}
    - "{teams, plural, =2 {Toss a coin} other {Draw lots}} to see who gets the active team token."
- id: round
  heading: Play a round
  new_page: true
  figure: round
  steps:
    - "Each team names a builder.{piles, plural, =1 {} other { The builder whose team has the token picks a level.}}"
    - >-
      Each team takes the top card of {piles, plural, =1 {the pile} other {that pile}}, so
      {teams, plural, =2 {the two towers} other {the towers}} differ. Don’t look yet!
    - {text: "{teams, plural, =2 {Either team} other {Any team}} may now play a cheat card.", needs: cheats}
    - >-
      Turn {teams, plural, =2 {both cards} other {all the cards}} up together. The race is on!
      Study yours for as long as you like. Then turn it face down, put the goggles on, and build.
    - Forgotten something? Take the goggles off first, then look again. Goggles on always means card face down.
    - "Think you have finished? Call “DOWN TOOLS!” {teams, plural, =2 {Both teams} other {All teams}} stop."
    - >-
      The caller takes the goggles off and compares tower and card. If they are identical, the caller’s team wins its card.
      If not, {teams, plural, =2 {the other team} other {every other team in the race}} wins its own card, finished or not.
      {teams, plural, =2 {The losing team’s card goes} other {Cards that are not won go}} back in the box.
    - "Put the blocks back, and pass the token to {teams, plural, =2 {the other team} other {the team on the left}}."
- id: end
  heading: Who wins?
  text: >-
    Play {rounds, plural, =1 {# round} other {# rounds}}.
    Each card that you win scores one point, whatever its level. If it is a tie,
    play one deciding round at level {top_level}.
- id: example
  heading: A round, for example
  new_page: true
  needs: blueprints
  figure: example
  text: >-
    {first_team} has the token. Their builder {piles, plural, =1 {} other {picks level {example_level}, }}turns up {first_card}, studies it
    and builds. Through the goggles, left and right look swapped. That is just as it should be.
- id: judging
  needs: blueprints
  figure: judging
  text: >-
    {second_team} has {second_card}, and their builder calls “DOWN TOOLS!” first.
    If the tower is identical, {second_team} wins {second_card}. If it faces the wrong way,
    {first_team} wins {first_card}, finished or not.
- id: cheats
  heading: Cheat cards
  new_page: true
  needs: cheats
  figure: cheats
  text: Play a cheat before the blueprints are turned up. Each card works once a game.
- id: no-cheats
  needs: closed-levels
  note: No cheats when level {closed_levels} has been picked!
- id: muddles
  heading: Muddle cards
  new_page: true
  needs: muddles
  figure: muddles
  text: >-
    Muddles are optional, and their rules are this edition’s own.
    {muddles_each, plural, =0 {Keep them in the middle, for any team to use.} other {Deal # to each team.}}
    Before the blueprints are turned up, {teams, plural, =2 {the team} other {a team}} that is behind
    may play one on {teams, plural, =2 {the other team’s} other {a leading team’s}} builder.
    It lasts for that round only, {piles, plural, =1 {and is then used up}
    other {is then used up, and is never allowed at level {top_level}}}.
    The team that plays it does any counting.
- id: mirrored
  heading: No goggles? Mirrored cards
  needs: blueprints
  new_page: true
  figure: mirrored
  text: >-
    Each mirrored card shows its tower as the goggles would. Study an ordinary card, turn it face down and build its
    mirror image. Then check it against the mirrored card with the same name. Race as usual, or just practise.
    The badge keeps the two decks apart.
- id: tips
  heading: Tips for young builders
  terms:
    - {id: low, term: Start low, text: "Build from the bottom up, at level {lowest_level}, and try it without goggles first."}
    - {id: aloud, term: Say it aloud, text: "Saying “{upper_block} on {lower_block}” makes it easier to remember."}
    - {id: stuck, term: "Stuck?", text: The builder’s guide shows every tower block by block., needs: blueprints}
- id: rulings
  heading: This edition’s rulings
  new_page: true
  text: Where the published rules are silent, we play it like this.
  terms:
    - id: piles
      term: The piles
      text: >-
        {piles, plural, =1 {There is one. If it runs out, shuffle the}
        other {There are #, from level {lowest_level} to level {top_level}. If one runs out, shuffle that level’s}}
        lost cards from the box into a new pile.
    - id: pool
      term: Sharing the blocks
      text: Take one block at a time, and only with your goggles on. They all go back after the round.
    - id: seat
      term: Which side is the front?
      text: Judge a tower from the builder’s seat. From across the table it is a mirror image.
    - id: falls
      term: Crash!
      text: A tower that falls before it is checked counts as wrong.
    - id: both-call
      term: "{teams, plural, =2 {Both call} other {Two teams call}} at once"
      text: "Check {teams, plural, =2 {the team that does not have the token} other {the team that would get the token sooner}}."
    - id: level-down
      needs_cards: [level-down]
      term: Level Down
      text: The card you had goes back on its pile, unseen. It is not allowed at level {lowest_level}.
    - id: alone
      needs_cards: [shout-out, reverse-peek]
      term: Shout Out in a team of one
      text: You may play it as a second Reverse Peek.
- id: credits
  heading: Credits
  text: >-
    Flip or Flop was designed by Ellie Dix. This edition is independent of the game’s makers; its words, towers and
    pictures are its own.
- id: scores
  heading: Score sheet
  new_page: true
  text: Note the level of each round, and tick the team that won it.
  figure: score-sheet
- id: reference
  heading: "{title} at a glance"
  on_back: true
  figure: round
  steps:
    - "{piles, plural, =1 {Each team names a builder.} other {The builder with the token picks a level.}}"
    - Each team takes a card, face down.
    - {text: "Play a cheat now, if you want to.", needs: cheats}
    - Turn up and study. Card down, goggles on, build!
    - To look again, take the goggles off.
    - Call “DOWN TOOLS!” and compare.
    - Identical? You win your card. If not, they win theirs.
    - Pass the token.
  terms:
    - {id: winning, term: Winning, text: "Most cards after {rounds, plural, =1 {# round} other {# rounds}}. A tie goes to one more round at level {top_level}."}
    - {id: cheats, term: Cheats, text: "Each once a game, and never at level {closed_levels}.", needs: closed-levels}
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
