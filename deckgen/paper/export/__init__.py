"""Internal. Scenes to PDF, SVG and PNG: the only place that draws with reportlab or svgwrite."""
