"""Finding the words of a word search."""
