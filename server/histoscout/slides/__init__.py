"""Open a slide, read it by µm/px, and find its tissue."""
