"""From a recipe to a grid. Any change to what a seed gives needs a new algorithm number."""
