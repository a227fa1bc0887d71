- id: deckgen-check
  name: deckgen check
  description: Prove that the deck can be built, played and printed.
  entry: deckgen check
  args: [deck.yaml]
  language: python
  files: (?i)\.(ya?ml|json|md|markdown|csv|tsv|txt|xls[xm]|ods|png|jpe?g|svg|[ot]t[fc])$
  pass_filenames: false
