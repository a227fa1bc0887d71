"""How long work is run: on several cores, and saying how far it has got."""
