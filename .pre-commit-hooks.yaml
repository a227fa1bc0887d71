- id: deckgen-check
  name: deckgen check
  description: Prove that the deck can be built, played and printed.
  entry: deckgen check
  args: [deck.yaml]
  language: python
  files: \.(ya?ml|ttf)$
  pass_filenames: false
