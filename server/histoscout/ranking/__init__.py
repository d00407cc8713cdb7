"""Find the slides on which a model most needs labels."""
