"""From a slide and a model to a class map."""
