"""Internal. What games have in common: the class that each one extends, and the keys and booklet that each has."""
