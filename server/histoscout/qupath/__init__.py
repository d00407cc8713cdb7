"""Install the QuPath scripts."""
