"""Models: their cards, their store, and what runs them."""
