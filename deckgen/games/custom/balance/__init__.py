"""The balance of a designer's decks: the rules that they write, and a report that needs none."""
