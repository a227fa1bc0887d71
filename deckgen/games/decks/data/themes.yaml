colour:
  palette:    # decks take these in turn
    deck_1: "#24508f"
    deck_2: "#a82a3c"
    deck_3: "#1f7548"
    deck_4: "#6b3fa0"
    deck_5: "#b0500f"
    deck_6: "#3c4a57"
