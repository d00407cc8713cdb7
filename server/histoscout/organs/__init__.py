"""Find the organs on a slide, as MMO-Net does, and check them against its metadata."""
