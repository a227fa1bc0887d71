"""The targets for cutting machines: sheets of cards and pieces, and cut files that lie on them."""
