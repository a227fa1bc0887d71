"""Internal. The game's commands. They stand above the rest of the program, which loads them only by name."""
