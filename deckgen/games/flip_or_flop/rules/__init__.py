"""Internal. Each module holds one family of rules."""
