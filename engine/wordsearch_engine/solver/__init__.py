"""Finding words in grids, and auditing what the generator made."""
