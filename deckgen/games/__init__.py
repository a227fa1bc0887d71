"""Internal. Each game's model, rules and art. Games know nothing about paper."""
