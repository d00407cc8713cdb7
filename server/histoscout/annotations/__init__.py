"""Class maps as polygons, points, tables and pictures."""
