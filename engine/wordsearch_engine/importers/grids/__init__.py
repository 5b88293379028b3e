"""The steps of reading a puzzle. `importers.puzzles` is the way in."""
