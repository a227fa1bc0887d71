# The card layouts that every game starts from. A game's own are in its data/layouts.yaml.
#
# Each line cuts a named box into others, starting from `card`:
#   inset: 2, or [across, down]   first move its edges in
#   square: 20                    then keep a square in its middle
#   rows, columns                 then cut it, from the top or the left; an entry with no name is a gap
#   as: name                      or name it whole
# A length is one of:
#   9.6             millimetres on a poker card; it grows and shrinks with the card
#   4 mm            the same on every card
#   4.6 or 3.4 mm   whichever is more
#   rest            an equal share of what is left
# A layout that `extends` another adds to its lines, and replaces those for the same box.

front:
  card: {inset: 4.3 mm, rows: [header: 9.6, 1.4, panel: rest]}    # corners and outlines stay clear of the safe line
  header: {columns: [seal: 9.6, 2, title: rest]}
  panel: {rows: [body: rest, foot: 4.6 or 3.4 mm, 1.2]}
  foot: {inset: [2, 0], as: footer}

back:
  card: {inset: 4 mm, as: panel}
  panel: {inset: 1.4, as: keyline}
  keyline: {inset: [2.6, 0], as: body}
