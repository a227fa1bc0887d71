"""SVG files: typst turns a cleaned copy into paths, and resvg draws what paths cannot hold."""
