"""Internal. Where things go on a face or page, and the theme, frames and pictures that fill it."""
