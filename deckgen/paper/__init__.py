"""Internal. Puts components and stories on paper, writes them as files, and inspects those. Paper knows no game."""
