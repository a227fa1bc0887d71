snap_call: Snap!
box_snap: Holds {cards} cards.
