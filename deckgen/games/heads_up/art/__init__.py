"""Internal. Everything that Heads Up! prints."""
