- id: play
  heading: How to play
  text: Deal all {cards} cards. Turn them up in turn, and call when two are alike.
