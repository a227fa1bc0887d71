colour:
  palette:
    lagoon: "#0b6e75"     # backs, cover and box
