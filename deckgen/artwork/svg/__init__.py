"""SVG files: typst turns a cleaned copy into paths, or into pixels where paths cannot hold it."""
