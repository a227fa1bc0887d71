from deckgen.cli.main import main

main()
