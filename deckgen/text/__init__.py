"""Internal. Fonts, wording, and measuring and breaking lines."""
