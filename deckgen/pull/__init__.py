"""`pull`: the only code that uses the network."""
