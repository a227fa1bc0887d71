"""Internal. Boxes, flat, with their dies."""
