"""New towers: subjects fitted to the blocks, and composed buildings, selected for balance and variety."""
