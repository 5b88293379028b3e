"""Clues and sentences for words that come without any, from the bundled dictionaries."""
