"""Train and evaluate organ models from coarse outlines."""
