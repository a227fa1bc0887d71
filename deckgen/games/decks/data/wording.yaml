# The printed labels of a designer's own game. A spec replaces any of them under `wording`.

# Cards and boxes
box_decks: "Holds {cards, plural, =1 {# card} other {# cards}}."
