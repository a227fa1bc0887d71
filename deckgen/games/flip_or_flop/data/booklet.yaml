# The default rules booklet. Words in {braces} are filled in from the deck, so its counts cannot go wrong.
# {rounds, plural, ...} picks its words by that number: docs/spec.md explains it.
# The starter prints these rules too, with no goggles, token, cheats or muddles. Words for only one of the two say
# `needs: full-game` or `needs: starter`.
- id: idea
  heading: Left is right. Right?
  text: >-
    {teams, plural, =2 {Two teams race} other {Teams race}}, each to copy its own tower of blocks
    from memory. That sounds easy, until you put on goggles
    that swap left and right! Win a race to win a card. The team with the most cards after
    {rounds, plural, =1 {# round} other {# rounds}} wins.
  figure: race
  says: Hello! I’m Bix, and I build things. Turn the page, and I’ll show you how.
- id: contents
  heading: What you need
  new_page: true
  figure: contents
  text: >-
    {boxed_blocks, plural, =0 {Match or make the blocks from the block chart, which shows each at its true size.}
    other {The blocks come in the box.}} The goggles do not come with the game. They are
    the kind with prisms, sold as “left-right reversing goggles”. Play your first game without them,
    as “No goggles? No problem” explains.
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3.\nStay seated in the goggles, and stop if you feel dizzy."
- id: card
  heading: Read a blueprint
  needs: blueprints
  new_page: true
  text: >-
    A blueprint shows one tower from the front, just one block deep. Faces, wheels and scenery are only pictures.
  figure: card
- id: faces
  needs: depths
  text: >-
    Some blocks reach further back than others, as the card shows. Front to back, put the middle of each over the middle
    of the one below.
- id: identical
  needs: blueprints
  text: >-
    Your tower is identical when it has the same blocks in the same colours, the same way round, resting on the same
    blocks. Judge it from the builder’s seat.
  says: No need for a ruler. Within a finger’s width is right!
- id: set-up
  heading: Get ready
  new_page: true
  figure: set-up
  steps:
    - >-
      Put {blocks, plural, =1 {the block} other {the # blocks}} in the middle.
      {teams_at_once, plural, =2 {Two teams} other {# teams}} will take from them at once;
      there are always enough.
    - text: >-
        {piles, plural, =1 {Shuffle the blueprints, and lay them face down at the side.}
        other {Sort the blueprints into # piles by the number on the back, shuffle each, and lay them face down at
        the side. The easiest is level {lowest_level}, with none below it.}}
      needs: full-game
    - >-
      Make {teams, plural, =2 {two teams} other {# teams}}, {team_names}, of
      {team_size, plural, =1 {1 player each.} other {1 to # players. They need not be the same size.}}{goggles, plural,
      =0 {} other { Each builder needs a pair of goggles.}}
    - text: >-
        There are blocks enough for {teams_at_once} teams at a time, so take turns. The team with the token races, and so
        {teams_at_once, plural, =2 {does the next team} other {do the next teams}} to its left. The others watch, and pass
        the goggles on.
      needs: taking-turns
    - {text: Each team takes all the cheat cards of its colour., needs: cheats}
    - {text: Leave the muddle cards in the box for your first game., needs: muddles}
    - text: "{teams, plural, =2 {Toss a coin} other {Draw lots}} to see who gets the active team token."
      needs: full-game
    - text: Sort the cards by the big number, and shuffle each lot. Make one pile, face down, with the lower numbers on top.
      needs: starter
  says: Sit side by side with your team-mates, so that your left is their left.
- id: story
  heading: A round in pictures
  needs: blueprints
  new_page: true
  figure: story
  text: The towers in our pictures are turned round to face you.
  says: Goggles on, card down. Card up, goggles off!
- id: round
  heading: Play a round
  new_page: true
  steps:
    - Each team names a builder. Team-mates take turns at it, and the others watch in silence.
    - >-
      {piles, plural, =1 {} other {The builder whose team has the token picks a level. }}Each team takes the top card of
      {piles, plural, =1 {the pile} other {that pile}}. Don’t look yet!
    - text: >-
        Each team may now play one cheat card{closed_count, plural, =0 {} other {, except at level {closed_levels}}}.
        The team with the token says first.
      needs: cheats
    - >-
      Count to three, and turn {teams, plural, =2 {both cards} other {all the cards}} up. The race is on!
      Study yours for as long as you like, with your hands off the blocks.
    - >-
      Turn it face down{goggles, plural, =0 {} other {, put the goggles on,}} and build.
      Take one block at a time, and only those that you need.
    - >-
      Forgotten something? Let go of the blocks{goggles, plural, =0 {} other {, take the goggles off}} and look again,
      as often as you like.{goggles, plural, =0 {} other { Goggles back on before you touch a block!}}
    - "Think you have finished? Call “DOWN TOOLS!” {teams, plural, =2 {Both teams} other {All teams}} stop."
    - >-
      The caller {goggles, plural, =0 {} other {takes the goggles off and }}turns the card up. Everyone compares.
      If the tower is identical, the caller’s team wins its card. If not,
      {teams, plural, =2 {the other team} other {every other team in the race}} wins its own card, finished or not.
      {teams, plural, =2 {The losing team’s card is} other {Cards that are not won are}} set aside.
    - Put the blocks back.
    - text: "Pass the token to {teams, plural, =2 {the other team} other {the team on the left}}."
      needs: full-game
  says: "Play fair while you build: no shutting both eyes, stay in your seat, and don’t jog the table."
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
- id: end
  heading: Who wins?
  new_page: true
  text: >-
    Play {rounds, plural, =1 {# round} other {# rounds}}.
    Each card that you win scores one point, whatever its level, and the team with the most wins. If it is a tie,
    play one deciding round{piles, plural, =1 {} other { at level {top_level}}}.
  figure: winning
- id: rulings
  heading: What if…?
  terms:
    - id: piles
      term: A pile runs out
      text: "Shuffle {piles, plural, =1 {the} other {that level’s}} lost cards into a new pile."
    - id: pool
      term: Another builder has the block that you want
      text: Look again. There are always enough, if nobody hoards.
    - id: seat
      term: The tower looks the wrong way round
      text: From across the table it always does. After the call, go and look from the builder’s seat.
    - id: falls
      term: The tower falls
      text: Before the call, build it again. After the call, it counts as wrong.
    - id: slip
      term: Someone builds with their card face up
      text: They put back the last block that they placed, and carry on.
    - id: both-call
      term: "{teams, plural, =2 {Both call} other {Two teams call}} at once"
      text: >-
        Check only {teams, plural, =2 {the team without the token} other {the team that would get the token sooner}}.
        With no token, check the younger caller.
    - id: level-down
      needs_cards: [level-down]
      term: You have Level Down at level {lowest_level}
      text: Keep it for another round, since no pile is easier.
    - id: alone
      needs_cards: [shout-out, reverse-peek]
      term: You are a team of one
      text: You may play Shout Out as a second Reverse Peek.
- id: cheats
  heading: Cheat cards
  new_page: true
  needs: cheats
  figure: cheats
  text: >-
    Lay a cheat face up before the blueprints are turned over. A team may play one a round, and each card works once a
    game: afterwards it goes back in the box.
- id: no-cheats
  needs: closed-levels
  says: "No cheats when level\_{closed_levels} has been picked!"
- id: muddles
  heading: Muddle cards
  new_page: true
  needs: muddles
  figure: muddles
  text: >-
    Once you know the game, add some mischief.
    {muddles_each, plural, =0 {Keep the muddles in the middle.} other {Deal # to each team, face up.}}

    {cheats, plural, =0 {Before the cards are turned up} other {Before any cheats}}, {teams, plural, =2 {the team} other {a team}} that is behind may play one on
    {teams, plural, =2 {the other} other {a leading}} builder{piles, plural, =1 {} other {, but not at level {top_level}}}.
    It lasts one round, and is then used up. Whoever played it does any counting, slowly and aloud, even while building.
- id: one-look
  needs_cards: [one-look, reverse-peek]
  text: Against One Look, a Reverse Peek still gives its one look.
- id: handicap
  needs: muddles
  says: >-
    Grown-up against child? Then none is used up, and the child picks one for the grown-up
    {piles, plural, =1 {in every round} other {in each round below level {top_level}}}.
- id: no-goggles
  heading: "{goggles, plural, =0 {Flop it!} other {No goggles? No problem}}"
  new_page: true
  text: >-
    {goggles, plural, =0 {} other {Play just as before, and do the flipping in your head. }}Study your card, turn it
    face down, and build its mirror image, with left and right swapped. Hands off the blocks whenever the card is face
    up. To check, stand the card beside a mirror: your tower must be identical to the one in there.
  figure: mirror-image
  terms:
    - {id: lamp, needs: starter, term: "No mirror?", text: "Hold the card up to a lamp, with its blank side towards you."}
    - {id: reverse-peek, needs_cards: [reverse-peek], term: Reverse Peek, text: "Once, leave your card face up while you place one block."}
    - {id: one-look, needs_cards: [one-look], term: One Look, text: "Once you have touched a block, you may not see the card again."}
    - {id: snail-start, needs_cards: [snail-start], term: Snail Start, text: "The count starts when you first turn your card face down."}
    - {id: others, needs_cards: [reverse-peek], term: Every other card, text: It works just as it says.}
  says: Too hard? Warm up by building it as it is drawn. Or let only the grown-ups flop!
- id: mirrored
  heading: Mirrored cards
  needs: mirrored-cards
  new_page: true
  figure: mirrored
  text: >-
    The {mirrored_cards} mirrored cards have a box of their own. Each has a badge, and shows its tower as a mirror
    would. Without goggles, check your tower against the one with the same name. Keep them in order, to find it quickly.
- id: tips
  heading: Tips for young builders
  needs: full-game
  figure: no-goggles
  terms:
    - {id: low, term: Start low, text: "Build from the bottom up, at level {lowest_level}, and try it without goggles first."}
    - {id: aloud, term: Say it aloud, text: "Saying “{upper_block} on {lower_block}” makes it easier to remember."}
    - {id: stuck, term: "Stuck?", text: "Find the blocks that stand on the table, and start with those.", needs: blueprints}
  says: Build it once with the card in view. Then try from memory!
- id: scores
  heading: Score sheet
  new_page: true
  text: Note the level of each round, and tick the team that won it.
  figure: score-sheet
- id: credits
  heading: Credits
  new_page: true
  text: >-
    Flip or Flop was designed by Ellie Dix. This edition is independent of the game’s makers; its words, towers and
    pictures are its own.

    Where the published rules are silent, the rulings are ours: {muddles, plural, =0 {} other {the muddles, }}play
    without goggles, everything under “What if…?”, who builds, one block at a time,
    {cheats, plural, =0 {} other {one cheat a round, }}how exact a tower must be, falls, and fair play.
  figure: parade
- id: reference
  heading: "{title} at a glance"
  on_back: true
  figure: round
  steps:
    - "{piles, plural, =1 {Each team names a builder.} other {The builder with the token picks a level.}}"
    - Each team takes a card, face down.
    - {text: "Play one cheat now, if you want to.", needs: cheats}
    - Turn up and study. Card down, goggles on!
    - Build, taking one block at a time.
    - To look again, take the goggles off.
    - Call “DOWN TOOLS!” and compare.
    - Identical? You win your card. If not, they win theirs.
    - Put the blocks back, and pass the token.
  terms:
    - {id: winning, term: Winning, text: "Most cards after {rounds, plural, =1 {# round} other {# rounds}}. A tie goes to one more round{piles, plural, =1 {} other { at level {top_level}}}."}
    - {id: cheats, term: Cheats, text: "Each once a game, and never at level {closed_levels}.", needs: closed-levels}
  note: "WARNING: choking hazard. Small parts.\nNot for children under 3."
